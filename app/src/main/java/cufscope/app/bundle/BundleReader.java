package cufscope.app.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cufscope.gpu.query.Captures;
import cufscope.gpu.query.Reading;
import cufscope.gpu.trace.Recording;
import cufscope.gpu.trace.TraceBytes;
import cufscope.model.facts.Analysis;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads a bundle that anyone may have made. Nothing is unpacked to disk, and no stated size is believed. */
final class BundleReader {
    static final long TOTAL_LIMIT = 1L << 30;

    private static final int RECORD_LIMIT = 32 << 20;
    private static final int ENTRY_LIMIT = 100_000;

    /** Real facts shrink about thirtyfold; only padding shrinks this much. */
    private static final int RATIO_LIMIT = 300;

    private static final Pattern ESCAPING = Pattern.compile("^([/\\\\]|[A-Za-z]:)|(^|[/\\\\])\\.\\.([/\\\\]|$)");

    private final ZipFile zip;
    private final Path file;

    private BundleReader(ZipFile zip, Path file) {
        this.zip = zip;
        this.file = file;
    }

    static Bundle read(Path file) throws UnreadableInputException {
        if (!Files.isRegularFile(file)) {
            throw new UnreadableInputException("There is no bundle at " + file + ".");
        }
        ZipFile zip;
        try {
            zip = new ZipFile(file.toFile());
        } catch (ZipException notZip) {
            throw new UnreadableInputException(file + " is not a bundle, or it is cut short.");
        } catch (IOException failure) {
            throw new UnreadableInputException("Cannot read " + file + ": " + failure.getMessage());
        }
        try (zip) {
            return new BundleReader(zip, file).bundle();
        } catch (JsonMappingException mismatch) {
            throw new UnreadableInputException(file + " is damaged: " + StoredJson.fault(mismatch) + ".");
        } catch (JsonProcessingException notJson) {
            throw new UnreadableInputException(file + " is damaged: an entry is not the JSON that it should be.");
        } catch (IOException | DateTimeException damage) {
            throw new UnreadableInputException(file + " is damaged: " + damage.getMessage() + ".");
        }
    }

    private Bundle bundle() throws IOException, UnreadableInputException {
        screen();
        Manifest manifest = manifest();
        Map<String, String> sources = new HashMap<>();
        for (ZipEntry entry : zip.stream().toList()) {
            if (entry.getName().startsWith(BundleWriter.SOURCES)) {
                sources.put(entry.getName(), new String(bytes(entry.getName()), UTF_8));
            }
        }
        Analysis analysis = StoredAnalysis.visit(new Unpacker(manifest, sources));
        if (!PassOrder.isSound(analysis.forecast())) {
            throw new IOException("its passes lead nowhere, or in a circle");
        }
        if (!analysis.forecast().interiors().stream().allMatch(InteriorShape::isSound)) {
            throw new IOException("an examination does not fit its kernel");
        }
        List<Reading<?>> readings = zip.getEntry(BundleWriter.CAPTURES) == null
                ? List.of()
                : Captures.decode(bytes(BundleWriter.CAPTURES), "The capture in " + file);
        return new Bundle(manifest, analysis, readings, recording());
    }

    private @Nullable Recording recording() throws IOException, UnreadableInputException {
        List<? extends ZipEntry> entries = zip.stream()
                .filter(entry -> entry.getName().startsWith(BundleWriter.RUN)
                        && entry.getName().endsWith(Recording.SUFFIX))
                .toList();
        // A copy is a little larger than its original where paths grew, and by its outlines.
        if (entries.stream().mapToLong(ZipEntry::getSize).sum() > BundledRun.LIMIT + RECORD_LIMIT) {
            throw refusal("its recording is larger than " + Words.size(BundledRun.LIMIT));
        }
        List<TraceBytes> traces = new ArrayList<>();
        for (ZipEntry entry : entries) {
            traces.add(TraceBytes.of(Words.fileName(entry.getName()), bytes(entry.getName())));
        }
        try {
            return traces.isEmpty() ? null : Recording.of(traces);
        } catch (UnreadableInputException damaged) {
            throw new UnreadableInputException("In " + file + ": " + damaged.getMessage());
        }
    }

    static boolean isPadded(long unpacked, long packed) {
        return unpacked > RECORD_LIMIT && unpacked / RATIO_LIMIT > packed;
    }

    private void screen() throws IOException, UnreadableInputException {
        if (zip.size() > ENTRY_LIMIT) {
            throw refusal("it has more than " + ENTRY_LIMIT + " entries");
        }
        long total = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            if (ESCAPING.matcher(entry.getName()).find()) {
                throw refusal("the path of its entry " + entry.getName() + " leads out of it");
            }
            total += Math.clamp(entry.getSize(), 0, TOTAL_LIMIT + 1);
        }
        if (total > TOTAL_LIMIT || isPadded(total, Files.size(file))) {
            throw refusal("it is too large when unpacked");
        }
    }

    private Manifest manifest() throws IOException, UnreadableInputException {
        if (zip.getEntry(Manifest.ENTRY) == null) {
            throw new UnreadableInputException(file + " is not a bundle: it has no " + Manifest.ENTRY + ".");
        }
        byte[] bytes = bytes(Manifest.ENTRY);
        JsonNode manifest = record(bytes, 0, bytes.length);
        JsonNode format = manifest.path("format");
        if (format.asDouble() > Manifest.FORMAT) {
            throw refusal("a newer cufscope wrote it in format " + format + ", and this one reads formats up to "
                    + Manifest.FORMAT + ". Update cufscope");
        }
        if (format.asInt() < 1) {
            throw new IOException("its manifest names no format");
        }
        return StoredJson.MAPPER.treeToValue(manifest, Manifest.Stored.class).manifest();
    }

    private final class Unpacker implements StoredAnalysis.Visitor {
        private final Manifest manifest;
        private final Map<String, String> sources;

        Unpacker(Manifest manifest, Map<String, String> sources) {
            this.manifest = manifest;
            this.sources = sources;
        }

        @Override
        public boolean hasForecast() {
            return manifest.format() > 1;
        }

        @Override
        public boolean has(String name) {
            return zip.getEntry(StoredAnalysis.entryName(name)) != null;
        }

        @Override
        public <T> List<T> list(String name, Class<T> fact, Class<?> stored, Function<Analysis, List<T>> getter)
                throws IOException {
            byte[] lines = bytes(StoredAnalysis.entryName(name));
            List<T> facts = new ArrayList<>();
            int start = 0;
            for (int end = 0; end <= lines.length; end++) {
                if (end == lines.length || lines[end] == '\n') {
                    if (end > start) {
                        ObjectNode record = completed(name, facts.size(), record(lines, start, end - start));
                        facts.add(fact(StoredJson.MAPPER.treeToValue(record, stored), fact));
                    }
                    start = end + 1;
                }
            }
            return List.copyOf(facts);
        }

        private ObjectNode completed(String list, int position, JsonNode line) throws IOException {
            if (!(line instanceof ObjectNode record)) {
                throw new IOException("a line of " + StoredAnalysis.entryName(list) + " is no object");
            }
            if (manifest.format() == 1) {
                FormatOne.upgrade(list, position, record, manifest.withSources());
            }
            if (list.equals(StoredAnalysis.FILES)) {
                record.put(
                        "text",
                        sources.getOrDefault(
                                BundleWriter.SOURCES + record.path("path").asText(), ""));
            }
            return record;
        }

        private static <T> T fact(Object stored, Class<T> type) throws IOException {
            try {
                return Edge.PLAIN.convert(stored, type);
            } catch (IllegalArgumentException refused) {
                throw new IOException("a record holds a value that it cannot have", refused);
            }
        }
    }

    private static JsonNode record(byte[] bytes, int offset, int length) throws IOException {
        if (length > RECORD_LIMIT) {
            throw new IOException("a record is larger than " + (RECORD_LIMIT >> 20) + " MiB");
        }
        return StoredJson.MAPPER.readTree(bytes, offset, length);
    }

    private byte[] bytes(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException(name + " is missing");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(Math.clamp(entry.getSize(), 0, Integer.MAX_VALUE));
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
                throw new IOException(name + " does not match its stated size and checksum");
            }
            return bytes;
        }
    }

    private UnreadableInputException refusal(String cause) {
        return new UnreadableInputException("Cannot open " + file + ": " + cause + ".");
    }
}
