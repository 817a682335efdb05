package emendo.report.word;

import emendo.text.Edit;
import emendo.text.Span;
import emendo.workspace.word.Layout;
import emendo.workspace.word.Layout.Placed;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Writes edits into a document as tracked changes. Those that touch must come in text order. */
final class TrackedChangeWriter {
  private static final Pattern BREAK = Pattern.compile("\\h*\\R\\s*");
  private static final Comparator<Element> BY_LENGTH =
      Comparator.comparingInt(element -> element.getTextContent().strip().length());

  private final WordPackage file;
  private final Fields fields;
  private final Runs runs;
  private final AuthoredElements authored;
  private final String author;

  /** By where their last word ends. */
  private final NavigableMap<Integer, Placed> paragraphs = new TreeMap<>();

  private final Map<Integer, Cursor> cursors = new HashMap<>();
  private final List<Span> replaced = new ArrayList<>();

  /**
   * Where new text goes, so that several insertions at one offset keep their order.
   *
   * @param place an empty text node, which leaves no trace in the file
   * @param look the run that the new text should look like
   */
  private record Cursor(Node place, Element look) {}

  TrackedChangeWriter(
      WordPackage file,
      Layout layout,
      Runs runs,
      Fields fields,
      AuthoredElements authored,
      String author) {
    this.file = file;
    this.fields = fields;
    this.runs = runs;
    this.authored = authored;
    this.author = author;
    for (Placed paragraph : layout.paragraphs()) {
      Span span = paragraph.span();
      paragraphs.put(span.start() + span.of(layout.text()).stripTrailing().length(), paragraph);
    }
  }

  /** Gives the deletions and insertions that it made, in order. */
  List<Element> track(Edit edit) {
    List<Element> old = runs.within(edit.span());
    List<Element> changes = delete(old);
    deleteParagraphMarks(edit);
    if (!edit.replacement().isEmpty()) {
      if (!edit.span().isEmpty()) {
        replaced.add(edit.span());
      }
      Cursor cursor = cursors.computeIfAbsent(edit.span().end(), offset -> cursor(edit, old));
      String[] lines = BREAK.split(edit.replacement(), -1);
      for (int i = 0; i < lines.length; i++) {
        if (i > 0) {
          breakParagraph(cursor);
        }
        if (!lines[i].isEmpty()) {
          changes.add(insert(lines[i], cursor));
        }
      }
    }
    return changes;
  }

  /** Deletes each field and each footnote's number whose words the edits have all taken away. */
  void deleteEmptied() {
    for (Fields.Field field : fields.all()) {
      if (runs.within(field.span()).stream().allMatch(TrackedChangeWriter::isDeleted)
          && replaced.stream().noneMatch(field.span()::contains)) {
        delete(field.codeRuns());
      }
    }
    List<Element> references = Xml.below(file.document(), "footnoteReference", "endnoteReference");
    file.parts("footnotes", "endnotes").stream()
        .flatMap(part -> Xml.below(part, "footnote", "endnote").stream())
        .filter(note -> !Xml.below(note, "delText").isEmpty())
        .filter(note -> Xml.below(note, "t").stream().allMatch(t -> t.getTextContent().isBlank()))
        .flatMap(note -> references.stream().filter(reference -> refersTo(reference, note)))
        .forEach(reference -> delete(List.of(Runs.alone(reference))));
  }

  private static boolean refersTo(Element reference, Element note) {
    return Xml.is(reference, Xml.name(note) + "Reference")
        && Xml.attribute(reference, "id").equals(Xml.attribute(note, "id"));
  }

  private static boolean isDeleted(Element run) {
    return Xml.is(run.getParentNode(), "del");
  }

  private List<Element> delete(List<Element> old) {
    List<Element> changes = new ArrayList<>();
    for (Element run : old.stream().filter(each -> !isDeleted(each)).toList()) {
      if (changes.isEmpty() || !changes.get(changes.size() - 1).equals(run.getPreviousSibling())) {
        changes.add(authored.sign(run, "del", author));
        Xml.putBefore(run, changes.get(changes.size() - 1));
      }
      Xml.below(run, "t").forEach(text -> Xml.rename(text, "delText"));
      Xml.below(run, "instrText").forEach(code -> Xml.rename(code, "delInstrText"));
      changes.get(changes.size() - 1).appendChild(run);
    }
    return changes;
  }

  /** A paragraph that goes as a whole takes its own mark along, and not that of a heading above. */
  private void deleteParagraphMarks(Edit edit) {
    Span span = edit.span();
    Placed last = paragraphs.get(span.end());
    boolean whole =
        edit.replacement().isEmpty()
            && paragraphs.containsKey(span.start())
            && last != null
            && Xml.nextParagraph(last.element()).isPresent();
    paragraphs.subMap(span.start(), !whole, span.end(), whole).values().stream()
        .filter(paragraph -> whole || paragraph.span().end() < span.end())
        .forEach(paragraph -> deleteMark(paragraph.element()));
  }

  /** The empty paragraphs that follow it go too. A cell keeps its last mark. */
  private void deleteMark(Element first) {
    Element paragraph = first;
    for (Optional<Element> next = Xml.nextParagraph(first);
        next.isPresent() && (paragraph.equals(first) || Xml.below(paragraph, "r").isEmpty());
        next = Xml.nextParagraph(paragraph)) {
      trackMark(paragraph, "del");
      paragraph = next.get();
    }
  }

  private Cursor cursor(Edit edit, List<Element> old) {
    int offset = edit.span().end();
    Optional<Element> before = runs.before(offset);
    Optional<Element> after = runs.from(offset);
    Element beside = before.or(() -> after).or(runs::last).orElseThrow();
    Node place = beside.getOwnerDocument().createTextNode("");
    Element neighbour = Runs.outermost(beside);
    // Words within a field would be lost when Word updates it.
    Optional<Fields.Field> ended = fields.endingWith(edit.span());
    if (before.isEmpty() && after.isPresent()) {
      Xml.putBefore(fields.startingAt(offset).map(Fields.Field::first).orElse(neighbour), place);
    } else if (ended.isPresent()) {
      Xml.putAfter(ended.get().last(), place);
    } else if (old.isEmpty() && endsLink(neighbour)) {
      Xml.putAfter(neighbour.getParentNode(), place);
      return new Cursor(place, after.orElse(Xml.create(beside, "r")));
    } else {
      Xml.putAfter(neighbour, place);
    }
    boolean isParagraph = old.isEmpty() && BREAK.matcher(edit.replacement()).find();
    return new Cursor(
        place,
        isParagraph ? bodyText(offset).orElse(beside) : old.stream().max(BY_LENGTH).orElse(beside));
  }

  private static boolean endsLink(Node run) {
    return Xml.is(run.getParentNode(), "hyperlink") && Xml.next(run).isEmpty();
  }

  /** The longest run of the paragraphs around an offset: of the prose, and not of its heading. */
  private Optional<Element> bodyText(int offset) {
    return Stream.of(paragraphs.floorEntry(offset), paragraphs.higherEntry(offset))
        .filter(Objects::nonNull)
        .map(entry -> entry.getValue().element())
        .max(BY_LENGTH)
        .flatMap(paragraph -> Xml.below(paragraph, "r").stream().max(BY_LENGTH));
  }

  private Element insert(String text, Cursor cursor) {
    Element paragraph = Runs.enclosing("p", cursor.place);
    Element insertion = authored.sign(paragraph, "ins", author);
    Node run = paragraph.getOwnerDocument().adoptNode(Runs.like(cursor.look));
    NewDocument.write((Element) insertion.appendChild(run), text);
    Xml.putBefore(cursor.place, insertion);
    return insertion;
  }

  /** The new mark is the tracked one, so rejecting it leaves the old paragraph with its look. */
  private void breakParagraph(Cursor cursor) {
    Element paragraph = Runs.enclosing("p", cursor.place);
    while (!cursor.place.getParentNode().equals(paragraph)) {
      stepOut(cursor.place);
    }
    List<Element> head = new ArrayList<>();
    for (Node node = cursor.place; node != null; node = node.getPreviousSibling()) {
      if (node instanceof Element element && !Xml.is(element, "pPr")) {
        head.add(0, element);
      }
    }
    boolean atEnd = !holdsOldText(Xml.children(paragraph).stream().filter(e -> !head.contains(e)));
    boolean goesAfter = atEnd && Xml.nextParagraph(paragraph).isPresent();
    boolean isNew = goesAfter || !holdsOldText(head.stream());
    Element model =
        isNew && cursor.look.getParentNode() != null ? Runs.enclosing("p", cursor.look) : paragraph;
    Element added = Xml.create(paragraph, "p");
    Xml.child(model, "pPr")
        .ifPresent(
            look -> added.appendChild(added.getOwnerDocument().adoptNode(Runs.untracked(look))));
    trackMark(added, "ins");
    if (goesAfter) {
      Xml.putAfter(paragraph, added);
      added.appendChild(cursor.place);
    } else {
      Xml.putBefore(paragraph, added);
      head.forEach(added::appendChild);
    }
  }

  /** Moves a place out of a link or a content control, which is cut in two if words follow. */
  private static void stepOut(Node place) {
    Element around = (Element) place.getParentNode();
    List<Element> rest =
        Stream.iterate(Xml.next(place), Optional::isPresent, each -> each.flatMap(Xml::next))
            .flatMap(Optional::stream)
            .toList();
    if (!rest.isEmpty()) {
      Node second = around.cloneNode(false);
      rest.forEach(second::appendChild);
      Xml.putAfter(around, second);
    }
    Xml.putAfter(around, place);
  }

  private static boolean holdsOldText(Stream<Element> content) {
    return content.anyMatch(each -> !Xml.is(each, "ins") && !each.getTextContent().isBlank());
  }

  /** The schema fixes the order of properties, and Word refuses a file that breaks it. */
  private void trackMark(Element paragraph, String change) {
    if (Xml.child(paragraph, "pPr").isEmpty()) {
      paragraph.insertBefore(Xml.create(paragraph, "pPr"), paragraph.getFirstChild());
    }
    Element properties = Xml.child(paragraph, "pPr").orElseThrow();
    if (Xml.child(properties, "rPr").isEmpty()) {
      properties.insertBefore(
          Xml.create(paragraph, "rPr"),
          Xml.child(properties, "sectPr")
              .or(() -> Xml.child(properties, "pPrChange"))
              .orElse(null));
    }
    Element mark = Xml.child(properties, "rPr").orElseThrow();
    mark.insertBefore(authored.sign(paragraph, change, author), mark.getFirstChild());
  }
}
