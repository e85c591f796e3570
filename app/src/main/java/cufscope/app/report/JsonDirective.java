package cufscope.app.report;

import cufscope.app.cli.Json;
import cufscope.model.facts.Argument;
import cufscope.model.facts.Directive;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Index;
import cufscope.model.index.ItemWork;

/** The keys of the JSON report that tell of directives and their clauses. */
record JsonDirective(Json json, Index index) {
    void print(Directive directive) {
        json.put("model", directive.model()).put("kind", directive.kind()).put("name", directive.name());
        JsonReport.place(json, directive.location())
                .putName(
                        "scope",
                        index.scope(directive.scope())
                                .map(ScopeFact::qualifiedName)
                                .orElse(null))
                .put("endLine", directive.end() == null ? null : directive.end().line())
                .put("async", directive.async())
                .putName(
                        "kernel", index.kernel(directive.id()).map(Kernel::name).orElse(null))
                .objects("items", index.directives().workOf(directive), this::item);
    }

    /** A variable that several clauses name goes by the first. */
    void argument(Directive region, Argument argument) {
        region.items().stream()
                .filter(item -> item.name().equals(argument.name()))
                .findFirst()
                .ifPresent(this::clause);
    }

    private void item(ItemWork work) {
        json.putName("name", work.item().name());
        clause(work.item());
        JsonForecast figures = new JsonForecast(json, index);
        json.objects("transfers", work.transfers(), transfer -> {
                    JsonReport.place(json, transfer.location()).put("kind", Spellings.kind(transfer));
                    figures.size(transfer.size());
                    figures.times(transfer.times());
                })
                .objectOrNull(
                        "deviceCopy",
                        work.copy(),
                        copy -> figures.size(copy.size())
                                .objects("until", work.item().until(), end -> JsonReport.place(json, end)));
    }

    private void clause(Directive.Item item) {
        json.put("clause", item.clause())
                .put("implied", item.implied())
                .put("rule", item.rule().text())
                .put("presence", item.presence());
    }
}
