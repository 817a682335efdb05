package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Repository;
import emendo.correction.explanation.CodeSheet;
import emendo.inference.Device;
import emendo.review.Reveal;
import emendo.review.Settings;
import emendo.text.BadInputException;
import emendo.workspace.Project.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, "; " is a line break. */
class ProjectTest {
  @TempDir private Path folder;

  @Test
  void readsEverySetting() throws IOException {
    Settings settings =
        read("""
            version = 1
            [corrections]
            model = "trained"
            codes = "classroom"
            reveal = "Hint"
            one-more = true
            focus = ["FV, RT", 2]
            [questions]
            max = 5
            hints = false
            answers = false
            [models]
            download = "never"
            device = "cpu"
            folder = "offline"
            generator = "a/g"
            answerer = "a/a"
            entailer = "a/e"
            embedder = "a/m"
            """)
            .choices()
            .toSettings();
    assertThat(settings.corrections())
        .isEqualTo(
            new Settings.Corrections(
                folder.resolve("trained"),
                CodeSheet.classroom(),
                Reveal.HINT,
                true,
                new Settings.Focus(List.of("FV", "RT"), 2)));
    assertThat(settings.questions()).isEqualTo(new Settings.Questions(5, false, false));
    assertThat(settings.models())
        .isEqualTo(
            Settings.DEFAULT
                .models()
                .withDownload(false)
                .withDevice(Device.CPU)
                .withFolder(folder.resolve("offline"))
                .withGenerator("a/g")
                .withAnswerer("a/a")
                .withEntailer("a/e")
                .withEmbedder("a/m"));
    assertThat(read("").choices().toSettings()).isEqualTo(Settings.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          version = 1; [corrections                                   | 2 | Unexpected
          [corrections]; reveal = “type”                              | 2 | Unexpected
          [questions]; max = 1; max = 2                               | 3 | previously defined
          ; version = 2                                               | 2 | Update Emendo
          version = '1'                                               | 1 | without quotes
          ; reveal = 'type'                                           | 2 | Write reveal under [corrections]
          [corrections]; one_more = true                              | 2 | Write one-more under [corrections]
          [corrections]; zeal = 1; colour = 2                         | 2 | no setting corrections.zeal
          [corrections]; ; reveal = 'all'                             | 3 | must be "place" or "type" or "hint" or "answer"
          [corrections]; focus = [true]                               | 2 | corrections.focus must be
          [questions]; max = 0                                        | 2 | from 1 to 20
          [questions]; max = 2.5                                      | 2 | from 1 to 20
          [questions]; hints = 'no'                                   | 2 | true or false
          [models]; generator = '../x'                                | 2 | owner/name
          [models]; libtorch = 'lib'                                  | 2 | would run code
          [models]; folder = '..'                                     | 2 | must stay inside
          [corrections]; model = '/'                                  | 2 | must stay inside
          [corrections]; model = 'a/../../b'                          | 2 | must stay inside
          ; [pairs]; draft = 'a/*'; revised = 'b/*'                   | 2 | [[pairs]]
          [[pairs]]; draft = 'a/*'; revised = 'b/*'; [[pairs]]; draft = 'c' | 5 | needs draft and revised
          [[pairs]]; draft = 'a/*'; revised = 7                       | 3 | text in quotes
          [[pairs]]; draft = 'a/*'; revised = '../b/*'                | 3 | must stay inside
          [[pairs]]; draft = 'a/*'; revised = '*/../../b'             | 3 | must stay inside
          [[pairs]]; draft = 'C:\\a\\*'; revised = 'b/*'              | 2 | must stay inside
          [[pairs]]; draft = 'a/*.{md,txt}'; revised = 'b/*'          | 2 | Its wildcards are
          [[pairs]]; draft = ''; revised = 'b/*'                      | 2 | must be a path
          [[pairs]]; draft = '*/*/*/*/*/*/*'; revised = 'b/*'         | 2 | at most 6
          [[pairs]]; draft = 'a/{x}'; revised = 'b/{y}'               | 2 | the same wildcards
          [[pairs]]; draft = 'a/*'; revised = 'a/*'                   | 2 | the same files
          [[pairs]]; reference = 'a/*'; answers = 'b.md'              | 2 | each wildcard of reference
          [class]; path = '{pupil}/{assignment}'                      | 2 | needs {student}
          class = 'x'                                                 | 1 | no setting class
          [[codes]]; code = 'T'                                       | 2 | needs code and title
          [[codes]]; code = 'T'; title = 'a'; covers = [1]            | 4 | covers must be
          [[codes]]; code = 'T'; title = 'a'; [[codes]]; code = 'T'; title = 'b' | 5 | on the sheet twice
          """)
  void reportsAMistakeWithItsLine(String toml, int line, String message) {
    assertThatThrownBy(() -> read(toml.replace("; ", "\n")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("emendo.toml, line " + line + ": ")
        .hasMessageContaining(message);
  }

  @Test
  void refusesEndlessNesting() {
    assertThatThrownBy(() -> read("a = " + "[".repeat(100_000)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("emendo.toml");
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @ValueSource(
      strings = {
        "corrections.model = 'link'",
        "corrections.model = 'link/not/there/yet'",
        "corrections.model = 'trained'",
        "models.folder = 'trained'",
        "pairs = [{draft = 'link/*', revised = 'b/*'}]",
        "pairs = [{answers = 'a/*', reference = 'trained/model.json'}]"
      })
  void refusesALinkOutOfItsFolder(String toml, @TempDir Path outside) throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), outside);
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("trained")).resolve("model.json"),
        Files.writeString(outside.resolve("private"), ""));
    assertThatThrownBy(() -> read(toml)).hasMessageContaining("line 1: a path must stay inside");
  }

  @Test
  void theNearestFileAloneGovernsHoweverItWasSaved() throws IOException {
    read("questions.max = 1\nquestions.hints = false");
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Files.writeString(inner.resolve("emendo.toml"), "[questions]\r\nmax = 2\r\n", UTF_16);
    assertThat(Project.of(inner.resolve("week/a.md")).choices().toSettings().questions())
        .isEqualTo(new Settings.Questions(2, true, true));
    assertThat(read("\uFEFFquestions.max = 4").choices().get(Setting.MAX_QUESTIONS)).contains(4);
  }

  @Test
  void aProjectWinsOverAnEditorButCannotMakeItDownload() throws IOException {
    Choices editor =
        Choices.NONE
            .read(Setting.MAX_QUESTIONS, 5.0)
            .read(Setting.HINTS, false)
            .read(Setting.DOWNLOAD, "ask");
    Choices both = read("questions.max = 1\nmodels.download = 'auto'").choices().over(editor);
    assertThat(both.toSettings().questions()).isEqualTo(new Settings.Questions(1, false, true));
    assertThat(both.download()).isEqualTo(Setting.Download.ASK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                             | trip/ana.draft.md         | ana | trip
          ``                                             | week/quiz.answer.ana.md   | ana | quiz
          ``                                             | ana/quiz.answer.md        | ana | quiz
          class.path = '{student}/{assignment}'          | ana/trip.draft.md         | ana | trip
          class.path = '{student}/{assignment}.md'       | ana/trip.draft.md         | ana | trip
          class.path = '{student}/{assignment}.draft.md' | ana/trip.draft.md         | ana | trip
          class.path = '{student}/{assignment}'          | week/quiz.answer.ana.md   | ana | quiz
          class.path = '**/{assignment}-{student}'       | a/b/my-trip-ana.txt       | ana | my-trip
          class.path = '{student}/{assignment}'          | term/trip/ana.md          | ana | trip
          pairs = [{draft = '{assignment}/in/*', revised = '{assignment}/out/*'}] | trip/in/ana.md | ana | trip
          """)
  void readsStudentAndAssignmentFromAPath(
      String toml, String path, String student, String assignment) throws IOException {
    assertThat(read(toml).identify(folder.resolve(path)))
        .isEqualTo(new Identity(student, assignment));
  }

  @Test
  void aNameCannotLeadOutOfAFolder() {
    Identity identity = new Identity("..", "a/b: why?");
    assertThat(identity.studentFileName()).isEqualTo("_.");
    assertThat(identity.assignmentFileName()).isEqualTo("a_b_ why_");
  }

  @Test
  void theManualListsEverySettingAndItsExamplesWork() throws IOException {
    String manual = Files.readString(Repository.ROOT.resolve("docs/settings.md"));
    assertThat(Setting.ALL).allSatisfy(each -> assertThat(manual).contains("`" + each.key() + "`"));
    List<MatchResult> examples =
        Pattern.compile("(?s)```toml(.*?)```").matcher(manual).results().toList();
    assertThat(examples).isNotEmpty();
    for (MatchResult example : examples) {
      assertThat(read(example.group(1)).folder()).isEqualTo(folder);
    }
  }

  private Project read(String toml) throws IOException {
    Files.writeString(folder.resolve("emendo.toml"), toml);
    return Project.at(folder);
  }
}
