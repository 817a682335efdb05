package emendo.review;

import static emendo.review.WorksheetReader.PARAGRAPH_END;

import emendo.review.Worksheet.Line;
import emendo.review.Worksheet.Role;
import emendo.review.Worksheet.Task;
import emendo.text.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Lays a worksheet's questions out with room for the answers. */
final class WorksheetLines {
  private WorksheetLines() {}

  static List<Line> of(Worksheet sheet) {
    List<Line> lines = new ArrayList<>();
    addParagraphs(sheet.heading(), Role.TITLE, lines);
    for (Task task : sheet.tasks()) {
      if (!task.sure()) {
        throw new BadInputException(
            "It is not clear where "
                + (sheet.isNumbered() ? "question " + task.number() : "the question")
                + " ends, so the sheet might show its answer. Write \"Answer:\" before the answer.");
      }
      addParagraphs(task.section(), Role.TEXT, lines);
      lines.add(
          new Line(
              Role.QUESTION,
              (sheet.isNumbered() ? "Q" + task.number() + ". " : "Question: ") + task.prompt()));
      lines.add(new Line(Role.ANSWER, "Answer: "));
    }
    return lines;
  }

  private static void addParagraphs(String text, Role first, List<Line> lines) {
    List<String> paragraphs =
        PARAGRAPH_END
            .splitAsStream(text)
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList();
    for (int i = 0; i < paragraphs.size(); i++) {
      lines.add(new Line(i == 0 ? first : Role.TEXT, paragraphs.get(i)));
    }
  }
}
