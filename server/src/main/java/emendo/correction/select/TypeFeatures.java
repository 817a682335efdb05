package emendo.correction.select;

import static emendo.correction.edit.Features.at;
import static emendo.correction.edit.Features.classes;
import static emendo.correction.edit.Features.shapes;
import static emendo.correction.edit.Features.tags;
import static emendo.correction.edit.Features.words;

import emendo.correction.align.Region;
import emendo.correction.edit.Features;
import emendo.correction.edit.Likeness;
import emendo.correction.edit.SentencePair;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.type.TypeRules;
import emendo.text.Dictionary;
import emendo.text.Spelling;
import emendo.text.Token;
import java.util.List;

/** What the trained type selector sees of a correction. */
public final class TypeFeatures {
  private static final int ENDING = 3;
  private static final int MOST_WORDS = 8;

  private TypeFeatures() {}

  public static List<String> of(SentencePair pair, Region correction) {
    // Annotators differ in how many unchanged words they take in, so those must not count.
    Region core = pair.withoutCommonEdges(correction);
    Region region = core.isEmpty() ? correction : core;
    List<Token> old = pair.removed(region);
    List<Token> fresh = pair.added(region);
    String operation = old.isEmpty() ? "missing" : fresh.isEmpty() ? "unnecessary" : "replaced";
    Difference difference = Difference.of(pair.change(region));
    String rule = TypeRules.select(difference);
    Features features = new Features();
    features.add("rule", rule);
    features.add("lengths", Math.min(old.size(), 4), Math.min(fresh.size(), 4));
    features.add("rule-lengths", rule, Math.min(old.size(), 3), Math.min(fresh.size(), 3));
    features.add("rule-classes", rule, classes(old), classes(fresh));
    features.add("words", words(old), words(fresh));
    features.add(
        "lemmas", Features.sequence(old, Token::lemma), Features.sequence(fresh, Token::lemma));
    features.add("tags", tags(old), tags(fresh));
    features.add("classes", classes(old), classes(fresh));
    features.add("shapes", shapes(old), shapes(fresh));
    addSide("old", operation, rule, old, features);
    addSide("new", operation, rule, fresh, features);
    addNeighbours("before", at(pair.revised(), region.revisedFrom() - 1), rule, features);
    addNeighbours("after", at(pair.revised(), region.revisedTo()), rule, features);
    String change = shapes(old) + ">" + shapes(fresh);
    features.add("change-before", change, tags(at(pair.revised(), region.revisedFrom() - 1)));
    features.add("change-after", change, tags(at(pair.revised(), region.revisedTo())));
    if (!old.isEmpty() && !fresh.isEmpty()) {
      addSpelling(old.get(old.size() - 1), fresh.get(fresh.size() - 1), rule, features);
    }
    addCues(difference.fix(), rule, features);
    return features.names();
  }

  /** The words further off that decide a form: "one of my best [friend -> friends]". */
  private static void addCues(Phrase fix, String rule, Features features) {
    Term word = fix.last();
    Term lead =
        fix.first()
            .previous(
                term -> term.tagged("JJ", "RB") || (term.tag().equals("NN") && word.isNoun()));
    features.add("lead", rule, lead.lower(), word.tag());
    features.add("lead-before", rule, lead.previous().lower(), lead.tag());
    features.add("lead-tags", rule, lead.previous().tag(), lead.tag(), word.tag());
    features.add("lead-lemma", rule, lead.lower(), word.lemma());
    features.add("after-tags", rule, word.tag(), fix.after().tag(), fix.after().next().tag());
  }

  private static void addSide(
      String side, String operation, String rule, List<Token> tokens, Features features) {
    features.add(side, operation, words(tokens));
    features.add("rule-words", side, rule, words(tokens));
    features.add("side-tags", side, operation, tags(tokens));
    for (Token token : tokens.subList(0, Math.min(tokens.size(), MOST_WORDS))) {
      features.add("has-lemma", side, operation, Features.sequence(List.of(token), Token::lemma));
      features.add("has-tag", side, operation, token.tag());
    }
  }

  private static void addNeighbours(
      String where, List<Token> next, String rule, Features features) {
    features.add("neighbour-word", where, rule, words(next));
    features.add("neighbour-tag", where, rule, tags(next));
  }

  private static void addSpelling(Token old, Token fresh, String rule, Features features) {
    String one = Features.word(old);
    String other = Features.word(fresh);
    boolean known = Dictionary.isWord(one);
    int stem = 0;
    while (stem < Math.min(one.length(), other.length())
        && one.charAt(stem) == other.charAt(stem)) {
      stem++;
    }
    Likeness likeness = Likeness.of(old, fresh);
    features.add("likeness", likeness, known, fresh.tag());
    features.add("distance", Math.min(Spelling.distance(one, other), 5), known, rule);
    features.add("difference", (int) (5 * Spelling.difference(one, other)), known);
    features.add("stem", Math.min(stem, 6), known, rule);
    features.add("endings", ending(one), ending(other));
    features.addIf(stem > 2, "suffixes", one.substring(stem), other.substring(stem));
  }

  private static String ending(String word) {
    return word.substring(Math.max(0, word.length() - ENDING));
  }
}
