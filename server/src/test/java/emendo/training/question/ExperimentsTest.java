package emendo.training.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import emendo.question.RealModels;
import emendo.question.coverage.Signal;
import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentsTest {
  private static final RealModels MODELS = new RealModels();
  private static final String REFERENCE = "A man in a blue hat plays a guitar.";

  @TempDir Path folder;

  @AfterAll
  static void stop() {
    MODELS.close();
  }

  @Test
  void theStepsAreComparedOnPairsThatHaveAGap() throws IOException {
    Path pairs =
        write(
            new GradedAnswer("", REFERENCE, "A man plays a guitar.", "entailment"),
            new GradedAnswer("", REFERENCE, REFERENCE, "entailment"),
            new GradedAnswer("", REFERENCE, "A man sleeps.", "contradiction"));
    assertThat(StepComparison.run(pairs, 10, MODELS.toolkit(folder)))
        .contains("1 pairs, after 1 whose texts entail each other", "| Step 1 |")
        .contains("| Step 3 | 100.0 | 100.0 | 100.0 | 100.0 | 100.0 |");
  }

  @Test
  void fittingLearnsToFollowTheJudge() throws IOException {
    Path answers =
        write(
            new GradedAnswer(
                "Describe him.", REFERENCE, "A guitarist wearing a blue hat.", "correct"),
            new GradedAnswer("Describe him.", REFERENCE, "A man.", "incorrect"),
            new GradedAnswer(
                "Describe him.", REFERENCE, "A man in a red hat sleeps.", "contradictory"));
    WeightFitter.Fit fit = WeightFitter.run(List.of(answers), 10, MODELS.toolkit(folder));
    assertThat(fit.weights().complete().coefficients().get(Signal.JUDGED_LACKING)).isNegative();
    assertThat(fit.weights().conflict().coefficients().get(Signal.JUDGED_CONTRADICTED))
        .isPositive();
  }

  @Test
  void aRecordWithoutALabelIsNamed() throws IOException {
    Path file =
        Files.writeString(folder.resolve("bad.jsonl"), "{\"reference\": \"a\", \"answer\": \"b\"}");
    assertThatThrownBy(() -> GradedAnswer.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("record 1");
  }

  private Path write(GradedAnswer... answers) throws IOException {
    return Files.write(
        folder.resolve("data.jsonl"), Stream.of(answers).map(new Gson()::toJson).toList());
  }
}
