package cufscope.app.gpu;

import cufscope.app.cli.Json;
import cufscope.gpu.findings.DescriptorFindings;
import cufscope.gpu.findings.Note;
import cufscope.gpu.query.Reading;
import cufscope.gpu.query.WalkQuery;
import cufscope.model.runtime.Descriptor;
import cufscope.model.runtime.Field;
import cufscope.model.runtime.OtherLayout;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Prints a descriptor as text or JSON. */
record DescriptorReport(DescriptorFindings findings, boolean otherCompilers) {
    private static final int ELEMENTS = 12;
    private static final int FLOATS = 6;

    void text(Page page) {
        Reading<?> reading = findings.reading();
        Descriptor descriptor = findings.descriptor();
        page.line(findings.query().title())
                .line("%s; the descriptor takes %d bytes; base_addr is %d bytes from the array's first element."
                        .formatted(findings.shape(), descriptor.size(), descriptor.baseOffset()))
                .line(findings.section().verdict())
                .line(reading == null ? "Predicted: no GPU was asked." : reading.provenance())
                .line("");
        page.row("offset", "field", "bytes", "host", reading == null ? "" : "device");
        byte[] bytes = findings.hostBytes();
        for (DescriptorFindings.Row row : findings.rows()) {
            Field field = row.entry().field();
            page.row(
                    field.offset(),
                    field.name(),
                    HexFormat.ofDelimiter(" ").formatHex(bytes, field.offset(), field.end()),
                    row.entry().text(),
                    reading == null ? "" : row.deviceText() + (row.differs() ? "  <- differs" : ""));
        }
        page.table();
        if (!findings.elements().isEmpty()) {
            page.heading("The first elements:");
            page.row("", "host", "device");
            findings.elements().stream()
                    .limit(ELEMENTS)
                    .forEach(element -> page.row(element.name(), element.host(), element.device()));
            page.table();
        }
        page.heading("A C kernel that takes the descriptor's address for a float * reads:");
        findings.misreads().stream()
                .limit(FLOATS)
                .forEach(word -> page.row("a[" + word.index() + "]", word.value(), word.source()));
        page.table();
        if (otherCompilers) {
            OtherLayout.of(descriptor).forEach(layout -> text(layout, page));
        }
        page.line("").notes(findings.notes());
    }

    private static void text(OtherLayout layout, Page page) {
        page.heading(layout.compiler() + ", as documented only. " + layout.remark());
        layout.members()
                .forEach(member ->
                        page.row(member.field().offset(), member.field().name(), Objects.toString(member.value(), "")));
        page.table();
    }

    /** With a reading, the header fields and the verdict are the host's, and {@code deviceRead} has the kernels'. */
    void json(Json json) {
        Descriptor descriptor = findings.descriptor();
        json.put("size", descriptor.size())
                .put("elementLength", descriptor.elementLength())
                .put("rank", descriptor.rank())
                .put("typeCode", descriptor.typeCode())
                .put("attribute", descriptor.attribute())
                .put("allocator", descriptor.allocator())
                .put("addendum", descriptor.addendum())
                .put("allocated", descriptor.allocated())
                .put("baseOffset", descriptor.baseOffset())
                .objects(
                        "dimensions",
                        descriptor.dimensions(),
                        dimension -> json.put("lower", dimension.lower())
                                .put("extent", dimension.extent())
                                .put("stride", dimension.stride()))
                .put("contiguous", descriptor.contiguity().holds())
                .put(
                        "breakingDimension",
                        descriptor.contiguity().holds()
                                ? null
                                : descriptor.contiguity().breakingDimension())
                .put("bytes", HexFormat.of().formatHex(findings.hostBytes()))
                .put("evidence", findings.evidence());
        Reading<WalkQuery.Answer> reading = findings.reading();
        Page.putProvenance(json, reading);
        if (reading != null) {
            json.object("deviceRead", _ -> json(reading.answer(), json));
        }
        if (otherCompilers) {
            json.objects(
                    "otherCompilers",
                    OtherLayout.of(descriptor),
                    layout -> json.put("compiler", layout.compiler())
                            .objects(
                                    "fields",
                                    layout.members(),
                                    member -> json.put("name", member.field().name())
                                            .put("offset", member.field().offset())
                                            .put("size", member.field().size())
                                            .put("value", member.value())));
        }
        json.put("notes", findings.notes().stream().map(Note::text).toList());
    }

    private void json(WalkQuery.Answer answer, Json json) {
        List<DescriptorFindings.Element> elements = findings.elements();
        json.put("bytes", answer.bytes())
                .objects(
                        "fields",
                        findings.rows(),
                        row -> json.put("name", row.entry().field().name()).put("value", row.device()))
                .put("contiguous", answer.breakingDimension() == 0)
                .put("baseMemory", answer.baseMemory())
                .put("walked", answer.walk() != null)
                .objects(
                        "elements",
                        elements,
                        element -> json.put("name", element.name())
                                .put("host", element.host())
                                .put("device", element.device()));
    }
}
