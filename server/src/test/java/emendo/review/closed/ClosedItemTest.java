package emendo.review.closed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Repository;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClosedItemTest {
  private static Optional<ClosedItem> item(String prompt, String key) {
    return ClosedItem.of("", prompt, List.of(key), null);
  }

  @Test
  void marksTheCommittedCases() throws Exception {
    List<String> wrong = new ArrayList<>();
    String[] set = {};
    int cases = 0;
    for (String line :
        Files.readAllLines(
            Repository.ROOT.resolve("server/src/test/resources/emendo/review/closed.txt"))) {
      if (line.contains("=>")) {
        set = line.split("\\s*=>\\s*", 2);
      } else if (line.startsWith("  ")) {
        String[] parts = line.strip().split(":\\s*", 2);
        for (String answer : parts[1].split("\\s+\\|\\s+", -1)) {
          String found = item(set[0], set[1]).map(item -> item.mark(answer).name()).orElse("OPEN");
          cases++;
          if (!found.equalsIgnoreCase(parts[0])) {
            wrong.add(set[0] + " => " + set[1] + ": " + answer + " is " + found);
          }
        }
      }
    }
    assertThat(cases).isGreaterThan(200);
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gap        | What is the past of "go"? | went                      | gone       | WRONG
          Gap-fill   | What is the past of "go"? | went                      | Went.      | RIGHT
          number     | How cold was it?          | It was -5 degrees there.  | 5 degrees  | WRONG_SIGN
          yes or no  | Did she sign?             | No, because it was unfair | No         | RIGHT
          True/False | She signed. Say why.      | False. It was unfair.     | F          | RIGHT
          choice     | Who said it?              | F                         | c          | WRONG
          """)
  void theTutorMayStateTheKind(
      String kind, String prompt, String key, String answer, RuleVerdict verdict) {
    assertThat(ClosedItem.of("", prompt, List.of(key), Kind.named(kind)).orElseThrow().mark(answer))
        .isEqualTo(verdict);
  }

  @Test
  void aKindThatIsUnknownOrDoesNotFitIsRefused() {
    assertThat(ClosedItem.of("", "How many?", List.of("12"), Kind.OPEN)).isEmpty();
    assertThatThrownBy(() -> Kind.named("essay")).hasMessageContaining("open, choice");
    assertThatThrownBy(() -> ClosedItem.of("", "Where?", List.of("Leeds"), Kind.NUMBER))
        .hasMessageContaining("\"Leeds\" is not of the kind");
  }

  @Test
  void anAlternativeIsOneMoreKey() {
    ClosedItem item =
        ClosedItem.of("", "It is a ___ house.", List.of("big", "large"), null).orElseThrow();
    assertThat(Stream.of("big", "large", "larje", "small").map(item::mark))
        .containsExactly(
            RuleVerdict.RIGHT, RuleVerdict.RIGHT, RuleVerdict.MISSPELT, RuleVerdict.WRONG);
  }

  @Test
  void onlyTheOppositeVerdictSettlesAKeyWithAReason() {
    String key = "No, because it was unfair.";
    assertThat(ClosedItem.opposes("Did she sign? Why or why not?", key, "Yes, it was unfair."))
        .isTrue();
    assertThat(ClosedItem.opposes("Did she sign?", key, "No, she was ill.")).isFalse();
    assertThat(ClosedItem.opposes("Did she sign?", key, "She refused.")).isFalse();
    assertThat(ClosedItem.opposes("Didn't she sign?", key, "Yes, it was unfair.")).isFalse();
  }

  @Test
  void anyNumberIsTheSameInDigitsAndInWordsAndDiffersFromItsNeighbour() {
    Random random = new Random(13);
    for (int round = 0; round < 300; round++) {
      int number = 1 + random.nextInt((int) Math.pow(10, 1 + random.nextInt(8)));
      ClosedItem item =
          item("How many came?", String.format(Locale.ROOT, "%,d", number)).orElseThrow();
      assertThat(item.mark(inWords(number))).as(inWords(number)).isEqualTo(RuleVerdict.RIGHT);
      assertThat(item.mark(inWords(number + 1)))
          .as(inWords(number + 1))
          .isEqualTo(RuleVerdict.WRONG);
      assertThat(item.mark("minus " + inWords(number))).isEqualTo(RuleVerdict.WRONG_SIGN);
    }
  }

  @Test
  void noTextBreaksARule() {
    Random random = new Random(5);
    List<String> bits =
        List.of(
            "a",
            "and",
            "half",
            "one",
            "hundred",
            "point",
            "-",
            "- ",
            "1/0",
            "2,5",
            "1.2.3",
            "£",
            "m",
            "no",
            "n't",
            "'s",
            "/",
            "(",
            ")",
            "___",
            "...",
            "a)",
            "b)",
            "T",
            "=",
            "?",
            "\n",
            "of",
            "😀",
            "$1",
            "9".repeat(400));
    for (int round = 0; round < 2000; round++) {
      List<String> texts =
          Stream.generate(
                  () ->
                      String.join(
                          random.nextBoolean() ? " " : "",
                          random
                              .ints(1 + random.nextInt(4), 0, bits.size())
                              .mapToObj(bits::get)
                              .toList()))
              .limit(3)
              .toList();
      item(texts.get(0), texts.get(1))
          .ifPresent(item -> assertThat(item.mark(texts.get(2))).as("%s", texts).isNotNull());
    }
  }

  private static String inWords(int number) {
    String[] small =
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
            .split(" ", -1);
    String[] tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ", -1);
    if (number < 20) {
      return small[number];
    }
    if (number < 100) {
      return tens[number / 10 - 2] + (number % 10 == 0 ? "" : "-" + small[number % 10]);
    }
    int scale = number < 1000 ? 100 : number < 1_000_000 ? 1000 : 1_000_000;
    int rest = number % scale;
    return inWords(number / scale)
        + (scale == 100 ? " hundred" : scale == 1000 ? " thousand" : " million")
        + (rest == 0 ? "" : (rest < 100 ? " and " : ", ") + inWords(rest));
  }
}
