package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.UNKNOWN;
import static cufscope.model.threads.Term.Constant.ZERO;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Place;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Operands;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Translates the designators of one scope into reads and writes. */
record Addressing(Activation activation, Scope scope) {
    /** What is done with one element. */
    private interface Use {
        void of(Reference element);
    }

    private Draft draft() {
        return activation.draft;
    }

    private Term term(Expr expr) {
        return new TermTranslator(activation, scope).term(expr);
    }

    Term read(Expr designator, Place place) {
        if (place.rank() != 0) {
            return draft().inPlace(() -> {
                touch(
                        designator,
                        place,
                        MemoryAccess.Kind.READ,
                        false,
                        element -> draft().add(new Instruction.Evaluate(new Term.Load(element))));
                return UNKNOWN;
            });
        }
        return draft().inPlace(() -> switch (find(designator, place, false)) {
            case Home.InSlot(var slot) -> slot;
            case Home.Outside(var scalar) ->
                activation.stock.written.contains(Stock.key(scalar)) ? UNKNOWN : activation.stock.scalar(scalar);
            case Home.InMemory element -> {
                Term load = new Term.Load(reference(element, designator, place, MemoryAccess.Kind.READ, false));
                yield isSetting(element, place) ? setting(load, place) : load;
            }
            case Home.Lost _ -> UNKNOWN;
        });
    }

    /** An element such as {@code dims(1)} is as good as a scalar. */
    private boolean isSetting(Home.InMemory element, Place place) {
        return place.type().category() == TypeCategory.INTEGER
                && activation.homeOf(place.root()) instanceof Home.Outside(var whole)
                && whole.equals(Place.whole(place.root()))
                && !activation.stock.written.contains(Stock.key(place))
                && !element.base().equals(UNKNOWN)
                && element.chosen().stream().allMatch(each -> each.index() instanceof Term.Constant);
    }

    private Term setting(Term load, Place place) {
        draft().add(new Instruction.Evaluate(load));
        return activation.stock.scalar(place);
    }

    void write(Expr designator, Place place, Term value, MemoryAccess.Kind kind, boolean updates) {
        if (activation.homeOf(place.root()) instanceof Home.InSlot(var slot)) {
            draft().assign(slot, value);
            return;
        }
        Home whole = follow(place);
        if (whole instanceof Home.Outside(var outside)) {
            activation.stock.written.add(Stock.key(outside));
        }
        Term stored = place.rank() == 0 ? value : draft().fixed(value);
        touch(designator, place, kind, updates, element -> draft().add(new Instruction.Store(element, stored)));
    }

    /** Where a designator's names lead, whatever its subscripts. */
    private Home follow(Place place) {
        Home home = activation.homeOf(place.root());
        for (Operand.Part part : place.parts().subList(1, place.parts().size())) {
            home = home instanceof Home.Outside(var outer) ? new Home.Outside(outer.member(part.variable())) : home;
        }
        return home;
    }

    /** A section is gone through element by element. */
    private void touch(Expr designator, Place place, MemoryAccess.Kind kind, boolean updates, Use use) {
        if (find(designator, place, kind != MemoryAccess.Kind.READ) instanceof Home.InMemory found) {
            sweep(
                    found,
                    element -> use.of(reference(
                            inWrittenOrder(element, found.dimensions().size(), place),
                            designator,
                            place,
                            kind,
                            updates)));
        }
    }

    /** A sweep puts its subscripts last, and a witness gives them where the ranges stand. */
    private static Home.InMemory inWrittenOrder(Home.InMemory element, int swept, Place place) {
        List<Boolean> isRange = place.parts().stream()
                .flatMap(part -> part.subscripts().isEmpty()
                        ? Collections.nCopies(Math.max(0, part.variable().rank()), true).stream()
                        : part.subscripts().stream().map(Expr.Range.class::isInstance))
                .toList();
        List<Reference.Subscript> chosen = new ArrayList<>(element.chosen());
        int position = chosen.size() - isRange.size();
        for (int i = 0, left = swept; i < isRange.size() && left > 0 && position >= 0; i++) {
            if (isRange.get(i)) {
                chosen.add(position + i, chosen.remove(chosen.size() - left--));
            }
        }
        return new Home.InMemory(element.memory(), element.base(), chosen, element.dimensions(), element.tile());
    }

    private void sweep(Home.InMemory section, Consumer<Home.InMemory> visitor) {
        List<Reference.Dimension> open = section.dimensions();
        if (open.isEmpty()) {
            visitor.accept(section);
            return;
        }
        Reference.Dimension dimension = open.getFirst();
        Term.Slot index = draft().slot(":");
        List<Reference.Subscript> chosen = new ArrayList<>(section.chosen());
        chosen.add(new Reference.Subscript(index, dimension));
        Home.InMemory inner = new Home.InMemory(
                section.memory(), section.base(), chosen, open.subList(1, open.size()), section.tile());
        draft().countedLoop(
                        draft().label(), index, dimension.lower(), dimension.upper(), ONE, () -> sweep(inner, visitor));
    }

    /** @param writing whether a scalar from outside is wanted as memory */
    Home find(Expr designator, Place place, boolean writing) {
        Home home = activation.homeOf(place.root());
        List<Operand.Part> parts = place.parts();
        for (int i = 0; i < parts.size(); i++) {
            Operand.Part part = parts.get(i);
            home = i == 0 ? home : component(home, parts.get(i - 1).variable().type(), part.variable(), place);
            if (home instanceof Home.Outside(var outside) && part.variable().rank() > 0) {
                home = activation.stock.fromOutside(outside, activation.kernel());
            }
            home = part.subscripts().isEmpty() ? home : subscripted(home, part);
        }
        if (home instanceof Home.Outside(var scalar)
                && !activation.kernel().ofLoop()
                && (writing || activation.stock.written.contains(Stock.key(scalar)))) {
            home = activation.stock.fromOutside(scalar, activation.kernel());
        }
        return home instanceof Home.InMemory found ? narrowed(found, designator, place) : home;
    }

    /** The imaginary part of an element lies behind its real part. What an associated section names is not followed. */
    private Home narrowed(Home.InMemory found, Expr designator, Place place) {
        Expr.Name name = Operands.baseName(designator);
        boolean associated = name != null
                && scope.find(name.name()) instanceof Variable variable
                && variable.selector() != null
                && variable.selector().parts().stream()
                        .anyMatch(part -> !part.subscripts().isEmpty());
        if (!associated
                && designator instanceof Expr.Member member
                && place.last().type().category() == TypeCategory.COMPLEX
                && place.type().category() == TypeCategory.REAL) {
            return member.name().name().equals("im")
                    ? shifted(found, Stock.bytes(place.type()), found.dimensions())
                    : found;
        }
        return associated || place.blurred() ? found.blurred() : found;
    }

    private static Home.InMemory shifted(Home.InMemory found, Term bytes, List<Reference.Dimension> dimensions) {
        return new Home.InMemory(found.memory(), found.base().plus(bytes), found.chosen(), dimensions, found.tile());
    }

    private Home component(Home home, Type owner, Variable component, Place place) {
        if (home instanceof Home.Outside(var outside)) {
            return new Home.Outside(outside.member(component));
        }
        if (!(home instanceof Home.InMemory object)) {
            return Home.LOST;
        } else if (component.isIndirect()) {
            return activation.stock.somewhere(place.name(), component);
        }
        Long offset = Layout.of(owner).members().stream()
                .filter(member -> member.component().equals(component))
                .findFirst()
                .map(Layout.Member::offset)
                .orElse(null);
        if (offset == null || (component.rank() > 0 && !object.dimensions().isEmpty())) {
            return object.blurred();
        }
        return shifted(
                object,
                new Term.Constant(offset),
                component.rank() > 0 ? activation.stock.declared(component, activation, ZERO) : object.dimensions());
    }

    private Home subscripted(Home home, Operand.Part part) {
        Addressing there = new Addressing(activation, part.scope());
        List<Expr> written = part.subscripts();
        if (!(home instanceof Home.InMemory array) || array.dimensions().size() != written.size()) {
            written.forEach(subscript -> draft().add(new Instruction.Evaluate(there.term(subscript))));
            return home instanceof Home.InMemory array ? array.blurred() : Home.LOST;
        }
        // a(i,1) is an old way to run through all of a matrix.
        boolean flattened = written.size() > 1
                && written.stream()
                        .skip(1)
                        .allMatch(each ->
                                each instanceof Expr.IntegerLiteral literal && Objects.equals(literal.value(), 1L));
        List<Reference.Subscript> chosen = new ArrayList<>(array.chosen());
        List<Reference.Dimension> open = new ArrayList<>();
        Term base = array.base();
        for (int d = 0; d < written.size(); d++) {
            Reference.Dimension dimension = array.dimensions().get(d);
            if (written.get(d) instanceof Expr.Range range) {
                Reference.Dimension cut = there.cut(range, dimension);
                base = base.plus(cut.lower().minus(dimension.lower()).times(dimension.stride()));
                open.add(cut);
            } else {
                chosen.add(new Reference.Subscript(
                        there.term(written.get(d)),
                        flattened && d == 0
                                ? new Reference.Dimension(dimension.lower(), UNKNOWN, dimension.stride())
                                : dimension));
            }
        }
        return new Home.InMemory(array.memory(), base, chosen, open, array.tile());
    }

    /** A range, as a dimension that starts at its first index. */
    private Reference.Dimension cut(Expr.Range range, Reference.Dimension whole) {
        Term first = range.first() == null ? whole.lower() : draft().fixed(term(range.first()));
        Term last = range.last() == null ? whole.upper() : term(range.last());
        Term step = range.step() == null ? ONE : draft().fixed(term(range.step()));
        return new Reference.Dimension(
                first, draft().fixed(first.countTo(last, step)), whole.stride().times(step));
    }

    private Reference reference(
            Home.InMemory element, Expr designator, Place place, MemoryAccess.Kind kind, boolean updates) {
        Draft draft = draft();
        Layout layout = Layout.of(place.type());
        int bytes = layout.bytes() == null || layout.bytes() > Short.MAX_VALUE
                ? 0
                : layout.bytes().intValue();
        draft.sites.add(new KernelCode.Site(
                new MemoryAccess(
                        designator instanceof Expr.Name name ? scope.spelling(name) : place.name(),
                        scope.text(designator),
                        scope.locate(designator),
                        draft.memories.get(element.memory()).space(),
                        kind,
                        bytes,
                        List.of(),
                        draft.guards.stream().map(Draft.Guard::text).toList(),
                        draft.interval(),
                        element.tile()),
                element.memory(),
                updates,
                element.chosen().stream()
                        .anyMatch(subscript ->
                                subscript.index() instanceof Term.Operation(var operator, var _, Term.Constant _)
                                        && (operator == LaneOperator.ADD || operator == LaneOperator.SUBTRACT)),
                element.chosen().stream()
                        .map(subscript -> draft.originsOf(subscript.index()))
                        .toList(),
                place.parts().stream().map(part -> part.variable().rank()).toList(),
                draft.innermostTest()));
        return new Reference(draft.sites.size() - 1, element.base(), element.chosen());
    }
}
