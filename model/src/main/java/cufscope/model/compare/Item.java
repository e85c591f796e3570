package cufscope.model.compare;

import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.Reason;
import cufscope.model.options.Rule;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One fact, flattened to named aspects so that any two can be held side by side. */
final class Item {
    /** @param prose whether the value is a sentence, in which the case of a name makes no difference */
    record Aspect(String name, Wording value, boolean prose) {}

    final Change.Topic topic;
    final Wording subject;
    final Location location;
    final @Nullable Id id;
    /** By the codes of their names. */
    final Map<String, Aspect> aspects = new LinkedHashMap<>();

    final List<String> reasons = new ArrayList<>();

    /** The rules that bear on it; only those in which the two profiles differ are told. */
    final Set<Rule> rules = EnumSet.noneOf(Rule.class);

    Item(Change.Topic topic, Wording subject, Location location, @Nullable Id id) {
        this.topic = topic;
        this.subject = subject;
        this.location = location;
        this.id = id;
    }

    Item aspect(String name, @Nullable Object value) {
        return aspect(Wording.of(name), value);
    }

    Item aspect(Wording name, @Nullable Object value) {
        aspects.put(name.code(), new Aspect(name.words(), Wording.of(value), false));
        return this;
    }

    Item prose(Wording name, String sentence) {
        aspects.put(name.code(), new Aspect(name.words(), Wording.of(sentence), true));
        return this;
    }

    Item because(List<Reason> given) {
        given.forEach(reason -> reasons.add(reason.text()));
        return this;
    }

    Item under(Rule rule, boolean bears) {
        if (bears) {
            rules.add(rule);
        }
        return this;
    }
}
