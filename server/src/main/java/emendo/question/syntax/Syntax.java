package emendo.question.syntax;

import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Parser;
import emendo.text.Phrase;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * The constituents and clauses of a sentence, without what it says in brackets.
 *
 * @param clauses the main clauses
 */
public record Syntax(Phrase tree, List<Clause> clauses) {
  public static Syntax of(Sentence sentence) {
    List<Token> tokens = withoutAsides(sentence.tokens());
    Phrase tree = Parser.parse(tokens);
    if (oddities(tree) > 0) {
      Phrase retagged = Parser.retagAndParse(tokens);
      tree = oddities(retagged) < oddities(tree) ? retagged : tree;
    }
    return new Syntax(tree, ClauseReader.read(Chunker.chunks(tree)));
  }

  private static List<Token> withoutAsides(List<Token> tokens) {
    List<Token> kept = new ArrayList<>();
    int depth = 0;
    int start = Math.max(Words.verdictLength(tokens), headingLength(tokens));
    while (start < tokens.size() - 1 && isConnective(tokens, start)) {
      start++;
    }
    for (Token token : tokens.subList(start, tokens.size())) {
      if (token.word().matches("[(\\[]")) {
        depth++;
      } else if (token.word().matches("[)\\]]")) {
        depth = Math.max(0, depth - 1);
      } else if (depth == 0 && !token.word().matches("\"|``?|''")) {
        kept.add(token);
      }
    }
    return kept.stream().anyMatch(Words::isWord) ? kept : tokens;
  }

  /** "Advantage: it is faster". */
  private static int headingLength(List<Token> tokens) {
    int words =
        (int)
            tokens.stream()
                .takeWhile(token -> !token.word().equals(":") && !Words.isFinite(token))
                .count();
    return words < tokens.size() - 1 && tokens.get(words).word().equals(":") ? words + 1 : 0;
  }

  /** An opening "so", "so that" or "because" ties the sentence to another, or to the prompt. */
  private static boolean isConnective(List<Token> tokens, int i) {
    String word = Words.lower(tokens.get(i));
    return word.matches("so|and|but")
        || (word.equals("that") && i > 0 && Words.lower(tokens.get(i - 1)).equals("so"))
        || (word.equals("because")
            && tokens.stream().skip(i).noneMatch(token -> token.word().equals(",")));
  }

  /** Counts the signs of a wrong tag. */
  private static long oddities(Phrase tree) {
    List<Token> tokens = tree.tokens();
    boolean verbless = !Words.isBarePhrase(tokens) && tokens.stream().noneMatch(Words::isVerb);
    long impossibleVerbs =
        tokens.stream()
            .filter(
                token ->
                    token.tag().startsWith("VB")
                        && !token.word().startsWith("'")
                        && !Words.canBe(token, token.tag().equals("VBP") ? "VB" : token.tag())
                        && !token.lemma().equals("be"))
            .count();
    return impossibleVerbs + (verbless ? 1 : 0) + (tree.is("S", "NP", "FRAG", "SBAR") ? 0 : 1);
  }
}
