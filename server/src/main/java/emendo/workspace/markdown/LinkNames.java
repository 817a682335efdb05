package emendo.workspace.markdown;

import emendo.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;

/**
 * The names of link targets that nothing uses. A tutor who corrects "[my freind]" leaves one
 * behind, and means the brackets to stay a link.
 */
record LinkNames(List<String> unused) {
  private static final Pattern BRACKETS = Pattern.compile("\\[([^\\[\\]]{1,100}+)]");
  private static final int MOST = 50;
  private static final double MOST_DIFFERENCE = 0.5;

  static LinkNames in(String source, Node document) {
    List<String> names = new ArrayList<>();
    for (Node block = document.getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof LinkReferenceDefinition target && !isCitation(target.getLabel())) {
        names.add(fold(target.getLabel()));
      }
    }
    if (names.isEmpty()) {
      return new LinkNames(names);
    }
    Map<String, Long> uses =
        BRACKETS
            .matcher(source)
            .results()
            .collect(Collectors.groupingBy(each -> fold(each.group(1)), Collectors.counting()));
    return new LinkNames(
        names.stream().filter(name -> uses.getOrDefault(name, 0L) == 1).limit(MOST).toList());
  }

  /** "[1]" is read with its brackets, whether it has a target or not. */
  static boolean isCitation(String name) {
    return name.codePoints().noneMatch(Character::isLetter);
  }

  boolean hasOneLike(String words) {
    return unused.stream()
        .anyMatch(name -> Spelling.difference(name, fold(words)) <= MOST_DIFFERENCE);
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
