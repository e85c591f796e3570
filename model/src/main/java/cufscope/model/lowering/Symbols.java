package cufscope.model.lowering;

import cufscope.model.facts.CudaAttribute;
import cufscope.model.facts.ElementType;
import cufscope.model.facts.FileUses;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.Placement;
import cufscope.model.facts.Storage;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.TypeCategory;
import cufscope.model.facts.TypeLayout;
import cufscope.model.messages.Elsewhere;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Profile;
import cufscope.model.semantics.DerivedType;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Value;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.TypeSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The facts about variables and types. */
public final class Symbols {
    /** Past this, a chain of types that each repeated all they inherit would fill the report. */
    private static final int MOST_ANCESTORS_LISTED = 32;

    private Symbols() {}

    public static SymbolFact of(Variable variable, Profile profile) {
        Placement placement = Placements.of(variable, profile);
        Location location = variable.location();
        SymbolFact.Role role = variable.isComponent()
                ? SymbolFact.Role.COMPONENT
                : variable.isDummy()
                        ? SymbolFact.Role.DUMMY
                        : variable.isResult() ? SymbolFact.Role.RESULT : SymbolFact.Role.VARIABLE;
        boolean sameEverywhere = placement.attribute() == CudaAttribute.NONE
                && variable.scope().compilation().options().memoryOrDefault() == MemoryMode.SEPARATE;
        return new SymbolFact(
                variable.id(),
                variable.spelling(),
                variable.scope().id(),
                role,
                location,
                variable.isComponent() ? null : Names.of(variable),
                DeclarationText.of(variable),
                elementType(variable),
                variable.shape(),
                variable.dimensions(),
                variable.indirection(),
                placement,
                variable.isIndirect() && variable.rank() != 0 ? null : Layout.dataBytes(variable),
                placement.descriptor() == null ? null : Layout.descriptorBytes(variable),
                PlacementReasons.of(variable, placement, profile, location),
                sameEverywhere
                        ? List.of()
                        : OtherProfiles.compare(profile, other -> Placements.of(variable, other), Symbols::difference));
    }

    public static FileUses.Constant constant(Variable variable) {
        Expr written = variable.initializer();
        return new FileUses.Constant(
                variable.id(),
                variable.location(),
                DeclarationText.of(variable)
                        + (written == null ? "" : " = " + DeclarationText.compact(variable, written)),
                variable.value() instanceof Value.Whole(long value) ? value : null);
    }

    static TypeLayout of(DerivedType type) {
        Layout layout = type.layout();
        DerivedType unlisted = type.depth() > MOST_ANCESTORS_LISTED ? type.parent() : null;
        int first = unlisted == null ? 0 : unlisted.layout().members().size();
        List<TypeLayout.Member> members = layout
                .members()
                .subList(first, layout.members().size())
                .stream()
                .map(member -> new TypeLayout.Member(
                        member.component().id(), member.component().spelling(), member.offset(), member.size()))
                .toList();
        return new TypeLayout(
                type.scope().id(),
                type.spelling(),
                layout.bytes(),
                layout.alignment(),
                unlisted == null ? null : unlisted.scope().id(),
                members);
    }

    private static ElementType elementType(Variable variable) {
        Type type = variable.type();
        Id layout = type instanceof Type.Derived derived
                        && !derived.definition().scope().isBuiltIn()
                ? derived.definition().scope().id()
                : null;
        return new ElementType(
                type.spelling().intern(),
                type instanceof Type.Unknown unknown
                                && !unknown.equals(Type.Unknown.UNNAMED)
                                && !(variable.typeSpec() instanceof TypeSpec.Macro)
                        ? TypeCategory.DERIVED
                        : type.category(),
                type.kind(),
                type.polymorphic(),
                Layout.of(type).bytes(),
                layout);
    }

    private static @Nullable Elsewhere difference(Profile other, Placement ours, Placement theirs) {
        if (ours.attribute() != theirs.attribute() || ours.data() != theirs.data()) {
            return new Elsewhere.Places(other, theirs.attribute(), theirs.data());
        } else if (ours.storage() != theirs.storage()) {
            return new Elsewhere.Stores(other, theirs.storage() == Storage.GLOBAL);
        } else if ((ours.descriptor() == null) != (theirs.descriptor() == null)) {
            return new Elsewhere.Describes(other, theirs.descriptor() != null);
        }
        return null;
    }
}
