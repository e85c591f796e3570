package cufscope.views.navigate;

import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.Severity;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.views.source.SourceActions;
import cufscope.views.workspace.Inquiry;
import cufscope.views.workspace.Named;
import cufscope.views.workspace.Notice;
import cufscope.views.workspace.Request;
import cufscope.views.workspace.Selection;
import cufscope.views.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;

/** Answers inquiries: about the name at the caret while the keyboard is in the source, and otherwise about the selection. */
public final class Navigator {
    private final Workspace workspace;
    private final SourceActions source;
    private final PlacesPanel places;
    private final BooleanBinding keyboardElsewhere;

    public Navigator(Workspace workspace, SourceActions source, PlacesPanel places) {
        this.workspace = workspace;
        this.source = source;
        this.places = places;
        keyboardElsewhere = source.keyboardElsewhere();
        workspace.requests().on(Request.Inquire.class, request -> answer(request.inquiry(), request.subject()));
    }

    /** What was just typed is analysed first. */
    public void inquire(Inquiry inquiry) {
        Runnable ask = () -> subject()
                .ifPresentOrElse(
                        subject -> workspace.requests().send(new Request.Inquire(inquiry, subject)),
                        () -> workspace.tell(Notice.info("Select a name first.")));
        if (source.caret()
                .filter(caret -> !workspace.drafts().isAnalysed(caret.file()))
                .isPresent()) {
            workspace.drafts().analyse();
            workspace.whenLoaded(ask);
        } else {
            ask.run();
        }
    }

    /** The caret's place, which the selection moves too. */
    public void openInEditor() {
        source.caret().ifPresent(place -> workspace.requests().send(new Request.OpenInEditor(place)));
    }

    public void findInProject() {
        places.search(source.selectedText());
    }

    /** A line past the end is the last. */
    public void goTo(int line, int column) {
        source.caret().ifPresent(caret -> {
            Location place = new Location(caret.file(), line, column, 0, null);
            workspace.selection().select(new Target.OfPlace(place));
            source.focus();
        });
    }

    /** Selects the problem after the selected one or the caret, or with -1 the one before; notes are passed over. */
    public void stepToProblem(int by) {
        List<Diagnostic> problems = workspace.index().analysis().diagnostics().stream()
                .filter(problem -> problem.severity() != Severity.NOTE)
                .sorted(Comparator.comparing(Diagnostic::location, Location.ORDER))
                .toList();
        if (problems.isEmpty()) {
            workspace.tell(Notice.info("There are no errors or warnings."));
            return;
        }
        Optional<Location> caret = source.caret();
        int selected = workspace.selection().target() instanceof Target.OfProblem(var problem)
                ? problems.indexOf(problem)
                : -1;
        long before = problems.stream()
                .filter(problem -> caret.filter(at -> Location.ORDER.compare(problem.location(), at) < 0)
                        .isPresent())
                .count();
        long next = selected >= 0 ? selected + by : by > 0 ? before : before - 1;
        workspace.reveal(new Target.OfProblem(problems.get(Math.floorMod(next, problems.size()))));
    }

    private Optional<Named> subject() {
        Index index = workspace.index();
        Optional<Named> atCaret = source.caret().map(caret -> Named.at(index, caret));
        return keyboardElsewhere.get()
                ? Named.of(index, workspace.selection().choiceProperty().get()).or(() -> atCaret)
                : atCaret;
    }

    private void answer(Inquiry inquiry, Named subject) {
        Index index = workspace.index();
        String name = subject.nameFor(inquiry, index).orElse(null);
        if (name == null) {
            workspace.tell(Notice.info(
                    inquiry == Inquiry.CALLERS || inquiry == Inquiry.CALLEES
                            ? "There is no procedure here."
                            : subject.text().isEmpty() ? "There is no name here." : undefined(subject)));
            return;
        }
        Id id = subject.id();
        String title = inquiry.about(name);
        switch (inquiry) {
            case DEFINITION -> define(title, subject);
            case USES -> {
                if (id == null) {
                    places.list(
                            "The word " + name,
                            "No file that was read holds that.",
                            new ProjectSearch(name, false, true)::in);
                } else {
                    places.list(title, "Nothing that was read names it.", now -> new Answers(now).uses(id));
                }
            }
            case CALLERS -> {
                Id procedure = subject.procedure(index).orElseThrow().id();
                places.list(title, "Nothing that was read calls it.", now -> new Answers(now).callers(procedure));
            }
            case CALLEES -> {
                Id procedure = subject.procedure(index).orElseThrow().id();
                places.list(title, "It calls nothing that was read.", now -> new Answers(now).callees(procedure));
            }
        }
    }

    private void define(String title, Named subject) {
        Target meaning = subject.meanings().getFirst();
        if (meaning.location() == null) {
            workspace.tell(Notice.info(undefined(subject)));
            return;
        }
        // Back then leads to where the question was asked.
        Location from = subject.place();
        Selection.Choice choice = workspace.selection().choiceProperty().get();
        if (from != null && (choice == null || !from.equals(choice.shownAt()))) {
            workspace.selection().select(new Target.OfPlace(from));
        }
        workspace.selection().select(meaning);
        if (subject.meanings().size() > 1) {
            List<Id> ids = subject.meanings().stream()
                    .flatMap(each -> Stream.ofNullable(each.id()))
                    .toList();
            places.list(title, "", now -> new Answers(now).definitions(ids));
        }
    }

    private static String undefined(Named subject) {
        return subject.text() + " has no declaration in the files that were read.";
    }
}
