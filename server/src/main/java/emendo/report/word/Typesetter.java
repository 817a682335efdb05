package emendo.report.word;

import emendo.text.Span;
import emendo.workspace.markdown.Markdown.Format;
import emendo.workspace.markdown.Markdown.Look;
import emendo.workspace.word.Layout;
import emendo.workspace.word.Layout.Placed;
import emendo.workspace.word.Xml;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** Sets the prose of a text or Markdown file in a new document, and keeps its offsets. */
final class Typesetter {
  /** A line of this length was broken to fit a window, and a longer one is a paragraph. */
  private static final Span WRAPPED_LENGTHS = new Span(50, 130);

  private static final Pattern LINE_END = Pattern.compile("\\R(?<blank>\\s*\\R)?|\\z");
  private static final Pattern NEW_THOUGHT = Pattern.compile("\\t|Q?\\d+[.) ]|[-*•] ");
  private static final Map<Look, String> STYLES =
      new EnumMap<>(
          Map.of(
              Look.TITLE, "Title",
              Look.HEADING, "Heading2",
              Look.BULLET, "ListBullet",
              Look.QUOTE, "Quote"));

  private final NewDocument document;
  private final String text;
  private final Map<Look, BitSet> looks = new EnumMap<>(Look.class);
  private final BitSet edges = new BitSet();
  private final List<Placed> pieces = new ArrayList<>();
  private final List<Placed> paragraphs = new ArrayList<>();

  private Typesetter(NewDocument document, String text, List<Format> formats) {
    this.document = document;
    this.text = text;
    for (Format format : formats) {
      Span span = format.span();
      looks.computeIfAbsent(format.look(), unused -> new BitSet()).set(span.start(), span.end());
      edges.set(span.start());
      edges.set(span.end());
    }
    for (int tab = text.indexOf('\t'); tab >= 0; tab = text.indexOf('\t', tab + 1)) {
      edges.set(tab, tab + 2);
    }
    edges.set(text.length());
  }

  static Layout set(NewDocument document, String text, List<Format> formats) {
    Typesetter setter = new Typesetter(document, text, formats);
    Matcher lineEnd = LINE_END.matcher(text);
    for (int start = 0; start < text.length(); ) {
      start = setter.setParagraph(start, lineEnd);
    }
    return new Layout(text, setter.pieces, setter.paragraphs, Map.of());
  }

  /** Gives the start of the next one. */
  private int setParagraph(int start, Matcher lineEnd) {
    Element paragraph =
        document.paragraph(
            STYLES.entrySet().stream()
                .filter(style -> has(style.getKey(), start))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("Normal"));
    for (int line = start; lineEnd.find(line); line = lineEnd.end()) {
      setLine(paragraph, line, lineEnd.start());
      int length = lineEnd.start() - line;
      if (lineEnd.group("blank") != null
          || lineEnd.end() == text.length()
          || length > WRAPPED_LENGTHS.end()) {
        break;
      }
      boolean wraps =
          length >= WRAPPED_LENGTHS.start()
              && !NEW_THOUGHT.matcher(text).region(lineEnd.end(), text.length()).lookingAt();
      Element run = run(paragraph, lineEnd.start());
      pieces.add(
          new Placed(
              wraps ? NewDocument.write(run, " ") : Xml.append(run, "br"),
              new Span(lineEnd.start(), lineEnd.end())));
    }
    paragraphs.add(new Placed(paragraph, new Span(start, lineEnd.start())));
    return lineEnd.end();
  }

  private void setLine(Element paragraph, int start, int end) {
    for (int from = start; from < end; ) {
      Span span = new Span(from, Math.min(end, edges.nextSetBit(from + 1)));
      Element run = run(paragraph, from);
      String words = span.of(text);
      pieces.add(
          new Placed(
              words.equals("\t") ? Xml.append(run, "tab") : NewDocument.write(run, words), span));
      from = span.end();
    }
  }

  private Element run(Element paragraph, int offset) {
    Element run = Xml.append(paragraph, "r");
    Element format = Xml.append(run, "rPr");
    if (has(Look.CODE, offset)) {
      Xml.append(format, "rFonts", "ascii", "Consolas", "hAnsi", "Consolas");
    }
    if (has(Look.BOLD, offset)) {
      Xml.append(format, "b");
    }
    if (has(Look.ITALIC, offset)) {
      Xml.append(format, "i");
    }
    if (has(Look.STRUCK, offset)) {
      Xml.append(format, "strike");
    }
    return run;
  }

  private boolean has(Look look, int offset) {
    return looks.containsKey(look) && looks.get(look).get(offset);
  }
}
