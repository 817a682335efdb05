package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.review.closed.Kind;
import emendo.text.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, "/" is a line break. */
class WorksheetTest {
  private static final String STORMS =
      "Storms\n\n1. Where is it?\nOn Skye.\n\n2. Who came?\nTwo men.\n\n3. Why?\nIt rained.\nAlso accept: A storm.";
  private static final Worksheet SHEET = Worksheet.of(STORMS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. Where?/Here./2. Why?/Rain.                      | 1 <Where?> Here.; 2 <Why?> Rain.
          Q1 Where? Here./Question 2: Why?//Rain.            | 1 <Where?> Here.; 2 <Why?> Rain.
          1) Name it./Skye./2) Describe it:/Wet.             | 1 <Name it.> Skye.; 2 <Describe it:> Wet.
          1. Name it. Answer: Skye.                          | 1 <Name it.> Skye.
          1. Read this./Be brief./Answer: Yes.               | 1 <Read this. Be brief.> Yes.
          1. Read this./Where does/she live?/Here.           | 1 <Read this. Where does she live?> Here.
          1. Is it wet? Say why./It rained.                  | 1 <Is it wet? Say why.> It rained.
          1. Where? On Skye./It is wet./2. Why?/Rain.        | 1 <Where?> On Skye./It is wet.; 2 <Why?> Rain.
          1. Where? on Skye//It is wet.                      | 1 <Where?> on Skye//It is wet.
          1. Is it wet? Say why. It rained./And snowed.      | 1 <Is it wet? Say why.> It rained./And snowed.
          1. Where? a) Leeds. b) York./b                     | 1 <Where? a) Leeds. b) York.> b
          1. Where? (2 marks)/Here.                          | 1 <Where? (2 marks)> Here.
          1. Describe it/It was wet./And cold./2. Why?/Rain. | 1 <Describe it> It was wet./And cold.; 2 <Why?> Rain.
          1. Is it wet?/Explain your answer./Yes, it rained. | 1 <Is it wet? Explain your answer.> Yes, it rained.
          1. Where?/Here.//Part B//Read on.//2. Why?/Rain.   | 1 <Where?> Here.; 2 <Why?> Rain.
          1. Where? Here.//Also accept: There.               | 1 <Where?> Here.
          1. Where?/Here./2. Describe it./Wet.//And cold.    | 1 <Where?> Here.; 2 <Describe it.> Wet.//And cold.
          1. Who?/1. Al/2. Bo/2. Why?/Rain.                  | 1 <Who?> 1. Al/2. Bo; 2 <Why?> Rain.
          1. Why?/Rain./2. Who?/1. Al/2. Bo/3. How?/By boat. | 1 <Why?> Rain.; 2 <Who?> 1. Al/2. Bo; 3 <How?> By boat.
          Q1 Who?/1. Al/2. Bo/3. Cy                          | 1 <Who?> 1. Al/2. Bo/3. Cy
          1. How much?/1.5 litres at/10:30.                  | 1 <How much?> 1.5 litres at/10:30.
          1. She ___ out. (go)/went/2. He ___/ran            | 1 <She ___ out. (go)> went; 2 <He ___> ran
          1. Complete:/She ___ out./went                     | 1 <Complete: She ___ out.> went
          1. Where?/a) Leeds/b) York/b                       | 1 <Where? a) Leeds b) York> b
          1. Name them./a) Leeds/b) York                     | <> 1. Name them./a) Leeds/b) York
          1. True or false?/Tom is ten./False                | 1 <True or false? Tom is ten.> False
          1. Tom is ten. T/2. Al is six. (NG)                | 1 <Tom is ten.> T; 2 <Al is six.> (NG)
          1. T/2. not given/3. b/4. had worked               | 1 <> T; 2 <> not given; 3 <> b; 4 <> had worked
          1. How many?/12./2. How old?/3.                    | 1 <How many?> 12; 2 <How old?> 3
          1. Al is six./F//Questions 2-3//2. How old?/Six    | 1 <Al is six.> F; 2 <How old?> Six
          Question: Where is it?//On Skye.                   | <Where is it?> On Skye.
          1. Boil water./2. Add tea.                         | <> 1. Boil water./2. Add tea.
          Question: How?/1. Boil it./2. Add tea.             | <How?> 1. Boil it./2. Add tea.
          """)
  void tellsEachQuestionFromItsAnswer(String reference, String tasks) {
    for (String lineBreak : List.of("\n", "\r\n")) {
      String text = reference.replace("/", lineBreak);
      List<String> found =
          Worksheet.of(text).tasks().stream()
              .map(task -> task.number() + " <" + task.prompt() + "> " + task.reference().of(text))
              .toList();
      assertThat(String.join("; ", found).strip().replace(lineBreak, "/")).isEqualTo(tasks);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. Where?/Here./2. Why?                          | Question 2 of the reference has no answer
          1. Where?/Here./2. Why?/Rain./2. Who?/Al.        | two questions numbered 2
          1. Where?/Here./Part B/1. Who?/Al.               | two questions numbered 1
          Question: Where?                                 | The reference holds no answer
          """)
  void refusesAReferenceThatWouldLoseAQuestion(String reference, String message) {
    assertThatThrownBy(() -> Worksheet.of(reference.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. Skye/2) Men/Q3 Rain                           | {1=Skye, 2=Men, 3=Rain}
          Ana Silva//(1) Skye/2: Men/question 3. Rain      | {1=Skye, 2=Men, 3=Rain}
          3. Rain/1. Skye                                  | {3=Rain, 1=Skye}
          1. where is it? Skye/2. Who came?/Answer: Men    | {1=Skye, 2=Men}
          1. Where's it?/Answer: Skye                      | {1=Skye}
          1. Where is it? Skye//Answer:                    | {1=Skye}
          1. ________/2. -/3. Why?                         | {1=, 2=, 3=}
          1. Skye/2. These:/1) Al/2) Bo/3) Cy/3. Rain      | {1=Skye, 2=These:/1) Al/2) Bo/3) Cy, 3=Rain}
          1. Skye/2. Men/3.40 kg.                          | {1=Skye, 2=Men, 3=40 kg.}
          1.1990/2.12/3.40 kg.                             | {1=1990, 2=12, 3=40 kg.}
          1) Skye/2)12/3.40 kg.                            | {1=Skye, 2=12/3.40 kg.}
          1. Skye/2. It is/3.40 kg./3. Rain                | {1=Skye, 2=It is/3.40 kg., 3=Rain}
          1. Skye/2. The weight:/3.40 kg./7.5 kg.          | {1=Skye, 2=The weight:/3.40 kg./7.5 kg.}
          1. Skye/2. Men/4. More                           | {1=Skye, 2=Men, 4=More}
          """)
  void findsAStudentsAnswers(String answer, String found) {
    assertThat(answers(STORMS, answer.replace('/', '\n')).toString().replace('\n', '/'))
        .isEqualTo(found);
  }

  @Test
  void saysWhatToDoAboutAnswersWithoutNumbers() {
    assertThatThrownBy(() -> WorksheetAnswers.in("Skye. Two men.", SHEET, STORMS))
        .hasMessageContaining("Start each answer on a new line");
    assertThat(WorksheetAnswers.in(" \n", SHEET, STORMS)).isEmpty();
  }

  @Test
  void theBlankSheetHoldsNoAnswerAndReadsBack() {
    assertThat(SHEET.tasks().get(2).alternatives()).containsExactly("A storm.");
    assertThat(SHEET.blank())
        .isEqualTo(
            "Storms\n\nQ1. Where is it?\n\nAnswer: \n\nQ2. Who came?\n\nAnswer: \n\nQ3. Why?\n\nAnswer: \n");
    assertThat(answers(STORMS, SHEET.blank().replaceFirst("Answer: ", "Answer: Skye")))
        .isEqualTo(Map.of("1", "Skye", "2", "", "3", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Skye", "Where is it? Skye", "Name: Ana\nQuestion: Where is it?\n\nAnswer: Skye"})
  void aSingleQuestionIsNoPartOfItsAnswer(String answer) {
    assertThat(answers("Question: Where is it?\nOn Skye.", answer)).isEqualTo(Map.of("", "Skye"));
  }

  @Test
  void aSectionReachesTheSheetAndIsNoAnswer() {
    String reference = "1. Where?\nHere.\n\nPart B\n\nRead on.\n\n2. Why?\nRain.";
    Worksheet sheet = Worksheet.of(reference);
    assertThat(sheet.blank()).contains("Answer: \n\nPart B\n\nRead on.\n\nQ2. Why?");
    assertThat(answers(reference, sheet.blank())).isEqualTo(Map.of("1", "", "2", ""));
  }

  @Test
  void aFigureThatTheKeyHasIsNoNumberOfAnAnswer() {
    String reference = "1. How heavy?\n2.50 kg.\n2. How dear?\n3 euros.\n3. How long?\n3.40 m.";
    assertThat(answers(reference, "1. It is\n2.50 kg.\n3.40 m."))
        .isEqualTo(Map.of("1", "It is\n2.50 kg.", "3", "3.40 m."));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "What do you do in a fire? Use the stairs.",
        "Where does she live? (In a lighthouse.)",
        "Name the island. It is Skye.",
        "Where? In a lighthouse. Why?"
      })
  void whatMayBeAnAnswerOnTheLineOfItsQuestionStopsTheSheet(String line) {
    assertThatThrownBy(Worksheet.of("1. " + line + "\nMore.\n2. Why?\nRain.")::blank)
        .hasMessageContaining("where question 1 ends");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Martha is a keeper. Where does she live? Use two sentences.",
        "Read the story. Martha is a keeper. Where does she live? (2 marks)",
        "Martha saved two men. Describe how. Give one example.",
        "Complete the sentence. She lives in a ____.",
        "Tom asks \"Where is it?\" and leaves. Why?"
      })
  void aQuestionOfSeveralSentencesReachesTheSheetWhole(String line) {
    assertThat(Worksheet.of("1. " + line + "\nHere.\n2. Why?\nRain.").blank())
        .startsWith("Q1. " + line + "\n\nAnswer: \n");
  }

  @Test
  void noSheetIsWrittenWhereItMightHoldAnAnswer() {
    String unclear = "1. Ask about the price.\nHow much is it?\nOr something similar.";
    assertThatThrownBy(Worksheet.of(unclear)::blank).hasMessageContaining("where question 1 ends");
    assertThat(Worksheet.of(unclear.replace("How", "Answer: How")).blank()).doesNotContain("much");
    assertThat(Worksheet.of("1. Is it wet?\nExplain your answer.\nYes.").blank())
        .contains("Explain");
  }

  @Test
  void aStatedKindHoldsForItsItemOrItsPartAndStaysOffTheSheet() {
    Worksheet sheet =
        Worksheet.of(
            "Quiz/Mark as: gap/1. Past of go?/went/2. Why?/Rain./Mark as: open/3. Past of be?/was/Part B/4. Who?/Al./Part C/Mark as: number/5. How far?/It is 3 km."
                .replace('/', '\n'));
    assertThat(sheet.tasks())
        .extracting(Worksheet.Task::kind)
        .containsExactly(Kind.GAP, Kind.OPEN, Kind.GAP, null, Kind.NUMBER);
    assertThat(sheet.blank()).doesNotContain("Mark as");
  }

  @Test
  void aGapMayBeFilledWhereItStands() {
    String reference = "1. She ____ (go) home.\nwent\n2. He ____ (be) ill.\nwas";
    String filled =
        Worksheet.of(reference).blank().replaceFirst("____", "went").replace("____", "__");
    assertThat(answers(reference, filled)).isEqualTo(Map.of("1", "She went (go) home.", "2", ""));
  }

  @Test
  void anyOrderAndMixOfStylesGivesEachAnswerItsNumber() {
    Random random = new Random(3);
    List<String> styles = List.of("%s. ", "%s)", "Q%s ", " (%s)\t", "Question %s:\n");
    List<String> breaks = List.of("\n", "\r\n", "\n\n");
    for (int round = 0; round < 300; round++) {
      List<String> numbers = new ArrayList<>(List.of("1", "2", "3", "10"));
      Collections.shuffle(numbers, random);
      StringBuilder text = new StringBuilder();
      Map<String, String> written = new TreeMap<>();
      for (String number : numbers.subList(0, 1 + random.nextInt(4))) {
        written.put(number, "About " + random.nextInt(2000) + ".");
        text.append(styles.get(random.nextInt(styles.size())).formatted(number))
            .append(written.get(number))
            .append(breaks.get(random.nextInt(breaks.size())));
      }
      assertThat(answers(STORMS, text.toString())).as("%s", text).isEqualTo(written);
    }
  }

  private static Map<String, String> answers(String reference, String text) {
    Map<String, String> answers = new LinkedHashMap<>();
    WorksheetAnswers.in(text, Worksheet.of(reference), reference)
        .forEach((number, span) -> answers.put(number, span.of(text)));
    return answers;
  }
}
