package cufscope.model.messages;

import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;
import java.util.List;

/** What went wrong in finding a program's files and modules. */
public sealed interface ProjectFault extends Advising {
    record CannotRead(FileName file, ReadFailure cause) implements ProjectFault {}

    record FolderSkipped(FileName folder) implements ProjectFault {}

    record MissingModule(String module) implements ProjectFault {}

    record DuplicateModule(String module, int definitions, FileName taken) implements ProjectFault {}

    record ModuleCycle(String module) implements ProjectFault {}

    record EditedModuleFile() implements ProjectFault {}

    record StaleModuleFile(String needed) implements ProjectFault {}

    record NeedsCuda(String module, FileName file) implements ProjectFault {}

    /** {@code withheld} counts the errors that go away with the flags. */
    record HiddenByMacro(List<String> flags, boolean kernelsShow, int withheld) implements ProjectFault {}

    record TypeHiddenByMacro(Excerpt type, List<String> flags, int withheld) implements ProjectFault {}

    record HostBuild() implements ProjectFault {}

    record KernelWithoutCuda() implements ProjectFault {}

    record BrokenCommands(RawText cause) implements ProjectFault {}

    record UnmatchedCommands(int sources, FileName example) implements ProjectFault {}

    record UnreadFlags(FileName file) implements ProjectFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case CannotRead(var file, var cause) -> "cannot read " + file + ": " + cause.text();
            case FolderSkipped(var folder) ->
                "folder " + folder + " is skipped: it is a symbolic link to a folder above it, or it cannot be opened";
            case MissingModule(var module) ->
                "module " + quoted(module) + " was not found, so its names are unknown; add the folder of its source "
                        + new Advice.IncludeFolder().in(medium);
            case DuplicateModule(var module, var definitions, var taken) ->
                "module " + quoted(module) + " is defined " + definitions + " times; the nearest, in " + taken
                        + ", is taken. A project file can choose another";
            case ModuleCycle(var module) ->
                "module " + quoted(module)
                        + " is used while it is itself being defined, directly or through other modules; move what they share into a module of its own";
            case EditedModuleFile _ ->
                "this module file was edited after flang wrote it: its text does not match its checksum. Compile its source again";
            case StaleModuleFile(var needed) ->
                "this module file is stale: it was compiled against another version of module " + quoted(needed)
                        + ". Compile its source again";
            case NeedsCuda(var module, var file) ->
                "module " + quoted(module) + " in " + file
                        + " defines CUDA symbols, so flang after release 22 refuses to use it with CUDA Fortran off; build this file with CUDA Fortran on";
            case HiddenByMacro(var flags, var kernelsShow, var withheld) ->
                (kernelsShow
                                ? "conditionals hide more CUDA Fortran"
                                : "no kernel was found, but conditionals hide CUDA Fortran")
                        + "; try " + flags.getFirst()
                        + (flags.size() == 1
                                ? ""
                                : ", and perhaps " + String.join(" or ", flags.subList(1, flags.size())))
                        + new Advice.GivenMacros().in(medium) + notShown(withheld);
            case TypeHiddenByMacro(var type, var flags, var withheld) ->
                "'" + type + "' is defined only under a conditional that is false; try " + String.join(" or ", flags)
                        + new Advice.GivenMacros().in(medium) + notShown(withheld);
            case HostBuild _ ->
                "the compile commands have CUDA Fortran off, so only the CPU version shows; import the log of the GPU build";
            case KernelWithoutCuda _ ->
                "this file holds a kernel, but its compiler's line has CUDA Fortran off, so it does not compile that way; add -cuda, or import the log of the GPU build";
            case BrokenCommands(var cause) -> "these compile commands are left out, as they cannot be read: " + cause;
            case UnmatchedCommands(var sources, var example) ->
                "the compile commands match none of the files: they are for " + example
                        + (sources == 1 ? "" : " and " + (sources - 1) + " more")
                        + ". Import the log, or configure the build, where the sources are now";
            case UnreadFlags(var file) ->
                "a compile command takes flags from " + file
                        + ", which cannot be read, so macros and options may be missing";
        };
    }

    private static String notShown(int errors) {
        return errors == 0
                ? ""
                : errors == 1
                        ? ". An error that follows from this is not shown"
                        : ". %,d errors that follow from this are not shown".formatted(errors);
    }
}
