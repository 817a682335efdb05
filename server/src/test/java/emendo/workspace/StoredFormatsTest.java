package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import emendo.Repository;
import emendo.inference.Progress;
import emendo.review.Anchor;
import emendo.review.Mark;
import emendo.review.Marking;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Prose;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored opens whole. A released file in {@code version1/} is never edited. */
class StoredFormatsTest {
  private static final Path VERSION_1 =
      Repository.ROOT.resolve("server/src/test/resources/emendo/workspace/version1");

  @TempDir private Path folder;

  @Test
  void notesOfEveryTypeAreReadAndWrittenAgain() {
    Path file = VERSION_1.resolve("essay.emendo.json");
    Notes notes = new NotesFile(file).read();
    assertThat(notes.all())
        .hasSize(20)
        .first()
        .isEqualTo(
            Note.of(Note.Type.CODE, new Anchor("She said that", "have", "and left.", 1), "RV"));
    assertThat(file).usingCharset(UTF_8).hasContent(NotesFile.encode(notes));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ana.revised.sealed", "photo.reference.sealed"})
  void aSealedFileLosesNoField(String name) throws IOException {
    String stored = Files.readString(VERSION_1.resolve(name));
    String addedSince = ",\"grades\":\\[]|,\"improvement\":false";
    assertThat(
            unsealed(SealedFile.read(VERSION_1.resolve(name)).encode())
                .toString()
                .replaceAll(addedSince, ""))
        .isEqualTo(unsealed(stored).toString());
  }

  @Test
  void aSealedMarkingStillMarksItsDraft() {
    Marking marking = SealedFile.read(VERSION_1.resolve("ana.revised.sealed")).marking();
    Prose draft = Prose.plain(marking.draft().replace("to swim", "swimming"));
    RevisionFindings findings =
        (RevisionFindings)
            new Reviewer(Progress.NONE)
                .review(new Submission.HandedBack(draft, marking, Notes.NONE, Settings.DEFAULT));
    assertThat(findings.comment()).isEqualTo("A good start.");
    assertThat(findings.marks())
        .extracting(Mark::code, Mark::status, Mark::replacement, Mark::comment)
        .containsExactly(
            tuple("FV", Mark.Status.DONE, null, ""),
            tuple("AGV", Mark.Status.OPEN, null, "Who has it?"),
            tuple("praise", Mark.Status.OPEN, null, "Well spelt."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                            | it has no version
          []                                            | not valid JSON at line 1
          {"version": 1}                                | no list of notes
          {"version": 1, "notes": [{"type": "shout"}]}  | no type of note "shout"
          {"version": 1, "notes": [null]}               | a note is null
          {"version": 1, "notes": []} more              | not valid JSON
          {"version": 2, "notes": "new"}                | newer Emendo
          """)
  void notesThatCannotBeReadAreNeverReplaced(String content, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("a.emendo.json"), content);
    assertThatThrownBy(() -> new NotesFile(file).update(notes -> Notes.NONE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("a.emendo.json", message);
    assertThat(file).hasContent(content);
  }

  @Test
  void aSealedFileSurvivesMailAndNamesItsDamage() throws IOException {
    Path original = VERSION_1.resolve("ana.revised.sealed");
    String stored = Files.readString(original);
    Path file = folder.resolve("a.revised.sealed");
    assertThat(SealedFile.read(Files.writeString(file, "\uFEFF" + stored.replace("\n", "\r\n"))))
        .isEqualTo(SealedFile.read(original));
    assertThatThrownBy(
            () ->
                SealedFile.read(Files.writeString(file, stored.substring(0, stored.length() - 40))))
        .hasMessageContaining("is damaged");
    assertThatThrownBy(
            () -> SealedFile.read(Files.writeString(file, stored.replace("sealed 1", "sealed 2"))))
        .hasMessageContaining("newer Emendo");
  }

  private static JsonElement unsealed(String sealed) throws IOException {
    byte[] packed = Base64.getMimeDecoder().decode(sealed.substring(sealed.indexOf('\n')));
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return JsonParser.parseString(new String(in.readAllBytes(), UTF_8));
    }
  }
}
