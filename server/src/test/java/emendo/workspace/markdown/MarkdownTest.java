package emendo.workspace.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Edit;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In the tables, ¶ stands for a line break. */
class MarkdownTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
      §# Title¶¶Some **bold** and _slanted_ ~~words~~.§     → Title¶¶Some bold and slanted words.
      See [the map](http://a.b/c "Map") ![a cat](cat.png).  → See the map .
      ---¶title: She go¶---¶Text.                           → Text.
      +++¶title = "She go"¶+++¶Text.                        → Text.
      ---¶An essay between rules.¶¶---                      → An essay between rules.
      Text.¶¶```¶she go¶```¶¶    she go¶¶<!-- go -->¶¶More. → Text.¶¶More.
      > One¶> line.¶¶- a¶- [x] b                            → One¶line.¶¶a¶¶b
      1. One¶3. Three¶4.¶¶Text¶2) Two                       → 1. One¶¶3. Three¶¶4.¶¶Text¶2) Two
      1. One¶1. Two¶1. Three                                → 1. One¶¶2. Two¶¶3. Three
      | a | b \\| *c* d |¶|---|---|¶| `x` | e<br>f |        → a¶¶b | c d¶¶e f
      Caf&eacute; \\*open\\* &amp;amp; R&D &nothing;        → Café *open* &amp; R&D &nothing;
      It is[^1] <b>so</b>.¶¶[^1]: My own note.              → It is so.¶¶My own note.
      Call `go()` now,\\¶please.                            → Call go() now,¶please.
      """)
  void findsTheProse(String source, String prose) {
    assertThat(Markdown.prose(lines(source)).text()).isEqualTo(lines(prose));
    assertThat(Markdown.prose(source.replace("¶", "\r\n")).text()).isEqualTo(lines(prose));
  }

  @Test
  void readsAnIndentedParagraphAsProse() {
    String paragraph = "Last summer I go to the sea with my family and we stay there.";
    assertThat(Markdown.prose("# Sea\n\n\t" + paragraph + "\nIt was hot.").text())
        .isEqualTo("Sea\n\n" + paragraph + "\nIt was hot.");
  }

  @Test
  void leavesCodeAddressesAndNumbersUncorrected() {
    MarkdownProse prose =
        (MarkdownProse)
            Markdown.prose("1. Run `make` at https://a.org/b or [home], [here](x).\n\n[home]: /");
    List<String> verbatim =
        Stream.of("1", "Run", "make", "at", "a.org", "home", "here")
            .filter(word -> prose.isVerbatim(spanOf(word, prose)))
            .toList();
    assertThat(verbatim).containsExactly("1", "make", "a.org");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '§',
      textBlock =
          """
      I **goed** home.               → I [goed/went] home.              → I **went** home.
      I saw **big** dog.             → I saw [/a ]big dog.              → I saw a **big** dog.
      *Well* I go.                   → Well[/,] I go.                   → *Well*, I go.
      I like **the nature**.         → I like [the /]nature.            → I like **nature**.
      **We discussed about** it.     → We discussed [about /]it.        → **We discussed** it.
      It is *very* unique.           → It is [very /]unique.            → It is unique.
      I like to [swim](s.md) a lot.  → I like [to swim/swimming] a lot. → I like [swimming](s.md) a lot.
      I go some _times_.             → I go [some times/sometimes].     → I go sometimes.
      Use `ls` command.              → Use [/the ]ls command.           → Use the `ls` command.
      See [it](a) for `x` now.       → [See it for x now/Read it on x]. → Read [it](a) on `x`.
      > I like to¶> swim.            → I like [to¶swim/swimming].       → > I like swimming.
      It is five star.               → It is [five star/5* <b>].        → It is 5\\* \\<b>.
      | a |¶|---|¶| b or c |         → a¶¶b [or/|] c                    → | a |¶|---|¶| b \\| c |
      [^1]: One. Two.                → One.[ /¶¶]Two.                   → [^1]: One.¶¶    Two.
      - One. Two.                    → One.[ /¶¶]Two.                   → - One.¶- Two.
      - One.¶- Two.¶- Three.         → One.¶¶[Two.¶¶/]Three.            → - One.¶- Three.
      §# Title¶¶Text.§               → Title[/¶¶New.]¶¶Text.            → §# Title¶¶New.¶¶Text.§
      §Text.¶¶# Title§               → Text.¶¶[/New.¶¶]Title            → §Text.¶¶New.¶¶# Title§
      One.¶¶```¶x¶```¶¶Two. Three.   → One.[¶¶Two. /¶¶]Three.           → One.¶¶```¶x¶```¶¶Three.
      It was¶so - good.              → It was¶[so /]- good.             → It was - good.
      Look,[here](a)                 → Look[,/!]here                    → Look\\![here](a)
      """)
  void fixesInsideMarkup(String source, String marked, String fixed) {
    Prose prose = Markdown.prose(lines(source));
    String[] parts = lines(marked).split("[\\[/\\]]", -1);
    assertThat(prose.text()).isEqualTo(parts[0] + parts[1] + parts[3]);
    Edit edit =
        new Edit(new Span(parts[0].length(), parts[0].length() + parts[1].length()), parts[2]);
    assertThat(Edit.applyAll(prose.source(), List.of(prose.toSource(edit))))
        .isEqualTo(lines(fixed));
  }

  static Stream<String> nestedDeeply() {
    int depth = 20_000;
    return Stream.of(
        ">".repeat(depth) + " word",
        "[^a]: ".repeat(depth) + "word",
        "- ".repeat(depth) + "word",
        "1. ".repeat(depth) + "word",
        "*a **b ".repeat(depth) + "word" + " b** a*".repeat(depth),
        "*".repeat(depth) + "word" + "*".repeat(depth),
        "[".repeat(depth) + "word" + "](a)".repeat(depth),
        "word " + "![".repeat(depth) + "a" + "](a)".repeat(depth));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("nestedDeeply")
  void readsDeepNesting(String source) {
    Prose prose = Markdown.prose(source);
    assertThat(prose.toSource(spanOf("word", prose)).of(source)).isEqualTo("word");
  }

  private static Span spanOf(String words, Prose prose) {
    int start = prose.text().indexOf(words);
    return new Span(start, start + words.length());
  }

  private static String lines(String text) {
    return text.replace('¶', '\n');
  }
}
