package emendo.workspace;

import emendo.text.Dictionary;
import emendo.workspace.Project.Identity;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the names that Google Classroom gives each student's copy: "Ana Silva - Essay 1", or the
 * other way round. The files of a folder decide together which way it is.
 */
final class ClassroomNames {
  /** Drive numbers the files of one name when it zips them. */
  private static final Pattern NUMBERED = Pattern.compile("(?s)(.+?) ?\\((\\d{1,2})\\)");

  private static final String DASH = " - ";
  private static final int SAMPLE = 50;
  private static final double DOUBT = 0.25;

  private ClassroomNames() {}

  static Optional<Identity> identify(Path file, String stem, String folderName) {
    if (!stem.strip().contains(DASH)) {
      return Optional.empty();
    }
    List<String> stems =
        Stream.concat(
                Stream.of(stem),
                Folders.filesIn(Folders.of(file)).stream()
                    .flatMap(each -> FileName.of(each).stream())
                    .map(FileName::stem))
            .distinct()
            .sorted()
            .toList();
    List<String> dashed =
        stems.stream()
            .filter(each -> each.strip().contains(DASH))
            .map(each -> withoutNumber(each, stems))
            .distinct()
            .toList();
    boolean titleFirst = isTitleFirst(dashed.stream().limit(SAMPLE).toList(), folderName);
    String plain = withoutNumber(stem, stems);
    Identity own = split(plain, titleFirst);
    boolean alone =
        dashed.stream()
            .filter(other -> !other.equals(plain))
            .map(other -> split(other, titleFirst))
            .noneMatch(
                other ->
                    other.assignment().equals(own.assignment())
                        || other.student().equals(own.student()));
    Matcher copy = NUMBERED.matcher(stem);
    return Optional.of(
        new Identity(
            own.student()
                + (!plain.equals(stem) && copy.matches()
                    ? " (" + (Integer.parseInt(copy.group(2)) + 1) + ")"
                    : ""),
            // A title that nobody else in a class has is the student's own.
            alone && stems.size() > 2 ? folderName : own.assignment()));
  }

  private static String withoutNumber(String stem, List<String> stems) {
    Matcher copy = NUMBERED.matcher(stem);
    return copy.matches() && stems.contains(copy.group(1)) && copy.group(1).strip().contains(DASH)
        ? copy.group(1)
        : stem;
  }

  private static Identity split(String stem, boolean titleFirst) {
    String name = stem.strip();
    int dash = titleFirst ? name.lastIndexOf(DASH) : name.indexOf(DASH);
    String first = name.substring(0, dash).strip();
    String second = name.substring(dash + DASH.length()).strip();
    return titleFirst ? new Identity(second, first) : new Identity(first, second);
  }

  private static boolean isTitleFirst(List<String> stems, String folderName) {
    return titleSigns(stems, true, folderName) > titleSigns(stems, false, folderName) + DOUBT;
  }

  /**
   * A name is a few rare words with capitals. A title may have a number, be shared, or name its
   * folder.
   */
  private static double titleSigns(List<String> stems, boolean titleFirst, String folderName) {
    List<String> titles = stems.stream().map(stem -> split(stem, titleFirst).assignment()).toList();
    return titles.stream()
        .mapToDouble(
            title ->
                shareOfCommonWords(title)
                    + (title.matches(".*\\d.*") ? 1 : 0)
                    + (title.matches(".* \\p{Ll}{4}.*") ? 0.5 : 0)
                    + (title.contains(" ") ? 0 : DOUBT)
                    + (title.equalsIgnoreCase(folderName) && !isNamed(folderName) ? 1 : 0)
                    + Math.min(2, Collections.frequency(titles, title) - 1) * 0.4)
        .average()
        .orElse(0);
  }

  /** A tutor may keep a folder for each student too. */
  private static boolean isNamed(String folderName) {
    return shareOfCommonWords(folderName) < 1;
  }

  private static double shareOfCommonWords(String text) {
    return Stream.of(text.split("[\\s_-]+"))
        .mapToInt(
            word ->
                word.matches("\\P{L}*")
                        || (Dictionary.isWord(word) && !Dictionary.isAlwaysCapitalised(word))
                    ? 1
                    : 0)
        .average()
        .orElse(0);
  }
}
