package emendo.workspace;

import emendo.text.Internal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a name such as {@code cells.answer.ana.md}.
 *
 * @param student the {@code ana} of an answer's name, or empty
 * @param extension in lower case, without its dot
 */
public record FileName(String stem, Role role, String student, String extension) {
  public static final String SEALED = "sealed";

  /** Two such names and an ending fit into the 255 bytes that a disk allows. */
  private static final int LONGEST_NAME_BYTES = 100;

  // Formats that are not read pair too, so that the reader can say what to do about them.
  private static final String EXTENSIONS = "md|markdown|txt|docx|doc|odt|rtf|pdf|sealed";
  private static final Pattern NAME =
      Pattern.compile(
          "(?is)(?!~\\$|\\.)(.+?)(?:\\.(draft|revised|reference)|\\.(answer)(?:\\.(.+))?)?\\.("
              + EXTENSIONS
              + ")");

  // What Dropbox, Nextcloud and Syncthing add, and what OneDrive, iCloud and browsers put after a
  // role.
  private static final Pattern CONFLICT =
      Pattern.compile(
          "(?i)\\(.*conflicted copy.*\\)|\\.sync-conflict-\\d|\\.(?:draft|revised|reference)[ (-][^.]*\\.\\w+$");

  /** What a name says that its file is. */
  public enum Role {
    PLAIN,
    DRAFT,
    REVISED,
    REFERENCE,
    ANSWER
  }

  /** Empty for a file that holds no prose, or that a program keeps for itself. */
  public static Optional<FileName> of(Path file) {
    Matcher name =
        NAME.matcher(Normalizer.normalize(String.valueOf(file.getFileName()), Normalizer.Form.NFC));
    if (!name.matches()) {
      return Optional.empty();
    }
    String role =
        name.group(2) != null ? name.group(2) : name.group(3) != null ? name.group(3) : "plain";
    return Optional.of(
        new FileName(
            name.group(1),
            Role.valueOf(role.toUpperCase(Locale.ROOT)),
            name.group(4) == null ? "" : name.group(4),
            name.group(5).toLowerCase(Locale.ROOT)));
  }

  public static boolean isNobodysEssay(Path file) {
    return stemOf(file).matches("(?i)readme|licen[cs]e|changelog|contributing");
  }

  /** The name without its role and extension, for any file. */
  public static String stemOf(Path file) {
    return of(file).map(FileName::stem).orElse(String.valueOf(file.getFileName()));
  }

  /** The same for names that differ only in their capitals or in the encoding of their accents. */
  @Internal
  public static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** A name that someone typed, as one that any disk takes and that has no role. */
  @Internal
  public static String safe(String name) {
    String plain =
        name.strip()
            .replaceAll("^\\.|^~\\$|[/\\\\:*?\"<>|\\p{Cc}]|^$|\\.$", "_")
            .replaceAll("(?i)\\.(?=(?:draft|revised|reference|answer)\\b)", "_");
    while (plain.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME_BYTES) {
      plain =
          plain.substring(
              0, plain.offsetByCodePoints(Math.min(plain.length(), LONGEST_NAME_BYTES + 1), -1));
    }
    return plain;
  }

  @Internal
  public static boolean isConflictedCopy(Path file) {
    return of(file).isPresent() && CONFLICT.matcher(String.valueOf(file.getFileName())).find();
  }

  boolean hasSameStem(FileName other) {
    return fold(stem).equals(fold(other.stem));
  }

  /** Lower for a format that is better read, as {@code .docx} is than {@code .doc}. */
  int rank() {
    return List.of(EXTENSIONS.split("\\|")).indexOf(extension);
  }

  static String withoutExtension(String name) {
    return name.replaceFirst("(?i)\\.(" + EXTENSIONS + ")$", "");
  }

  public static boolean hasExtension(Path file, String extension) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith("." + extension);
  }
}
