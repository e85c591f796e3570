package cufscope.model.checks;

import cufscope.model.facts.Reason;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.lowering.Modules;
import cufscope.model.messages.FileName;
import cufscope.model.messages.ProjectFault;
import cufscope.model.options.Feature;
import cufscope.model.semantics.ModuleUse;
import cufscope.model.semantics.Scope;

/** A file built without CUDA Fortran that uses a module which defines CUDA symbols. */
final class CudaModuleWithoutCuda {

    private CudaModuleWithoutCuda() {}

    static void check(LoweredFile file, Report report) {
        if (!file.compilation().options().has(Feature.NO_CUDA)) {
            return;
        }
        for (Scope scope : file.scopes()) {
            for (ModuleUse use : scope.moduleUses()) {
                Scope module = use.module();
                Reason definition = module == null ? null : Modules.cudaDefinition(module, file.profile());
                if (module != null && definition != null) {
                    report.warning(
                            scope.locate(use.statement()),
                            new ProjectFault.NeedsCuda(
                                    use.spelling(),
                                    new FileName(module.compilation().name())),
                            definition);
                }
            }
        }
    }
}
