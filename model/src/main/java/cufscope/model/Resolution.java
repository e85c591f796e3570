package cufscope.model;

import cufscope.model.project.BuiltInModules;
import cufscope.model.project.Member;
import cufscope.model.project.Workers;
import cufscope.model.semantics.Compilation;
import cufscope.model.semantics.Declarer;
import cufscope.model.semantics.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One round of name resolution and lowering over a program's files. */
final class Resolution {
    private final Map<Path, Member> members;
    private final Map<Path, Compilation> compilations;
    private final Declarer declarer = new Declarer(this::find);

    /** Declares the modules of all members but those that are kept from an earlier round. */
    Resolution(Map<Path, Member> members, Map<Path, FileResult> kept, Workers workers) {
        this.members = members;
        compilations = HashMap.newHashMap(members.size());
        members.forEach((path, member) -> {
            FileResult known = kept.get(path);
            compilations.put(
                    path,
                    known != null
                            ? known.compilation()
                            : new Compilation(member.file().tree(), member.options(), member.source()));
        });
        workers.run(() -> members.values().stream()
                .filter(member -> !kept.containsKey(member.file().path()))
                .forEach(member -> declarer.declareModules(compilationOf(member))));
    }

    /** The earlier results of the members that have not changed, and use none that has at any remove. */
    static Map<Path, FileResult> stillValid(Map<Path, FileResult> earlier, Map<Path, Member> members) {
        Map<Path, FileResult> valid = HashMap.newHashMap(members.size());
        Map<Path, List<Path>> users = new HashMap<>();
        Deque<Path> changed = new ArrayDeque<>();
        members.forEach((path, member) -> {
            member.providers()
                    .values()
                    .forEach(provider -> users.computeIfAbsent(provider.path(), _ -> new ArrayList<>())
                            .add(path));
            FileResult last = earlier.get(path);
            if (last != null && last.member().equals(member)) {
                valid.put(path, last);
            } else {
                changed.add(path);
            }
        });
        while (!changed.isEmpty()) {
            for (Path user : users.getOrDefault(changed.removeFirst(), List.of())) {
                if (valid.remove(user) != null) {
                    changed.add(user);
                }
            }
        }
        return valid;
    }

    List<FileResult> results(List<Member> wanted, Detail detail, Workers workers, IntConsumer done) {
        return workers.map(wanted, member -> FileResult.of(member, compilationOf(member), declarer, detail), done);
    }

    private Compilation compilationOf(Member member) {
        return Objects.requireNonNull(compilations.get(member.file().path()));
    }

    private ModuleFinder.@Nullable Found find(String name, boolean intrinsic, Compilation user) {
        Member member = members.get(user.tree().source().source().path());
        Member.Provider provider =
                intrinsic || member == null ? null : member.providers().get(name);
        Compilation home = provider == null ? null : compilations.get(provider.path());
        return provider == null || home == null
                ? BuiltInModules.find(name)
                : new ModuleFinder.Found(home, home.tree().units().get(provider.index()));
    }
}
