package cufscope.model.checks;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Remedy;
import cufscope.model.facts.Severity;
import cufscope.model.lowering.Invocation;
import cufscope.model.messages.Excerpt;
import cufscope.model.messages.Refused;
import cufscope.model.messages.Remark;
import cufscope.model.options.Profile;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Expr;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the diagnostics of one check. */
record Report(String code, List<Diagnostic> found) {
    void add(Severity severity, Location location, Message message, List<Reason> notes) {
        found.add(new Diagnostic(code, severity, location, message, List.copyOf(notes)));
    }

    /** @param path the steps in the order of the run, the last being the fault */
    void add(
            Severity severity,
            Location location,
            Message message,
            List<Reason> notes,
            List<Reason> path,
            @Nullable Remedy remedy) {
        found.add(new Diagnostic(code, severity, location, message, List.copyOf(notes), List.copyOf(path), remedy));
    }

    /** Gives a remedy to the finding that was added last. */
    void offer(@Nullable Remedy remedy) {
        found.add(found.removeLast().withRemedy(remedy));
    }

    void error(Location location, Message message, Reason... notes) {
        add(Severity.ERROR, location, message, List.of(notes));
    }

    void warning(Location location, Message message, Reason... notes) {
        add(Severity.WARNING, location, message, List.of(notes));
    }

    /** For a check of the whole program, whose files may differ in their profiles. */
    void warningAt(Step step, Location culprit, Message message) {
        addAt(step, culprit, Severity.WARNING, message, List.of(), List.of(), null);
    }

    /** The same, with a path whose last step is the fault, and a remedy. */
    void addAt(
            Step step,
            Severity severity,
            Message message,
            List<Reason> notes,
            List<Reason> path,
            @Nullable Remedy remedy) {
        addAt(step, step.location(), severity, message, notes, path, remedy);
    }

    /** At the part of the statement that is to blame, which may stand on a later line. */
    void addAt(
            Step step,
            Location culprit,
            Severity severity,
            Message message,
            List<Reason> notes,
            List<Reason> path,
            @Nullable Remedy remedy) {
        Diagnostic finding =
                new Diagnostic(code, severity, culprit, message, List.copyOf(notes), List.copyOf(path), remedy);
        found.addAll(Portability.select(step.scope().compilation().options(), _ -> List.of(finding)));
    }

    /** An error if every compiler refuses it; otherwise a warning that names those that do. */
    void refused(Predicate<Profile> refuses, Location location, Message message, List<Reason> notes) {
        List<Profile> refusing = Stream.of(Profile.values()).filter(refuses).toList();
        boolean all = refusing.size() == Profile.values().length;
        add(all ? Severity.ERROR : Severity.WARNING, location, all ? message : new Refused(message, refusing), notes);
    }

    static Location placeOf(Step step, Expr culprit) {
        return step.scope().locate(culprit);
    }

    static Location placeOf(Invocation call) {
        return placeOfCall(call.step(), call.designator());
    }

    /** A CALL statement, or a function's name within another statement. */
    static Location placeOfCall(Step step, Expr designator) {
        return ArgumentMismatch.isStatement(step, designator) ? step.location() : placeOf(step, designator);
    }

    static Reason declaration(Procedure procedure) {
        return new Reason(new Remark.DeclaredHere(procedure.spelling()), procedure.location());
    }

    static Reason declaration(Variable variable) {
        return new Reason(new Remark.DeclaredHere(variable.spelling()), variable.location());
    }

    static Excerpt excerpt(Step step, Expr expr) {
        return new Excerpt(step.scope().text(expr));
    }
}
