package emendo.question.syntax;

import emendo.question.words.Sentence;
import emendo.text.Parser;
import emendo.text.Phrase;
import java.util.List;

/**
 * The constituents and clauses of a sentence.
 *
 * @param clauses the main clauses
 * @deprecated no question is built from a parse; {@link Parser} gives the constituents.
 */
@Deprecated
public record Syntax(Phrase tree, List<Clause> clauses) {
  public static Syntax of(Sentence sentence) {
    Phrase tree = Parser.parse(sentence.tokens());
    return new Syntax(tree, ClauseReader.read(tree));
  }
}
