package emendo.review;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the text to read among what a worksheet has above its questions. */
final class ReadingPassage {
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern SENTENCES = Pattern.compile("(?s).*[.!?…:][\"”’')\\]]*+");
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "(?is)(?:Part|Section|Exercise|Task|Questions)\\h\\w{1,2}\\b.*"
              + "|(?:Name|Class|Date):.*|.*\\b(?:questions?|statements?|gaps?)\\b.*\\b(?:below|true|follow)\\b.*");
  private static final int LONGEST_INSTRUCTION = 40;
  private static final int FEWEST_WORDS = 25;

  private ReadingPassage() {}

  /** The paragraphs, as a student would count them, of the last passage above a task. */
  static List<String> above(Worksheet.Task task, Worksheet sheet) {
    List<String> passage = in(sheet.heading());
    for (Worksheet.Task each : sheet.tasks().subList(0, sheet.tasks().indexOf(task) + 1)) {
      List<String> own = in(each.section());
      passage = own.isEmpty() ? passage : own;
    }
    return passage;
  }

  /** What the heading of a task's part says, apart from a passage. */
  static String instructionsAbove(Worksheet.Task task, Worksheet sheet) {
    String above =
        sheet.tasks().subList(0, sheet.tasks().indexOf(task) + 1).stream()
            .map(Worksheet.Task::section)
            .filter(section -> !section.isEmpty())
            .reduce(sheet.heading(), (earlier, later) -> later);
    List<String> passage = in(above);
    return String.join("\n", paragraphs(above).filter(each -> !passage.contains(each)).toList());
  }

  private static Stream<String> paragraphs(String text) {
    return PARAGRAPH_END.splitAsStream(text).map(each -> each.strip().replaceAll("\\s+", " "));
  }

  /** Titles have no full stop, and instructions stand only before and after the passage. */
  private static List<String> in(String text) {
    List<String> paragraphs =
        paragraphs(text)
            .filter(each -> SENTENCES.matcher(each).matches() || Limits.words(each) > FEWEST_WORDS)
            .dropWhile(ReadingPassage::instructs)
            .toList();
    int end = paragraphs.size();
    while (end > 0 && instructs(paragraphs.get(end - 1))) {
      end--;
    }
    List<String> passage = paragraphs.subList(0, end);
    return Limits.words(String.join(" ", passage)) < FEWEST_WORDS ? List.of() : passage;
  }

  private static boolean instructs(String paragraph) {
    return Limits.words(paragraph) <= LONGEST_INSTRUCTION
        && (PromptSentences.isCommand(paragraph.replaceFirst("^(?:Now|Then|First|Please),? ", ""))
            || INSTRUCTION.matcher(paragraph).matches());
  }
}
