package cufscope.model.threads;

import static cufscope.model.threads.Term.Constant.ONE;
import static cufscope.model.threads.Term.Constant.UNKNOWN;
import static cufscope.model.threads.Term.Constant.ZERO;

import cufscope.model.facts.MemoryAccess;
import cufscope.model.facts.Reason;
import cufscope.model.facts.TypeCategory;
import cufscope.model.flow.Place;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Unexamined;
import cufscope.model.messages.WhyValue;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Statement;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Translates the statements of one {@link Activation}. */
final class BodyTranslator {
    private static final int MAX_GUARD = 120;

    /** An open construct, with the blocks that EXIT and CYCLE leave. */
    private record Open(Action.Construct construct, int exit, int cycle) {}

    private final Activation activation;
    private final Draft draft;
    private final Deque<Open> open = new ArrayDeque<>();
    /** For each statement label in reach, the block that a GO TO leaves. */
    private final Map<Integer, Integer> targets = new HashMap<>();

    BodyTranslator(Activation activation) {
        this.activation = activation;
        this.draft = activation.draft;
    }

    static void procedure(Activation activation) {
        Scope scope = activation.procedure.scope();
        if (scope.hasGapInDeclarations()) {
            throw new Draft.Refusal(new Unexamined.Statement(scope.location().line()));
        }
        activation.enter(scope);
        new BodyTranslator(activation)
                .statements(Objects.requireNonNull(scope.unit()).body());
    }

    /** A label ends a block for the jumps from above, and starts a loop for those from below. */
    void statements(List<Statement> statements) {
        int last = statements.size() - 1;
        while (last >= 0 && !(statements.get(last) instanceof Action.Label)) {
            last--;
        }
        if (last < 0) {
            statements.forEach(this::statement);
            return;
        }
        Action.Label label = (Action.Label) statements.get(last);
        List<Statement> above = statements.subList(0, last);
        List<Statement> below = statements.subList(last + 1, statements.size());
        jumpingTo(label, () -> statements(above));
        if (activation.procedure.flow().jumpsBack(label)) {
            int exit = draft.label();
            draft.loop(
                    exit,
                    () -> jumpingTo(label, () -> {
                        statements(below);
                        draft.leave(exit);
                    }));
        } else {
            statements(below);
        }
    }

    private void jumpingTo(Action.Label label, Runnable body) {
        int block = draft.label();
        targets.put(label.number(), block);
        draft.block(block, body);
        targets.remove(label.number());
    }

    private void statement(Statement statement) {
        Scope unit = activation.procedure.scope();
        if (statement instanceof Declaration.Gap || statement instanceof Declaration.Entry) {
            throw refusal(statement, unit);
        } else if (statement instanceof Action.Construct construct) {
            construct(construct);
        } else if (statement instanceof Action action) {
            Step step = activation.stepAt(action);
            if (step != null) {
                action(action, step);
            }
        }
    }

    static Draft.Refusal refusal(Node statement, Scope scope) {
        return new Draft.Refusal(
                new Unexamined.Statement(scope.locate(statement).line()));
    }

    private void action(Action action, Step step) {
        TermTranslator terms = new TermTranslator(activation, step.scope());
        switch (action) {
            case Action.Assignment assignment when !assignment.pointer() -> assignment(assignment, step);
            case Action.Call call -> new CallTranslator(activation, step.scope()).statement(call);
            case Action.InputOutput output -> draft.add(new Instruction.Evaluate(terms.unknown(output.items())));
            case Action.Return _ -> draft.leave(activation.end);
            case Action.Stop _ -> draft.leave(KernelCode.END);
            case Action.Exit exit ->
                draft.leave(enclosing(exit.construct(), step).exit());
            case Action.Cycle cycle ->
                draft.leave(enclosing(cycle.construct(), step).cycle());
            case Action.GoTo jump -> {
                Integer block = jump.form() == Action.GoTo.Form.PLAIN
                        ? targets.get(jump.labels().getFirst())
                        : null;
                if (block == null) {
                    throw refusal(jump, step.scope());
                }
                draft.leave(block);
            }
            default -> {}
        }
    }

    private Open enclosing(String name, Step step) {
        return open.stream()
                .filter(each -> name.isEmpty()
                        ? each.construct().kind().isLoop()
                        : each.construct().name().equals(name))
                .findFirst()
                .orElseThrow(() -> refusal(step.place(), step.scope()));
    }

    private void assignment(Action.Assignment assignment, Step step) {
        Scope scope = step.scope();
        TermTranslator terms = new TermTranslator(activation, scope);
        Place target = Place.of(assignment.target(), scope);
        if (target == null) {
            draft.add(new Instruction.Evaluate(terms.term(assignment.value())));
            return;
        }
        int before = draft.sites.size();
        Term value = terms.converted(assignment.value(), target.type());
        String written = squeezed(scope.text(assignment.target()));
        boolean updates = draft.sites.subList(before, draft.sites.size()).stream()
                .anyMatch(site -> squeezed(site.access().text()).equals(written));
        new Addressing(activation, scope).write(assignment.target(), target, value, MemoryAccess.Kind.WRITE, updates);
        if (target.type().category() == TypeCategory.INTEGER
                && activation.homeOf(target.root()) instanceof Home.InSlot(var slot)) {
            draft.trace(slot, value, setBy(target.name(), step));
        }
    }

    static Reason setBy(String name, Step step) {
        return new Reason(new WhyValue.SetBy(name, new Excerpt(step.scope().text(step.place()))), step.location());
    }

    private static String squeezed(String text) {
        return text.replace(" ", "").toLowerCase(Locale.ROOT);
    }

    private void construct(Action.Construct construct) {
        Action.Branch first = construct.branches().getFirst();
        Step head = head(first, activation);
        TermTranslator terms = new TermTranslator(activation, head.scope());
        Open own = new Open(construct, draft.label(), draft.label());
        open.push(own);
        if (construct.kind().isLoop()) {
            loop(own, first.controls(), head);
        } else if (construct.name().isEmpty()) {
            choose(construct, head, terms);
        } else {
            draft.block(own.exit(), () -> choose(construct, head, terms));
        }
        open.pop();
        if (construct.kind() == Action.Construct.Kind.IF && construct.branches().size() == 1 && leaves(first.body())) {
            first.controls().forEach(test -> guard(".not. (" + head.scope().text(test) + ")", test));
        }
    }

    /** A construct whose first line is broken has none. */
    static Step head(Action.Branch arm, Activation activation) {
        Step head = activation.stepAt(arm);
        if (head == null) {
            throw refusal(arm, activation.procedure.scope());
        }
        return head;
    }

    private static boolean leaves(List<Statement> body) {
        return !body.isEmpty()
                && switch (body.getLast()) {
                    case Action.Return _, Action.Exit _, Action.Cycle _, Action.GoTo _, Action.Stop _ -> true;
                    default -> false;
                };
    }

    private void guard(String text, Node test) {
        draft.guards.add(new Draft.Guard(
                text.length() > MAX_GUARD ? text.substring(0, MAX_GUARD) + "…" : text,
                activation.procedure.scope().locate(test)));
    }

    private void choose(Action.Construct construct, Step head, TermTranslator terms) {
        List<Action.Branch> arms = construct.branches();
        Action.Branch first = arms.getFirst();
        Scope scope = head.scope();
        switch (construct.kind()) {
            case IF -> {
                if (first.controls().isEmpty()) {
                    throw refusal(first, scope);
                }
                chain(
                        arms,
                        arm -> terms.term(arm.controls().getFirst()),
                        arm -> scope.text(arm.controls().getFirst()));
            }
            case SELECT_CASE -> {
                Expr chosen = first.controls().stream().findFirst().orElseThrow(() -> refusal(first, scope));
                Term selector = draft.fixed(terms.term(chosen));
                chain(
                        arms.stream()
                                .skip(1)
                                .sorted(Comparator.comparing(
                                        arm -> arm.controls().isEmpty()))
                                .toList(),
                        arm -> arm.controls().stream()
                                .map(value -> matches(selector, value, terms))
                                .reduce(ZERO, (one, other) -> Term.of(LaneOperator.OR, one, other)),
                        arm -> scope.text(chosen) + ": " + scope.text(arm));
            }
            case BLOCK, ASSOCIATE -> {
                Scope inner = activation.procedure.flow().scopeOpenedBy(first);
                if (inner != null) {
                    associate(first.controls(), inner, terms);
                    activation.enter(inner);
                }
                statements(first.body());
            }
            // Which arm runs, or for which elements, is not followed.
            default -> arms.forEach(arm -> draft.when(UNKNOWN, () -> statements(arm.body()), () -> {}));
        }
    }

    private void associate(List<Expr> associations, Scope inner, TermTranslator terms) {
        for (Expr each : associations) {
            if (each instanceof Expr.Keyword keyed
                    && inner.find(keyed.name().name()) instanceof Variable name
                    && name.selector() != null
                    && !name.selector().isDesignator()) {
                if (name.rank() == 0 && activation.homeOf(name) instanceof Home.InSlot(var slot)) {
                    draft.assign(slot, terms.term(keyed.value()));
                }
            }
        }
    }

    private static Term matches(Term selector, Expr value, TermTranslator terms) {
        if (!(value instanceof Expr.Range range)) {
            return Term.of(LaneOperator.EQUAL, selector, terms.term(value));
        }
        return Term.of(
                LaneOperator.AND,
                range.first() == null ? ONE : Term.of(LaneOperator.AT_MOST, terms.term(range.first()), selector),
                range.last() == null ? ONE : Term.of(LaneOperator.AT_MOST, selector, terms.term(range.last())));
    }

    /** The first arm whose test holds; one with no controls always does. */
    private void chain(
            List<Action.Branch> arms, Function<Action.Branch, Term> test, Function<Action.Branch, String> text) {
        if (arms.isEmpty()) {
            return;
        }
        Action.Branch arm = arms.getFirst();
        if (arm.controls().isEmpty()) {
            statements(arm.body());
            return;
        }
        draft.when(
                test.apply(arm),
                () -> {
                    guard(text.apply(arm), arm);
                    statements(arm.body());
                },
                () -> {
                    guard(".not. (" + text.apply(arm) + ")", arm);
                    chain(arms.subList(1, arms.size()), test, text);
                });
    }

    private void loop(Open own, List<Expr> controls, Step head) {
        TermTranslator terms = new TermTranslator(activation, head.scope());
        Runnable pass = () -> draft.block(
                own.cycle(),
                () -> statements(own.construct().branches().getFirst().body()));
        if (own.construct().kind() == Action.Construct.Kind.DO_WHILE) {
            draft.loop(own.exit(), () -> {
                for (Expr test : controls) {
                    draft.when(terms.term(test), () -> {}, () -> draft.leave(own.exit()));
                    guard("do while (" + head.scope().text(test) + ")", test);
                }
                pass.run();
            });
        } else if (controls.isEmpty()) {
            throw refusal(head.place(), head.scope());
        } else {
            nest(controls, own.exit(), head, pass);
        }
    }

    /** The indices of a DO, or the indices and the mask of a DO CONCURRENT. */
    private void nest(List<Expr> controls, int exit, Step head, Runnable pass) {
        if (controls.isEmpty()) {
            pass.run();
            return;
        }
        TermTranslator terms = new TermTranslator(activation, head.scope());
        Expr control = controls.getFirst();
        Runnable inner = () -> {
            guard((control instanceof Expr.Keyword ? "do " : "") + head.scope().text(control), control);
            nest(controls.subList(1, controls.size()), draft.label(), head, pass);
        };
        if (control instanceof Expr.Keyword(var _, var _, var name, Expr.Range range)
                && range.first() != null
                && range.last() != null) {
            Term.Slot index = index(name, head);
            Term first = terms.term(range.first());
            draft.trace(index, first, setBy(head.scope().spelling(name), head));
            draft.countedLoop(
                    exit,
                    index,
                    first,
                    terms.term(range.last()),
                    range.step() == null ? ONE : terms.term(range.step()),
                    inner);
        } else {
            draft.when(terms.term(control), inner, () -> {});
        }
    }

    Term.Slot index(Expr.Name name, Step head) {
        if (head.scope().find(name.name()) instanceof Variable variable
                && activation.homeOf(variable) instanceof Home.InSlot(var slot)) {
            return slot;
        }
        throw refusal(head.place(), head.scope());
    }

    /** One pass of a loop whose passes are shared among threads. */
    void onePass(Action.Construct loop) {
        int end = draft.label();
        open.push(new Open(loop, end, end));
        draft.block(end, () -> statements(loop.branches().getFirst().body()));
        open.pop();
    }
}
