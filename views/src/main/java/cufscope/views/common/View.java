package cufscope.views.common;

import cufscope.model.index.Target;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;

/** One page of the inspector. It is made when it is first shown. */
public interface View {
    Node node();

    /** What stands beside the pages' buttons. They are the same nodes at each call. */
    default List<Node> tools() {
        return List.of();
    }

    /** Whether it says enough about the selected target that the reason panel can stay closed. */
    default boolean explains(Target target) {
        return false;
    }

    /** Types a lesson's values into its fields, in place of what they hold. */
    default void fillIn(Map<String, String> values) {}
}
