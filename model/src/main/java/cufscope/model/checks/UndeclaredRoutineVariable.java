package cufscope.model.checks;

import cufscope.model.facts.Directive;
import cufscope.model.facts.ModuleFact;
import cufscope.model.flow.Accesses;
import cufscope.model.lowering.LoweredBody;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.DirectiveFault;
import cufscope.model.options.MemoryMode;
import cufscope.model.options.Options;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Step;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Offload;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A module variable that a device routine uses, and that no DECLARE directive gives a device copy. */
final class UndeclaredRoutineVariable {
    private UndeclaredRoutineVariable() {}

    static void check(LoweredFile file, Report report) {
        Options options = file.compilation().options();
        for (LoweredBody body :
                options.memoryOrDefault() == MemoryMode.UNIFIED ? List.<LoweredBody>of() : file.bodies()) {
            Procedure procedure = body.body().scope().procedure();
            Offload directive = procedure == null ? null : procedure.routineDirective();
            if (procedure == null || directive == null || !directive.isOn(options)) {
                continue;
            }
            Set<Variable> told = new HashSet<>();
            for (Step step : body.body().steps()) {
                for (Accesses.Access access : Accesses.of(step).all()) {
                    Variable variable = access.operand().base();
                    if (!access.operand().opaque() && lacksCopy(variable) && told.add(variable)) {
                        report.error(
                                Report.placeOf(step, access.place()),
                                new DirectiveFault.Undeclared(
                                        variable.spelling(),
                                        procedure.spelling(),
                                        directive.model() == Directive.Model.OMP),
                                Report.declaration(variable));
                    }
                }
            }
        }
    }

    /** A module file does not show its directives. */
    private static boolean lacksCopy(Variable variable) {
        Scope module = variable.scope();
        return module.isModule()
                && module.compilation().source() == ModuleFact.Source.SOURCE
                && !module.isBuiltIn()
                && !module.hasGapInDeclarations()
                && variable.cudaAttribute() == null
                && !variable.isMappedByDirective();
    }
}
