package cufscope.views.workspace;

import cufscope.model.Detail;
import cufscope.model.facts.Analysis;
import cufscope.model.facts.Diagnostic;
import cufscope.model.facts.Id;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.index.Verdicts;
import cufscope.model.options.GpuLimits;
import cufscope.model.options.Options;
import cufscope.model.options.Scenario;
import cufscope.model.project.Progress;
import cufscope.model.project.UnreadableInputException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The state that every view shares: what is open, under which options, what was found and what is selected. */
public final class Workspace {
    /** How far an analysis is; the fraction is negative while that is unknown. */
    public record Loading(String stage, double fraction) {}

    private record Loaded(Index index, Instant started, Duration took) {}

    private final Executor ui;
    private final Latest loader;
    private final Recordings recordings;
    private final Drafts drafts;
    private final DiskWatch watch = new DiskWatch();
    private final Selection selection = new Selection();
    private final ReadOnlyObjectWrapper<Index> index = new ReadOnlyObjectWrapper<>(Index.EMPTY);
    private final ReadOnlyObjectWrapper<@Nullable Input> input = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Options> options = new ReadOnlyObjectWrapper<>(Options.NONE);
    private final ReadOnlyObjectWrapper<@Nullable Loading> loading = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<ViewName> view = new SimpleObjectProperty<>(ViewName.OVERVIEW);
    private final ObjectProperty<@Nullable Diagnostic> explained = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Id> procedure = new SimpleObjectProperty<>();
    private final Followers followers = new Followers(view::get);
    private final RequestDesk requests = new RequestDesk();
    private final List<Consumer<Notice>> listeners = new ArrayList<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private @Nullable Session shown;
    private @Nullable Session wanted;
    private Options shownOptions = Options.NONE;
    private Duration took = Duration.ZERO;
    private @Nullable GpuLimits limits;
    private Verdicts verdicts = Verdicts.NONE;
    private boolean reading;
    private long loads;

    /** @param ui runs a task on the thread that uses this workspace */
    public Workspace(Executor ui) {
        this.ui = ui;
        loader = new Latest("cufscope-analysis", ui);
        recordings = new Recordings(this);
        drafts = new Drafts(this);
        selection.choiceProperty().subscribe((_, _) -> tellFollowers());
        view.subscribe((_, _) -> tellFollowers());
        loading.subscribe((_, now) -> {
            while (now == null && !waiting.isEmpty()) {
                Runnable action = waiting.removeFirst();
                ui.execute(() -> whenLoaded(action));
            }
        });
    }

    public Executor ui() {
        return ui;
    }

    public Index index() {
        return index.get();
    }

    public ReadOnlyObjectProperty<Index> indexProperty() {
        return index.getReadOnlyProperty();
    }

    /** The input of the program that is shown; null on the welcome page. */
    public ReadOnlyObjectProperty<@Nullable Input> inputProperty() {
        return input.getReadOnlyProperty();
    }

    /** The user's own choices. The analysis has them over those of the project file. */
    public ReadOnlyObjectProperty<Options> optionsProperty() {
        return options.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<@Nullable Loading> loadingProperty() {
        return loading.getReadOnlyProperty();
    }

    public ObjectProperty<ViewName> viewProperty() {
        return view;
    }

    /** The problem that the Problems view explains, selected or not. It is out of date while that view is hidden. */
    public ObjectProperty<@Nullable Diagnostic> explainedProperty() {
        return explained;
    }

    /** The kernel or procedure that the Kernels or the Threads view showed last, so that the other shows it too. */
    public ObjectProperty<@Nullable Id> procedureProperty() {
        return procedure;
    }

    public Selection selection() {
        return selection;
    }

    public Recordings recordings() {
        return recordings;
    }

    public Drafts drafts() {
        return drafts;
    }

    public RequestDesk requests() {
        return requests;
    }

    /** A further analysis of the open program, with its unsaved text. */
    public Session newSession(Input of, Detail detail) {
        return new Session(of, detail, drafts::texts);
    }

    /** The options behind what is shown, with or without a program. */
    public Options optionsInForce() {
        return input.get() == null ? options.get() : index().analysis().options();
    }

    /** What an analysis is given: the user's choices, and the live GPU's limits. */
    public Options optionsGiven() {
        return options.get().withScenario(options.get().scenario().withLimits(limits));
    }

    /** Changes whenever files are read again; another scenario leaves it as it is. */
    public long edition() {
        return loads;
    }

    public Duration analysisTime() {
        return took;
    }

    /** Runs now, and whenever the program, its options, the selection, the recording or the visible view has changed. */
    public void follow(Runnable refresh) {
        followers.add(null, refresh);
    }

    /** Like {@link #follow(Runnable)}, but only while that view is the visible one. */
    public void follow(ViewName name, Runnable refresh) {
        followers.add(name, refresh);
    }

    /** Forgets a view that is being thrown away. */
    public void unfollow(ViewName name) {
        followers.remove(name);
    }

    /** Selects a target and shows the view that says most about it. */
    public void reveal(Target target) {
        reveal(target, ViewName.homeOf(target));
    }

    public void reveal(Target target, ViewName name) {
        selection.select(target);
        view.set(name);
    }

    public void onNotice(Consumer<Notice> listener) {
        listeners.add(listener);
    }

    public void tell(Notice notice) {
        listeners.forEach(listener -> listener.accept(notice));
    }

    /** What was open stays until the new input has been read, and for good if it cannot be. {@link Drafts#settleAll} comes first. */
    public void open(Input next, Options chosen) {
        recordings.expectAnotherProgram();
        requests.send(new Request.Leave());
        wanted = newSession(next, Detail.REFERENCES);
        options.set(chosen);
        reload();
    }

    public void close() {
        requests.send(new Request.Leave());
        cancel();
        recordings.close();
        show(null, new Loaded(Index.EMPTY, Instant.now(), Duration.ZERO));
    }

    public void changeOptions(UnaryOperator<Options> change) {
        Options next = change.apply(options.get());
        if (wanted != null && wanted.input() instanceof Input.Recorded) {
            tell(Notice.info("A bundle shows its facts as they were recorded. Open the sources to change options."));
        } else if (!next.equals(options.get())) {
            boolean sameCode =
                    next.withScenario(Scenario.NONE).equals(options.get().withScenario(Scenario.NONE));
            options.set(next);
            if (sameCode) {
                reevaluate();
            } else {
                reload();
            }
        }
    }

    public void changeScenario(UnaryOperator<Scenario> change) {
        changeOptions(chosen -> chosen.withScenario(change.apply(chosen.scenario())));
    }

    /** The figures of a GPU that is live, or null. They outlast whatever is open. */
    public void limitTo(@Nullable GpuLimits queried) {
        if (!Objects.equals(limits, queried)) {
            limits = queried;
            whenLoaded(this::reevaluate);
        }
    }

    /** Shows what a compiler said of the present {@link #edition}, until files are read again. */
    public void confirm(Verdicts given) {
        verdicts = given;
        reevaluate();
    }

    /** Runs once no analysis is under way. */
    public void whenLoaded(Runnable action) {
        if (loading.get() == null) {
            action.run();
        } else {
            waiting.add(action);
        }
    }

    public void reload() {
        Session session = wanted;
        if (session == null) {
            shownOptions = options.get();
            tellFollowers();
            return;
        }
        reading = true;
        Options chosen = optionsGiven();
        long load = ++loads;
        Progress progress = new ProgressRelay(ui, latest -> {
            if (load == loads && loading.get() != null) {
                loading.set(latest);
            }
        });
        drafts.analysisAsked();
        Index earlier = session.equals(shown) ? index() : Index.EMPTY;
        loading.set(new Loading("Reading " + session.input().title(), -1));
        Instant asked = Instant.now();
        loader.run(() -> load(session, chosen, progress, earlier), loaded -> show(session, loaded), failure -> {
            fail(failure);
            watchFrom(shown, index(), asked); // a folder that was away may be back already
        });
    }

    private void reevaluate() {
        Session session = shown;
        if (session == null || reading) {
            reload();
        } else if (!(session.input() instanceof Input.Recorded)) {
            Options chosen = optionsGiven();
            Index earlier = index();
            Verdicts known = verdicts;
            loading.set(new Loading("Working out the figures", -1));
            loader.run(
                    () -> recordings.prepareFor(earlier.followedBy(session.reevaluate(chosen), known)),
                    next -> present(session, next),
                    this::fail);
        }
    }

    private void fail(Throwable failure) {
        cancel();
        tell(Notice.failure(Session.explain(failure)));
    }

    /** Gives up the analysis under way, and returns to the input and options that are shown. */
    public void cancel() {
        loader.cancel();
        reading = false;
        wanted = shown;
        options.set(shownOptions);
        loading.set(null);
        watchFrom(shown, index(), Instant.now());
    }

    private Loaded load(Session session, Options chosen, Progress progress, Index earlier)
            throws UnreadableInputException {
        Instant started = Instant.now();
        Analysis analysis = session.analyze(chosen, progress);
        Duration took = Duration.between(started, Instant.now());
        return new Loaded(recordings.prepareFor(earlier.followedBy(analysis)), started, took);
    }

    private void show(@Nullable Session session, Loaded loaded) {
        reading = false;
        verdicts = Verdicts.NONE;
        if (session != null && session.equals(shown)) {
            drafts.analysisShown();
        } else {
            drafts.clear();
        }
        took = loaded.took();
        watchFrom(session, loaded.index(), loaded.started());
        present(session, loaded.index());
    }

    private void present(@Nullable Session session, Index next) {
        boolean again = session != null && session.equals(shown);
        // A recording that was opened alone may be waiting for just these sources.
        boolean replaced = !again && (shown != null || session == null || !(session.input() instanceof Input.OnDisk));
        shown = session;
        wanted = session;
        shownOptions = options.get();
        followers.after(() -> {
            recordings.moveTo(next, !again, replaced);
            index.set(next);
            explained.set(null);
            if (again) {
                selection.carryTo(next);
            } else {
                selection.reset(next);
                procedure.set(null);
            }
            input.set(session == null ? null : session.input());
        });
        loading.set(null);
    }

    private void watchFrom(@Nullable Session session, Index read, Instant since) {
        watch.stop();
        if (session != null && session.input() instanceof Input.OnDisk disk) {
            watch.watch(
                    disk,
                    read.analysis(),
                    since,
                    () -> ui.execute(() -> {
                        if (wanted != null && wanted.input().equals(disk)) {
                            reload();
                        }
                    }));
        }
    }

    boolean isLeaving() {
        return !Objects.equals(wanted, shown);
    }

    boolean hasOrAwaitsProgram() {
        return wanted != null;
    }

    void tellFollowers() {
        followers.tell();
    }
}
