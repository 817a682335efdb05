package emendo.question.words;

import emendo.text.Dictionary;
import emendo.text.Span;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the layout of notes and lists, whose items often end without a full stop. */
final class Lines {
  private static final Pattern MARKER =
      Pattern.compile(
          "(?m)^\\h*+(?:[-*•●○–](?!\\d)\\h*+|(?:\\d\\d?|[ivx]{1,3}|[a-h](?=\\)))[.):](?!\\d)\\h*+)+(?=\\S)");

  private Lines() {}

  /** The text with spaces in place of bullets and item numbers. */
  static String withoutMarkers(String text) {
    return MARKER.matcher(text).replaceAll(marker -> " ".repeat(marker.group().length()));
  }

  /** Each line that has a marker, without it. */
  static List<Span> marked(String text) {
    return MARKER
        .matcher(text)
        .results()
        .map(marker -> new Span(marker.end(), (text + "\n").indexOf('\n', marker.end())))
        .toList();
  }

  /** Cuts a sentence where a line starts an item, as against carrying on a wrapped one. */
  static List<List<Word>> items(List<Word> sentence, String written) {
    List<List<Word>> items = new ArrayList<>();
    int start = 0;
    for (int i = 1; i < sentence.size(); i++) {
      Word last = sentence.get(i - 1);
      Word next = sentence.get(i);
      String between = written.substring(last.span().end(), next.span().start());
      if (between.contains("\n")
          && (!between.isBlank()
              || last.text().equals(":")
              || opensAfresh(last.text(), next.text()))) {
        items.add(sentence.subList(start, i));
        start = i;
      }
    }
    items.add(sentence.subList(start, sentence.size()));
    return items;
  }

  private static boolean opensAfresh(String last, String next) {
    return next.matches("A|\\p{Lu}\\p{Ll}+")
        && Dictionary.readings(next.toLowerCase(Locale.ROOT)).stream()
            .anyMatch(reading -> !reading.tag().startsWith("NNP"))
        && !last.matches(",|an?|the|of|in|on|at|to|from|by|with|for|and|or");
  }
}
