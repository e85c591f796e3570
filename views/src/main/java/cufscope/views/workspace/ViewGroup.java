package cufscope.views.workspace;

import java.util.List;
import java.util.stream.Stream;

/** The inspector's tabs, in their order. Each holds the views that answer one question. */
public enum ViewGroup {
    OVERVIEW("Overview", "The footprint, one time step and the first problem"),
    MEMORY("Memory", "How much does the program hold, and where does each variable live?"),
    STEP("Step", "What does a time step launch, copy and allocate?"),
    KERNELS("Kernels", "What does a kernel receive, and what do its threads touch?"),
    PROBLEMS("Problems", "What will go wrong?"),
    BUILD("Build", "Who uses which module, and what would other options change?"),
    GPU("GPU", "What does the device really see?"),
    /** Its tab is there while a recording is open or asked for. */
    RUN("Run", "What did the program do on a GPU?");

    private final String title;
    private final String question;

    ViewGroup(String title, String question) {
        this.title = title;
        this.question = question;
    }

    public String title() {
        return title;
    }

    public String question() {
        return question;
    }

    public List<ViewName> views() {
        return Stream.of(ViewName.values()).filter(view -> view.group() == this).toList();
    }
}
