package cufscope.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import cufscope.model.facts.Id;
import cufscope.model.facts.Location;
import cufscope.model.facts.ScopeFact;
import cufscope.model.index.Navigation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;

/** Who calls or launches a procedure, and what it calls. An item carries its procedure's id, which outlasts edits. */
final class CallHierarchies {
    private static final Gson JSON = new Gson();

    private CallHierarchies() {}

    static List<CallHierarchyItem> at(Question question, Position position) {
        return question.nameAt(position).stream()
                .flatMap(name -> name.meanings().stream())
                .flatMap(target -> question.index().scope(target.id()).stream())
                .filter(scope -> scope.kind() == ScopeFact.Kind.PROGRAM
                        || Set.of(SymbolKind.Function, SymbolKind.Interface).contains(ScopeForms.kind(scope)))
                .flatMap(scope -> item(scope, question).stream())
                .toList();
    }

    static List<CallHierarchyIncomingCall> callers(Question question, CallHierarchyItem of) {
        List<CallHierarchyIncomingCall> found = new ArrayList<>();
        grouped(question.index().navigation().callersOf(idOf(of)), Navigation.Call::caller)
                .forEach((caller, calls) -> item(caller, question)
                        .ifPresent(item ->
                                found.add(new CallHierarchyIncomingCall(item, ranges(calls, question.locator())))));
        return found;
    }

    static List<CallHierarchyOutgoingCall> callees(Question question, CallHierarchyItem of) {
        List<CallHierarchyOutgoingCall> found = new ArrayList<>();
        grouped(question.index().navigation().calleesOf(idOf(of)), Navigation.Call::callee)
                .forEach((callee, calls) -> item(callee, question)
                        .ifPresent(item ->
                                found.add(new CallHierarchyOutgoingCall(item, ranges(calls, question.locator())))));
        return found;
    }

    private static Map<ScopeFact, List<Navigation.Call>> grouped(
            List<Navigation.Call> calls, Function<Navigation.Call, ScopeFact> end) {
        return calls.stream().collect(Collectors.groupingBy(end, LinkedHashMap::new, Collectors.toList()));
    }

    /** They must lie in the caller's file, so a call in an included file stands at the line that includes it. */
    private static List<Range> ranges(List<Navigation.Call> calls, Locator locator) {
        return calls.stream()
                .flatMap(call -> Stream.iterate(
                                Optional.of(call.location()),
                                Optional::isPresent,
                                place -> place.map(Location::via).map(Location.Via::place))
                        .flatMap(Optional::stream)
                        .filter(place ->
                                place.file().equals(call.caller().location().file()))
                        .limit(1))
                .flatMap(place -> locator.locate(place).stream())
                .map(org.eclipse.lsp4j.Location::getRange)
                .toList();
    }

    private static Optional<CallHierarchyItem> item(ScopeFact scope, Question question) {
        return ScopeForms.extent(question.index(), scope, question.locator()).map(extent -> {
            var item = new CallHierarchyItem(
                    ScopeForms.name(scope), ScopeForms.kind(scope), extent.uri(), extent.whole(), extent.name());
            item.setDetail(ScopeForms.detail(scope));
            item.setData(JSON.toJsonTree(scope.id()));
            return item;
        });
    }

    private static Id idOf(CallHierarchyItem item) {
        if (item.getData() instanceof JsonObject data
                && data.get("unit") instanceof JsonPrimitive unit
                && data.get("name") instanceof JsonPrimitive name) {
            return new Id(unit.getAsString(), name.getAsString());
        }
        throw Requests.invalid("The item is not one that this server made.");
    }
}
