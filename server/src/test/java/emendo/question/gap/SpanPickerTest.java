package emendo.question.gap;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import emendo.question.coverage.Submission;
import emendo.question.syntax.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The questions that are built from the parse, before any model checks them. */
class SpanPickerTest {
  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      A little blond girl runs through orange cones. | A little girl runs. | What is the girl running through? [orange cones]
      A man is looking over a small cliff. | A man is looking. | What is the man looking over? [a small cliff]
      A girl in green looks at the camera. | A girl looks at a camera. | What is the girl wearing? [green]
      A small child with a blue hood is looking out the window. | A child is looking. | What is the child wearing? [a blue hood]
      A man is wearing a blue hat and a red shirt. | A man has a hat. | What is the man wearing? [a red shirt]
      Tom missed the train because his alarm clock was broken. | Tom missed it. | Why did Tom miss the train? [his alarm clock was broken]
      When the string is tighter, the pitch will be higher. | It is louder. | What will happen to the pitch when the string is tighter? [will be higher]
      A. Dry soil cools off more quickly than water. | A. | How does dry soil compare with water? [cools off more quickly than water]
      The more blocks the truck carries, the less distance it travels. | No idea. | How is the distance related to the blocks? [The more blocks the truck carries, the less distance it travels]
      The battery is contained in a path in which there is no bulb. | The battery is in a path. | What kind of path is the battery in? [a path in which there is no bulb]
      Fabric A has a finer texture. | It is nice. | What can you say about the texture of fabric A? [a finer texture]
      You can see how much time is taken. | Things. | What can you see? [how much time is taken]
      A girl is lifting a girl onto a wall. | A girl lifts a girl. | Where is the girl lifting the other girl? [onto a wall]
      You have to pull the rope. | It is hard. | What do you have to do? [pull the rope]
      A boy in overalls blows bubbles. | A boy blows bubbles. | What is the boy wearing? [overalls]
      Advantage: the tree blocks the light. | The tree. | What does the tree do? [blocks the light]
      Two children sleep while someone is reading a book. | They sleep. | What is someone reading? [a book]
      The root can take up water for the plant. | It grows. | What can the root do? [take up water for the plant]
      The mirror would make the object appear whole. | It shines. | What would the mirror do? [make the object appear whole]
      """)
  void builds(String reference, String answer, String question) {
    assertThat(drafts(reference, answer)).contains(question);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      A little girl in pigtails is painting a box. | Where is the girl
      Several people are sitting at a table with glasses of beer. | wearing
      A man is rock climbing with a rope. | What is the man?
      A boy is in deep concentration playing a game. | Where is the boy
      Bulb C was no longer in a closed path. | different
      The speed of light stays the same. | stay?
      The particles are too big to go through the holes. | What is big
      The war ended in November 1918, when Germany signed an armistice. | When did the war end in
      The fizzing indicates a gas, a new material, is produced. | indicate a gas?
      Three elephants, each carrying a group of people, walking through the water. | each
      The cookies did not produce as much gas as was produced by the pure sugar. | happened to the cookies
      The seed coat protects the seed until the plant begins to grow. | What does the plant do
      The dark pan would heat up the fastest. | What would the dark pan heat
      A steeper slope makes the water flow faster. | slope make?
      """)
  void neverBuilds(String reference, String broken) {
    assertThat(drafts(reference, reference))
        .isNotEmpty()
        .noneMatch(draft -> draft.contains(broken));
  }

  @Test
  void copesWithAnyRowOfWords() {
    String[] words =
        "the a man dogs is was has not runs wearing red in of to with and so because if when which that more than it they two 2 B Yes , : ( )"
            .split(" ");
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      String text =
          random
                  .ints(random.nextInt(8), 0, words.length)
                  .mapToObj(i -> words[i] + " ")
                  .collect(joining())
              + "water";
      assertThatCode(() -> drafts(text, "The man and the water."))
          .as(text)
          .doesNotThrowAnyException();
    }
  }

  private static List<String> drafts(String reference, String answer) {
    Submission submission = Submission.of(reference, List.of(), "", answer);
    return SpanPicker.pick(
            Syntax.of(submission.reference().get(0)), submission.ground(), Optional.empty())
        .stream()
        .flatMap(
            fact ->
                fact.drafts().stream().map(draft -> draft + " [" + fact.span().of(reference) + "]"))
        .toList();
  }
}
