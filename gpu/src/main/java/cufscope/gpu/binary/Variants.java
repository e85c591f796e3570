package cufscope.gpu.binary;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import cufscope.gpu.query.Listing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Joins the parameter lists that one kernel has in several images, or on several architectures. */
final class Variants {
    private Variants() {}

    static Listing.Entry entry(String name, List<Listing.Variant> found, List<Listing.Resources> resources) {
        List<Listing.Variant> differing = new ArrayList<>();
        found.stream()
                .distinct()
                .collect(groupingBy(
                        Listing.Variant::parameters,
                        LinkedHashMap::new,
                        mapping(Listing.Variant::where, joining(", "))))
                .forEach((parameters, where) -> differing.add(new Listing.Variant(where, parameters)));
        return new Listing.Entry(
                name, found.getFirst().parameters(), differing.size() > 1 ? differing : List.of(), resources);
    }
}
