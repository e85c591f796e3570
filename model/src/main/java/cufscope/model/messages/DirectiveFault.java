package cufscope.model.messages;

import static cufscope.model.messages.Phrases.listed;
import static cufscope.model.messages.Phrases.quoted;

import cufscope.model.facts.Medium;
import cufscope.model.facts.Message;
import cufscope.model.options.Feature;
import java.util.List;
import java.util.Locale;

/** What is wrong with an OpenACC or OpenMP directive, or with the data that it maps. */
public sealed interface DirectiveFault extends Advising {
    record UnknownName(RawText name) implements DirectiveFault {}

    record UnknownClause(String clause) implements DirectiveFault {}

    record Skipped(Message fault) implements DirectiveFault {}

    record MisplacedClause() implements DirectiveFault {}

    record NeverEnded(String directive) implements DirectiveFault {}

    record NeverBegun(String directive) implements DirectiveFault {}

    record NoLoop(String directive) implements DirectiveFault {}

    record SwitchedOff(int directives, boolean openAcc, boolean openMp) implements DirectiveFault {}

    /** OpenMP's update of absent data does nothing, where the others stop the run. */
    record NotPresent(String name, boolean stops, boolean sure) implements DirectiveFault {}

    record ComponentUnmapped(String name) implements DirectiveFault {}

    record ComponentDetached(String name, String parent) implements DirectiveFault {}

    record StaleOnHost(String name, boolean stillMapped) implements DirectiveFault {}

    record StaleOnDevice(String name, boolean unset) implements DirectiveFault {}

    record FreedWhileMapped(String name) implements DirectiveFault {}

    record LeftMapped(List<String> names, String procedure) implements DirectiveFault {}

    record StillAsync(String name, boolean byHost) implements DirectiveFault {}

    record SectionTooSmall(Excerpt section, Excerpt use, long elements, boolean before) implements DirectiveFault {}

    record Undeclared(String name, String routine, boolean openMp) implements DirectiveFault {}

    record SharedScalars(List<String> names) implements DirectiveFault {}

    record MoreSharedScalars(int loops) implements DirectiveFault {}

    /** @param implied whether nvfortran supplies the clause */
    record Unreduced(List<String> names, boolean implied) implements DirectiveFault {}

    record ReductionsImplied(int loops) implements DirectiveFault {}

    record ImpliedCopies(List<String> names, long bytesEach) implements DirectiveFault {}

    record UpdateFirst(String name, boolean toHost) implements DirectiveFault {}

    record AddClause(String clause) implements DirectiveFault {}

    @Override
    default String text(Medium medium) {
        return switch (this) {
            case UnknownName(var name) -> "no OpenACC directive starts with " + quoted(name);
            case UnknownClause(var clause) -> "the clause " + quoted(clause) + " is not known";
            case Skipped(var fault) -> fault.text(medium) + ", so what happens to the names there is unknown";
            case MisplacedClause() -> "this clause does not belong on this directive";
            case NeverBegun(var directive) ->
                "no " + quoted(directive) + " is open in this block, so this ends nothing";
            case NoLoop(var directive) -> "a loop must follow this " + quoted(directive);
            case NeverEnded(var directive) ->
                "this " + quoted(directive) + " has no end directive in its block, and is taken to end with that";
            case SwitchedOff(var directives, var openAcc, var openMp) ->
                (openAcc && openMp ? "OpenACC and OpenMP offload are" : openAcc ? "OpenACC is" : "OpenMP offload is")
                        + " switched off, so the GPU work of " + String.format(Locale.ROOT, "%,d", directives)
                        + (directives == 1 ? " directive" : " directives") + " is not shown; "
                        + new Advice.SwitchOn(
                                        openAcc && openMp
                                                ? List.of(Feature.OPENACC, Feature.OPENMP)
                                                : List.of(openAcc ? Feature.OPENACC : Feature.OPENMP))
                                .in(medium)
                        + " if the build does";
            case NotPresent(var name, var stops, var sure) ->
                quoted(name) + (sure ? " has" : " can have") + " no device copy here, so "
                        + (stops ? "the run stops" : "nothing is copied") + "; map it first";
            case ComponentUnmapped(var name) ->
                "the region reaches " + quoted(name)
                        + " through its parent, but only the parent is mapped, so the GPU follows a host address; map the component too";
            case ComponentDetached(var name, var parent) ->
                quoted(name) + " was mapped before " + quoted(parent)
                        + " had a device copy, so that copy does not lead to it; map the parent first";
            case StaleOnHost(var name, var stillMapped) ->
                "the host reads " + quoted(name) + ", but only its device copy has changed; "
                        + (stillMapped ? "update the host first" : "copy it out before that is freed");
            case StaleOnDevice(var name, var unset) ->
                "the GPU reads " + quoted(name)
                        + (unset
                                ? ", but its device copy was made with no values; copy it in"
                                : ", but only the host has changed it since it was mapped; update the device first");
            case FreedWhileMapped(var name) ->
                quoted(name)
                        + " is freed while it has a device copy, which the next data at its address will be taken to have; exit its data first";
            case LeftMapped(var names, var procedure) ->
                "when " + quoted(procedure) + " returns, " + listed(names)
                        + (names.size() == 1
                                ? " ends but its device copy stays; exit its data first"
                                : " end but their device copies stay; exit their data first");
            case StillAsync(var name, var byHost) ->
                (byHost ? "the host uses " + quoted(name) : quoted(name) + " is read on the GPU")
                        + " while asynchronous work " + (byHost ? "" : "on another queue ")
                        + "may still be writing it; wait for that first";
            case SectionTooSmall(var section, var use, var elements, var before) ->
                "only " + quoted(section) + " is on the GPU, but " + quoted(use) + " reaches "
                        + String.format(Locale.ROOT, "%,d", elements) + (elements == 1 ? " element " : " elements ")
                        + (before ? "before its start" : "past its end") + "; map more of it";
            case Undeclared(var name, var routine, var openMp) ->
                quoted(routine) + " is compiled for the device, where the module variable " + quoted(name)
                        + " does not exist; add " + (openMp ? "'!$omp declare target(" : "'!$acc declare create(")
                        + name + ")' to its module";
            case SharedScalars(var names) ->
                "the threads of this loop share " + listed(names) + ", which each sets and reads; make "
                        + (names.size() == 1 ? "it" : "them") + " private";
            case MoreSharedScalars(var loops) ->
                String.format(Locale.ROOT, "%,d", loops)
                        + " more loops share scalars, as this one does, and work only where the compiler makes those private";
            case ReductionsImplied(var loops) ->
                String.format(Locale.ROOT, "%,d", loops)
                        + " loops accumulate with no reduction clause, as this one does; nvfortran supplies those, so choose its profile if it builds this program";
            case Unreduced(var names, var implied) ->
                "the threads of this loop accumulate into " + listed(names) + " with no reduction clause"
                        + (implied ? ", which only nvfortran supplies" : "") + "; add one";
            case ImpliedCopies(var names, var bytesEach) ->
                "no clause or data region names "
                        + listed(names)
                        + ", so each pass of the loop around this region copies " + Phrases.bytes(bytesEach) + "; map "
                        + (names.size() == 1 ? "it" : "them") + " once, outside the loop";
            case UpdateFirst(var name, var toHost) ->
                "Update " + quoted(name) + " on the " + (toHost ? "host" : "device") + " first";
            case AddClause(var clause) -> "Add " + clause;
        };
    }
}
