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

/**
 * Fails when more of the committed cases are judged wrongly. One right and one wrong answer lie so
 * near a threshold that another processor may tip them, so those two limits have one to spare.
 */
class AccuracyTest {
  private static final String CASES = "server/src/test/resources/emendo/question/cases.txt";
  private static final List<Point.Status> FAULTS =
      List.of(Point.Status.MISSING, Point.Status.CONTRADICTED);

  private record Judged(char label, String answer, List<Point.Status> faults) {}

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
                    Dialogue.start(0),
                    Cancellation.NEVER,
                    early -> {});
            judged.add(
                new Judged(
                    line.charAt(0),
                    text,
                    assessment.points().stream()
                        .map(Point::status)
                        .filter(FAULTS::contains)
                        .toList()));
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
        .filteredOn(each -> !each.faults.isEmpty())
        .hasSizeLessThanOrEqualTo(3);
  }

  @Test
  void rightAnswersAreNotAccused() {
    assertThat(labelled("+"))
        .filteredOn(each -> each.faults.contains(Point.Status.CONTRADICTED))
        .isEmpty();
  }

  @Test
  void incompleteAnswersGetAQuestion() {
    assertThat(labelled("~?"))
        .filteredOn(each -> each.faults.isEmpty())
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void wrongAnswersDoNotPass() {
    assertThat(labelled("!")).filteredOn(each -> each.faults.isEmpty()).hasSizeLessThanOrEqualTo(2);
  }
}
