package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Emendo;
import emendo.Emendo.Result;
import emendo.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A school that marks a preposition with its article as one mistake, and has its own labels. */
class TrainAndEvalTest {
  private static final String SCHOOL =
      Repository.ROOT.resolve("server/src/test/resources/emendo/training/school.m2").toString();

  @TempDir Path folder;

  @Test
  void aTrainedModelMarksAsTheSchoolDoes() {
    Result trained = Emendo.run(folder, "train", "--corpus", SCHOOL, "--output", "ours");
    Result marked =
        Emendo.run(
            Emendo.process(folder, "batch", "--model", "ours"),
            "{\"id\": 1, \"draft\": \"I arrived to shop.\", \"revised\": \"I arrived at the shop.\"}");

    assertThat(trained.status()).as(trained.err()).isZero();
    assertThat(trained.err()).contains("Training the merger: 50%");
    assertThat(trained.out()).contains("school.m2: 12 texts, 15 corrections");
    assertThat(marked.out()).contains("\"replacement\":\"at the\"", "\"code\":\"Place\"");
  }

  @Test
  void aMalformedLineIsNamedAndTheOldModelStays() throws IOException {
    Files.writeString(folder.resolve("bad.m2"), "S Hello .\nA one two\n");
    Path old = Files.writeString(folder.resolve("model.json"), "old");

    Result result = Emendo.run(folder, "train", "--corpus", SCHOOL, "bad.m2", "--output", ".");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("bad.m2, line 2");
    assertThat(old).hasContent("old");
  }

  @Test
  void evalScoresTheBuiltInModel() {
    Result result = Emendo.run(folder, "eval", "--corpus", SCHOOL);

    // It cuts each of the 7 places in two, and finds the 8 other mistakes.
    assertThat(result.out())
        .contains("| 15 | 22 | 36.4 | 53.3 | 43.2 | - | - |", "| 7 | 0.0 | 100.0 | 0.0 |");
  }

  @Test
  void evalCrossValidates() {
    Result result = Emendo.run(folder, "eval", "--corpus", SCHOOL, "--folds", "3");

    assertThat(result.out())
        .contains("school.m2, 3 folds")
        .as("every place is found in the fold that left it out")
        .containsPattern("Place \\| 7 \\| \\d+ \\| [\\d.]+ \\| 100.0");
  }

  @Test
  void evalRefusesOptionsThatWouldBeIgnored() {
    Result result = Emendo.run(folder, "eval", "--corpus", SCHOOL, "--merger", "paper");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("need --train or --folds");
  }
}
