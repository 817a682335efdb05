package emendo.workspace;

import emendo.text.Internal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Who handed a file in, where its path gives an account as well as a name: in Moodle's download, or
 * in what {@code import} made of a download or a form.
 *
 * @param account an e-mail address, or Moodle's number, which holds for one assignment alone
 * @param part what tells a student's further file from their first, or empty
 * @param folder the assignment's folder
 */
@Internal
public record Submitter(String name, String account, String part, Path folder) {
  /**
   * A folder, whose last underscore went in Moodle 4.1, or the start of a file's name, as before
   * 3.1 and without "Download submissions in folders". Only the default group has no number.
   */
  private static final Pattern DOWNLOADED =
      Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_([a-z0-9]+)(?:_(.*))?");

  private static final Pattern IMPORTED =
      Pattern.compile("(?s)(.+) \\((?:moodle (\\d+)|([^\\s(),@]+@[^\\s(),]+))(?:, ([^()]+))?\\)");

  private static final String PICTURES = "jpe?g|png|heic";

  public static Optional<Submitter> of(Path file) {
    String name =
        FileName.of(file)
            .map(parts -> parts.student().isEmpty() ? parts.stem() : parts.student())
            .orElse(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", ""));
    Matcher imported = IMPORTED.matcher(name);
    return inDownload(file)
        .or(
            () ->
                imported.matches()
                    ? Optional.of(
                        new Submitter(
                            imported.group(1),
                            Objects.requireNonNullElse(imported.group(2), imported.group(3)),
                            Objects.requireNonNullElse(imported.group(4), ""),
                            Folders.of(file)))
                    : Optional.empty());
  }

  /** The outermost of Moodle's names counts, since a student chooses those below it. */
  public static Optional<Submitter> inDownload(Path file) {
    Path path = file.toAbsolutePath().normalize();
    Path folder = Objects.requireNonNull(path.getRoot());
    for (Path step : path) {
      Matcher name = DOWNLOADED.matcher(Normalizer.normalize(step.toString(), Normalizer.Form.NFC));
      if (name.matches()) {
        return Optional.of(
            new Submitter(
                name.group(1).strip(), Objects.requireNonNullElse(name.group(2), ""), "", folder));
      }
      folder = folder.resolve(step);
    }
    return Optional.empty();
  }

  /** Whether it is what a student typed into Moodle's own editor. Its name is translated. */
  public static boolean isOnlineText(Path file) {
    return FileName.hasExtension(file, "html")
        && file.toString().contains("_assignsubmission_onlinetext");
  }

  /** Whether it may be a photograph of work that was written by hand. */
  public static boolean isPicture(Path file) {
    return String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(" + PICTURES + ")")
        && !file.toString().contains("_assignsubmission_onlinetext");
  }

  public boolean isFromMoodle() {
    return account.matches("\\d+");
  }

  /** As one of a student's further files, which is told apart by the name that they gave it. */
  public Submitter withPartOf(Path file) {
    String own =
        FileName.stemOf(file)
            .replaceFirst("(?s)^.*_assignsubmission_[a-z0-9]+_", "")
            .replaceFirst("(?i)\\.(html|" + PICTURES + ")$", "")
            .replaceAll("[(). ]+", " ")
            .strip();
    return new Submitter(name, account, own.isEmpty() ? "more" : own, folder);
  }

  /** A file's name, without its ending, that {@link #of} reads all this from again. */
  public String stem() {
    String label = isFromMoodle() ? "moodle " + account : account;
    String extra = part.isEmpty() ? "" : (label.isEmpty() ? "" : ", ") + FileName.safe(part);
    return FileName.safe(name)
        + ((label + extra).isEmpty() ? "" : " (" + FileName.safe(label + extra) + ")");
  }

  /** Where Moodle's "Upload multiple feedback files in a zip" looks for this student's files. */
  public String feedbackFolder() {
    return name.replace('_', ' ') + "_" + account + "_assignsubmission_file_";
  }

  /** Two addresses are two people, and so are two of Moodle's numbers in one assignment. */
  boolean isOtherThan(Submitter other) {
    return isFromMoodle() == other.isFromMoodle()
        && !account.equalsIgnoreCase(other.account)
        && (!isFromMoodle() || folder.equals(other.folder));
  }
}
