package emendo.correction;

import static emendo.correction.MarkedEssay.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Repository;
import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionModelTest {
  /** Never train this again: it stands for the models that schools already have. */
  private static final Path VERSION_1 =
      Repository.ROOT.resolve("server/src/test/resources/emendo/correction/model-version-1");

  @TempDir Path folder;

  @Test
  void aModelOfFormatVersion1KeepsItsStandard() {
    Corrector school = new Corrector(CorrectionModel.load(VERSION_1));

    check(school, "They arrived [to -> at the | Place] hotel.");
    check(school, "My aunt [have -> has | Verb] a [hous -> house | Spelling].");
  }

  @Test
  void savingLosesNothing() throws IOException {
    CorrectionModel.load(VERSION_1).save(folder);

    assertThat(folder.resolve("model.json"))
        .hasSameBinaryContentAs(VERSION_1.resolve("model.json"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "\"version\": 1; \"version\": 2; It is newer: update Emendo",
        "\"method\": \"full\"; \"method\": \"best\"; is damaged",
        "\"Verb\"; \"Noun\"; is damaged",
        "(?s)\"labels\".*; ''; is damaged",
        "(?s).+; []; is damaged"
      })
  void refusesWhatItCannotRead(String part, String replacement, String message) throws IOException {
    String model = Files.readString(VERSION_1.resolve("model.json"));
    Files.writeString(folder.resolve("model.json"), model.replaceFirst(part, replacement));

    assertThatThrownBy(() -> CorrectionModel.load(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("model.json", message);
  }
}
