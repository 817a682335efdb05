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

class WorksheetCommandTest {
  private static final String QUIZ =
      Repository.ROOT.resolve("samples/class/reading/quiz.reference.md").toString();

  @TempDir private Path folder;

  @Test
  void writesTheQuestionsAloneAndReplacesNoFile() throws IOException {
    assertThat(Emendo.run(folder, "worksheet", QUIZ, "-o", "sheet.md").status()).isZero();
    assertThat(folder.resolve("sheet.md"))
        .content()
        .startsWith("The lighthouse keeper\n\nQ1. Where does Martha live?\n\nAnswer: \n\nQ2. ")
        .endsWith("Q3. How did the village thank her?\n\nAnswer: \n")
        .doesNotContain("island", "rope", "boat");

    Files.writeString(folder.resolve("sheet.md"), "Filled in.");
    Result again = Emendo.run(folder, "worksheet", QUIZ, "-o", "sheet.md");
    assertThat(again.err()).contains("exists already");
    assertThat(again.status()).isEqualTo(2);
    assertThat(folder.resolve("sheet.md")).hasContent("Filled in.");
  }

  @Test
  void saysHowToSetAQuestion() throws IOException {
    Files.writeString(folder.resolve("key.md"), "A man plays a guitar.");
    Result result = Emendo.run(folder, "worksheet", "key.md");
    assertThat(result.err()).contains("key.md sets no question");
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(2);
  }
}
