package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wording and word lists are asked for by name, which the compiler cannot check. */
class WordingAndListsTest {
  @ParameterizedTest
  @EnumSource(LearnerText.class)
  void everyTextCanBeFilled(LearnerText area) {
    assertThat(area.texts().keySet())
        .isNotEmpty()
        .allSatisfy(
            key ->
                assertThat(area.of(key, 2, 2, 2, 2, 2, 2)).doesNotContain("{", "%s", "%d", "''"));
  }

  @Test
  void aSlotTakesAnyTextAsItIs() {
    assertThat(LearnerText.REVIEW.of("deleted.explanation", "it's {0} %s $1"))
        .startsWith("Your tutor marked \"it's {0} %s $1\".");
    assertThat(LearnerText.REVIEW.of("changed.explanation")).contains("your tutor's.");
    assertThat(LearnerText.REVIEW.of("score", 0, 1)).isEqualTo("0 of 1 point");
    assertThat(LearnerText.REVIEW.of("doubt", 3)).contains("about 3 points.");
  }

  @Test
  void everyTextThatIsAskedForExists() throws IOException {
    assertThat(
            inSources(
                "(?<![\\w.])(EXPLANATIONS|SUGGESTIONS|REVIEW|REPORTS|EDITOR)\\.of\\(\\s*\"([^\"]+)\"\\s*[,)]"))
        .hasSizeGreaterThan(100)
        .allSatisfy(
            use ->
                assertThat(LearnerText.valueOf(use.group(1)).texts().keySet())
                    .contains(use.group(2)));
    assertThat(inSources("\\{\\{#say}}([\\w.-]+)"))
        .isNotEmpty()
        .allSatisfy(use -> assertThat(LearnerText.REPORTS.texts().keySet()).contains(use.group(1)));
  }

  @Test
  void everyListThatIsAskedForExists() throws IOException {
    assertThat(inSources("WordLists\\.(?:set|list|has)\\(\"([^\"]+)\"[,)]"))
        .isNotEmpty()
        .allSatisfy(use -> assertThat(WordLists.list(use.group(1))).isNotEmpty());
  }

  @Test
  void noTwoListsAreTheSameAndAllAreInLowerCase() {
    List<Set<String>> lists =
        ResourceBundle.getBundle("emendo.text.words").keySet().stream()
            .map(WordLists::set)
            .toList();

    assertThat(lists).doesNotHaveDuplicates();
    assertThat(lists.stream().flatMap(Set::stream)).allMatch(each -> each.matches("[^A-Z@]+"));
    assertThat(WordLists.set("auxiliaries")).contains("been", "does", "must");
  }

  private static List<MatchResult> inSources(String regex) throws IOException {
    Pattern pattern = Pattern.compile(regex);
    List<MatchResult> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Repository.ROOT.resolve("server/src/main"))) {
      for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|html)")).toList()) {
        pattern.matcher(Files.readString(file)).results().forEach(found::add);
      }
    }
    return found;
  }
}
