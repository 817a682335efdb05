package emendo.review;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Prose;
import emendo.workspace.markdown.Markdown;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reference's lists and its passage. In the texts, "/" is a line break. */
class ReferenceLayoutTest {
  private static final String FIRST =
      "Martha keeps the lighthouse on Skye. She has lived there for twenty years, and she knows every rock.";
  private static final String SECOND =
      "One night a storm came, and she saw a small boat in trouble.";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Two reasons:/- low rent/- large/  ovens//That is all.   | [low rent, large ovens]
          Question: Why?//* low rent/* large ovens                | [low rent, large ovens]
          Question: How?/1. Boil it./2. Add tea.                  | [Boil it., Add tea.]
          1. Why?/   - low rent/   - large ovens/2. Who?/   Rosa. | [low rent, large ovens]
          1. Why?/Answer: • low rent/• large ovens                | [low rent, large ovens]
          Question: Why?//a) low rent/b) large ovens              | [low rent, large ovens]
          Question: Why?//- It was cheap and had ovens.           | []
          It fell from 5 to/-5 and then to/-7 degrees.            | []
          """)
  void findsTheItemsOfAListInMarkdownAndInPlainText(String reference, String items) {
    String source = reference.replace('/', '\n');
    for (Prose prose : List.of(Markdown.prose(source), Prose.plain(source.replace("\n", "\r\n")))) {
      Worksheet.Task task = Worksheet.of(prose.text()).tasks().get(0);
      String key = task.reference().of(prose.text());
      assertThat(
              ListItems.in(prose, task.reference()).stream()
                  .map(item -> item.of(key).replaceAll("\\s+", " "))
                  .toList())
          .hasToString(items);
    }
  }

  @Test
  void thePassageIsTheLastOneAboveATaskWithoutItsTitleAndInstructions() {
    Worksheet sheet =
        Worksheet.of(
            "The keeper//Read the text. Then answer.//%s//%s//Now answer the questions.//1. Who?/Martha.//Part B//Use full sentences.//2. Why?/Rain.//Part C//%2$s %1$s//3. How?/By boat."
                .replace('/', '\n')
                .formatted(FIRST, SECOND));
    assertThat(sheet.tasks())
        .extracting(task -> ReadingPassage.above(task, sheet))
        .containsExactly(
            List.of(FIRST, SECOND), List.of(FIRST, SECOND), List.of(SECOND + " " + FIRST));
  }

  @Test
  void instructionsAloneAreNoPassage() {
    Worksheet sheet = Worksheet.of("Quiz\n\nYou have ten minutes.\n\n1. Who?\nMartha.");
    assertThat(ReadingPassage.above(sheet.tasks().get(0), sheet)).isEmpty();
  }
}
