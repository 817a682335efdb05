package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsArgumentsTest {
  @Test
  void expandsPathsAndLeavesTheValuesOfOptions(@TempDir Path folder) throws IOException {
    for (String name : List.of("b (1).MD", "a.md", "a.txt")) {
      Files.createFile(folder.resolve(name));
    }
    String in = folder + File.separator;
    List<String> typed =
        List.of("java", "-jar", "emendo.jar", "check", "--exclude", in + "*", in + "*.md", "no*");

    assertThat(WindowsArguments.fromCommandLine(typed, "--exclude"::equals))
        .containsExactly("check", "--exclude", in + "*", in + "a.md", in + "b (1).MD", "no*");
  }
}
