package cufscope.views.source;

import cufscope.views.common.Ui;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.geometry.VPos;
import javafx.scene.Group;
import org.fxmisc.richtext.TextExt;
import org.fxmisc.richtext.model.StyledSegment;

/** A hidden sample of each look, which the runs of text copy. Styling each run would double the cost of a row. */
final class Palette extends Group {
    private final Map<Collection<String>, TextExt> samples = new HashMap<>();

    Palette() {
        Ui.show(this, false);
    }

    TextExt paint(StyledSegment<String, Collection<String>> segment) {
        return new Run(segment.getSegment(), samples.computeIfAbsent(segment.getStyle(), this::sample));
    }

    private TextExt sample(Collection<String> styles) {
        TextExt sample = Ui.styled(new TextExt(), "code-sample");
        sample.getStyleClass().addAll(styles);
        getChildren().add(sample);
        sample.applyCss();
        return sample;
    }

    private static final class Run extends TextExt {
        Run(String text, TextExt sample) {
            super(text);
            setTextOrigin(VPos.TOP);
            fontProperty().bind(sample.fontProperty());
            fillProperty().bind(sample.fillProperty());
            backgroundColorProperty().bind(sample.backgroundColorProperty());
            underlineColorProperty().bind(sample.underlineColorProperty());
            underlineWidthProperty().bind(sample.underlineWidthProperty());
            underlineOffsetProperty().bind(sample.underlineOffsetProperty());
            underlineWaveRadiusProperty().bind(sample.underlineWaveRadiusProperty());
            underlineDashArrayProperty().bind(sample.underlineDashArrayProperty());
        }

        @Override
        public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
            return List.of();
        }
    }
}
