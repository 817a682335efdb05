package emendo.report.word;

import emendo.review.Worksheet;
import emendo.workspace.word.Xml;

/** A worksheet's questions as a Word file, with a box under each to type in. */
public final class BlankSheet {
  private BlankSheet() {}

  public static byte[] write(Worksheet sheet) {
    NewDocument document = new NewDocument("");
    for (Worksheet.Line line : sheet.lines()) {
      String style =
          switch (line.role()) {
            case TITLE -> "Title";
            case TEXT -> "Normal";
            case QUESTION -> "Question";
            case ANSWER -> "Answer";
          };
      NewDocument.write(
          Xml.append(document.paragraph(style), "r"), line.text().replaceAll("\\s+", " "));
    }
    return document.file().save();
  }
}
