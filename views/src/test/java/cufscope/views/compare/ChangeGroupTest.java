package cufscope.views.compare;

import static org.assertj.core.api.Assertions.assertThat;

import cufscope.model.compare.Change;
import cufscope.model.compare.Change.Row;
import cufscope.model.facts.Location;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeGroupTest {
    private static final Row MOVED = new Row("data", "host heap", "managed");

    @Test
    void changesOfOneKindAndCauseAreOneGroupThatSaysOnceWhatTheyShare() {
        List<Change> changes = new ArrayList<>();
        changes.add(change(Change.Topic.VARIABLE, "odd", "A rule.", MOVED));
        for (int i = 0; i < 340; i++) {
            changes.add(change(Change.Topic.VARIABLE, "v" + i, "The mode.", MOVED, new Row("bytes", "0", "" + i)));
        }
        changes.add(change(Change.Topic.CONTIGUITY_CHECK, "a", "The mode.", MOVED));

        List<ChangeGroup> groups = ChangeGroup.of(changes);

        assertThat(groups)
                .extracting(ChangeGroup::title)
                .containsExactly("340 variables: v0, v1, v2 and 337 more", "1 variable: odd", "1 contiguity check: a");
        assertThat(groups.getFirst().sharedRows()).containsExactly(MOVED);
        assertThat(groups.getFirst().sharedCauses()).containsExactly("The mode.");
    }

    private static Change change(Change.Topic topic, String subject, String cause, Row... rows) {
        return new Change(topic, subject, subject, Location.ofLine("a.cuf", 1), null, List.of(rows), List.of(cause));
    }
}
