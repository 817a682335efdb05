package emendo.workspace.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

/** Random edits of random documents, judged by the HTML that the fixed source renders to. */
class FixPropertyTest {
  private static final int CASES = Integer.getInteger("cases", 3000);
  private static final List<String> WORDS =
      List.of("cat", "runs", "the", "café", "it's", "don’t", "well,", "end.", "(so)", "😀", "中文");
  private static final List<String> NEW_WORDS =
      List.of(
          "dog", "a", "walked", "no,", "\"yes\"", "5*", "a_b", "_", "[x]", "<i>", "&lt;", "#", "-",
          "|", "`");
  private static final List<String> INLINE =
      List.of("**%s**", "*%s*", "_%s_", "~~%s~~", "[%s](page.md)");
  private static final List<String> BLOCKS =
      List.of(
          "%s",
          "%s\n%s",
          "## %s",
          "%s\n===",
          "> %s\n> %s",
          "- %s\n- %s\n  %s",
          "| %s | %s |\n|---|---|\n| %s | %s |",
          "```\ncode\n```\n%s",
          "%s &amp; \\* ![x](x.png) %s");
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(TablesExtension.create(), StrikethroughExtension.create()))
          .build();
  private static final HtmlRenderer HTML =
      HtmlRenderer.builder()
          .extensions(List.of(TablesExtension.create(), StrikethroughExtension.create()))
          .build();

  private final Random random = new Random(6);

  @Test
  void aFixChangesTheWordsAndNothingElse() {
    for (int i = 0; i < CASES; i++) {
      String source = document();
      Prose prose = Markdown.prose(source);
      String html = html(source);
      assertThat(squeezed(prose.text())).as(source).isEqualTo(visible(html));

      Edit edit = edit(prose.text());
      String fixed = Edit.applyAll(source, List.of(prose.toSource(edit)));
      String story = "%s\n--- %s gives ---\n%s".formatted(source, edit, fixed).replace("%", "%%");
      assertThat(visible(html(fixed)))
          .as(story)
          .isEqualTo(squeezed(Edit.applyAll(prose.text(), List.of(edit))));
      assertThat(blocks(html(fixed))).as(story).isEqualTo(blocks(html));
    }
  }

  private String document() {
    List<String> blocks = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      blocks.add(pick(BLOCKS).formatted(line(), line(), line(), line()));
    }
    return String.join("\n\n", blocks).replace("\n", random.nextInt(4) == 0 ? "\r\n" : "\n");
  }

  private String line() {
    return phrase(new ArrayList<>(INLINE)) + " " + phrase(new ArrayList<>(INLINE));
  }

  private String phrase(List<String> unused) {
    List<String> parts = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      boolean plain = unused.size() < 4 || random.nextInt(3) > 0;
      List<String> rest = new ArrayList<>(unused);
      parts.add(
          plain
              ? pick(WORDS)
              : rest.remove(random.nextInt(rest.size())).formatted("go " + phrase(rest)));
    }
    return String.join(" ", parts);
  }

  /** Inserts, deletes or replaces a few words of one block, and leaves it at least one. */
  private Edit edit(String text) {
    MatchResult block =
        pick(Pattern.compile("(?s)\\S.*?(?=\n\n|\\z)").matcher(text).results().toList());
    List<MatchResult> words =
        Pattern.compile("\\S+").matcher(text).region(block.start(), block.end()).results().toList();
    int first = random.nextInt(words.size() - 1);
    int last = Math.min(words.size() - 2, first + random.nextInt(4));
    int start = words.get(first).start();
    int end = words.get(last).end();
    String added = random.nextBoolean() ? pick(NEW_WORDS) : pick(NEW_WORDS) + " " + pick(WORDS);
    return switch (random.nextInt(7)) {
      case 0 -> new Edit(Span.at(start), added + " ");
      case 1 -> new Edit(Span.at(end), pick(List.of(",", "!", " " + added)));
      case 2 -> new Edit(new Span(start, words.get(last + 1).start()), "");
      case 3 ->
          new Edit(
              new Span(words.get(first).end(), words.get(last + 1).end()), pick(List.of("", ".")));
      case 4 ->
          new Edit(
              new Span(start, words.get(first + 1).end()),
              words.get(first).group() + words.get(first + 1).group());
      default -> new Edit(new Span(start, end), added);
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String html(String source) {
    return HTML.render(PARSER.parse(source));
  }

  private static String visible(String html) {
    String text = html.replaceAll("(?s)<pre>.*?</pre>", "").replaceAll("<[^>]*>", "");
    return squeezed(
        text.replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&quot;", "\"")
            .replace("&amp;", "&"));
  }

  private static List<String> blocks(String html) {
    return Pattern.compile("<(?:p|h\\d|li|blockquote|t[dh]|pre|img|hr)\\b")
        .matcher(html)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }
}
