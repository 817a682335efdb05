package emendo.question.words;

import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The sentences of one text that bear on a sentence of another, as few as a model reads well. */
public final class Passage {
  private static final int MOST_CHARACTERS = 400;
  private static final int MOST_SENTENCES = 3;

  private final List<Sentence> byRelevance;
  private final List<Token> tokens;
  private final Vocabulary vocabulary;

  private Passage(List<Sentence> byRelevance) {
    this.byRelevance = byRelevance;
    tokens =
        Sentence.tokensOf(
            byRelevance.stream().sorted(Comparator.comparing(Sentence::span)).toList());
    vocabulary = new Vocabulary(tokens);
  }

  /** All of a short text; of a long one, the sentences that share most words with the topic. */
  public static Passage about(List<Token> topic, List<Sentence> text) {
    List<Token> words = Words.content(topic);
    record Scored(Sentence sentence, long shared) {}
    List<Scored> scored = new ArrayList<>();
    for (Sentence sentence : text) {
      scored.add(
          new Scored(sentence, words.stream().filter(sentence.vocabulary()::expresses).count()));
    }
    scored.sort(Comparator.comparingLong(Scored::shared).reversed());
    List<Sentence> chosen = new ArrayList<>();
    int length = 0;
    boolean brief =
        text.stream().mapToInt(sentence -> sentence.text().length() + 1).sum() <= MOST_CHARACTERS;
    for (Scored next : scored) {
      int more = next.sentence().text().length() + 1;
      boolean bears = brief || (next.shared() > 0 && chosen.size() < MOST_SENTENCES);
      if (chosen.isEmpty() || (bears && length + more <= MOST_CHARACTERS)) {
        chosen.add(next.sentence());
        length += more;
      }
    }
    return new Passage(chosen);
  }

  public boolean isEmpty() {
    return tokens.isEmpty();
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public List<Token> tokens() {
    return tokens;
  }

  /** The sentence that bears on the topic most; the passage must not be empty. */
  public Sentence nearest() {
    return byRelevance.get(0);
  }

  /** Whether one of its sentences has the same words as another, in the same order. */
  public boolean repeats(Sentence other) {
    return byRelevance.stream().anyMatch(sentence -> spelled(sentence).equals(spelled(other)));
  }

  private static List<String> spelled(Sentence sentence) {
    return sentence.tokens().stream().filter(Words::isWord).map(Words::lower).toList();
  }

  /** What the models read, with its spelling mended. */
  public String text() {
    return Words.join(tokens);
  }

  /** The tokens that lie in a span of {@link #text}. */
  public List<Token> within(Span part) {
    String text = text();
    List<Token> found = new ArrayList<>();
    int at = 0;
    for (Token token : tokens) {
      int start = text.indexOf(token.word(), at);
      at = start + token.word().length();
      if (part.overlaps(new Span(start, at))) {
        found.add(token);
      }
    }
    return found;
  }
}
