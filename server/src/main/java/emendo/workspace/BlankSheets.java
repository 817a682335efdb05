package emendo.workspace;

import emendo.review.practice.Practice;
import emendo.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Knows the sheets that {@code emendo worksheet} and {@code practice} write, which are nobody's
 * work.
 */
final class BlankSheets {
  private static final String ANSWER = "Answer:";
  private static final Pattern QUESTION = Pattern.compile("(?:Q\\w{1,4}\\.|Question:) ");
  private static final Pattern SECTION = Pattern.compile("(?:Part|Section|Exercise) ");

  private BlankSheets() {}

  /** Under a student's name, a sheet that is still blank is that student's answer. */
  static boolean isOne(Path file) {
    FileName name = FileName.of(file).orElseThrow();
    if (name.role() != FileName.Role.PLAIN && !name.student().equalsIgnoreCase("blank")) {
      return false;
    }
    try {
      String text = Documents.read(Source.file(file)).prose().text();
      return isBlank(text) || Practice.isClassSheet(text);
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  private static boolean isBlank(String text) {
    List<String> lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    for (int i = 0; i + 1 < lines.size(); i++) {
      String next = lines.get(i + 1);
      boolean nothingFollows =
          QUESTION.matcher(next).lookingAt() || SECTION.matcher(next).lookingAt();
      if (lines.get(i).startsWith(ANSWER) && !(lines.get(i).equals(ANSWER) && nothingFollows)) {
        return false;
      }
    }
    return lines.stream().anyMatch(line -> QUESTION.matcher(line).lookingAt())
        && lines.get(lines.size() - 1).equals(ANSWER);
  }
}
