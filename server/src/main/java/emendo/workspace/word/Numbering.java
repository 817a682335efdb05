package emendo.workspace.word;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Counts the items of automatic lists, whose numbers Word shows and does not store. */
final class Numbering {
  private static final int LONGEST_STYLE_CHAIN = 20;

  private final Map<String, Element> styles = new HashMap<>();
  private final Map<String, Element> lists = new HashMap<>();
  private final Map<String, Element> definitions = new HashMap<>();
  private final Map<String, Element> definitionsByStyle = new HashMap<>();
  private final Map<Element, NavigableMap<Integer, Integer>> counts = new HashMap<>();
  private final Set<Element> restartsMade = new HashSet<>();
  private int outermost = Integer.MAX_VALUE;

  Numbering(WordPackage file) {
    for (Element part : file.parts("styles", "numbering")) {
      for (Element each : Xml.children(part)) {
        switch (Xml.name(each)) {
          case "style" -> styles.put(Xml.attribute(each, "styleId"), each);
          case "num" -> lists.put(Xml.attribute(each, "numId"), each);
          case "abstractNum" -> {
            definitions.put(Xml.attribute(each, "abstractNumId"), each);
            Xml.value(each, "styleLink").ifPresent(style -> definitionsByStyle.put(style, each));
          }
          default -> {}
        }
      }
    }
  }

  /**
   * What stands before the next paragraph, such as "2. ". It is empty for a bullet, a letter and an
   * item of an inner list, none of which starts an answer.
   */
  String label(Element paragraph) {
    Optional<Element> list = setting(paragraph, "numId").map(lists::get);
    int level = setting(paragraph, "ilvl").flatMap(Numbering::number).orElse(0);
    Optional<Element> definition =
        list.flatMap(each -> Xml.value(each, "abstractNumId"))
            .map(definitions::get)
            .map(each -> Xml.value(each, "numStyleLink").map(definitionsByStyle::get).orElse(each));
    if (list.isEmpty() || definition.isEmpty()) {
      return "";
    }
    Optional<Element> override = atLevel(list.get(), "lvlOverride", level);
    return override
        .flatMap(each -> Xml.child(each, "lvl"))
        .or(() -> atLevel(definition.get(), "lvl", level))
        .map(look -> label(look, level, count(definition.get(), level, look, override)))
        .orElse("");
  }

  /** Whether the next paragraph is in a list, and gets no {@link #label}. */
  boolean isUnlabelledItem(Element paragraph) {
    return label(paragraph).isEmpty() && setting(paragraph, "numId").map(lists::get).isPresent();
  }

  private int count(Element definition, int level, Element look, Optional<Element> override) {
    NavigableMap<Integer, Integer> byLevel =
        counts.computeIfAbsent(definition, unused -> new TreeMap<>());
    Optional<String> restart = override.flatMap(each -> Xml.value(each, "startOverride"));
    if (restart.isPresent() && restartsMade.add(override.orElseThrow())) {
      byLevel.remove(level);
    }
    byLevel.tailMap(level, false).clear();
    int start = restart.or(() -> Xml.value(look, "start")).flatMap(Numbering::number).orElse(1);
    return byLevel.merge(level, start, (last, unused) -> last + 1);
  }

  private String label(Element look, int level, int number) {
    if (level > outermost || !Xml.value(look, "numFmt").orElse("decimal").startsWith("decimal")) {
      return "";
    }
    outermost = level;
    String own = "%" + (level + 1);
    return Xml.value(look, "lvlText")
            .filter(
                pattern -> pattern.matches("(Q\\w*+ ?|\\()?" + own + "[.)]|Q\\w*+ ?" + own + ":?"))
            .orElse(own + ".")
            .replace(own, String.valueOf(number))
        + " ";
  }

  /** A paragraph takes from its style, and that style's parents, what it does not set itself. */
  private Optional<String> setting(Element paragraph, String name) {
    Stream<Element> inherited =
        Stream.iterate(
                Xml.value(paragraph, "pPr", "pStyle").map(styles::get),
                Optional::isPresent,
                style -> style.flatMap(each -> Xml.value(each, "basedOn")).map(styles::get))
            .limit(LONGEST_STYLE_CHAIN)
            .flatMap(Optional::stream);
    return Stream.concat(Stream.of(paragraph), inherited)
        .flatMap(each -> Xml.value(each, "pPr", "numPr", name).stream())
        .findFirst();
  }

  private static Optional<Element> atLevel(Element parent, String name, int level) {
    return Xml.children(parent).stream()
        .filter(each -> Xml.is(each, name) && Xml.attribute(each, "ilvl").equals("" + level))
        .findFirst();
  }

  private static Optional<Integer> number(String value) {
    return Optional.of(value).filter(digits -> digits.matches("\\d{1,6}")).map(Integer::valueOf);
  }
}
