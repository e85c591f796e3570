package cufscope.model.lowering;

import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.facts.TypeCategory;
import cufscope.model.messages.WhyNoBlock;
import cufscope.model.options.Profile;
import cufscope.model.options.Rule;
import cufscope.model.semantics.Layout;
import cufscope.model.semantics.Procedure;
import cufscope.model.semantics.Type;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays out a kernel's parameters. flang applies the host's x86-64 C convention to them, so some values are split in two. */
final class ParameterBlocks {
    private static final int ADDRESS = 8;
    private static final int EIGHTBYTE = 8;

    private final List<ParameterBlock.Slot> slots = new ArrayList<>();
    private int end;
    private int integerRegisters = 6;
    private int floatRegisters = 8;

    private ParameterBlocks() {}

    static ParameterBlock of(Procedure kernel, Profile profile) {
        boolean lostDeclaration = kernel.isDoubtful()
                && kernel.dummies().stream().anyMatch(dummy -> dummy.type() instanceof Type.Unknown);
        if (lostDeclaration || kernel.header().damaged()) {
            return new ParameterBlock.Unknown(new WhyNoBlock.DamagedInterface());
        }
        ParameterBlocks block = new ParameterBlocks();
        List<Variable> dummies = kernel.dummies();
        for (int i = 0; i < dummies.size(); i++) {
            WhyNoBlock obstacle = block.add(i, dummies.get(i), profile);
            if (obstacle != null) {
                return new ParameterBlock.Unknown(obstacle);
            }
        }
        for (int i = 0; i < dummies.size(); i++) {
            if (Passings.of(dummies.get(i), profile) == Passing.ADDRESS_AND_LENGTH) {
                block.slot(i, "len(" + dummies.get(i).spelling() + ")", "long long", ADDRESS, ADDRESS);
            }
        }
        return new ParameterBlock.Known(List.copyOf(block.slots), block.end);
    }

    /** Gives what stands in the way, or null. */
    private @Nullable WhyNoBlock add(int index, Variable dummy, Profile profile) {
        Passing passing = Passings.of(dummy, profile);
        String name = dummy.spelling();
        boolean plain = passing == Passing.ADDRESS
                || (passing == Passing.VALUE && dummy.type().category() != TypeCategory.COMPLEX);
        if (!plain && !profile.follows(Rule.FLANG_ABI)) {
            return new WhyNoBlock.Undocumented(name);
        } else if (passing == Passing.UNKNOWN
                || (passing == Passing.VALUE && Layout.of(dummy.type()).bytes() == null)) {
            return new WhyNoBlock.UnknownType(name);
        } else if (passing == Passing.VALUE && !Passings.isAddress(dummy, profile)) {
            return value(index, dummy, profile);
        }
        String label = passing == Passing.VALUE
                ? name
                : name
                        + (passing == Passing.DESCRIPTOR
                                ? " descriptor*"
                                : passing == Passing.HOST_TEMPORARY ? " host copy*" : " data*");
        String target = passing == Passing.DESCRIPTOR
                ? "CFI_cdesc_t"
                : passing == Passing.VALUE || dummy.isProcedure() ? "void" : CTypes.of(dummy.type());
        integerRegisters--;
        slot(
                index,
                label,
                (dummy.has(Attribute.Kind.INTENT_IN) && passing != Passing.VALUE ? "const " : "") + target + " *",
                ADDRESS,
                ADDRESS);
        return null;
    }

    private @Nullable WhyNoBlock value(int index, Variable dummy, Profile profile) {
        Type type = dummy.type();
        Layout layout = Layout.of(type);
        long bytes = Objects.requireNonNull(layout.bytes());
        if (bytes + end > Integer.MAX_VALUE / 2) {
            return new WhyNoBlock.TooLarge(dummy.spelling());
        }
        int size = (int) bytes;
        boolean complex = type.category() == TypeCategory.COMPLEX;
        if (complex && size == 2 * EIGHTBYTE) {
            floatRegisters -= 2;
            slot(index, dummy.spelling() + "%re", "double", EIGHTBYTE, EIGHTBYTE);
            slot(index, dummy.spelling() + "%im", "double", EIGHTBYTE, EIGHTBYTE);
        } else if (type instanceof Type.Intrinsic) {
            boolean floating = complex || type.category() == TypeCategory.REAL;
            floatRegisters -= floating ? 1 : 0;
            integerRegisters -= floating ? 0 : Math.ceilDiv(size, EIGHTBYTE);
            slot(index, dummy.spelling(), CTypes.of(type), size, Math.clamp(size, 1, 16));
        } else if (size > 2 * EIGHTBYTE || !profile.follows(Rule.FLANG_ABI) || !splitStructure(index, dummy, size)) {
            slot(
                    index,
                    dummy.spelling(),
                    CTypes.of(type),
                    size,
                    profile.follows(Rule.FLANG_ABI) ? Math.max(EIGHTBYTE, layout.alignment()) : layout.alignment());
        }
        return null;
    }

    /** Passes a small structure as one value for each eight bytes, if the registers for that are left. */
    private boolean splitStructure(int index, Variable dummy, int size) {
        BitSet integers = new BitSet();
        markIntegers(dummy.type(), 0, size, integers);
        int parts = Math.ceilDiv(size, EIGHTBYTE);
        int floats = parts - integers.cardinality();
        if (parts == 0
                || integers.cardinality() > Math.max(0, integerRegisters)
                || floats > Math.max(0, floatRegisters)) {
            return false;
        }
        integerRegisters -= integers.cardinality();
        floatRegisters -= floats;
        for (int part = 0; part < parts; part++) {
            int bytes = Math.min(EIGHTBYTE, size - part * EIGHTBYTE);
            int rounded = Integer.highestOneBit(2 * bytes - 1);
            String cType = integers.get(part) ? CTypes.integer(rounded) : rounded == EIGHTBYTE ? "double" : "float";
            slot(
                    index,
                    parts == 1 ? dummy.spelling() : dummy.spelling() + (part == 0 ? " low" : " high"),
                    cType,
                    rounded,
                    rounded);
        }
        return true;
    }

    private static void markIntegers(Type type, long offset, long bytes, BitSet eightbytes) {
        Layout layout = Layout.of(type);
        if (type instanceof Type.Derived && layout.bytes() != null && layout.bytes() > 0) {
            for (long element = offset; element < offset + bytes; element += layout.bytes()) {
                for (Layout.Member member : layout.members()) {
                    markIntegers(
                            member.component().isIndirect()
                                    ? Type.Intrinsic.INTEGER
                                    : member.component().type(),
                            element + Objects.requireNonNull(member.offset()),
                            Objects.requireNonNull(member.size()),
                            eightbytes);
                }
            }
        } else if (bytes > 0 && type.category() != TypeCategory.REAL && type.category() != TypeCategory.COMPLEX) {
            eightbytes.set((int) (offset / EIGHTBYTE), (int) Math.ceilDiv(offset + bytes, EIGHTBYTE));
        }
    }

    private void slot(int argument, String label, String cType, int size, int alignment) {
        int offset = (int) Layout.aligned(end, alignment);
        slots.add(new ParameterBlock.Slot(offset, size, argument, label, cType));
        end = offset + size;
    }
}
