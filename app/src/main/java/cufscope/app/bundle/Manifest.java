package cufscope.app.bundle;

import static cufscope.app.bundle.Form.FLAG;
import static cufscope.app.bundle.Form.INT;
import static cufscope.app.bundle.Form.STRING;
import static cufscope.app.bundle.Form.object;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * When and with what a bundle was written.
 *
 * @param versions of cufscope, Java, the system, and any flang and GPU driver, by name
 * @param variables those environment variables that the Fortran runtime or CUDA reads
 */
public record Manifest(
        int format, Instant written, boolean withSources, Map<String, String> versions, Map<String, String> variables) {
    static final int FORMAT = 1;
    static final String ENTRY = "manifest.json";

    private static final Form<Map.Entry<String, String>> PAIR = object(f ->
            Map.entry(f.required("name", STRING, Map.Entry::getKey), f.required("value", STRING, Map.Entry::getValue)));

    static final Form<Manifest> FORM = object(f -> new Manifest(
            f.required("format", INT, Manifest::format),
            f.required("written", STRING.as(Instant::parse, Instant::toString), Manifest::written),
            f.required("withSources", FLAG, Manifest::withSources),
            map(f.list(
                    "versions",
                    PAIR,
                    manifest -> List.copyOf(manifest.versions().entrySet()))),
            map(f.list(
                    "variables",
                    PAIR,
                    manifest -> List.copyOf(manifest.variables().entrySet())))));

    public String provenance() {
        return "Recorded by " + origin() + ".";
    }

    public String origin() {
        return "cufscope " + versions.getOrDefault("cufscope", "?") + " at " + written + ", "
                + (withSources ? "with" : "without") + " sources";
    }

    private static Map<String, String> map(List<Map.Entry<String, String>> pairs) {
        Map<String, String> map = new TreeMap<>();
        pairs.forEach(pair -> map.put(pair.getKey(), pair.getValue()));
        return map;
    }
}
