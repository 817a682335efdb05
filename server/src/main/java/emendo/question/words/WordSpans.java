package emendo.question.words;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;
import java.util.regex.Pattern;

/** Words as a reader counts them: "didn't", "-5°C" and "40%" are one each. */
@Internal
public final class WordSpans {
  private static final Pattern WORD =
      Pattern.compile(
          "(?:[-−+](?=\\d))?\\p{Sc}?[\\p{L}\\p{N}](?:[^\\s\\p{Z}—]*[\\p{L}\\p{N}\\p{M}])?[%°]?");

  private WordSpans() {}

  public static List<Span> of(String text) {
    return WORD.matcher(text).results().map(word -> new Span(word.start(), word.end())).toList();
  }
}
