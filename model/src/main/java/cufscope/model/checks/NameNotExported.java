package cufscope.model.checks;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.facts.ModuleFact;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.Reason;
import cufscope.model.facts.ScopeFact;
import cufscope.model.facts.Severity;
import cufscope.model.flow.FileFlow;
import cufscope.model.link.CallGraph;
import cufscope.model.lowering.LoweredFile;
import cufscope.model.messages.ImportFault;
import cufscope.model.messages.Remark;
import cufscope.model.semantics.Body;
import cufscope.model.semantics.Exports;
import cufscope.model.semantics.Mentions;
import cufscope.model.semantics.ModuleUse;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Scope;
import cufscope.model.semantics.Symbol;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A name that is wanted of a module which does not export it. The name is unknown from there on, so nothing else is said of it. */
final class NameNotExported {
    private final LoweredFile file;
    private final Scope module;
    private final String name;
    private final String spelling;
    private final Map<Scope, SkippedLines> skipped;

    private NameNotExported(LoweredFile file, Scope module, String spelling, Map<Scope, SkippedLines> skipped) {
        this.file = file;
        this.module = module;
        this.name = NameCase.folded(spelling);
        this.spelling = spelling;
        this.skipped = skipped;
    }

    static void check(LoweredFile file, Report report) {
        // A missing header may define a name that stands in a list.
        if (file.compilation().tree().source().missingHeader() != null) {
            return;
        }
        Map<Scope, SkippedLines> skipped = new HashMap<>();
        for (Scope user : file.scopes()) {
            for (ModuleUse use : user.moduleUses()) {
                Scope module = use.module();
                if (module != null && !module.isBuiltIn() && use.statement() instanceof Declaration.Use statement) {
                    for (Declaration.Rename rename : statement.names()) {
                        // Libraries' operators are not declared here.
                        if (rename.remote().indexOf('(') < 0 && !Exports.mayOffer(module, rename.remote())) {
                            new NameNotExported(
                                            file,
                                            module,
                                            rename.remote()
                                                            .equals(rename.local()
                                                                    .name())
                                                    ? user.spelling(rename.local())
                                                    : rename.remote(),
                                            skipped)
                                    .report(user.locate(rename.local()), isUsed(rename.local(), user), report);
                        }
                    }
                }
            }
        }
        if (GpuTies.has(file)) {
            file.bodies().forEach(body -> checkUndeclared(file, body.body(), skipped, report));
        }
    }

    /** With no ONLY list to ask for it, such a name is merely undeclared; a module that withholds it tells why. */
    private static void checkUndeclared(LoweredFile file, Body body, Map<Scope, SkippedLines> skipped, Report report) {
        List<Scope> modules = Stream.iterate(body.scope(), Objects::nonNull, Scope::host)
                .flatMap(scope -> Exports.usedWhole(scope).stream())
                .filter(module -> !module.isBuiltIn())
                .toList();
        for (Expr.Name wanted : modules.isEmpty() ? List.<Expr.Name>of() : Mentions.undeclared(body)) {
            modules.stream()
                    .map(module ->
                            new NameNotExported(file, module, body.scope().spelling(wanted), skipped))
                    .filter(NameNotExported::isWithheld)
                    .findFirst()
                    .ifPresent(check -> check.report(body.scope().locate(wanted), false, report));
        }
    }

    private boolean isWithheld() {
        return !Exports.mayOffer(module, name)
                && Exports.behind(module).stream()
                        .anyMatch(each -> Exports.keepsPrivate(each, name)
                                || skippedIn(each).declaring(name) != null);
    }

    /** Whether the name stands anywhere after its USE. */
    private static boolean isUsed(Expr.Name local, Scope user) {
        String rest =
                user.compilation().tree().source().text().substring(local.end(), Math.max(local.end(), user.last()));
        return rest.toLowerCase(Locale.ROOT).contains(local.name());
    }

    /** Tells the findings whose name another module of the same name exports, as the build may use that one. */
    static Predicate<Diagnostic> settled(CallGraph graph) {
        return finding -> finding.content() instanceof ImportFault.NotExported fault
                && !isDefinedIn(finding.location().file(), NameCase.folded(fault.module()), graph)
                && modules(graph, NameCase.folded(fault.module()))
                        .anyMatch(namesake -> Exports.mayOffer(namesake, NameCase.folded(fault.name())));
    }

    private static boolean isDefinedIn(String file, String module, CallGraph graph) {
        return modules(graph, module)
                .anyMatch(scope -> scope.compilation().name().equals(file));
    }

    private static Stream<Scope> modules(CallGraph graph, String name) {
        return graph.files().stream()
                .map(FileFlow::compilation)
                .filter(file -> file.tree().units().stream()
                        .anyMatch(unit -> unit.header().name().name().equals(name)))
                .flatMap(file -> file.scopes().stream())
                .filter(scope ->
                        scope.kind() == ScopeFact.Kind.MODULE && scope.name().equals(name));
    }

    /** Programs for nvfortran do list absent names that they never use, and launch PRIVATE kernels, so neither is an error. */
    private void report(Location place, boolean listedAndUsed, Report report) {
        List<Scope> behind = Exports.behind(module);
        Reason definition = new Reason(new Remark.DefinedHere(module.spelling()), module.location());
        for (Scope each : behind) {
            SkippedLines.Line line = skippedIn(each).declaring(name);
            if (line != null) {
                report.add(
                        line.ofGpu() || isNamedAsTwin() ? Severity.WARNING : Severity.NOTE,
                        place,
                        fault(new ImportFault.Skipped(line.conditions())),
                        List.of(new Reason(new ImportFault.SkippedHere(), line.place())));
                return;
            }
        }
        boolean compiled =
                behind.stream().anyMatch(each -> each.compilation().source() == ModuleFact.Source.MODULE_FILE);
        Scope hiding = behind.stream()
                .filter(each -> Exports.keepsPrivate(each, name))
                .findFirst()
                .orElse(null);
        boolean certain = listedAndUsed
                && !compiled
                && (hiding != null
                        || behind.stream().noneMatch(each -> skippedIn(each).mayBringAnything()));
        report.add(
                !concernsGpu(hiding) ? Severity.NOTE : certain ? Severity.ERROR : Severity.WARNING,
                place,
                fault(hiding != null ? new ImportFault.Private(hiding.spelling()) : absence(compiled)),
                List.of(
                        hiding != null && hiding.find(name) instanceof Variable variable
                                ? Report.declaration(variable)
                                : definition));
    }

    /** A large tree holds plain files that no build compiles any more, which should not fail a check of its GPU code. */
    private boolean concernsGpu(@Nullable Scope hiding) {
        Symbol meant = hiding != null ? hiding.find(name) : module.find(Objects.requireNonNullElse(nearest(), name));
        return isNamedAsTwin() || GpuTies.has(file) || GpuTies.has(meant);
    }

    private boolean isNamedAsTwin() {
        return !GpuTies.stem(name).equals(name);
    }

    private @Nullable String nearest() {
        String nearest = Spelling.nearest(name, Exports.names(module));
        return switch (nearest == null ? null : module.find(nearest)) {
            case Variable variable when variable.name().equals(nearest) -> variable.spelling();
            case Procedure procedure when procedure.name().equals(nearest) -> procedure.spelling();
            case null, default -> nearest;
        };
    }

    private ImportFault.Cause absence(boolean compiled) {
        Scope other = file.scopes().stream()
                .flatMap(scope -> scope.moduleUses().stream())
                .flatMap(use -> Stream.ofNullable(use.module()))
                .filter(each -> Exports.declares(each, name) && !each.isPrivate(name))
                .findFirst()
                .orElse(null);
        if (other != null) {
            return new ImportFault.InOtherModule(other.spelling());
        }
        String nearest = nearest();
        return compiled
                ? new ImportFault.NotCompiledIn()
                : nearest != null ? new ImportFault.Misspelt(nearest) : new ImportFault.Absent();
    }

    private SkippedLines skippedIn(Scope scope) {
        return skipped.computeIfAbsent(scope, SkippedLines::new);
    }

    private Message fault(ImportFault.Cause cause) {
        return new ImportFault.NotExported(module.spelling(), spelling, cause);
    }
}
