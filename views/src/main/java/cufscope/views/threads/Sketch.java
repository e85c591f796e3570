package cufscope.views.threads;

import java.util.List;

/**
 * A picture as plain geometry. An x or a width is a fraction of the whole width, and a y or a height is in ems, so one
 * sketch serves every size of window.
 *
 * @param marks from the back to the front
 */
record Sketch(double height, List<Mark> marks) {
    sealed interface Mark {
        String style();

        /** The lanes that it belongs to, one bit each. */
        int lanes();

        default boolean belongsTo(int lane) {
            return lane >= 0 && (lanes() >>> lane & 1) != 0;
        }
    }

    record Box(String style, int lanes, double x, double y, double width, double height) implements Mark {
        double middle() {
            return x + width / 2;
        }

        boolean contains(double atX, double atY) {
            return x <= atX && atX < x + width && y <= atY && atY < y + height;
        }
    }

    record Wire(String style, int lanes, double x, double y, double toX, double toY) implements Mark {}

    /** The head of a level arrow, with its point at the place. */
    record Tip(String style, int lanes, double x, double y, boolean leftwards) implements Mark {}

    /** Its y is its middle. It is left out where it would cover an earlier one of the same y; those come from left to right. */
    record Caption(String style, int lanes, double x, double y, Anchor anchor, String text) implements Mark {}

    enum Anchor {
        START(0),
        MIDDLE(0.5);

        /** How much of the text lies to the left of its x. */
        final double before;

        Anchor(double before) {
            this.before = before;
        }
    }
}
