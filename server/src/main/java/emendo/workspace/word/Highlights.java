package emendo.workspace.word;

import emendo.text.Span;
import emendo.workspace.word.Layout.Placed;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.w3c.dom.Element;

/** Finds the words that someone went over with a highlighter. */
final class Highlights {
  /** Text that was pasted from a web page is shaded white or grey. */
  private static final int LEAST_COLOUR = 40;

  private Highlights() {}

  /** None where most of the text is coloured, which singles nothing out. */
  static List<Span> in(Layout layout) {
    String text = layout.text();
    List<Span> spans = new ArrayList<>();
    for (Placed piece : layout.pieces()) {
      if (piece.element().getParentNode() instanceof Element run && isHighlighted(run)) {
        int last = spans.size() - 1;
        if (last >= 0 && spans.get(last).end() == piece.span().start()) {
          spans.set(last, spans.get(last).union(piece.span()));
        } else {
          spans.add(piece.span());
        }
      }
    }
    spans.removeIf(span -> span.of(text).isBlank());
    return 3 * spans.stream().mapToInt(Span::length).sum() > 2 * text.length() ? List.of() : spans;
  }

  /** Google Docs and LibreOffice save a highlight as shading. */
  private static boolean isHighlighted(Element run) {
    return Xml.value(run, "rPr", "highlight")
            .filter(colour -> !colour.matches("none|white"))
            .isPresent()
        || Xml.child(run, "rPr", "shd")
            .map(shade -> Xml.attribute(shade, "fill"))
            .filter(Highlights::isColour)
            .isPresent();
  }

  private static boolean isColour(String fill) {
    if (!fill.matches("\\p{XDigit}{6}")) {
      return false;
    }
    IntSummaryStatistics channels =
        IntStream.of(0, 2, 4)
            .map(at -> HexFormat.fromHexDigits(fill, at, at + 2))
            .summaryStatistics();
    return channels.getMax() - channels.getMin() >= LEAST_COLOUR;
  }
}
