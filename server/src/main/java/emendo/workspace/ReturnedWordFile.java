package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.review.Marking;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.Project.Identity;
import emendo.workspace.word.Comment;
import emendo.workspace.word.View;
import emendo.workspace.word.WordFile;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.WordProse;
import emendo.workspace.word.Xml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/**
 * A Word file that a student was sent to correct. It holds what a handout's sealed file does, and
 * whose work it is, so it may come back under any name.
 *
 * @param prose its text, with any changes that the student tracked
 * @param notes what the student wrote in the margin
 */
@Internal
public record ReturnedWordFile(Identity identity, Marking marking, WordProse prose, Notes notes) {
  private static final String NAMESPACE = "urn:emendo:handout";
  private static final String VERSION = "1";
  private static final String PROPERTIES =
      """
      <datastoreItem xmlns="%1$s" xmlns:ds="%1$s" ds:itemID="{6E0D7C52-3B1A-4F58-9C47-E3E4D0A11D05}"/>"""
          .formatted("http://schemas.openxmlformats.org/officeDocument/2006/customXml");

  /** {@code tutors} made the changes that are hidden. */
  public static void seal(
      WordPackage file, Marking marking, Identity identity, Set<String> tutors) {
    Element root =
        file.addData(
            ("<handout xmlns='" + NAMESPACE + "'/>").getBytes(UTF_8), PROPERTIES.getBytes(UTF_8));
    root.setAttribute("version", VERSION);
    root.setAttribute("student", identity.student().replaceAll("\\p{Cc}", ""));
    root.setAttribute("assignment", identity.assignment().replaceAll("\\p{Cc}", ""));
    Set<String> names = new TreeSet<>(tutors);
    file.parts("comments").stream()
        .flatMap(part -> Xml.children(part).stream())
        .forEach(comment -> names.add(Xml.attribute(comment, "author").strip()));
    names.forEach(name -> append(root, "author", name));
    append(root, "sealed", new SealedFile(marking, null).encode());
  }

  public static void unseal(WordPackage file) {
    sealIn(file).ifPresent(file::removeData);
  }

  /**
   * Empty for any other pair, and once a tutor has tracked changes in it again: one of {@code
   * tutors}, or one who marked it before.
   */
  static Optional<ReturnedWordFile> of(Source subject, Source partner, List<String> tutors) {
    Path path = subject.path();
    if (path == null || !subject.isWord() || !path.equals(partner.path())) {
      return Optional.empty();
    }
    WordFile file = Documents.openWord(path);
    return sealIn(file.parts())
        .filter(
            seal ->
                Collections.disjoint(
                    folded(file.revisers().stream()),
                    folded(Stream.concat(tutors.stream(), texts(seal, "author")))))
        .map(seal -> read(path, file, seal));
  }

  /** Empty too for a file that cannot be read, whose review will say why. */
  static Optional<ReturnedWordFile> at(Path file) {
    try {
      return of(Source.file(file), Source.file(file), List.of());
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }

  static boolean isSealed(WordFile file) {
    return sealIn(file.parts()).isPresent();
  }

  /** One that nobody has touched only repeats the tutor's own copy. */
  boolean isWorkedOn() {
    return !notes.all().isEmpty()
        || !prose
            .text()
            .strip()
            .replaceAll("\\s+", " ")
            .equals(marking.draft().strip().replaceAll("\\s+", " "));
  }

  private static ReturnedWordFile read(Path path, WordFile file, Element seal) {
    if (!seal.getAttribute("version").equals(VERSION)) {
      throw new BadInputException(
          path + " was written by a newer Emendo. Update Emendo to read it.");
    }
    Marking marking =
        SealedFile.decode(path, texts(seal, "sealed").findFirst().orElse("")).marking();
    if (marking == null) {
      throw new BadInputException(path + " is damaged. Ask your tutor for a new copy.");
    }
    WordProse prose = file.prose(View.FINAL);
    List<String> tutors = texts(seal, "author").toList();
    List<String> remarks = new ArrayList<>();
    for (Comment comment : prose.comments()) {
      if (!tutors.contains(file.authorOf(comment))) {
        String words = comment.span() == null ? "" : comment.span().of(prose.text()).strip();
        remarks.add(comment.text() + (words.isEmpty() ? "" : " (\"" + words + "\")"));
      }
    }
    return new ReturnedWordFile(
        new Identity(seal.getAttribute("student"), seal.getAttribute("assignment")),
        marking,
        prose,
        remarks.isEmpty()
            ? Notes.NONE
            : Notes.NONE.with(Note.of(Note.Type.STUDENT_COMMENT, null, String.join(" ", remarks))));
  }

  private static Optional<Element> sealIn(WordPackage file) {
    try {
      return file.parts("customXml").stream()
          .filter(root -> NAMESPACE.equals(root.getNamespaceURI()))
          .findFirst();
    } catch (BadInputException othersData) {
      // What another program left there is no reason to refuse the essay.
      return Optional.empty();
    }
  }

  private static List<String> folded(Stream<String> names) {
    return names.map(FileName::fold).toList();
  }

  private static Stream<String> texts(Element seal, String name) {
    return Xml.children(seal).stream()
        .filter(child -> child.getLocalName().equals(name))
        .map(Element::getTextContent);
  }

  private static void append(Element root, String name, String text) {
    root.appendChild(root.getOwnerDocument().createElementNS(NAMESPACE, name)).setTextContent(text);
  }
}
