package emendo.correction.explanation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.correction.Change;
import emendo.correction.MarkedChange;
import emendo.correction.type.TypeRules;
import emendo.text.Tagger;
import emendo.text.Token;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExplainerTest {
  record Fixture(String sentence, String explanation) {
    @Override
    public String toString() {
      return sentence;
    }
  }

  static List<Fixture> fixtures() throws IOException {
    try (InputStream file = ExplainerTest.class.getResourceAsStream("explanations.txt")) {
      List<String> lines =
          new String(file.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .toList();
      return IntStream.range(0, lines.size() / 2)
          .mapToObj(i -> new Fixture(lines.get(2 * i), lines.get(2 * i + 1).strip()))
          .toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("fixtures")
  void explains(Fixture fixture) {
    assertThat(explain(MarkedChange.parse(fixture.sentence()).change()))
        .isEqualTo(fixture.explanation());
  }

  @Test
  void everyReasonHasAFixture() throws IOException {
    ResourceBundle wording = ResourceBundle.getBundle("emendo.correction.explanation.wording");
    List<String> explanations = fixtures().stream().map(Fixture::explanation).toList();
    List<String> untested = new ArrayList<>();
    for (String key : wording.keySet()) {
      String topic = key.substring(0, key.contains(".") ? key.indexOf('.') : key.length());
      if (Catalogue.find(topic).isEmpty()
          && !topic.matches("codes|sentence|mark|term|hint|title|patterns")) {
        Pattern text =
            Pattern.compile(
                Pattern.quote(wording.getString(key)).replaceAll("\\{\\d}", "\\\\E.+\\\\Q"));
        if (explanations.stream().noneMatch(text.asMatchPredicate())) {
          untested.add(key);
        }
      }
    }

    assertThat(untested).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SVA        | Subject and verb | "brother" is singular, so the verb is "has".
          R:VERB:SVA | Subject and verb | "brother" is singular, so the verb is "has".
          Grammar    | Grammar          | "brother" is singular, so the verb is "has".
          TV         | Verb tense       | Use "has" here, not "have": "has a car".
          """)
  void givesNoReasonThatTheLabelContradicts(String label, String title, String text) {
    Change change = MarkedChange.parse("My brother [have -> has] a car.").change();

    assertThat(Explainer.explain(change, label))
        .extracting(Explanation::title, Explanation::text)
        .containsExactly(title, text);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          My brother [have -> has] a car.   | The subject is "brother". Does the verb match it?
          I wish I [have -> had] a car.     | Look at "wish". Is this real, or only imagined?
          She enjoys [to swim -> swimming]. | Look at "enjoys". Which form of a verb comes after it?
          """)
  void hintsComeFromTheSentence(String sentence, String hint) {
    Change change = MarkedChange.parse(sentence).change();

    assertThat(Explainer.explain(change, TypeRules.select(change)).hint()).isEqualTo(hint);
  }

  @Test
  void aHintQuotesNoWordThatAnotherCorrectionBringsIn() {
    Change change =
        new Change(
            new Change.Side(Tagger.tag("He has a exellent camera."), 2, 3),
            new Change.Side(Tagger.tag("He has an excellent camera."), 2, 3));

    Explanation explanation = Explainer.explain(change, "FD");

    assertThat(explanation.text()).contains("excellent");
    assertThat(explanation.hint()).isEmpty();
  }

  @Test
  void quotesNoWordOfAnotherCorrection() {
    Change change =
        new Change(
            new Change.Side(Tagger.tag("We sat in the bentch."), 2, 3),
            new Change.Side(Tagger.tag("We sat on the bench."), 2, 3));

    assertThat(explain(change)).endsWith("\"sat on\".");
  }

  @Test
  void aLearnersWordsAreNeverTakenForWording() {
    assertThat(explain(MarkedChange.parse("[$1 {0} -> \\ {2} x]").change()))
        .isEqualTo("Write \"\\ {2} x\", not \"$1 {0}\".");
  }

  @Test
  void anyChangeGetsAKnownCodeAndAWholeSentence() throws IOException {
    List<List<Token>> sentences =
        fixtures().stream()
            .filter(fixture -> !fixture.sentence().contains("\""))
            .map(fixture -> MarkedChange.parse(fixture.sentence()).change().revised().sentence())
            .toList();
    Random random = new Random(4);
    for (int i = 0; i < 5_000; i++) {
      Change change = new Change(anySide(sentences, random), anySide(sentences, random));
      if (!change.draft().tokens().isEmpty() || !change.revised().tokens().isEmpty()) {
        assertThat(Catalogue.find(TypeRules.select(change))).as("%s", change).isPresent();
        assertThat(explain(change)).as("%s", change).endsWith(".").doesNotContain("\"\"", "{");
      }
    }
  }

  private static Change.Side anySide(List<List<Token>> sentences, Random random) {
    List<Token> sentence = sentences.get(random.nextInt(sentences.size()));
    int from = random.nextInt(sentence.size() + 1);
    return new Change.Side(sentence, from, Math.min(sentence.size(), from + random.nextInt(4)));
  }

  private static String explain(Change change) {
    return Explainer.explain(change, TypeRules.select(change)).text();
  }
}
