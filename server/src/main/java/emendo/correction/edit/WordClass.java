package emendo.correction.edit;

import emendo.text.Token;
import java.util.Set;

/** A coarse part of speech: the words of one class can stand in each other's place. */
public enum WordClass {
  NOUN,
  VERB,
  ADJECTIVE,
  ADVERB,
  NUMBER,
  AUXILIARY,
  TO,
  PREPOSITION,
  DETERMINER,
  PRONOUN,
  CONJUNCTION,
  NEGATION,
  POSSESSIVE,
  PUNCTUATION;

  private static final Set<String> AUXILIARIES = Set.of("be", "have", "do");

  public static WordClass of(Token token) {
    if (token.lemma().equals("not")) {
      return NEGATION;
    }
    return switch (token.tag()) {
      case "POS" -> POSSESSIVE;
      case "MD" -> AUXILIARY;
      case "VB", "VBD", "VBG", "VBN", "VBP", "VBZ" ->
          AUXILIARIES.contains(token.lemma()) ? AUXILIARY : VERB;
      case "JJ", "JJR", "JJS" -> ADJECTIVE;
      case "RB", "RBR", "RBS" -> ADVERB;
      case "CD" -> NUMBER;
      case "TO" -> TO;
      case "IN", "RP" -> PREPOSITION;
      case "DT", "PDT", "PRP$" -> DETERMINER;
      case "PRP", "WP", "WP$", "WDT", "EX" -> PRONOUN;
      case "CC", "WRB" -> CONJUNCTION;
      default -> Character.isLetterOrDigit(token.word().codePointAt(0)) ? NOUN : PUNCTUATION;
    };
  }

  /** Whether its words carry the meaning of a sentence rather than its grammar. */
  public boolean isContent() {
    return compareTo(NUMBER) <= 0;
  }
}
