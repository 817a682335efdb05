package emendo.workspace;

import emendo.review.Marking;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.review.practice.Practice;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Project.Identity;
import emendo.workspace.markdown.Markdown;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Puts exercises in students' folders as "practice", "practice-2" and so on. */
@Internal
public final class PracticeHandout {
  private static final String NAME = "practice";

  private final Path root;
  private final Handout handout;

  public PracticeHandout(Path root, Reviewer reviewer) {
    this.root = root;
    handout = new Handout(root, reviewer);
  }

  /** The file to work in; nothing if the student has this exercise already. */
  public Optional<Path> add(Practice practice, Identity student, Settings settings) {
    Marking marking =
        practice.marking(settings.corrections().reveal(), settings.corrections().oneMore());
    String name = student.studentFileName();
    Path folder = root.resolve(name).resolve(NAME);
    for (int round = 2; Files.exists(folder) && !holds(sealed(folder, name), marking); round++) {
      folder = folder.resolveSibling(NAME + "-" + round);
    }
    Path file = folder.resolve(name + ".draft.md");
    Document text = Documents.read(Source.of(file, practice.markdown(Markdown::escape)));
    Handout.Result result =
        handout.add(
            new Pair(Pair.Mode.REVISION, file, sealed(folder, name)),
            new Loaded(
                text,
                new Document(Source.file(sealed(folder, name)), Prose.plain("")),
                new Submission.HandedBack(text.prose(), marking, Notes.NONE, settings)),
            new Identity(student.student(), String.valueOf(folder.getFileName())));
    return result == Handout.Result.WRITTEN ? Optional.of(file) : Optional.empty();
  }

  private static Path sealed(Path folder, String student) {
    return folder.resolve(student + ".revised." + FileName.SEALED);
  }

  private static boolean holds(Path sealed, Marking marking) {
    Marking there = Files.exists(sealed) ? SealedFile.read(sealed).marking() : null;
    return there != null && there.draft().equals(marking.draft());
  }
}
