package emendo.workspace.word;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import emendo.review.Limits;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** An open Word file. Reading its text settles its tracked changes, so each gives one view. */
public final class WordFile {
  public static final int MOST_BYTES = Archives.MOST_BYTES;

  private final String name;
  private final WordPackage parts;

  public WordFile(String name, byte[] bytes) {
    this.name = name;
    parts = WordPackage.open(name, bytes);
  }

  public WordPackage parts() {
    return parts;
  }

  /** Who has tracked changes in it, Emendo aside. */
  public NavigableSet<String> revisers() {
    return authors(changes().filter(change -> !TrackedChanges.isSuggestion(change)));
  }

  /**
   * How many of Emendo's suggestions wait in it. Tracked changes that follow one another are one.
   */
  @Internal
  public int suggestionCount() {
    Set<Element> all = changes().filter(TrackedChanges::isSuggestion).collect(toSet());
    return (int)
        all.stream().filter(change -> Xml.next(change).filter(all::contains).isEmpty()).count();
  }

  /** Its text with every change accepted, Emendo's too. */
  @Internal
  public String textWithSuggestions() {
    changes().forEach(change -> change.removeAttributeNS(change.getNamespaceURI(), "author"));
    return layOut(View.FINAL).text();
  }

  private Stream<Element> changes() {
    return stories().stream().flatMap(story -> TrackedChanges.in(story).stream());
  }

  /** Who has comments in it. */
  public NavigableSet<String> commenters() {
    return authors(comments());
  }

  /** Who wrote one of its comments. */
  @Internal
  public String authorOf(Comment comment) {
    return String.join(
        ", ", authors(comments().filter(each -> Xml.attribute(each, "id").equals(comment.id()))));
  }

  /** Whether {@code emendo annotate} wrote it. */
  public boolean isFeedback() {
    return allComments().anyMatch(WordFile::isEmendos);
  }

  public Layout layOut(View view) {
    List<Element> stories = stories();
    Set<String> gone = notesReferredTo();
    stories.forEach(story -> TrackedChanges.settle(story, view));
    gone.removeAll(notesReferredTo());
    parts.parts("footnotes", "endnotes").stream()
        .flatMap(part -> Xml.children(part).stream())
        .filter(note -> gone.contains(Xml.name(note) + "Reference" + Xml.attribute(note, "id")))
        .forEach(Xml::remove);
    Function<Element, String> labels =
        view.numbered() ? new Numbering(parts)::label : paragraph -> "";
    Layout layout = TextReader.read(stories, labels);
    Limits.checkSize(name, layout.text());
    return layout;
  }

  public WordProse prose(View view) {
    Layout layout = layOut(view);
    CommentThreads threads = new CommentThreads(parts);
    return new WordProse(
        layout.text(),
        layout.paragraphs().stream().map(paragraph -> paragraph.span().start()).toList(),
        comments()
            .filter(comment -> view.counts(TrackedChanges.author(comment)))
            .filter(comment -> !threads.isResolved(comment))
            .map(comment -> read(comment, layout))
            .toList(),
        view,
        view.numbered() ? listItems(layout) : List.of(),
        Highlights.in(layout),
        layout.paragraphs().stream()
            .filter(
                paragraph ->
                    !paragraph
                        .element()
                        .getOwnerDocument()
                        .equals(parts.document().getOwnerDocument()))
            .mapToInt(footnote -> footnote.span().start())
            .findFirst()
            .orElse(layout.text().length()));
  }

  private List<Span> listItems(Layout layout) {
    Numbering numbering = new Numbering(parts);
    return layout.paragraphs().stream()
        .filter(paragraph -> numbering.isUnlabelledItem(paragraph.element()))
        .map(Layout.Placed::span)
        .toList();
  }

  /** Takes every other comment out of the file. */
  public void keepComments(List<Comment> kept) {
    Set<String> ids = kept.stream().map(Comment::id).collect(toSet());
    CommentThreads threads = new CommentThreads(parts);
    allComments().filter(each -> !ids.contains(Xml.attribute(each, "id"))).forEach(threads::forget);
    Stream.concat(stories().stream(), parts.parts("comments", "header", "footer").stream())
        .flatMap(
            part ->
                Xml.below(
                    part, "comment", "commentRangeStart", "commentRangeEnd", "commentReference")
                    .stream())
        .filter(element -> !ids.contains(Xml.attribute(element, "id")))
        .forEach(Xml::remove);
  }

  private static Comment read(Element comment, Layout layout) {
    String id = Xml.attribute(comment, "id");
    String text = TextReader.read(List.of(comment), paragraph -> "").text();
    return new Comment(id, text.strip().replaceAll("\\s+", " "), layout.commented().get(id));
  }

  /** A footnote comes and goes with its number in the text. */
  private Set<String> notesReferredTo() {
    return Xml.below(parts.document(), "footnoteReference", "endnoteReference").stream()
        .map(reference -> Xml.name(reference) + Xml.attribute(reference, "id"))
        .collect(toCollection(TreeSet::new));
  }

  private List<Element> stories() {
    return Stream.concat(Stream.of(parts.document()), parts.parts("footnotes", "endnotes").stream())
        .toList();
  }

  private Stream<Element> comments() {
    return allComments().filter(comment -> !isEmendos(comment));
  }

  private Stream<Element> allComments() {
    return parts.parts("comments").stream().flatMap(part -> Xml.children(part).stream());
  }

  private static boolean isEmendos(Element comment) {
    return TrackedChanges.author(comment).equals(Comment.EMENDO);
  }

  private static NavigableSet<String> authors(Stream<Element> elements) {
    return elements.map(TrackedChanges::author).collect(toCollection(TreeSet::new));
  }
}
