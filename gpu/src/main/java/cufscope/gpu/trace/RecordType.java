package cufscope.gpu.trace;

import java.util.Arrays;

/** The records of a file, by the numbers that {@code docs/formats.md} gives them. */
public enum RecordType {
    PROCESS(1),
    DEVICE(2),
    NAME(3),
    MODULE(4),
    STACK(5),
    KERNEL(6),
    CALL(7),
    WORK(8),
    GLOBAL(9),
    VALUES(10),
    SNAPSHOT(11),
    FAULT(12),
    MARK(13),
    PLACE(20),
    SOURCE(21),
    ENDING(22),
    OUTLINE(23),
    WITHHELD(24),
    FLANG(25),
    STAND_IN(26),
    UNKNOWN(0);

    private static final RecordType[] BY_CODE = new RecordType[STAND_IN.code + 1];

    static {
        Arrays.fill(BY_CODE, UNKNOWN);
        for (RecordType type : values()) {
            BY_CODE[type.code] = type;
        }
    }

    private final int code;

    RecordType(int code) {
        this.code = code;
    }

    static RecordType of(int code) {
        return code >= 0 && code < BY_CODE.length ? BY_CODE[code] : UNKNOWN;
    }

    int code() {
        return code;
    }
}
