package emendo.workspace.word;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import emendo.review.Limits;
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

  /** Who has tracked changes in it. */
  public NavigableSet<String> revisers() {
    return authors(stories().stream().flatMap(story -> TrackedChanges.in(story).stream()));
  }

  /** Who has comments in it. */
  public NavigableSet<String> commenters() {
    return authors(comments());
  }

  /** Whether {@code emendo annotate} wrote it. */
  public boolean isFeedback() {
    return allComments().anyMatch(WordFile::isEmendos);
  }

  public Layout layOut(View view) {
    List<Element> stories = stories();
    stories.forEach(story -> TrackedChanges.settle(story, view));
    Function<Element, String> labels =
        view.numbered() ? new Numbering(parts)::label : paragraph -> "";
    Layout layout = TextReader.read(stories, labels);
    Limits.checkSize(name, layout.text());
    return layout;
  }

  public WordProse prose(View view) {
    Layout layout = layOut(view);
    return new WordProse(
        layout.text(),
        layout.paragraphs().stream().map(paragraph -> paragraph.span().start()).toList(),
        comments()
            .filter(comment -> view.counts(TrackedChanges.author(comment)))
            .map(comment -> read(comment, layout))
            .toList(),
        view);
  }

  /** Takes every other comment out of the file. */
  public void keepComments(List<Comment> kept) {
    Set<String> ids = kept.stream().map(Comment::id).collect(toSet());
    Stream.concat(stories().stream(), parts.parts("comments").stream())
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
