package cufscope.views.footprint;

import cufscope.model.facts.Footprint;
import cufscope.model.facts.Space;
import cufscope.model.words.FootprintWords;
import java.util.stream.Stream;

/** The three kinds of memory that a footprint tells apart. */
enum Pool {
    DEVICE("Device", Space.GLOBAL),
    MANAGED("Managed", Space.MANAGED),
    PINNED("Pinned", Space.PINNED);

    final String title;
    final Space space;

    Pool(String title, Space space) {
        this.title = title;
        this.space = space;
    }

    Footprint.Peak in(Footprint footprint) {
        return switch (this) {
            case DEVICE -> footprint.device();
            case MANAGED -> footprint.managed();
            case PINNED -> footprint.pinned();
        };
    }

    /** A peak that could not be followed lists no objects either, which does not mean that there are none. */
    String whyEmpty(Footprint.Peak peak) {
        return peak.size().isZero()
                ? "The program holds no " + space.phrase() + "."
                : ("How much " + space.phrase() + " the program holds is not known. "
                                + String.join(" ", FootprintWords.caveats(peak)))
                        .strip();
    }

    /** The first that holds anything. */
    static Pool firstUsed(Footprint footprint) {
        return Stream.of(values())
                .filter(pool -> !pool.in(footprint).objects().isEmpty())
                .findFirst()
                .orElse(DEVICE);
    }
}
