package cufscope.views.common;

import cufscope.model.facts.Location;
import cufscope.model.facts.ProfileNote;
import cufscope.model.facts.Reason;
import cufscope.model.facts.Space;
import cufscope.model.facts.SymbolFact;
import cufscope.model.facts.TypeLayout;
import cufscope.model.index.Index;
import cufscope.model.index.Target;
import cufscope.model.words.SiteWords;
import cufscope.model.words.Words;
import cufscope.views.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Nodes for the facts that several views show. */
public final class Facts {
    /** How many rows a page lists before it says how many more there are. */
    public static final int LISTED = 12;

    private Facts() {}

    /** Sentences, each with a link to the line that it speaks of. */
    public static VBox reasons(Workspace workspace, List<Reason> reasons) {
        VBox list = Ui.styled(Ui.column(), "reasons");
        Location linked = null;
        for (Reason reason : reasons) {
            Location place = reason.location();
            if (linked != null && linked.line() == place.line() && linked.file().equals(place.file())) {
                list.getChildren().add(new Paragraphs(reason.text()));
                continue;
            }
            linked = place;
            list.getChildren().add(sentenceAt(workspace, reason.text(), place));
            Location.Via via = reason.location().via();
            if (via != null) {
                list.getChildren().add(via(workspace, via));
            }
        }
        Ui.show(list, !reasons.isEmpty());
        return list;
    }

    public static Node via(Workspace workspace, Location.Via via) {
        return sentenceAt(workspace, "That text comes " + SiteWords.via(via) + ".", via.place());
    }

    public static String placeText(Index index, Location place) {
        return Places.text(index, place);
    }

    public static Hyperlink placeLink(Workspace workspace, Location place) {
        Hyperlink link = Ui.link(
                placeText(workspace.index(), place), () -> workspace.selection().showPlace(place));
        link.setDisable(workspace.index().file(place.file()).isEmpty());
        return Ui.described(Ui.rigid(Ui.styled(link, "place-link")), place.file() + ":" + place.line());
    }

    /** What other compilers do instead, each with a link that switches to it. Equal notes are shown once. */
    public static VBox otherProfiles(Workspace workspace, List<ProfileNote> notes) {
        VBox list = Ui.styled(Ui.column(), "tight", "profile-notes");
        Set<String> said = new HashSet<>();
        for (ProfileNote note : notes) {
            if (said.add(note.text())) {
                Hyperlink change = Ui.link(
                        "Switch", () -> workspace.changeOptions(options -> options.withProfile(note.profile())));
                Ui.described(
                        Ui.rigid(Ui.styled(change, "place-link")),
                        "Switch to " + note.profile().title());
                list.getChildren().add(Ui.row(Ui.icon(Feather.GIT_BRANCH), filling(Ui.wrapped(note.text())), change));
            }
        }
        Ui.show(list, !notes.isEmpty());
        return list;
    }

    /** A clickable line that stands for a target: its badge, its name, then anything else. */
    public static HBox item(Target target, Runnable action, Node... rest) {
        HBox row = Ui.row(Badges.of(target), filling(Ui.wrapped(target.name(), "mono")));
        row.getChildren().addAll(rest);
        return Ui.clickable(Ui.styled(row, "item"), target.name(), action);
    }

    /** The first few of a list, and a link that shows the next few. */
    public static <T> VBox some(List<T> all, int first, Function<T, Node> node) {
        VBox list = Ui.styled(Ui.column(), "tight");
        extend(list, all, all.size() <= first + 2 ? all.size() : first, node);
        return list;
    }

    private static <T> void extend(VBox list, List<T> rest, int count, Function<T, Node> node) {
        rest.stream().limit(count).map(node).forEach(list.getChildren()::add);
        if (rest.size() > count) {
            list.getChildren()
                    .add(Ui.styled(
                            Ui.link(Words.number(rest.size() - count) + " more…", () -> {
                                list.getChildren().removeLast();
                                extend(list, rest.subList(count, rest.size()), 4 * LISTED, node);
                            }),
                            "more-link"));
        }
    }

    /** A derived type's bytes, or a sentence if its layout is not known. */
    public static Node layout(Workspace workspace, TypeLayout type) {
        List<ByteMap.Field> fields = new ArrayList<>();
        for (TypeLayout.Member member : type.members()) {
            if (member.offset() == null || member.size() == null) {
                return Ui.wrapped(
                        "The layout of " + type.name() + " is unknown from " + member.name() + " on.", "muted");
            }
            Optional<SymbolFact> symbol = workspace.index().symbol(member.symbol());
            fields.add(new ByteMap.Field(
                    member.offset(),
                    member.size(),
                    member.name() + (symbol.map(SymbolFact::descriptorBytes).isPresent() ? " descriptor" : ""),
                    Badges.styleOf(symbol.map(known -> known.placement().data()).orElse(Space.ENCLOSING)),
                    symbol.map(SymbolFact::declaration).orElse(member.name())));
        }
        return new ByteMap(
                fields,
                Objects.requireNonNullElse(type.bytes(), 0L),
                16,
                position -> workspace
                        .selection()
                        .select(type.members().get(position).symbol()));
    }

    /** Lets a label or text take the rest of its row, and give way to its neighbours. */
    public static <R extends Region> R filling(R region) {
        region.setMaxWidth(Double.MAX_VALUE);
        region.setMinWidth(0);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    private static Node sentenceAt(Workspace workspace, String text, Location place) {
        return Ui.styled(Ui.row(filling(new Paragraphs(text)), placeLink(workspace, place)), "top", "reason");
    }
}
