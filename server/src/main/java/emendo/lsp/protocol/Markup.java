package emendo.lsp.protocol;

import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** A hover in which whatever a user wrote stays text, in Markdown or without. */
@Internal
public final class Markup {
  private static final Pattern BREAKS = Pattern.compile("[\\s\\u0085\\u2028\\u2029]+");
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");
  private static final Pattern SYNTAX =
      Pattern.compile("[\\\\`*_\\[\\]<>&~|$@]|^[#+=-]|(?<=^\\d{1,9})[.)]|:(?=//)|(?<=(?i:www))\\.");
  private static final int LONGEST_QUOTE = 60;

  private final List<String> markdown = new ArrayList<>();
  private final List<String> plain = new ArrayList<>();

  /** One line that no editor reads as a terminal escape, a link or an icon. */
  public static String plain(String text) {
    String line =
        isTidy(text)
            ? text
            : CONTROLS.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("\uFFFD");
    return line.strip().replace("](", "] (").replace("$(", "$ (");
  }

  /** Every message is checked at every keystroke, and this spares most of them the patterns. */
  private static boolean isTidy(String text) {
    char before = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || (c == ' ' && before == ' ')) {
        return false;
      }
      before = c;
    }
    return true;
  }

  public static String quote(String text) {
    String words = plain(text);
    return words.codePointCount(0, words.length()) <= LONGEST_QUOTE
        ? '"' + words + '"'
        : '"'
            + words.substring(0, words.offsetByCodePoints(0, LONGEST_QUOTE)).stripTrailing()
            + "…\"";
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public Markup heading(String title, String aside) {
    String suffix = aside.isEmpty() ? "" : " (" + aside + ")";
    markdown.add("**" + escaped(title) + "**" + (aside.isEmpty() ? "" : " " + escaped(suffix)));
    plain.add(plain(title + suffix));
    return this;
  }

  public Markup paragraph(String text) {
    if (!text.isBlank()) {
      markdown.add(escaped(text));
      plain.add(plain(text));
    }
    return this;
  }

  public Markup labelled(String label, @Nullable String text) {
    if (text != null && !text.isBlank()) {
      markdown.add("*" + label + ":* " + escaped(text));
      plain.add(label + ": " + plain(text));
    }
    return this;
  }

  public static MarkupContent render(List<Markup> parts, boolean asMarkdown) {
    return new MarkupContent(
        asMarkdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT,
        parts.stream()
            .map(part -> String.join("\n\n", asMarkdown ? part.markdown : part.plain))
            .collect(Collectors.joining(asMarkdown ? "\n\n---\n\n" : "\n\n")));
  }

  private static String escaped(String text) {
    return SYNTAX.matcher(plain(text)).replaceAll("\\\\$0");
  }
}
