package emendo.question.syntax;

import emendo.question.words.Words;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A group of verbs with its adverbs and particle: "is still trying to pick up".
 *
 * @param shared auxiliaries that it takes from an earlier verb: "is" in "is singing and dancing"
 * @deprecated with {@link Syntax}.
 */
@Deprecated
public record Verb(List<Token> shared, List<Token> tokens) {
  private static final Set<String> STATES = WordLists.set("verbs_of_state");

  private static final Set<String> REPORTING = WordLists.set("verbs_of_reporting");
  private static final Set<String> GIVING = WordLists.set("verbs_of_giving");

  public List<Token> all() {
    return Stream.concat(shared.stream(), tokens.stream()).toList();
  }

  public Token first() {
    return verbs().get(0);
  }

  public Token main() {
    return verbs().get(verbs().size() - 1);
  }

  public boolean isFinite() {
    return !Words.hasTag(first(), "VBG", "VBN");
  }

  /** Whether its first verb can stand before the subject in a question. */
  public boolean hasOperator() {
    Token first = first();
    boolean helps =
        first.lemma().matches("have|do")
            && verbs().size() > 1
            && tokens.stream().noneMatch(token -> token.word().equals("to"));
    return isFinite() && (Words.hasTag(first, "MD") || first.lemma().equals("be") || helps);
  }

  public boolean isCopula() {
    return main().lemma().equals("be") || onlyLocates();
  }

  /** "Is located in" says no more than "is in". */
  public boolean onlyLocates() {
    return isFinite() && isPassive() && main().lemma().matches("contain|locate|situate");
  }

  /** Whether what follows describes the subject: "stays the same". */
  public boolean isLinking() {
    return main().lemma().matches("be|stay|remain|become|seem");
  }

  /** Whether it can take a clause that tells what is said, known or meant. */
  public boolean reports() {
    return REPORTING.contains(main().lemma());
  }

  /** Whether its object may do something in turn: "makes the water flow". */
  public boolean causes() {
    return main().lemma().matches("make|let|cause|allow");
  }

  public boolean takesTwoObjects() {
    return GIVING.contains(main().lemma());
  }

  public boolean isState() {
    return STATES.contains(main().lemma());
  }

  public boolean isNegated() {
    return all().stream().anyMatch(Words::isNegation);
  }

  public boolean isPassive() {
    List<Token> verbs = verbs();
    return verbs.size() == 1
        ? Words.hasTag(main(), "VBN")
        : Words.hasTag(main(), "VBN", "VBD")
            && verbs.get(verbs.size() - 2).lemma().matches("be|get");
  }

  public boolean isProgressive() {
    return verbs().stream()
        .limit(first().lemma().equals("be") ? 2 : 1)
        .anyMatch(verb -> Words.hasTag(verb, "VBG"));
  }

  public boolean isPast() {
    return Words.hasTag(first(), "VBD");
  }

  private List<Token> verbs() {
    return all().stream().filter(Words::isVerb).toList();
  }
}
