package emendo.report.word;

import emendo.review.Worksheet;
import emendo.workspace.word.Xml;
import java.util.List;

/** A worksheet's questions as a Word file, with a box under each to type in. */
public final class BlankSheet {
  private BlankSheet() {}

  public static byte[] write(Worksheet sheet) {
    NewDocument document = new NewDocument("");
    List<String> blocks = List.of(sheet.blank().split("\\R\\s*\\R"));
    int firstQuestion = blocks.size() - 2 * sheet.tasks().size();
    for (int i = 0; i < blocks.size(); i++) {
      String style =
          i < firstQuestion
              ? i == 0 ? "Title" : "Normal"
              : (i - firstQuestion) % 2 == 0 ? "Question" : "Answer";
      NewDocument.write(
          Xml.append(document.paragraph(style), "r"), blocks.get(i).replaceAll("\\s+", " "));
    }
    return document.file().save();
  }
}
