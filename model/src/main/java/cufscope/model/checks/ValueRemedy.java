package cufscope.model.checks;

import cufscope.model.facts.Edit;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.ScopeFact;
import cufscope.model.messages.DeclarationRemedy;
import cufscope.model.semantics.Callee;
import cufscope.model.semantics.Callees;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Statement;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.syntax.Unit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a kernel's dummy VALUE. A kernel that may set the dummy wants a DEVICE scalar instead, and gets no remedy. */
record ValueRemedy(Variable dummy) {
    @Nullable
    Remedy remedy() {
        Scope kernel = dummy.scope();
        Unit unit = kernel.unit();
        // An interface that stands apart from its definition would have to change with it.
        if (unit == null
                || kernel.kind() != ScopeFact.Kind.SUBROUTINE
                || kernel.compilation().source() != ModuleFact.Source.SOURCE
                || kernel.procedure() == null
                || !kernel.procedure().declaration().equals(kernel.procedure())
                || Stream.of(Attribute.Kind.INTENT_OUT, Attribute.Kind.INTENT_INOUT, Attribute.Kind.VOLATILE)
                        .anyMatch(dummy::has)
                || !(dummy.has(Attribute.Kind.INTENT_IN) || (unit.contained().isEmpty() && !maySet(unit.body())))) {
            return null;
        }
        for (Statement statement : unit.body()) {
            if (statement instanceof Declaration.Entities declared
                    && declared.type() != null
                    && declared.entities().stream().anyMatch(entity -> isDummy(entity.name()))) {
                return Remedies.of(new DeclarationRemedy.AddValue(dummy.spelling()), edit(declared));
            }
        }
        return null;
    }

    private @Nullable Edit edit(Declaration.Entities declared) {
        SyntaxTree tree = dummy.tree();
        String text = tree.source().text().substring(declared.start(), declared.end());
        String word = Character.isUpperCase(text.charAt(0)) ? "VALUE" : "value";
        int colons = text.indexOf("::");
        Edit inPlace = declared.entities().size() == 1 && colons > 0
                ? Remedies.insertAt(tree, declared.start() + colons, ", " + word)
                : null;
        return inPlace != null
                ? inPlace
                : Remedies.lineAfter(tree, declared, word + " :: " + tree.text(dummy.nameNode()));
    }

    private boolean maySet(List<Statement> statements) {
        return statements.stream().anyMatch(statement -> switch (statement) {
            case Action.Assignment assignment ->
                isWithin(assignment.target())
                        || (assignment.pointer() && isWithin(assignment.value()))
                        || isHandedOn(assignment.target())
                        || isHandedOn(assignment.value());
            case Action.Call call -> anyExposes(call.arguments());
            case Action.Construct construct ->
                construct.branches().stream().anyMatch(branch -> maySet(construct, branch));
            case Action.InputOutput print
            when print.verb() == Action.InputOutput.Verb.PRINT ->
                print.items().stream().anyMatch(this::isHandedOn);
            case Action other ->
                Stream.of(dummy.tree().text(other).toLowerCase(Locale.ROOT).split("\\W+"))
                        .anyMatch(dummy.name()::equals);
            case Declaration other -> other instanceof Declaration.Gap;
        });
    }

    /** A keyword among the controls is a loop's index, or an associate name for its value. */
    private boolean maySet(Action.Construct construct, Action.Branch branch) {
        return maySet(branch.body())
                || branch.controls().stream()
                        .anyMatch(control -> isHandedOn(control)
                                || (control instanceof Expr.Keyword keyed
                                        && (construct.kind().isLoop()
                                                ? isDummy(keyed.name())
                                                : isWithin(keyed.value()))));
    }

    private boolean anyExposes(List<Expr> arguments) {
        return arguments.stream().anyMatch(argument -> isWithin(argument.unkeyed()) || isHandedOn(argument));
    }

    /** Whether a function that is no intrinsic receives it somewhere in an expression. */
    private boolean isHandedOn(Expr expr) {
        if (expr instanceof Expr.Apply apply && apply.base() instanceof Expr.Name name) {
            boolean reads = dummy.scope().find(name.name()) instanceof Variable variable
                    ? variable.rank() > 0
                    : new Callees(dummy.scope()).of(name) instanceof Callee.Intrinsic;
            if (!reads) {
                return anyExposes(apply.arguments());
            }
        }
        return expr.children().stream().anyMatch(this::isHandedOn);
    }

    /** Whether it is the dummy, or a part of it. */
    private boolean isWithin(Expr expr) {
        return switch (expr) {
            case Expr.Member member -> isWithin(member.base());
            case Expr.Apply apply -> isWithin(apply.base());
            default -> isDummy(expr);
        };
    }

    private boolean isDummy(Expr expr) {
        return expr instanceof Expr.Name name && name.name().equals(dummy.name());
    }
}
