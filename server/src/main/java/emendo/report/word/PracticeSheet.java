package emendo.report.word;

import static emendo.text.LearnerText.REVIEW;

import emendo.review.practice.Mistake;
import emendo.text.Internal;
import emendo.workspace.word.Xml;
import java.util.List;
import org.w3c.dom.Element;

/** A class's exercise as Word files: the sheet to hand out, and its key. */
@Internal
public final class PracticeSheet {
  private PracticeSheet() {}

  public static byte[] sheet(List<Mistake> mistakes) {
    NewDocument document = new NewDocument(REVIEW.of("practice.sheet.name"));
    write(document.paragraph("Title"), REVIEW.of("practice.sheet.title"));
    write(document.paragraph("Normal"), REVIEW.of("practice.sheet.task"));
    for (int i = 0; i < mistakes.size(); i++) {
      write(item(document), (i + 1) + ". " + mistakes.get(i).sentence());
      Element line = compact(document.paragraph("Normal"), "220");
      Element properties = Xml.child(line, "pPr").orElseThrow();
      Element border = Xml.create(properties, "pBdr");
      Xml.append(border, "bottom", "val", "single", "sz", "4", "color", "808080");
      Xml.putBefore(Xml.child(properties, "spacing").orElseThrow(), border);
    }
    return document.file().save();
  }

  public static byte[] key(List<Mistake> mistakes) {
    NewDocument document = new NewDocument("");
    write(document.paragraph("Title"), REVIEW.of("practice.key.title"));
    for (int i = 0; i < mistakes.size(); i++) {
      Mistake mistake = mistakes.get(i);
      Element sentence = item(document);
      write(sentence, (i + 1) + ". " + mistake.before());
      write(sentence, mistake.replacement(), "b");
      write(sentence, mistake.after());
      Element note = compact(document.paragraph("Normal"), "0");
      write(note, mistake.label().title() + ". ", "i");
      write(note, mistake.label().explanation());
    }
    return document.file().save();
  }

  private static Element item(NewDocument document) {
    Element paragraph = document.paragraph("Normal");
    Xml.append(Xml.child(paragraph, "pPr").orElseThrow(), "keepNext");
    return compact(paragraph, "220");
  }

  /** The usual spacing leaves room for a tutor's pen, and would take a second sheet of paper. */
  private static Element compact(Element paragraph, String spaceBefore) {
    Element properties = Xml.child(paragraph, "pPr").orElseThrow();
    Xml.append(
        properties,
        "spacing",
        "before",
        spaceBefore,
        "after",
        "0",
        "line",
        "252",
        "lineRule",
        "auto");
    return paragraph;
  }

  private static void write(Element paragraph, String text, String... looks) {
    Element run = Xml.append(paragraph, "r");
    for (String look : looks) {
      Xml.append(Xml.append(run, "rPr"), look);
    }
    NewDocument.write(run, text);
  }
}
