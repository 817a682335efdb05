package emendo.workspace.markdown;

import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Finds the prose in Markdown. */
public final class Markdown {
  private static final Parser PARSER = parser().build();
  private static final Parser WITHOUT_INDENTED_CODE =
      parser()
          .enabledBlockTypes(
              Set.of(
                  Heading.class,
                  HtmlBlock.class,
                  ThematicBreak.class,
                  FencedCodeBlock.class,
                  BlockQuote.class,
                  ListBlock.class))
          .build();

  /** It takes a key to tell front matter from an essay between two rules. */
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "(?ms)(---|\\+\\+\\+)\\h*+\\R\\s*+(?:#[^\\n\\r]*+\\s++){0,20}+[\\w\"-][\\w\" .-]{0,60}+[:=].*?^(?:\\1|\\.\\.\\.)\\h*+$");

  /** Text from a web page has no-break spaces, and one after "#" or "1." would undo the markup. */
  private static final Pattern SPACE_AFTER_MARKER =
      Pattern.compile("(?m)^( *+(?:#{1,6}|[-*+>]|\\d{1,9}[.)]))\\u00a0");

  /** So would an invisible mark beside the markup. */
  private static final Pattern MARK_BESIDE_SPACE =
      Pattern.compile(
          "(?<!\\S)[\\p{Cf}&&\\x00-\\uffff]{1,3}+|[\\p{Cf}&&\\x00-\\uffff]{1,3}+(?!\\S)");

  private static final Pattern SENTENCES =
      Pattern.compile(
          "\\s*+[\"“‘']?\\p{Lu}(?=(?:\\S*+\\s++){10}|\\p{Ll}*+(?: [\\p{L}'’,]++){1,9}+(?:[.!?]|(?<=,)\\s))[^{}<>=_$\\\\|]*+");

  /** How a stretch of the prose looks. */
  public record Format(Span span, Look look) {}

  /** The looks that carry over to a Word file. */
  public enum Look {
    TITLE,
    HEADING,
    BULLET,
    QUOTE,
    BOLD,
    ITALIC,
    STRUCK,
    CODE
  }

  private Markdown() {}

  public static Prose prose(String source) {
    return read(source).prose();
  }

  /** The looks of the text of {@link #prose}. */
  public static List<Format> formats(String source) {
    return read(source).formats();
  }

  /** Running text in a form that reads back as the same words. */
  @Internal
  public static String escape(String text) {
    return Escapes.apply(text, false);
  }

  private static ProseReader read(String source) {
    Matcher frontMatter = FRONT_MATTER.matcher(source);
    int start = frontMatter.lookingAt() ? frontMatter.end() : 0;
    String body = source.substring(start);
    if (Tokenizer.hasFormatCharacter(body)) {
      body = MARK_BESIDE_SPACE.matcher(body).replaceAll(mark -> " ".repeat(mark.group().length()));
    }
    if (body.indexOf('\u00a0') >= 0) {
      body = SPACE_AFTER_MARKER.matcher(body).replaceAll("$1 ");
    }
    // Only positions are taken from the parser, and it loses count after an escaped bar in a table.
    String masked = "\n".repeat(start) + body.replace("\\|", "\\!");
    Node document = PARSER.parse(masked);
    return new ProseReader(
        source, indentsParagraphs(document) ? WITHOUT_INDENTED_CODE.parse(masked) : document);
  }

  /** Many learners start a paragraph with a tab, which would hide it as code. */
  private static boolean indentsParagraphs(Node document) {
    for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof IndentedCodeBlock code
          && SENTENCES.matcher(code.getLiteral()).matches()) {
        return true;
      }
    }
    return false;
  }

  private static Parser.Builder parser() {
    return Parser.builder()
        .extensions(
            List.of(
                TablesExtension.create(),
                StrikethroughExtension.builder().requireTwoTildes(true).build()))
        .customBlockParserFactory(FootnoteParser::tryStart)
        .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES);
  }
}
