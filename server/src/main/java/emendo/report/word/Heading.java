package emendo.report.word;

import static emendo.text.LearnerText.REPORTS;

import emendo.review.Grade;
import emendo.workspace.word.MarksLine;
import emendo.workspace.word.Xml;
import java.util.List;
import org.w3c.dom.Element;

/** Puts the tutor's marks in a box above the text, one to a line. */
final class Heading {
  private static final String COLOUR = "1F4E79";
  private static final String TWIPS_TO_MARKS = "4800";

  private Heading() {}

  /** The look is set directly, since the styles of a student's file may be anything. */
  static void write(Element document, List<Grade> grades, AuthoredElements authored) {
    MarksLine.removeFrom(document);
    if (grades.isEmpty()) {
      return;
    }
    Element body = Xml.child(document, "body").orElseThrow();
    Element paragraph = Xml.create(body, "p");
    body.insertBefore(paragraph, body.getFirstChild());
    Element look = Xml.append(paragraph, "pPr");
    Xml.append(
        Xml.append(look, "pBdr"),
        "left",
        "val",
        "single",
        "sz",
        "24",
        "space",
        "8",
        "color",
        COLOUR);
    Xml.append(look, "shd", "val", "clear", "color", "auto", "fill", "EEF3F9");
    Xml.append(Xml.append(look, "tabs"), "tab", "val", "left", "pos", TWIPS_TO_MARKS);
    Xml.append(look, "spacing", "after", "280", "line", "276", "lineRule", "auto");
    Xml.append(look, "jc", "val", "left");
    String id = authored.nextId();
    Xml.append(paragraph, "bookmarkStart", "id", id, "name", MarksLine.BOOKMARK);
    NewDocument.write(run(paragraph, true), REPORTS.of("page.marks"));
    for (Grade grade : grades) {
      Element title = run(paragraph, false);
      Xml.append(title, "br");
      NewDocument.write(title, grade.criterion().title());
      Xml.append(title, "tab");
      NewDocument.write(run(paragraph, true), grade.shown());
    }
    Xml.append(paragraph, "bookmarkEnd", "id", id);
  }

  private static Element run(Element paragraph, boolean bold) {
    Element run = Xml.append(paragraph, "r");
    Element format = Xml.append(run, "rPr");
    Xml.append(format, "b", "val", bold ? "1" : "0");
    Xml.append(format, "color", "val", COLOUR);
    Xml.append(format, "sz", "val", "22");
    return run;
  }
}
