package cufscope.model.project;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Location;
import cufscope.model.facts.Severity;
import cufscope.model.messages.FileName;
import cufscope.model.messages.ProjectFault;
import cufscope.model.messages.ReadFailure;
import cufscope.model.options.Options;
import cufscope.model.source.RefusedFile;
import cufscope.model.source.SourceFiles;
import cufscope.model.syntax.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one analysis, with the file behind every USE settled. */
public final class Members {
    private static final int MAX_CAUSES = 3;

    private final Inputs inputs;
    private final SourceFiles files;
    private final Path workingFolder;
    private final Loader loader;
    private final Map<Path, ParsedFile> parsed = new ConcurrentHashMap<>();
    private final Map<Path, Diagnostic> unreadable = new ConcurrentHashMap<>();
    private final Map<Path, Member> members = new LinkedHashMap<>();
    private final Deque<Member> pending = new ArrayDeque<>();
    private final ModuleNotes notes;
    private final ModuleSearch search;

    /** Unchanged files are taken over from {@code earlier}, if there is one. */
    public Members(Inputs inputs, SourceFiles files, Path workingFolder, @Nullable Members earlier) {
        this.inputs = inputs;
        this.files = files;
        this.workingFolder = workingFolder;
        // A new file can satisfy an include that was missing.
        boolean sameFiles = earlier != null && earlier.inputs.listed().equals(inputs.listed());
        this.loader = earlier != null && sameFiles
                ? earlier.loader.reusing(earlier.parsed)
                : new Loader(files, workingFolder, inputs.listed());
        this.notes = new ModuleNotes(members);
        this.search = new ModuleSearch(inputs, files, loader, notes, this::visible);
    }

    public void load(Workers workers, Progress progress) throws UnreadableInputException {
        List<Path> roots = inputs.roots();
        inputs.closedFolders().forEach(folder -> unreadable.put(folder, skipped(loader.nameOf(folder))));
        workers.map(
                roots,
                root -> Optional.ofNullable(parse(root, inputs.optionsFor(root))),
                done -> progress.at("Reading", done, roots.size()));
        if (parsed.isEmpty()) {
            throw new UnreadableInputException(unreadable.values().stream()
                    .map(Diagnostic::message)
                    .sorted()
                    .limit(MAX_CAUSES)
                    .collect(Collectors.joining("; ")));
        }
        Set<Path> fragments = Fragments.among(parsed.values(), loader);
        boolean allFragments = fragments.containsAll(parsed.keySet());
        for (Path root : roots) {
            ParsedFile file = parsed.get(root);
            if (file != null
                    && (allFragments
                            || !fragments.contains(root)
                            || (inputs.named().contains(root) && !isIncluded(root)))) {
                admit(file, inputs.optionsFor(root));
                search.offer(file);
            }
        }
        workers.run(this::settleAll);
        loader.forgetEarlier();
    }

    /** Only these files, read under other options; none if they are gone. What reads the same is not parsed again. */
    public Map<Path, Member> again(Map<Path, Options> options, Workers workers) {
        Members other = new Members(inputs.only(options), files, workingFolder, this);
        try {
            other.load(workers, Progress.NONE);
            return other.members();
        } catch (UnreadableInputException gone) {
            return Map.of();
        }
    }

    /** The member that is this file, or else the first that includes it. */
    public Optional<Path> readerOf(Path file) {
        return members.containsKey(file)
                ? Optional.of(file)
                : members.values().stream()
                        .filter(member -> member.file().versions.containsKey(file))
                        .map(member -> member.file().path())
                        .min(Comparator.naturalOrder());
    }

    /** Whether it and what it includes are as they were read. */
    public boolean isCurrent(Member member) {
        return member.file().isCurrent(files);
    }

    /** A member as its file now is, using only modules of the others. This program stays as it is. Empty if it cannot be read. */
    public Optional<Member> reread(Path path) {
        Member old = Objects.requireNonNull(members.get(path));
        ParsedFile file;
        try {
            file = loader.reusing(Map.of()).parse(path, old.options());
        } catch (IOException gone) {
            return Optional.empty();
        }
        Member member = new Member(
                old.file().equals(parsed.get(path)) ? file : file.onlyModules(),
                old.options(),
                new HashMap<>(),
                old.commanded());
        for (String name : member.file().requests().keySet()) {
            member.file()
                    .definitionOf(name)
                    .or(() -> Optional.ofNullable(old.providers().get(name))
                            .filter(known -> !known.path().equals(path)))
                    .or(() -> nearestDefinition(name, path))
                    .ifPresent(provider -> member.providers().put(name, provider));
        }
        return Optional.of(member);
    }

    private Optional<Member.Provider> nearestDefinition(String module, Path user) {
        return members.values().stream()
                .flatMap(member -> member.file().definitionOf(module).stream())
                .filter(provider -> !provider.path().equals(user))
                .min(Comparator.comparing(Member.Provider::path, Loader.nearestTo(user)));
    }

    /** A {@link #reread} member and those whose modules it uses at any remove, which may use others of its own in turn. */
    public Map<Path, Member> around(Member revised) {
        Path path = revised.file().path();
        Map<Path, Member> reached = new HashMap<>();
        for (Member used : Member.withAllUsed(List.of(revised), members)) {
            Map<String, Member.Provider> providers = new HashMap<>(used.providers());
            used.providers().forEach((name, provider) -> {
                if (provider.path().equals(path)) {
                    providers.compute(
                            name, (_, _) -> revised.file().definitionOf(name).orElse(null));
                }
            });
            reached.put(used.file().path(), new Member(used.file(), used.options(), providers, used.commanded()));
        }
        return reached;
    }

    /** In the order of their paths. */
    public Map<Path, Member> members() {
        Map<Path, Member> ordered = LinkedHashMap.newLinkedHashMap(members.size());
        members.keySet().stream().sorted().forEach(path -> ordered.put(path, members.get(path)));
        return ordered;
    }

    /** What went wrong in finding and reading the files. */
    public List<Diagnostic> diagnostics() {
        return Stream.of(inputs.warnings(), unreadable.values(), notes.diagnostics())
                .flatMap(Collection::stream)
                .toList();
    }

    private static Diagnostic skipped(String folder) {
        return new Diagnostic(
                "unreadable-file",
                Severity.WARNING,
                Location.ofLine(folder, 1),
                new ProjectFault.FolderSkipped(new FileName(folder)),
                List.of());
    }

    private boolean isIncluded(Path path) {
        return parsed.values().stream().anyMatch(file -> !file.path().equals(path) && file.versions.containsKey(path));
    }

    private void settleAll() {
        while (!pending.isEmpty()) {
            Member user = pending.removeFirst();
            user.file().requests().forEach((name, statement) -> settle(user, name, statement));
            if (inputs.listed().isEmpty()) {
                user.file().definitions().keySet().forEach(module -> admitSubmodules(user, module));
            }
        }
        members.values().forEach(notes::checkModuleFile);
    }

    private void settle(Member user, String name, Node statement) {
        Member.Provider chosen = search.providerFor(user, name, statement);
        if (chosen != null) {
            user.providers().put(name, chosen);
            if (!members.containsKey(chosen.path())) {
                admitUsed(chosen.path());
            }
        }
    }

    private void admitSubmodules(Member parent, String module) {
        for (Path path : search.submodulesBeside(parent, module)) {
            if (!members.containsKey(path)) {
                admitUsed(path);
            }
        }
    }

    private void admitUsed(Path path) {
        ParsedFile file = visible(path);
        if (file != null) {
            admit(
                    file,
                    file.moduleFile() != null
                            ? Options.NONE.withProfile(inputs.options().profile())
                            : inputs.choices().ofUsed(path));
        }
    }

    /** A member as it is, or else the modules of a file that is read for their sake. */
    private @Nullable ParsedFile visible(Path path) {
        Member member = members.get(path);
        ParsedFile file = member != null
                ? member.file()
                : parsed.containsKey(path) || unreadable.containsKey(path)
                        ? parsed.get(path)
                        : parse(path, inputs.choices().ofUsed(path));
        return member != null || file == null ? file : file.onlyModules();
    }

    private void admit(ParsedFile file, Options options) {
        Member member = new Member(
                file,
                file.moduleFile() == null ? options : options.withMemory(null),
                new HashMap<>(),
                inputs.choices().hasCommand(file.path()));
        members.put(file.path(), member);
        pending.add(member);
    }

    private @Nullable ParsedFile parse(Path path, Options options) {
        try {
            ParsedFile file = loader.parse(path, options);
            parsed.put(path, file);
            return file;
        } catch (IOException failure) {
            ReadFailure cause = RefusedFile.causeOf(failure);
            boolean foreign = cause instanceof ReadFailure.ForeignModule || cause instanceof ReadFailure.NoModule;
            unreadable.put(
                    path,
                    new Diagnostic(
                            foreign ? "foreign-module-file" : "unreadable-file",
                            foreign ? Severity.WARNING : Severity.ERROR,
                            Location.ofLine(loader.nameOf(path), 1),
                            new ProjectFault.CannotRead(new FileName(loader.nameOf(path)), cause),
                            List.of()));
            return null;
        }
    }
}
