package emendo.workspace.school;

import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.TextFiles;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The page that Moodle makes of what a student typed into it, as plain text. */
@Internal
public final class OnlineText implements NodeVisitor {
  private static final Set<String> BLOCKS =
      Set.of("p", "div", "li", "td", "th", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6");

  private final StringBuilder text = new StringBuilder();
  private String number = "";

  private OnlineText() {}

  public static String read(Path file) {
    OnlineText reader = new OnlineText();
    Jsoup.parse(TextFiles.read(file)).body().traverse(reader);
    return reader
        .text
        .toString()
        .lines()
        .map(line -> line.replaceAll("\\h+", " ").strip())
        .collect(Collectors.joining("\n"))
        .replaceAll("\\n{3,}", "\n\n")
        .strip();
  }

  /** Moodle writes the page for a student who typed nothing too. */
  public static boolean isBlank(Path file) {
    try {
      return read(file).isEmpty();
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof TextNode words) {
      if (!words.isBlank()) {
        text.append(number);
        number = "";
      }
      text.append(words.parentNameIs("pre") ? words.getWholeText() : words.text());
    } else if (node.nameIs("br")) {
      text.append('\n');
    } else if (node instanceof Element item && item.nameIs("li") && item.parentNameIs("ol")) {
      // The numbers of a worksheet's answers are in no text of the page.
      String start = Objects.requireNonNull(item.parent()).attr("start");
      int first = start.matches("\\d{1,3}") ? Integer.parseInt(start) : 1;
      number = (first + item.elementSiblingIndex()) + ". ";
    }
    part(node);
  }

  @Override
  public void tail(Node node, int depth) {
    if (node.nameIs("li")) {
      number = "";
    }
    part(node);
  }

  private void part(Node node) {
    if (BLOCKS.contains(node.normalName())) {
      text.append("\n\n");
    }
  }
}
