package cufscope.views.threads;

import cufscope.model.facts.Examination;
import cufscope.model.facts.Variation;
import cufscope.views.workspace.Latest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Evaluates the what-ifs of one launch off the UI thread. A large kernel takes several frames, so the steps that the
 * user is about to take are evaluated ahead.
 */
final class Replayer {
    private final Latest worker;
    private final Map<Variation, Examination> ready = new HashMap<>();
    private List<Variation> foreseen = List.of();
    private boolean awaited;

    Replayer(Executor ui) {
        worker = new Latest("cufscope-what-if", ui);
    }

    /** Only the last one that was asked for is handed back; at once, if it was foreseen. */
    void run(Examination.Replay replay, Variation variation, Consumer<Examination> done) {
        Examination known = ready.get(variation);
        stop();
        if (known != null) {
            done.accept(known);
        } else {
            awaited = true;
            worker.run(() -> replay.with(variation), varied -> {
                awaited = false;
                done.accept(varied);
            });
        }
    }

    /** It never delays one that was asked for. */
    void foresee(Examination.Replay replay, List<Variation> steps) {
        if (!awaited && !steps.equals(foreseen)) {
            stop();
            foreseen = steps;
            prepareNext(replay);
        }
    }

    /** Drops all that is under way or ready, as is needed before another launch. */
    void stop() {
        worker.cancel();
        awaited = false;
        foreseen = List.of();
        ready.clear();
    }

    private void prepareNext(Examination.Replay replay) {
        foreseen.stream()
                .filter(step -> !ready.containsKey(step))
                .findFirst()
                .ifPresent(step -> worker.run(() -> replay.with(step), varied -> {
                    ready.put(step, varied);
                    prepareNext(replay);
                }));
    }
}
