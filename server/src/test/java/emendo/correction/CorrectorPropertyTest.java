package emendo.correction;

import static emendo.correction.MarkedEssay.BUILT_IN;
import static emendo.text.Cancellation.NEVER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Edit;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for any draft and revision, tried on random ones. */
class CorrectorPropertyTest {
  private static final int CASES = Integer.getInteger("cases", 120);
  private static final List<String> SENTENCES =
      List.of(
          "My brother has three children and a very old dog.",
          "We arrived at the airport late, so the plane had left.",
          "She doesn't like the coffee at Renée's café.",
          "\"Where is the station?\" he asked the driver.",
          "It's a well-known fact that trains (and buses) cost £4.50 here.",
          "Everyone was so happy 🎉 when our team won in 東京!",
          "Yesterday I went to the library to borrow some books.",
          "However, nobody could tell us why the museum was closed.");
  private static final List<String> WORDS =
      List.of("the", "a", "to", "is", "have", "going", "peple", "very", "don't", "café", "I");
  private static final List<String> PIECES =
      List.of(
          "a", "The", "is", "n't", "'s", "'", "\"", ",", ".", "...", "-", "?", "(", " ", " ", " ",
          " ", "\n", "\n\n", "3", "é", "🎉", "cannot", "Mr.", "well");

  private final Random random = new Random(4);

  @Test
  void allCorrectionsTogetherGiveTheRevision() {
    for (int i = 0; i < CASES; i++) {
      List<String> draft = new ArrayList<>(essay().stream().map(this::perhapsSpoil).toList());
      Collections.swap(draft, random.nextInt(draft.size()), random.nextInt(draft.size()));
      draft.set(random.nextInt(draft.size()), any(List.of("", "\n\n", any(SENTENCES))));
      assertRebuilds(String.join(" ", draft), String.join(" ", SENTENCES));
      assertRebuilds(String.join(" ", SENTENCES), String.join(" ", draft));
    }
  }

  @Test
  void evenNoiseIsRebuilt() {
    for (int i = 0; i < 5 * CASES; i++) {
      String shared = noise();
      assertRebuilds(noise() + shared + noise(), noise() + shared + noise());
    }
  }

  @Test
  void aCorrectionAppliedAloneGluesNoWordsTogether() {
    for (int i = 0; i < 5 * CASES; i++) {
      String draft = punctuated();
      String revised = punctuated();
      for (Correction correction : compare(draft, revised)) {
        String alone = Edit.applyAll(draft, List.of(correction.edit()));
        assertThat(alone.split("\\W+"))
            .as("<%s> to <%s>: %s", draft, revised, correction)
            .allMatch(word -> word.length() < 4);
      }
    }
  }

  @Test
  void anUnchangedSentenceIsNeverMarked() {
    for (int i = 0; i < CASES; i++) {
      List<String> revised = essay();
      List<String> draft = revised.stream().map(this::perhapsSpoil).toList();
      List<Correction> corrections = compare(String.join(" ", draft), String.join(" ", revised));
      for (int sentence = 0; sentence < draft.size(); sentence++) {
        Span span = span(draft, sentence);
        if (draft.get(sentence).equals(revised.get(sentence))) {
          assertThat(corrections).as("%s", draft).noneMatch(found -> isInside(found, span));
        }
      }
    }
  }

  @Test
  void applyingOneCorrectionLeavesThoseOfOtherSentences() {
    for (int i = 0; i < CASES; i++) {
      List<String> sentences = essay();
      List<String> spoilt = sentences.stream().map(this::spoil).toList();
      String draft = String.join(" ", spoilt);
      String revised = String.join(" ", sentences);
      List<Correction> before = compare(draft, revised);
      Correction applied = any(before);
      List<Correction> after = compare(Edit.applyAll(draft, List.of(applied.edit())), revised);
      for (int sentence = 0; sentence < sentences.size(); sentence++) {
        Span span = span(sentences, sentence);
        if (applied.revisedSpan().end() < span.start() - 1
            || applied.revisedSpan().start() > span.end()) {
          assertThat(describe(within(after, span)))
              .as(draft)
              .isEqualTo(describe(within(before, span)));
        }
      }
    }
  }

  static Stream<Named<UnaryOperator<String>>> waysToSave() {
    return Stream.of(
        Named.of("CRLF", text -> text.replace("\n", "\r\n")),
        Named.of("wrapped", text -> text.replaceAll("(.{25,}?) ", "$1\n")),
        Named.of("wrapped and indented", text -> text.replaceAll("(.{40,}?) ", "$1 \r\n\t")),
        Named.of("no-break spaces", text -> text.replace(' ', '\u00a0')),
        Named.of("NFD", text -> Normalizer.normalize(text, Normalizer.Form.NFD)),
        Named.of(
            "curly quotes",
            text -> text.replace('\'', '’').replaceAll("\"(?=\\w)", "“").replace('"', '”')),
        Named.of("byte-order mark", text -> "\ufeff" + text + "\n"));
  }

  @ParameterizedTest
  @MethodSource("waysToSave")
  void theWayAFileIsSavedChangesNothing(UnaryOperator<String> save) {
    for (int i = 0; i < CASES / 10; i++) {
      List<String> sentences = essay();
      String draft = sentences.stream().map(this::perhapsSpoil).collect(joining("\n\n"));
      String revised = String.join("\n\n", sentences);
      List<String> plain = describe(compare(draft, revised));

      assertThat(describe(compare(save.apply(draft), revised))).as(draft).isEqualTo(plain);
      assertThat(describe(compare(draft, save.apply(revised)))).as(draft).isEqualTo(plain);
      assertThat(compare(save.apply(revised), revised)).isEmpty();
    }
  }

  static void assertRebuilds(String draft, String revised) {
    List<Correction> corrections = compare(draft, revised);
    String rebuilt = Edit.applyAll(draft, corrections.stream().map(Correction::edit).toList());
    assertThat(words(rebuilt)).as("<%.300s> to <%.300s>", draft, revised).isEqualTo(words(revised));
  }

  private static List<Correction> compare(String draft, String revised) {
    return BUILT_IN.compare(draft, revised, NEVER).corrections();
  }

  private static List<String> describe(List<Correction> corrections) {
    return corrections.stream()
        .map(
            c ->
                "[%s -> %s | %s] %s"
                    .formatted(
                        words(c.original()), words(c.replacement()), c.code(), c.explanation()))
        .toList();
  }

  private static String words(String text) {
    return Tokenizer.words(text).stream().map(Word::text).collect(joining(" "));
  }

  private static boolean isInside(Correction correction, Span sentence) {
    return correction.span().start() < sentence.end() && sentence.start() < correction.span().end();
  }

  private static List<Correction> within(List<Correction> corrections, Span revised) {
    return corrections.stream()
        .filter(
            c ->
                revised.start() <= c.revisedSpan().start() && c.revisedSpan().end() < revised.end())
        .toList();
  }

  private static Span span(List<String> sentences, int index) {
    int end = String.join(" ", sentences.subList(0, index + 1)).length();
    return new Span(end - sentences.get(index).length(), end);
  }

  private List<String> essay() {
    List<String> sentences = new ArrayList<>(SENTENCES);
    if (random.nextBoolean()) {
      sentences.add(random.nextInt(sentences.size()), any(SENTENCES));
    }
    return sentences;
  }

  private String perhapsSpoil(String sentence) {
    return random.nextBoolean() ? spoil(sentence) : sentence;
  }

  /** Adds, drops, replaces or swaps a few words between the first and the last. */
  private String spoil(String sentence) {
    List<String> words = new ArrayList<>(List.of(sentence.split(" ")));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = 1 + random.nextInt(words.size() - 3);
      switch (random.nextInt(4)) {
        case 0 -> words.add(at, any(WORDS));
        case 1 -> words.remove(at);
        case 2 -> words.set(at, any(WORDS));
        default -> Collections.swap(words, at, at + 1);
      }
    }
    return String.join(" ", words);
  }

  /** Words of three letters, set apart in all the usual ways. */
  private String punctuated() {
    List<String> words = List.of("the", "The", "dog", "ran", "for", "and");
    List<String> gaps = List.of(" ", " ", " ", " ", ", ", ". ", ",", "-", " (", ") ");
    return Stream.generate(() -> any(words) + any(gaps))
        .limit(1 + random.nextInt(3))
        .collect(joining("", "We ", "ran."));
  }

  private String noise() {
    return Stream.generate(() -> any(PIECES)).limit(random.nextInt(8)).collect(joining());
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
