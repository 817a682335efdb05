package emendo.report.word;

import static java.util.stream.Collectors.joining;

import emendo.workspace.Documents;
import emendo.workspace.word.Docx;
import emendo.workspace.word.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.xmlbeans.XmlError;
import org.apache.xmlbeans.XmlException;
import org.apache.xmlbeans.XmlOptions;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CommentsDocument;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.DocumentDocument;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.StylesDocument;

/** Looks into a Word file that Emendo wrote. */
public record Annotated(Path file) {
  public Document xml(String part) throws IOException {
    return Jsoup.parse(Docx.part(file, part), "", Parser.xmlParser());
  }

  /**
   * Each paragraph in the notation of {@link Docx}, after its style; a tracked mark is +¶ or -¶.
   */
  public List<String> paragraphs() throws IOException {
    return xml("document").select("w|p").stream()
        .map(
            paragraph ->
                paragraph.select("w|pStyle").stream()
                        .map(s -> s.attr("w:val") + ": ")
                        .collect(joining())
                    + content(paragraph).replace("**", "")
                    + (paragraph.select("w|pPr w|ins").isEmpty() ? "" : "+¶")
                    + (paragraph.select("w|pPr w|del").isEmpty() ? "" : "-¶"))
        .toList();
  }

  /** Each as "author: first line / second line". */
  public List<String> comments() throws IOException {
    return xml("comments").select("w|comment").stream()
        .map(
            comment ->
                comment.attr("w:author")
                    + ": "
                    + comment.select("w|p").stream().map(Element::text).collect(joining(" / ")))
        .toList();
  }

  /** What the standard's schema finds wrong with the text and the comments. Word is as strict. */
  public List<String> schemaErrors() throws IOException, XmlException {
    List<XmlError> errors = new ArrayList<>();
    XmlOptions options = new XmlOptions().setErrorListener(errors);
    DocumentDocument.Factory.parse(Docx.part(file, "document")).validate(options);
    CommentsDocument.Factory.parse(Docx.part(file, "comments")).validate(options);
    StylesDocument.Factory.parse(Docx.part(file, "styles")).validate(options);
    return errors.stream().map(XmlError::getMessage).filter(e -> !e.contains("Ignorable")).toList();
  }

  public String accepted() {
    return Documents.openWord(file).prose(View.FINAL).text();
  }

  public String rejected() {
    Set<String> everyone = Documents.openWord(file).revisers();
    return Documents.openWord(file).prose(new View(Set.of(), everyone, false)).text();
  }

  private static String content(Element element) {
    String inside = element.children().stream().map(Annotated::content).collect(joining());
    return switch (element.tagName()) {
      case "w:pPr", "w:rPr" -> "";
      case "w:t", "w:delText" -> element.wholeText();
      case "w:br" -> "\n";
      case "w:ins" -> "[+" + inside + "+]";
      case "w:del" -> "[-" + inside + "-]";
      case "w:hyperlink" -> "<" + inside + ">";
      case "w:commentRangeStart" -> "{";
      case "w:commentRangeEnd" -> "}";
      case "w:r" -> element.select("w|b").isEmpty() ? inside : "*" + inside + "*";
      default -> inside;
    };
  }
}
