package emendo.question.ask;

import emendo.question.gap.Wording;
import emendo.question.words.Words;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Help that stops short of the answer: what kind of thing is wanted, and how a word of it starts.
 */
final class Hints {
  private static final int SHORTEST_CLUED_WORD = 3;

  private Hints() {}

  static String of(Gap gap, boolean conflict) {
    List<String> parts = new ArrayList<>();
    if (conflict) {
      parts.add(Wording.of("hint.conflict"));
    }
    parts.add(Wording.of("hint." + gap.fact().topic()));
    parts.add(
        gap.wanted().stream()
            .map(Words::lower)
            .filter(word -> word.length() >= SHORTEST_CLUED_WORD && word.matches("[a-z]+"))
            .max(Comparator.comparingInt(String::length))
            .map(word -> Wording.of("hint.letter", word.substring(0, 1), word.length()))
            .orElse(
                Wording.of("hint.length", gap.expected().stream().filter(Words::isWord).count())));
    List<Token> secret = gap.wanted();
    parts.removeIf(part -> Form.tells(part, secret));
    return parts.isEmpty() ? Wording.of("hint.DETAIL") : String.join(" ", parts);
  }
}
