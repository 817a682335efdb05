package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExclusionsTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      old,          class/old/ana.md, true
      old/,         old/ana.md,       true
      ./old,        old/ana.md,       true
      old/**,       old/1/ana.md,     true
      **/old/**,    old/ana.md,       true
      *.txt,        class/ana.txt,    true
      class/*/ana*, class/1/ana.md,   true
      old,          older/ana.md,     false
      class/*.md,   class/1/ana.md,   false
      """)
  void matchesNamesAndFolders(String glob, Path file, boolean excluded) {
    assertThat(new Exclusions(List.of(glob)).test(file)).isEqualTo(excluded);
  }
}
