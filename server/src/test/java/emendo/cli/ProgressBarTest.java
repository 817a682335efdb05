package emendo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  @Test
  void writesFewPlainLinesToALog() {
    assertThat(show("Copying\u001b", false).lines())
        .containsExactly(
            "Copying : 0%", "Copying : 25%", "Copying : 50%", "Copying : 75%", "Copying : 100%");
  }

  @Test
  void redrawsOneLineOnATerminalAndWipesIt() {
    String shown = show("Copying " + "very ".repeat(20), true);

    assertThat(shown)
        .contains("... [##########----------] 50%")
        .doesNotContain("\n")
        .endsWith(" \r");
    assertThat(shown.split("\r")).allMatch(line -> line.length() < 80);
  }

  private static String show(String task, boolean terminal) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ProgressBar bar = new ProgressBar(new PrintStream(bytes, true, UTF_8), terminal)) {
      for (int done = 0; done <= 1000; done++) {
        bar.report(task, done, 1000);
      }
    }
    return bytes.toString(UTF_8);
  }
}
