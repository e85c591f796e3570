package cufscope.model.checks;

import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.LibraryFault;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.syntax.Annotation;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Statement;

/** A {@code !gpu$} line of which a part says nothing. */
final class InvalidAnnotation {
    private InvalidAnnotation() {}

    static void check(LoweredFile file, Report report) {
        for (Scope scope : file.scopes()) {
            if (scope.unit() == null) {
                continue;
            }
            for (Statement statement : scope.unit().body()) {
                if (statement instanceof Declaration.Annotations line) {
                    check(line, scope, report);
                }
            }
        }
    }

    private static void check(Declaration.Annotations line, Scope scope, Report report) {
        Procedure procedure = scope.procedure();
        if (procedure == null) {
            report.warning(scope.locate(line), new LibraryFault.OutsideProcedure());
            return;
        }
        line.unknown().forEach(word -> report.warning(scope.locate(word), new LibraryFault.UnknownWord(word.name())));
        Annotation.Timing timing = procedure.behaviour().timing();
        for (Annotation annotation : line.all()) {
            String word = annotation.word().spelling();
            if (annotation.word() instanceof Annotation.Role role) {
                if (annotation.dummies().size() < role.leastDummies()) {
                    report.warning(scope.locate(line), new LibraryFault.WordNeedsDummies(word, role.leastDummies()));
                }
                for (Expr.Name name : annotation.dummies()) {
                    if (procedure.dummies().stream()
                            .noneMatch(dummy -> dummy.name().equals(name.name()))) {
                        report.warning(
                                scope.locate(name), new LibraryFault.NoSuchDummy(name.name(), procedure.spelling()));
                    }
                }
            } else if (!annotation.dummies().isEmpty()) {
                report.warning(scope.locate(line), new LibraryFault.WordTakesNoDummies(word));
            } else if (annotation.word() instanceof Annotation.Timing own && timing != null && own != timing) {
                report.warning(scope.locate(line), new LibraryFault.SecondTiming(word, timing.spelling()));
            }
        }
    }
}
