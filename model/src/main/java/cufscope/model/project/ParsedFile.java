package cufscope.model.project;

import cufscope.model.options.Options;
import cufscope.model.source.SourceFiles;
import cufscope.model.syntax.Action;
import cufscope.model.syntax.Declaration;
import cufscope.model.syntax.Expr;
import cufscope.model.syntax.Header;
import cufscope.model.syntax.Node;
import cufscope.model.syntax.Statement;
import cufscope.model.syntax.SyntaxTree;
import cufscope.model.syntax.Unit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A source file or module file, parsed. It is the same object for as long as it and what it includes are unchanged. */
public final class ParsedFile {
    private final SyntaxTree tree;
    private final Path path;
    private final ModuleFile.@Nullable Flang moduleFile;
    private final Map<String, Node> requests = new LinkedHashMap<>();
    private final Map<String, List<Member.Provider>> definitions = new LinkedHashMap<>();
    private @Nullable ParsedFile onlyModules;
    final Options readWith;
    final Map<Path, Object> versions;

    ParsedFile(SyntaxTree tree, ModuleFile.@Nullable Flang moduleFile, Options readWith, Map<Path, Object> versions) {
        this.tree = tree;
        this.path = tree.source().source().path();
        this.moduleFile = moduleFile;
        this.readWith = readWith;
        this.versions = versions;
        for (int i = 0; i < tree.units().size(); i++) {
            collect(tree.units().get(i));
            String name = providedName(tree.units().get(i));
            if (name != null) {
                definitions.computeIfAbsent(name, _ -> new ArrayList<>()).add(new Member.Provider(path, i));
            }
        }
    }

    boolean isCurrent(SourceFiles files) {
        return versions.entrySet().stream()
                .allMatch(read -> files.version(read.getKey()).equals(read.getValue()));
    }

    /** The modules and submodules in it, by name. */
    Map<String, List<Member.Provider>> definitions() {
        return definitions;
    }

    Optional<Member.Provider> definitionOf(String module) {
        return definitions.getOrDefault(module, List.of()).stream().findFirst();
    }

    public SyntaxTree tree() {
        return tree;
    }

    public Path path() {
        return path;
    }

    /** Null for source. */
    ModuleFile.@Nullable Flang moduleFile() {
        return moduleFile;
    }

    /** The modules and parent submodules that it needs and that are not marked intrinsic, each with its first mention. */
    Map<String, Node> requests() {
        return requests;
    }

    /** The same file without its programs and external procedures, as it is seen when only its modules are wanted. */
    ParsedFile onlyModules() {
        if (onlyModules == null) {
            List<Unit> modules = tree.units().stream()
                    .filter(unit -> providedName(unit) != null)
                    .toList();
            onlyModules = modules.size() == tree.units().size()
                    ? this
                    : new ParsedFile(
                            new SyntaxTree(tree.source(), modules, tree.errors(), tree.unparsed(), tree.models()),
                            moduleFile,
                            readWith,
                            versions);
        }
        return onlyModules;
    }

    /** A module's name, a submodule's as {@code ancestor:name}, or null for another unit. */
    private static @Nullable String providedName(Unit unit) {
        Header header = unit.header();
        return switch (header.kind()) {
            case MODULE -> header.name().name();
            case SUBMODULE ->
                header.ancestors().getFirst().name() + ":" + header.name().name();
            default -> null;
        };
    }

    private void collect(Unit unit) {
        if (!unit.header().ancestors().isEmpty()) {
            requests.putIfAbsent(
                    unit.header().ancestors().stream().map(Expr.Name::name).collect(Collectors.joining(":")),
                    unit.header());
        }
        collect(unit.body());
        unit.contained().forEach(this::collect);
    }

    private void collect(List<Statement> statements) {
        for (Statement statement : statements) {
            switch (statement) {
                case Declaration.Use use
                when !use.intrinsic() -> requests.putIfAbsent(use.module().name(), use);
                case Declaration.Interface block -> block.bodies().forEach(this::collect);
                case Action.Construct construct -> construct.branches().forEach(branch -> collect(branch.body()));
                default -> {}
            }
        }
    }
}
