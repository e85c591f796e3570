package cufscope.app.bundle;

import cufscope.app.bundle.StoredParts.Place;
import cufscope.app.bundle.StoredParts.Ref;
import cufscope.model.facts.Use;
import java.util.List;

/** The edge records of a {@link UseTable}. */
interface StoredUses {
    record Table(
            List<Ref> ids,
            List<Place> places,
            List<Manner> manners,
            List<int[]> device,
            boolean withHost,
            List<int[]> host,
            List<Call> deviceCalls,
            List<WrittenCall> calls,
            List<Constant> constants,
            List<Extension> extensions,
            List<Rename> renames) {}

    record Manner(Use.Access access, @Omittable Callee callee, int position) {}

    record Callee(
            @Omittable Ref procedure,
            @Omittable String uniqueName,
            @Omittable Binding binding) {}

    record Binding(Ref type, String name) {}

    record Call(Ref caller, Callee callee) {}

    record WrittenCall(Place location, Ref caller, Callee callee) {}

    record Constant(
            Ref id,
            Place location,
            String declaration,
            @Omittable Long value) {}

    record Extension(
            Binding binding, Ref procedure, @Omittable Ref type) {}

    record Rename(Ref scope, String name, Ref symbol) {}
}
