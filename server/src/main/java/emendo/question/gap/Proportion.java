package emendo.question.gap;

import emendo.question.words.Words;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Asks about "the more it rains, the higher the river", which has no main clause to reword. */
final class Proportion {
  private Proportion() {}

  static Optional<Fact> find(List<Token> sentence) {
    int[] halves =
        IntStream.range(0, sentence.size() - 2).filter(i -> opensHalf(sentence, i)).toArray();
    if (halves.length < 2) {
      return Optional.empty();
    }
    List<Token> cause = sentence.subList(halves[0] + 2, halves[1]);
    List<Token> effect = sentence.subList(halves[1] + 2, sentence.size());
    List<Token> words =
        sentence.subList(halves[0], sentence.size()).stream().filter(Words::isWord).toList();
    List<String> drafts =
        noun(effect)
            .flatMap(
                varies ->
                    noun(cause)
                        .map(
                            with ->
                                Wording.of(
                                    "relation",
                                    Words.hasTag(varies, "NNS") ? "are" : "is",
                                    "the " + varies.word(),
                                    "the " + with.word())))
            .stream()
            .toList();
    List<Token> directions = List.of(sentence.get(halves[0] + 1), sentence.get(halves[1] + 1));
    return Optional.of(
        new Fact(Fact.Topic.STATEMENT, Words.span(words), directions, drafts, "", 0));
  }

  private static boolean opensHalf(List<Token> sentence, int i) {
    return (i == 0 || sentence.get(i - 1).word().equals(","))
        && Words.lower(sentence.get(i)).equals("the")
        && Words.hasTag(sentence.get(i + 1), "JJR", "RBR");
  }

  /** The head of the first noun phrase. */
  private static Optional<Token> noun(List<Token> half) {
    return half.stream()
        .dropWhile(word -> !Words.isNoun(word))
        .takeWhile(Words::isNoun)
        .reduce((earlier, later) -> later);
  }
}
