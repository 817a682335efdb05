package emendo.question;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.Progress;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Fails when more of the committed cases are judged wrongly. Lower a limit when it is beaten. */
class AccuracyTest {
  private static final String CASES = "server/src/test/resources/emendo/question/cases.txt";

  private record Judged(char label, String answer, List<Question.Kind> kinds) {}

  private static final List<Judged> judged = new ArrayList<>();

  @BeforeAll
  static void judgeTheCases() throws IOException {
    try (Questioner questioner =
        new Questioner(ModelSettings.DEFAULT.withDevice(Device.CPU), Progress.NONE)) {
      String prompt = "";
      String reference = "";
      for (String line : Files.readAllLines(Repository.ROOT.resolve(CASES))) {
        String text = line.length() > 2 ? line.substring(2) : "";
        switch (line.isEmpty() ? 'Q' : line.charAt(0)) {
          case '#' -> {}
          case 'Q' -> prompt = text;
          case 'R' -> reference = text;
          default -> {
            Assessment assessment =
                questioner.assess(
                    Exercise.of(reference, prompt),
                    text,
                    Dialogue.start(1),
                    Cancellation.NEVER,
                    early -> {});
            judged.add(
                new Judged(
                    line.charAt(0),
                    text,
                    assessment.questions().stream().map(Question::kind).toList()));
          }
        }
      }
    }
  }

  private static List<Judged> labelled(String labels) {
    List<Judged> cases = judged.stream().filter(each -> labels.indexOf(each.label) >= 0).toList();
    assertThat(cases).hasSizeGreaterThan(15);
    return cases;
  }

  @Test
  void rightAnswersAreLeftAlone() {
    assertThat(labelled("+"))
        .filteredOn(each -> !each.kinds.isEmpty())
        .hasSizeLessThanOrEqualTo(11);
  }

  @Test
  void rightAnswersAreNotAccused() {
    assertThat(labelled("+"))
        .filteredOn(each -> each.kinds.contains(Question.Kind.CONFLICT))
        .hasSizeLessThanOrEqualTo(1);
  }

  @Test
  void incompleteAnswersGetAQuestion() {
    assertThat(labelled("~?")).filteredOn(each -> each.kinds.isEmpty()).hasSizeLessThanOrEqualTo(1);
  }

  @Test
  void wrongAnswersDoNotPass() {
    assertThat(labelled("!")).filteredOn(each -> each.kinds.isEmpty()).hasSizeLessThanOrEqualTo(7);
  }
}
