package cufscope.lsp;

import cufscope.model.facts.FileFact;
import cufscope.model.facts.Location;
import cufscope.model.index.Index;
import cufscope.model.index.Navigation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.Position;

/**
 * What a query about one file has to go by: the last analysis, and the way between its places and the editor's.
 *
 * @param placed the file as the editor held it when it asked
 */
record Question(Index index, FileFact file, PlacedFile placed, Locator locator) {
    static Optional<Question> about(String uri, Path real, Snapshot snapshot, OpenTexts texts) {
        Locator locator = snapshot.locator(texts);
        return snapshot.file(real)
                .flatMap(file -> locator.file(file.path(), uri)
                        .map(placed -> new Question(snapshot.index(), file, placed, locator)));
    }

    Optional<Location> analysed(Position position) {
        return placed.analysed(file.path(), position);
    }

    /** Empty also where the name has been edited since. */
    Optional<Navigation.Name> nameAt(Position position) {
        return analysed(position)
                .flatMap(place -> index.navigation().at(file.path(), place.line(), place.column()))
                .filter(name -> placed.range(name.location()).isPresent());
    }

    List<org.eclipse.lsp4j.Location> definitions(Position position) {
        return located(nameAt(position).stream().flatMap(this::declarations));
    }

    List<org.eclipse.lsp4j.Location> references(Position position, boolean withDeclaration) {
        return located(nameAt(position).stream()
                .flatMap(name -> mentions(name)
                        .filter(mention -> withDeclaration
                                || declarations(name)
                                        .noneMatch(declared -> Location.ORDER.compare(declared, mention) == 0))));
    }

    List<DocumentHighlight> highlights(Position position) {
        return nameAt(position).stream()
                .flatMap(this::mentions)
                .filter(mention -> mention.file().equals(file.path()))
                .flatMap(mention -> placed.range(mention).stream())
                .map(DocumentHighlight::new)
                .toList();
    }

    private Stream<Location> declarations(Navigation.Name name) {
        return name.meanings().stream()
                .flatMap(meaning -> Stream.ofNullable(index.scope(meaning.id())
                        .map(scope -> ScopeForms.namePlace(index, scope))
                        .orElse(meaning.location())));
    }

    private Stream<Location> mentions(Navigation.Name name) {
        return index.navigation().mentionsOf(name.id()).stream();
    }

    private List<org.eclipse.lsp4j.Location> located(Stream<Location> places) {
        return places.flatMap(place -> locator.locate(place).stream()).toList();
    }
}
