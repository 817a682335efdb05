package emendo.question.ask;

import emendo.question.coverage.Standing;
import emendo.question.gap.Fact;
import emendo.text.Token;
import java.util.List;

/**
 * A fact of the reference that the answer seems to lack.
 *
 * @param wanted the words that the student has yet to give, which no question may use
 * @param cost the lower, the sooner it is asked about
 */
record Gap(Standing standing, Fact fact, List<Token> wanted, double cost) {
  List<Token> expected() {
    return standing.sentence().within(fact.span());
  }
}
