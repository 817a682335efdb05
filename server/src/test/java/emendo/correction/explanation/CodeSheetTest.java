package emendo.correction.explanation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.text.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeSheetTest {
  private final CodeSheet school =
      new CodeSheet(List.of(entry("時制", "TV"), entry("冠詞", "Art"), entry("a/an", "fd")));

  @Test
  void theClassroomSheetCoversEachCambridgeCodeOnce() {
    assertThat(CodeSheet.classroom().entries().stream().flatMap(entry -> entry.covers().stream()))
        .containsExactlyInAnyOrderElementsOf(
            CodeSheet.cambridge().entries().stream().map(CodeEntry::code).toList());
  }

  @ParameterizedTest(name = "{0} is {1}")
  @CsvSource({"TV, VT", "AGV, SVA", "RV, WW", "MD, Art", "SX, Sp", "Vt, VT", "R:PREP, Prep"})
  void givesTheClassroomCode(String label, String code) {
    assertThat(CodeSheet.classroom().entryFor(label)).map(CodeEntry::code).contains(code);
  }

  @ParameterizedTest(name = "{0} is {1}")
  @CsvSource({"TV, 時制", "Vt, 時制", "MD, 冠詞", "ArtOrDet, 冠詞", "FD, a/an"})
  void aSchoolsCodeCoversCambridgeOrClassroomCodesTheNarrowerFirst(String label, String code) {
    assertThat(school.entryFor(label)).map(CodeEntry::code).contains(code);
  }

  @Test
  void whatASchoolLeavesOutHasNoEntry() {
    assertThat(school.entryFor("RT")).isEmpty();
  }

  @Test
  void refusesASheetThatCouldBeReadTwoWays() {
    refuses("on the sheet twice", entry("T", "TV"), entry("T", "FV"));
    refuses("both T and V cover tv", entry("T", "TV"), entry("V", "tv"));
  }

  @Test
  void refusesAnIncompleteSheet() {
    refuses("at least one code");
    refuses("cannot be empty", entry(" ", "TV"));
    refuses("cannot hold a |", entry("A|B", "TV"));
    refuses("needs a title", new CodeEntry("T", "", "", "", "", List.of()));
  }

  private static void refuses(String why, CodeEntry... entries) {
    assertThatThrownBy(() -> new CodeSheet(List.of(entries)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(why);
  }

  private static CodeEntry entry(String code, String covered) {
    return new CodeEntry(code, "Title", "", "", "", List.of(covered));
  }
}
