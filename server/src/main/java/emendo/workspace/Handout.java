package emendo.workspace;

import emendo.inference.ModelSettings;
import emendo.io.SafeFiles;
import emendo.review.LikeAnswers;
import emendo.review.Marking;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.text.Span;
import emendo.workspace.PairReader.Loaded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.tomlj.Toml;

/**
 * Writes marked work into one folder for each student. A revision or a reference goes in sealed,
 * and the draft as it was marked with it.
 */
public final class Handout {
  private static final Pattern SETTINGS =
      Pattern.compile("version = \\d+\\s+questions\\.max = \\d+\\s+(?:models\\.\\w+ = .*\\s+)*");

  private final Path root;
  private final Reviewer reviewer;
  private final Set<Path> students = new TreeSet<>();

  /** What became of one piece of work. */
  @Internal
  public enum Result {
    WRITTEN,
    /** It is there already, with this marking. */
    PRESENT,
    /** It is there with other marking, which stays because the student has started on it. */
    KEPT,
    UNMARKED
  }

  public Handout(Path root, Reviewer reviewer) {
    this.root = root;
    this.reviewer = reviewer;
  }

  public void add(Pair pair, Loaded loaded) {
    add(pair, loaded, Project.of(pair.subject()).identify(pair.subject()));
  }

  /** The names give the same student and assignment wherever the folder comes back to. */
  @Internal
  public Result add(Pair pair, Loaded loaded, Project.Identity identity) {
    String student = identity.studentFileName();
    String assignment = identity.assignmentFileName();
    String extension = loaded.subject().source().markdown() ? ".md" : ".txt";
    Path home = root.resolve(student);
    HandoutFiles files;
    if (loaded.submission() instanceof Submission.Answer answer) {
      Path folder = home.resolve(String.valueOf(Folders.of(pair.partner()).getFileName()));
      String name = assignment + ".answer." + student + extension;
      files =
          new HandoutFiles(
              folder.resolve(name),
              answer.answer(),
              folder.resolve(assignment + ".reference." + FileName.SEALED),
              seal(answer, name),
              Notes.NONE);
    } else {
      Marking marking = marking(loaded.submission());
      if (marking.isEmpty()) {
        return Result.UNMARKED;
      }
      Path folder = home.resolve(assignment);
      files =
          new HandoutFiles(
              folder.resolve(student + ".draft" + extension),
              loaded.subject().prose(),
              folder.resolve(student + ".revised." + FileName.SEALED),
              new SealedFile(marking, null),
              loaded.submission() instanceof Submission.HandedBack again
                  ? again.notes()
                  : Notes.NONE);
    }
    String settings = settingsFile(loaded.submission().settings());
    Result result = files.write(home.resolve(Project.FILE_NAME), settings);
    Path own = files.textFile().resolveSibling(Project.FILE_NAME);
    if (!Project.of(pair.subject()).choices().get(Setting.STUDENTS).orElse(true)
        && !Files.exists(own)) {
      SafeFiles.create(own, settings + Setting.STUDENTS.key() + " = false\n");
    }
    if (result == Result.WRITTEN) {
      students.add(home);
    }
    return result;
  }

  /** The students' folders that have been written to. */
  public Set<Path> folders() {
    return Collections.unmodifiableSet(students);
  }

  /** Whether a text lies where a handout has it: two folders below the settings written for it. */
  static boolean holds(Path text) {
    Path home = Folders.of(text).getParent();
    try {
      return home != null
          && SETTINGS.matcher(TextFiles.read(home.resolve(Project.FILE_NAME))).matches();
    } catch (BadInputException absent) {
      return false;
    }
  }

  private Marking marking(Submission submission) {
    Marking marking = reviewer.markingOf(submission).orElseThrow();
    if (marking.unrelated()) {
      throw new BadInputException(
          "The draft and its revision seem unrelated, so they were not handed out.");
    }
    return marking;
  }

  /**
   * The notes that name an answer hold a student's words or requests, and stay with that student. A
   * verdict on a point goes to all who wrote those words.
   */
  private static SealedFile seal(Submission.Answer answer, String newName) {
    String written = " " + LikeAnswers.wording(answer.answer().text()) + " ";
    List<Note> notes =
        answer.notes().all().stream()
            .filter(
                note ->
                    note.answer().isEmpty()
                        || (note.type() == Note.Type.ACCEPT_ANSWER
                            && note.answer().equals(answer.answerName()))
                        || (note.isVerdictOnPoint()
                            && written.contains(" " + LikeAnswers.wording(note.value()) + " ")))
            .map(
                note ->
                    new Note(
                        note.type(),
                        note.at(),
                        note.value(),
                        note.answer().isEmpty() ? "" : newName))
            .toList();
    List<Span> bullets = answer.reference().bullets();
    Settings.Questions questions = answer.settings().questions();
    return new SealedFile(
        null,
        new SealedFile.Reference(
            answer.reference().text(),
            new Notes(notes),
            questions.hints(),
            questions.answers(),
            bullets.isEmpty() ? null : bullets));
  }

  /** What the tutor hid is settled in the sealed files, where no edit of this file reaches. */
  private static String settingsFile(Settings settings) {
    StringBuilder toml = new StringBuilder("version = " + ProjectFile.VERSION + "\n");
    toml.append(Setting.MAX_QUESTIONS.key())
        .append(" = ")
        .append(settings.questions().max())
        .append('\n');
    Map<String, Function<ModelSettings, String>> models =
        new TreeMap<>(
            Map.of(
                Setting.GENERATOR.key(),
                ModelSettings::generator,
                Setting.ANSWERER.key(),
                ModelSettings::answerer,
                Setting.ENTAILER.key(),
                ModelSettings::entailer,
                Setting.EMBEDDER.key(),
                ModelSettings::embedder));
    models.forEach(
        (key, model) -> {
          if (!model.apply(settings.models()).equals(model.apply(ModelSettings.DEFAULT))) {
            toml.append(key)
                .append(" = \"")
                .append(Toml.tomlEscape(model.apply(settings.models())))
                .append("\"\n");
          }
        });
    return toml.toString();
  }
}
