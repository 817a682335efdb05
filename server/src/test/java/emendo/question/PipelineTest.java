package emendo.question;

import static emendo.text.Cancellation.NEVER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.question.model.Entailer;
import emendo.question.model.Toolkit;
import emendo.text.BadInputException;
import emendo.text.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.regex.Pattern;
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[The bus was late], so [Omar missed his exam].",
        "[She sold her violin] and [bought a ticket to Lima].",
        "[He was the only doctor on the island].",
        "[The soup needs lentils], [carrots] and [two onions]."
      })
  void cutsClausesAndItemsAndNoScraps(String marked) {
    String reference = marked.replaceAll("[\\[\\]]", "");

    assertThat(new Pipeline(toolkit).points(Exercise.of(reference, ""), NEVER))
        .map(point -> point.of(reference))
        .isEqualTo(
            Pattern.compile("\\[(.*?)]")
                .matcher(marked)
                .results()
                .map(point -> point.group(1))
                .toList());
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Who helped whom? | The nurse carried the soldier. | The soldier carried the nurse. | CONTRADICTED
          Who helped whom? | The nurse carried the soldier. | The soldier was carried by the nurse. | COVERED
          How big is the crowd? | Three hundred fans came to the match. | 300 fans came. | COVERED
          Why did he stay in? | He had not finished his homework. | He had finished his homework. | CONTRADICTED
          Why did he stay in? | He had not finished his homework. | becaus his homwork is not redy | COVERED
          Why did he stay in? | He had not finished his homework. | I like football. | MISSING
          When does the museum open? | It opens at nine o'clock. | It opens at nine. | COVERED
          What is the capital of Australia? | Canberra | Sydney | CONTRADICTED
          """)
  void judgesByMeaning(String prompt, String reference, String answer, Point.Status status) {
    assertThat(assess(Exercise.of(reference, prompt), answer, 0).points())
        .extracting(Point::status)
        .containsExactly(status);
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | A man in a blue hat plays a guitar. | A man plays a guitar. | What is the man .*wearing.* | blue hat
          '' | She travelled to Paris by train. | She travelled to Paris. | How did she (travel/get) to Paris.* | train
          What did Zoë do? | Zoë locked the door and phoned her aunt. | She locked the door. | What (else did Zoë do/did Zoë do after).* | phoned her aunt
          """)
  void asksForWhatIsMissing(
      String prompt, String reference, String answer, String question, String gap) {
    Question first = assess(Exercise.of(reference, prompt), answer, 1).questions().get(0);

    assertThat(first.text()).matches(question.replace('/', '|'));
    assertThat(first.expected()).contains(gap);
    assertThat(first.kind()).isEqualTo(Question.Kind.MISSING);
    assertThat(first.hint()).startsWith("Finish this sentence").doesNotContain(gap);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A man in a blue hat plays a guitar. | A man in a green hat plays a guitar. | green | blue
          She rescued two fishermen with a rope. | She saved three fishermen with a rope. | three | two
          The war ended in 1918. | The war ended in 1945. | 1945 | 1918
          """)
  void marksWrongWordsAndKeepsTheRightOneBack(
      String reference, String answer, String wrong, String right) {
    Question first = assess(Exercise.of(reference, ""), answer, 1).questions().get(0);

    assertThat(first.kind()).isEqualTo(Question.Kind.CONFLICT);
    assertThat(first.span().of(answer)).contains(wrong).hasSizeLessThan(answer.length() / 2);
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
    Assessment assessment = assess(MARKET, answer, 3);

    assertThat(assessment.questions()).isEmpty();
    assertThat(assessment.parts())
        .extracting(Assessment.Part::state)
        .containsOnly(Assessment.State.COVERED);
  }

  @Test
  void acceptsAnAlternativeAndAnOmittedOptionalPart() {
    String answer = "The sun heats the water.";
    String reference = PUDDLE.reference();
    List<String> alternative = List.of("The water is heated by the sun.");
    List<Span> rest = List.of(new Span(answer.length() + 1, reference.length()));

    assertThat(assess(PUDDLE, answer, 0).coverage()).isLessThan(0.6);
    assertThat(
            assess(new Exercise(reference, PUDDLE.prompt(), alternative, List.of()), answer, 0)
                .coverage())
        .isOne();
    assertThat(
            assess(new Exercise(reference, PUDDLE.prompt(), List.of(), rest), answer, 0).points())
        .extracting(Point::status)
        .containsExactly(Point.Status.COVERED);
  }

  @Test
  void aQuestionGoesWhenItsFactIsTyped() {
    List<Question> open = assess(MARKET, "", 3).questions();
    String answer = "The person is buying oranges.";

    List<Question> next =
        new Pipeline(toolkit)
            .assess(MARKET, answer, new Dialogue(3, open, List.of()), NEVER, early -> {})
            .questions();

    assertThat(open).isNotEmpty();
    assertThat(next).isNotEmpty().noneMatch(question -> question.expected().contains("oranges"));
    assertThat(next).containsExactlyInAnyOrderElementsOf(assess(MARKET, answer, 3).questions());
  }

  @Test
  void modelsWithoutAdaptersStillJudgeAndAsk() {
    Toolkit plain =
        new Toolkit(
            (sentence, gap, cancellation) -> List.of("What is the man wearing?"),
            toolkit.checker(),
            toolkit.answerer(),
            (premise, claim, cancellation) ->
                new Entailer.Verdict(premise.contains("hat") ? 0.99 : 0.01, 0.001),
            toolkit.encoder());
    Function<String, List<Question>> asked =
        answer ->
            new Pipeline(plain)
                .assess(GUITAR, answer, Dialogue.start(1), NEVER, early -> {})
                .questions();

    assertThat(asked.apply("A man plays a guitar."))
        .extracting(Question::text)
        .containsExactly("What is the man wearing?");
    assertThat(asked.apply("A guitarist in a blue hat.")).isEmpty();
  }

  @Test
  void stopsWhenCancelledAndRefusesAReferenceWithoutWords() {
    assertThatThrownBy(
            () ->
                new Pipeline(toolkit)
                    .assess(GUITAR, "A man.", Dialogue.start(3), () -> true, early -> {}))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> assess(Exercise.of(" ... ", ""), "A man.", 3))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no words");
  }

  @Test
  void anyTextsGiveWellFormedFindings() {
    Random random = new Random(7);
    for (int round = 0; round < 200; round++) {
      String reference = "water " + jumble(random);
      String answer = jumble(random);
      StandInModels standIns = new StandInModels();
      Pipeline pipeline = round < 4 ? new Pipeline(toolkit) : standIns.pipeline();
      Assessment assessment =
          pipeline.assess(
              Exercise.of(reference, ""), answer, Dialogue.start(2), NEVER, early -> {});

      assertThat(assessment.coverage()).isBetween(0.0, 1.0);
      assertThat(assessment.points()).extracting(Point::span).isNotEmpty().isSorted();
      assertThat(assessment.parts()).extracting(Assessment.Part::span).isSorted();
      assertThat(assessment.questions())
          .as("%s | %s", reference, answer)
          .hasSizeLessThanOrEqualTo(2)
          .allSatisfy(
              question -> {
                assertThat(question.text()).endsWith("?");
                assertThat(question.span().end()).isLessThanOrEqualTo(answer.length());
                assertThat(question.expectedSpan().of(reference))
                    .isNotBlank()
                    .isEqualTo(question.expected());
              });
    }
  }

  private static String jumble(Random random) {
    String[] words =
        "the|a|man|dogs|is|was|not|runs|wearing|green|in|of|to|and|because|if|which|more|than|it|they|2|B|Yes|.|,|:|(|\"|\n-|🎸|café|東京|{0}|*|#"
            .split("\\|");
    return random
        .ints(random.nextInt(12), 0, words.length)
        .mapToObj(i -> words[i])
        .collect(joining(" "));
  }

  private static Assessment assess(Exercise exercise, String answer, int limit) {
    return new Pipeline(toolkit)
        .assess(exercise, answer, Dialogue.start(limit), NEVER, early -> {});
  }
}
