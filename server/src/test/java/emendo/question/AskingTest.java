package emendo.question;

import static emendo.text.Cancellation.NEVER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the pipeline makes of its models' replies, good and bad, and how much it asks of them. */
class AskingTest {
  private static final Exercise TRIP =
      Exercise.of(
          "Ana packed a torch, Bo bought apples, Cy hired bikes.", "How have they prepared?");

  private final StandInModels models = new StandInModels();

  @Test
  void onlyASoundNewQuestionThatKeepsItsSecretIsAsked() {
    models.questions =
        gap ->
            List.of(
                "What did Cy wrongly do?",
                "How have they prepared?",
                "What did Dora do?",
                "Who hired bikes?",
                "Did Cy help?",
                "What did Cy do?");

    assertThat(asked(TRIP, "Ana packed a torch, Bo bought apples, Cy"))
        .containsExactly("What did Cy do? [hired bikes]");
  }

  @Test
  void theQuestionThatTellsLeastComesFirst() {
    models.questions =
        gap -> List.of("What did Ana take besides the apples?", "What did Ana take?");

    assertThat(asked(TRIP, "Ana packed, Bo bought, Cy hired bikes", 1))
        .containsExactly("What did Ana take? [a torch]");
  }

  @Test
  void aLaterQuestionIsLeftOutIfItIsPoorOrAnswersAnEarlierOne() {
    models.questions =
        gap ->
            List.of(
                switch (gap) {
                  case "a torch" -> "What did Ana pack?";
                  case "apples" -> "What did Bo buy besides a torch?";
                  default -> "What did Cy wrongly hire?";
                });

    assertThat(asked(TRIP, "Ana packed, Bo bought, Cy hired"))
        .containsExactly("What did Ana pack? [a torch]");
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          What has he got? | He has a hat, a blue scarf | You have 1 of the 2 points, so find the other one. What has he got? How would you finish "a blue scarf and …"?
          What does he have? | He has a hat, a green scarf and a stick | Look again at "green". What does he have?
          What does he have? | Nothing | That is not the answer yet. What does he have? How would you finish "he has …"?
          Explain why he is warm. | Nothing | That is not the answer yet. Explain why he is warm. How would you finish "he has …"?
          Is he warm? Explain why. | Nothing | That is not the answer yet. Is he warm? Explain why. How would you finish "he has …"?
          Is he warm? It snows. Who knows? What has he got? Be brief. | Nothing | That is not the answer yet. Who knows? What has he got? How would you finish "he has …"?
          Describe him. | He has a hat, a green scarf and a stick | What should you write in place of "green"?
          '' | He has a hat, a green scarf and a stick | What should you write in place of "green"?
          '' | He has a hat, a scarf and a stick | Which words complete "… scarf and a stick"?
          """)
  void whenNothingPassesTheStudentIsToldWhatTheyHave(
      String prompt, String answer, String fallback) {
    Exercise exercise = Exercise.of("He has a hat, a blue scarf and a stick.", prompt);

    assertThat(assess(exercise, answer, Dialogue.start(3)).questions())
        .extracting(Question::text)
        .containsExactly(fallback);
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          She no longer sings. | She no longer | no longer sings
          He did not sign. | He did not | did not sign
          He never goes to the market. | He never goes | to the market
          They sailed from the island. | They, the island | sailed
          They wave black and red flags. | They wave black and flags | black and red flags
          It stops in front of a crowd. | It stops in front | a crowd
          A dog chased a goose. | A dog chased a | a goose
          She read the book "Dune" twice. | She read, twice | the book "Dune"
          """)
  void aGapKeepsItsNegationAndDoesNotBreakOff(String reference, String answer, String gap) {
    String expected =
        assess(Exercise.of(reference, ""), answer, Dialogue.start(1)).questions().get(0).expected();

    assertThat(expected).isEqualTo(gap);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          What did he find? | Silver coins, old letters. | What else did he find?
          What did he find and why? | Silver coins, old letters. | You have 1 of the 2 points, so find the other one. What did he find and why?
          """)
  void theSetQuestionAsksForTheRestOfAList(String prompt, String reference, String question) {
    assertThat(asked(Exercise.of(reference, prompt), "Silver coins"))
        .containsExactly(question + " [old letters]");
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The jug broke on a stone. | Rain | How would you finish "the jug …"?
          The contour lines are very close together there. | The contour | How would you finish "the contour lines are very …"?
          The rising sun shone red on the trunk. | Rain | How would you finish "the rising sun …"?
          She found a silver key. | Rain | How would you finish "she found …"?
          The king was away. | The king | How would you finish "the king was …"?
          """)
  void theStartOfAReplyTellsNoMoreThanItsSubjectOrItsVerb(
      String reference, String answer, String ending) {
    assertThat(
            assess(Exercise.of(reference, "Why did they stop?"), answer, Dialogue.start(1))
                .questions())
        .singleElement()
        .satisfies(
            question -> {
              assertThat(question.text()).endsWith("Why did they stop? " + ending);
              assertThat(question.expected() + ".").isEqualTo(reference);
            });
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The road froze, so schools closed. | The road froze | result | schools closed
          The road froze, so schools closed. | schools closed | reason | The road froze
          Schools closed, because roads froze. | Schools closed | reason | roads froze
          Schools closed, because roads froze. | roads froze | result | Schools closed
          """)
  void aMissingCauseOrEffectIsAskedFromWhatTheStudentHas(
      String reference, String answer, String wanted, String gap) {
    assertThat(asked(Exercise.of(reference, "What happened there?"), answer))
        .singleElement()
        .asString()
        .startsWith("You wrote \"%s\". What is the %s ".formatted(answer, wanted))
        .endsWith("[" + gap + "]");
  }

  @Test
  void nobodyIsAskedWhatColourAPersonIs() {
    models.questions =
        gap ->
            List.of(
                "What colour is the girl in the tree?",
                "What is the girl's colour?",
                "What does the girl look like?");

    assertThat(asked(Exercise.of("A blonde girl sits in a tree.", ""), "A girl sits in a tree."))
        .containsExactly("What does the girl look like? [blonde]");
  }

  @Test
  void whatOnlyAWrongReplySaysIsNotTakenForTrue() {
    models.questions = gap -> List.of("Why does Rosa have headaches?", "How does Rosa feel?");

    assertThat(asked(Exercise.of("Rosa enjoys work.", "Why is she here?"), "Rosa has headaches"))
        .singleElement()
        .asString()
        .doesNotContain("headaches");
  }

  @Test
  void theWriterIsNotShownAnAnswerThatIsBesideThePoint() {
    asked(TRIP, "Dragons fly", 1);

    assertThat(models.answersShown).containsOnly("");
  }

  @Test
  void theSearchIsBoundedHoweverManyGapsFail() {
    models.questions = gap -> List.of("What was wrongly done?");
    String reference =
        IntStream.range(0, 30).mapToObj(i -> "item" + i + " fell").collect(joining(", "));

    assertThat(asked(Exercise.of(reference, ""), "Nothing")).hasSize(1);
    assertThat(models.gapsWritten).hasSizeBetween(2, 5);
  }

  @Test
  void copiedSentencesOfALongReferenceNeedNoModel() {
    String said =
        IntStream.range(100, 515)
            .mapToObj("On day %d the keeper cleaned the lamp and wrote a report. "::formatted)
            .collect(joining());
    Exercise diary = Exercise.of(said + "Martha rescued two fishermen with ropes.", "");

    Assessment assessment =
        assess(diary, said + "Martha rescued two fishermen.", Dialogue.start(3));

    assertThat(assessment.questions()).extracting(Question::expected).containsExactly("with ropes");
    assertThat(assessment.questions().get(0).span().start()).isEqualTo(said.length());
    assertThat(models.readings).isOne();
  }

  @Test
  void coverageIsTheShareOfThePoints() {
    String reference =
        IntStream.range(100, 150).mapToObj("Ship %d sailed. "::formatted).collect(joining());

    Assessment assessment =
        assess(
            Exercise.of(reference, ""),
            reference.substring(0, reference.length() * 4 / 5),
            Dialogue.start(0));

    assertThat(assessment.points()).hasSize(50);
    assertThat(assessment.coverage()).isBetween(0.79, 0.82);
  }

  @Test
  void aListGivesItsOwnPoints() {
    String reference = "Bring:\n- bread, cheese and jam\n- Water. Two bottles.";

    assertThat(models.pipeline().points(Exercise.of(reference, ""), NEVER))
        .map(point -> point.of(reference))
        .containsExactly("bread, cheese and jam", "Water. Two bottles");
  }

  @Test
  void theTutorOverrulesEitherWay() {
    List<Span> points = models.pipeline().points(TRIP, NEVER);
    List<Point> rulings =
        List.of(
            Point.certain(points.get(0), Point.Status.MISSING),
            Point.certain(points.get(2), Point.Status.COVERED));

    Assessment assessment =
        assess(
            TRIP,
            "Ana packed a torch, Bo bought apples",
            new Dialogue(3, List.of(), List.of(), rulings));

    assertThat(assessment.points())
        .extracting(Point::status)
        .containsExactly(Point.Status.MISSING, Point.Status.COVERED, Point.Status.COVERED);
    assertThat(assessment.questions())
        .extracting(Question::expected)
        .containsExactly("Ana packed a torch");
  }

  @Test
  void aHintIsASentenceToFinishUnlessItTellsAndNamesItsParagraph() {
    models.questions = gap -> List.of("What did Cy do?");
    List<String> passage =
        List.of("It was June.", "Ana packed. Then Cy hired three bikes.", "They left.");
    Exercise reading = new Exercise(TRIP.reference(), "", List.of(), List.of(), List.of(), passage);
    Supplier<String> hint =
        () ->
            assess(reading, "Ana packed a torch, Bo bought apples, Cy", Dialogue.start(1))
                .questions()
                .get(0)
                .hint();

    models.beginning = "To prepare, Cy";
    assertThat(hint.get())
        .isEqualTo("Finish this sentence: \"To prepare, Cy …\" Read paragraph 2 again.");
    models.beginning = "Cy hired";
    assertThat(hint.get()).isEqualTo("Read paragraph 2 again.");
  }

  @Test
  void theVerdictComesFirstAndQuestionsOnShowDoNotBlink() {
    models.questions = gap -> List.of("What is thing " + gap.length() + "?");
    List<Question> open =
        assess(TRIP, "Ana packed, Bo bought, Cy hired", Dialogue.start(3)).questions();
    List<Question> reversed = List.of(open.get(2), open.get(1), open.get(0));
    List<Assessment> early = new ArrayList<>();

    Assessment last =
        models
            .pipeline()
            .assess(
                TRIP,
                "Ana packed a torch, Bo bought, Cy hired",
                new Dialogue(3, reversed, List.of()),
                NEVER,
                early::add);

    assertThat(last.questions()).extracting(Question::expected).containsExactly("bikes", "apples");
    assertThat(early)
        .isNotEmpty()
        .allSatisfy(
            partial -> {
              assertThat(partial.points()).isEqualTo(last.points());
              assertThat(partial.questions())
                  .extracting(Question::expected)
                  .containsExactly("bikes", "apples");
            });
  }

  @Test
  void anyPathOfEditsEndsAsAFreshReviewDoes() {
    models.questions = gap -> List.of("What is thing " + Math.abs(gap.hashCode()) + "?");
    Random random = new Random(3);
    List<Question> open = List.of();
    for (int edit = 0; edit < 60; edit++) {
      String answer =
          Stream.of(TRIP.reference().split(" "))
              .filter(word -> random.nextBoolean())
              .collect(joining(" "));
      open = assess(TRIP, answer, new Dialogue(2, open, List.of())).questions();

      assertThat(open)
          .as(answer)
          .containsExactlyInAnyOrderElementsOf(assess(TRIP, answer, Dialogue.start(2)).questions());
    }
  }

  private List<String> asked(Exercise exercise, String answer) {
    return asked(exercise, answer, 3);
  }

  private List<String> asked(Exercise exercise, String answer, int limit) {
    return assess(exercise, answer, Dialogue.start(limit)).questions().stream()
        .map(question -> question.text() + " [" + question.expected() + "]")
        .toList();
  }

  private Assessment assess(Exercise exercise, String answer, Dialogue dialogue) {
    return models.pipeline().assess(exercise, answer, dialogue, NEVER, early -> {});
  }
}
