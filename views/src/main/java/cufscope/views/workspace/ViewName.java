package cufscope.views.workspace;

import cufscope.model.index.Target;
import cufscope.model.options.Spelled;

/** The views, in the order of their tabs and pages. Lessons and {@code --view} name them by these spellings. */
public enum ViewName implements Spelled {
    OVERVIEW(ViewGroup.OVERVIEW, "Overview", "Shortcut+1"),
    FOOTPRINT(ViewGroup.MEMORY, "Footprint", "Shortcut+2"),
    MEMORY(ViewGroup.MEMORY, "Variables", "Shortcut+Shift+M"),
    STEP(ViewGroup.STEP, "One step", "Shortcut+3"),
    CALLS(ViewGroup.STEP, "Calls and transfers", "Shortcut+Shift+L"),
    KERNELS(ViewGroup.KERNELS, "Signature", "Shortcut+4"),
    THREADS(ViewGroup.KERNELS, "Threads", "Shortcut+Shift+T"),
    PROBLEMS(ViewGroup.PROBLEMS, "Problems", "Shortcut+5"),
    MODULES(ViewGroup.BUILD, "Modules", "Shortcut+6"),
    COMPARE(ViewGroup.BUILD, "Compare", "Shortcut+9"),
    ENVIRONMENT(ViewGroup.GPU, "Environment", "Shortcut+7"),
    DESCRIPTORS(ViewGroup.GPU, "Descriptors", ""),
    BINARY(ViewGroup.GPU, "Binary", ""),
    RUN(ViewGroup.RUN, "Run", "Shortcut+8");

    private final ViewGroup group;
    private final String page;
    private final String keys;

    ViewName(ViewGroup group, String page, String keys) {
        this.group = group;
        this.page = page;
        this.keys = keys;
    }

    public ViewGroup group() {
        return group;
    }

    /** Its name within its tab. */
    public String page() {
        return page;
    }

    public String keys() {
        return keys;
    }

    /** "Memory: Footprint", or the tab's name where it has no other page. */
    public String title() {
        return page.equals(group.title()) ? page : group.title() + ": " + page;
    }

    /** Whether it has something to show with no program open. */
    public boolean standsAlone() {
        return this == RUN || asksTheGpu();
    }

    public boolean asksTheGpu() {
        return group == ViewGroup.GPU;
    }

    /** The view that says most about a target. */
    public static ViewName homeOf(Target target) {
        return switch (target) {
            case Target.OfSymbol _, Target.OfScope _, Target.OfPlace _ -> MEMORY;
            case Target.OfKernel _ -> KERNELS;
            case Target.OfModule _ -> MODULES;
            case Target.OfCall _, Target.OfTransfer _, Target.OfAllocation _, Target.OfDirective _, Target.OfCheck _ ->
                CALLS;
            case Target.OfProblem _ -> PROBLEMS;
        };
    }
}
