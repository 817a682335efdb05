package emendo.question;

import static emendo.text.Cancellation.NEVER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.question.Assessment.State;
import emendo.question.model.Toolkit;
import emendo.text.BadInputException;
import emendo.text.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole pipeline, on the real models. */
class PipelineTest {
  private static final RealModels MODELS = new RealModels();
  private static final Exercise GUITAR = Exercise.of("A man in a blue hat plays a guitar.", "");
  private static final Exercise MARKET =
      Exercise.of(
          "A woman in a yellow raincoat is buying oranges at a street market.",
          "Describe the picture.");
  private static final Exercise PUDDLE =
      Exercise.of(
          "The sun heats the water. The water turns into vapour and rises into the air.",
          "Why does a puddle disappear on a sunny day?");

  private static Toolkit toolkit;

  @BeforeAll
  static void start(@TempDir Path cache) {
    toolkit = MODELS.toolkit(cache);
  }

  @AfterAll
  static void stop() {
    MODELS.close();
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '' | A man is wearing a blue hat and a red shirt and is playing a guitar. | There is a man playing the guitar. | What is the man wearing? [a blue hat and a red shirt]
      '' | A small dog wearing a denim miniskirt. | A dog is wearing a skirt. | What kind of skirt is the dog wearing? [a denim miniskirt]
      '' | A young girl performing the nutcracker. | a child was there | What is the child doing? [performing the nutcracker]
      Where does Martha live? | Martha lives in a lighthouse on a small island. | She lives in a lighthouse. | Where exactly does Martha live? [on a small island]
      What did she do during the storm? | She rescued two fishermen with a rope. | She rescued two fishermen. | What did she rescue two fishermen with? [a rope]
      '' | The museum opens from Tuesday to Sunday. | The museum opens. | When does the museum open? [from Tuesday to Sunday]
      '' | She travelled to Paris by train. | She travelled to Paris. | How did she travel? [by train]
      '' | A poor farmer found an egg. | A farmer found an egg. | What was the farmer like? [poor]
      """)
  void asksForWhatIsMissing(String prompt, String reference, String answer, String expected) {
    Question first = assess(Exercise.of(reference, prompt), answer).questions().get(0);
    assertThat(first.text() + " [" + first.expected() + "]").isEqualTo(expected);
    assertThat(first.kind()).isEqualTo(Question.Kind.MISSING);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      A man in a blue hat plays a guitar. | A man in a [green] hat plays a guitar. | blue
      A man in a blue hat plays a guitar. | A man in a blue hat plays [a piano]. | guitar
      She rescued two fishermen with a rope. | She saved [three] fishermen with a rope. | two
      He gets up at four o'clock to bake the bread. | He get up at [five]. | four
      The war ended in 1918. | The war ended in [1945]. | 1918
      The sun heats the water. | The sun [cools] the water. | heats
      """)
  void marksWrongWordsAndKeepsTheRightOneBack(String reference, String marked, String right) {
    Question first =
        assess(Exercise.of(reference, ""), marked.replaceAll("[\\[\\]]", "")).questions().get(0);
    assertThat(first.kind()).isEqualTo(Question.Kind.CONFLICT);
    assertThat(first.span()).isEqualTo(new Span(marked.indexOf('['), marked.indexOf(']') - 1));
    assertThat(first.expected()).contains(right);
    assertThat(first.text() + first.hint()).doesNotContain(right);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A woman in a yellow raincoat is buying oranges at a street market.",
        "A woman in yelow raincoat buy oranges in street market.",
        "A lady wearing a yellow raincoat purchases oranges at an outdoor market."
      })
  void leavesARightAnswerAlone(String answer) {
    Assessment assessment = assess(MARKET, answer);
    assertThat(assessment.questions()).isEmpty();
    assertThat(assessment.parts()).extracting(Assessment.Part::state).containsOnly(State.COVERED);
  }

  @Test
  void theOrderOfClausesCanSayWhatCameFirst() {
    Exercise titanic = Exercise.of("The Titanic sank in 1912 after it hit an iceberg.", "");
    assertThat(assess(titanic, "The Titanic hit an iceberg and sank in 1912.").questions())
        .isEmpty();
  }

  @Test
  void aReplyNeedNotRepeatTheConditionOfTheExercise() {
    Exercise bulbs =
        Exercise.of(
            "If C burns out, then A and B are still in a closed path with the battery.",
            "Explain your reasoning.");
    assertThat(assess(bulbs, "A and B are still in a closed path with the battery.").questions())
        .isEmpty();
  }

  @Test
  void anItemOfAListIsNoSentence() {
    Exercise shop = Exercise.of("- rye bread\n- apple cakes", "Name two things that he sells.");
    assertThat(assess(shop, "rye bread").questions())
        .extracting(Question::text)
        .containsExactly("What is missing from your answer?");
  }

  @Test
  void anHourNeedsNoOClock() {
    Exercise museum = Exercise.of("It opens at nine o'clock.", "When does the museum open?");
    assertThat(assess(museum, "It opens at nine.").questions()).isEmpty();
  }

  @Test
  void aWrongOneWordAnswerIsAskedAgain() {
    String prompt = "What is the capital of Australia?";
    assertThat(assess(Exercise.of("Canberra", prompt), "Sydney").questions())
        .extracting(question -> question.kind() + ": " + question.text())
        .containsExactly("CONFLICT: " + prompt);
  }

  @Test
  void acceptsAnAlternativeAndAnOmittedOptionalPart() {
    String answer = "The sun heats the water.";
    String reference = PUDDLE.reference();
    assertThat(assess(PUDDLE, answer).questions()).isNotEmpty();
    Exercise lenient =
        new Exercise(
            reference, PUDDLE.prompt(), List.of("The water is heated by the sun."), List.of());
    assertThat(assess(lenient, answer).questions()).isEmpty();
    Span rest = new Span(answer.length() + 1, reference.length());
    assertThat(
            assess(new Exercise(reference, PUDDLE.prompt(), List.of(), List.of(rest)), answer)
                .questions())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "I like football."})
  void opensWithTheMainPointWhenNothingIsToThePoint(String answer) {
    Assessment assessment = assess(MARKET, answer);
    assertThat(assessment.questions().get(0).text()).isEqualTo("What is the person doing?");
    assertThat(assessment.questions())
        .extracting(Question::kind)
        .containsOnly(Question.Kind.MISSING);
    assertThat(assessment.coverage()).isLessThan(0.2);
  }

  @Test
  void aFinerQuestionFollowsAnAnsweredOne() {
    List<Question> first = assess(GUITAR, "A man plays a guitar.").questions();
    assertThat(first).extracting(Question::text).containsExactly("What is the man wearing?");
    List<Question> second = next(GUITAR, "A man in a hat plays a guitar.", first);
    assertThat(second).extracting(Question::text).containsExactly("What colour is the hat?");
    assertThat(next(GUITAR, "A man wearing a blue hat plays a guitar.", second)).isEmpty();
  }

  @Test
  void openQuestionsKeepTheirWordsAndOrder() {
    List<Question> first = assess(MARKET, "A woman is buying oranges.").questions();
    assertThat(first)
        .extracting(Question::expected)
        .containsExactly("a yellow raincoat", "at a street market");
    List<Question> swapped = List.of(first.get(1), first.get(0));
    assertThat(next(MARKET, "A lady is buying oranges.", swapped))
        .extracting(Question::text)
        .containsExactly(first.get(1).text(), first.get(0).text());
    assertThat(next(MARKET, "A lady in a yellow raincoat is buying oranges.", first))
        .extracting(Question::text)
        .containsExactly(first.get(1).text());
  }

  @Test
  void keepsToTheLimitAndToWhatIsSetAside() {
    String answer = "A woman is buying oranges.";
    List<Question> one = assess(toolkit, MARKET, answer, Dialogue.start(1)).questions();
    assertThat(one).hasSize(1);
    Assessment aside =
        assess(toolkit, MARKET, answer, new Dialogue(3, one, List.of(one.get(0).expectedSpan())));
    assertThat(aside.questions())
        .extracting(Question::expected)
        .containsExactly("at a street market");
  }

  @Test
  void showsTheTutorEachPart() {
    Assessment assessment = assess(MARKET, "A woman is buying apples at a street market.");
    assertThat(
            assessment.parts().stream()
                .map(part -> part.state() + " " + part.span().of(MARKET.reference())))
        .containsExactly(
            "COVERED A woman",
            "MISSING in a yellow raincoat",
            "COVERED is buying",
            "CONTRADICTED oranges",
            "COVERED at a street market");
  }

  @Test
  void givesTheFirstQuestionBeforeTheRest() {
    List<Assessment> early = new ArrayList<>();
    Assessment last =
        new Pipeline(toolkit)
            .assess(MARKET, "A woman is buying oranges.", Dialogue.start(3), NEVER, early::add);
    assertThat(last.questions()).hasSizeGreaterThan(1);
    assertThat(early)
        .extracting(Assessment::questions)
        .containsExactly(last.questions().subList(0, 1));
  }

  @Test
  void theResultIsTheSameWithAColdAWarmAndADiskCache(@TempDir Path cache) {
    String answer = "The sun heats the water.";
    Toolkit cold = MODELS.toolkit(cache);
    Assessment first = assess(cold, PUDDLE, answer, Dialogue.start(3));
    assertThat(cache).isNotEmptyDirectory();
    assertThat(assess(cold, PUDDLE, answer, Dialogue.start(3))).isEqualTo(first);
    assertThat(assess(MODELS.toolkit(cache), PUDDLE, answer, Dialogue.start(3))).isEqualTo(first);
  }

  @Test
  void findsTheOneGapAtTheEndOfFiveThousandWordsWithLittleWork() {
    String said =
        IntStream.range(0, 415)
            .mapToObj(
                i ->
                    "On day %d the keeper cleaned the lamp and wrote a report. ".formatted(i + 100))
            .collect(joining());
    AtomicInteger judged = new AtomicInteger();
    Toolkit counting =
        new Toolkit(
            toolkit.generator(),
            toolkit.checker(),
            toolkit.answerer(),
            (premise, hypothesis, cancellation) -> {
              judged.incrementAndGet();
              return toolkit.entailer().judge(premise, hypothesis, cancellation);
            },
            toolkit.encoder());
    Exercise diary = Exercise.of(said + "Martha rescued two fishermen with a rope.", "");

    List<Question> questions =
        assess(counting, diary, said + "Martha rescued two fishermen.", Dialogue.start(3))
            .questions();

    assertThat(questions).extracting(Question::expected).containsExactly("a rope");
    assertThat(questions.get(0).span().start()).isEqualTo(said.length());
    assertThat(judged).hasValueLessThan(10);
  }

  @Test
  void stopsWhenCancelledAndRefusesAReferenceWithoutWords() {
    assertThatThrownBy(
            () ->
                new Pipeline(toolkit)
                    .assess(GUITAR, "A man.", Dialogue.start(3), () -> true, early -> {}))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> assess(Exercise.of(" ... ", ""), "A man."))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no words");
  }

  @Test
  void anyTextsGiveWellFormedFindings() {
    Random random = new Random(7);
    for (int round = 0; round < 20; round++) {
      String reference = "water " + jumble(random);
      String answer = jumble(random);
      Assessment assessment = assess(Exercise.of(reference, ""), answer);
      assertThat(assessment.coverage()).isBetween(0.0, 1.0);
      assertThat(assessment.parts()).extracting(Assessment.Part::span).isSorted();
      assertThat(assessment.questions())
          .as("%s | %s", reference, answer)
          .hasSizeLessThanOrEqualTo(3)
          .allSatisfy(
              question -> {
                assertThat(question.text()).matches("(Wh|How).*\\?");
                assertThat(question.span().end()).isLessThanOrEqualTo(answer.length());
                assertThat(question.expectedSpan().of(reference))
                    .isNotBlank()
                    .isEqualTo(question.expected());
              });
    }
  }

  private static String jumble(Random random) {
    String[] words =
        "the|a|man|dogs|is|was|not|runs|wearing|red|in|of|to|and|because|if|which|more|than|it|they|2|B|Yes|.|,|:|(|\"|\n-|🎸|café|東京|{0}"
            .split("\\|");
    return random
        .ints(random.nextInt(12), 0, words.length)
        .mapToObj(i -> words[i])
        .collect(joining(" "));
  }

  private static List<Question> next(Exercise exercise, String answer, List<Question> open) {
    return assess(toolkit, exercise, answer, new Dialogue(3, open, List.of())).questions();
  }

  private static Assessment assess(Exercise exercise, String answer) {
    return assess(toolkit, exercise, answer, Dialogue.start(3));
  }

  private static Assessment assess(
      Toolkit models, Exercise exercise, String answer, Dialogue dialogue) {
    return new Pipeline(models).assess(exercise, answer, dialogue, NEVER, early -> {});
  }
}
