package cufscope.model.link;

import cufscope.model.flow.FileFlow;
import cufscope.model.flow.Place;
import cufscope.model.semantics.Folder;
import cufscope.model.semantics.Operand;
import cufscope.model.semantics.Variable;
import cufscope.model.syntax.Attribute;
import cufscope.model.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object in memory, by the name that the outermost caller has for it.
 *
 * @param owner the frame of a local
 * @param path its variable, then components and subscripts
 * @param loose whether it may stand for many objects, or have other names
 */
record Identity(@Nullable Frame owner, List<Object> path, boolean loose) {
    static Identity of(Place place, Frame frame) {
        List<Object> path = new ArrayList<>();
        boolean loose = place.blurred();
        for (Operand.Part part : place.parts()) {
            Variable variable = part.variable();
            path.add(variable);
            loose |= variable.has(Attribute.Kind.POINTER)
                    || variable.type().isBuiltIn("c_devptr")
                    || variable.type().isBuiltIn("c_ptr");
            for (Expr subscript : part.subscripts()) {
                Long index = Folder.in(part.scope()).integer(subscript);
                path.add(index == null ? ":" : index);
                loose |= index == null;
            }
        }
        Variable root = place.root();
        Frame owner = frame;
        while (owner.caller() != null && !owner.values.owns(root) && !FileFlow.isStatic(root)) {
            owner = owner.caller();
        }
        Frame caller = owner.caller();
        Place actual = owner.binding() == null || !root.isDummy()
                ? null
                : owner.binding().placeOf(root);
        if (caller != null && actual != null) {
            Identity outer = of(actual, caller);
            return new Identity(
                    outer.owner(),
                    Stream.concat(outer.path().stream(), path.stream().skip(1)).toList(),
                    loose || outer.loose());
        }
        return new Identity(
                FileFlow.isStatic(root) || root.isDummy() || root.isResult() ? null : owner,
                path,
                loose || root.isResult());
    }

    /** Whether it is the other, or lies in it. */
    boolean isPartOf(Identity other) {
        return Objects.equals(owner, other.owner)
                && path.size() >= other.path.size()
                && path.subList(0, other.path.size()).equals(other.path);
    }

    /** The paths of all that it is part of, its own included. */
    Stream<List<Object>> enclosingPaths() {
        return IntStream.rangeClosed(1, path.size()).mapToObj(length -> path.subList(0, length));
    }

    String name() {
        StringBuilder name = new StringBuilder();
        for (Object part : path) {
            boolean inList = !name.isEmpty() && name.charAt(name.length() - 1) == ')';
            if (part instanceof Variable variable) {
                name.append(name.isEmpty() ? "" : "%").append(variable.spelling());
            } else {
                name.replace(name.length() - (inList ? 1 : 0), name.length(), inList ? "," : "(")
                        .append(part)
                        .append(')');
            }
        }
        return name.toString();
    }
}
