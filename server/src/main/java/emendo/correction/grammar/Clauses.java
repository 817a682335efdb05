package emendo.correction.grammar;

import static emendo.correction.grammar.WordList.AUXILIARIES;
import static emendo.correction.grammar.WordList.INDEFINITE_PRONOUNS;
import static emendo.correction.grammar.WordList.QUESTION_WORDS;
import static emendo.correction.grammar.WordList.SUBJECT_PRONOUNS;
import static emendo.correction.grammar.WordList.SUBORDINATORS;

import java.util.Optional;

/** Finds the edges and the subject of a clause by its tags, where they are plain to see. */
public final class Clauses {
  private Clauses() {}

  /** Whether a subject starts here, with its verb straight after it. */
  public static boolean startsAt(Term term) {
    if (term.in(SUBJECT_PRONOUNS) || term.tagged("EX")) {
      return term.next(Term::isAdverb).isVerb();
    }
    return term.tagged("DT", "PRP$", "NN") && term.next(t -> t.tagged("NN", "JJ")).isFinite();
  }

  /** The sentence from its first word to this one; nothing if that is out of reach. */
  public static Optional<Phrase> sentenceUpTo(Term last) {
    Term first = last.startsSentence() ? last : last.findBefore(Term::startsSentence);
    return first.exists() ? Optional.of(first.through(last)) : Optional.empty();
  }

  /** The mark that ends the sentence, or a term that does not exist. */
  public static Term endOfSentence(Term term) {
    return term.findAfter(t -> t.is(".", "?", "!"));
  }

  /** A "not" or another negative word earlier in the clause, or a term that does not exist. */
  public static Term negationBefore(Term term) {
    Term found =
        term.findBefore(
            t ->
                t.in(WordList.NEGATIVES)
                    || (t.in(SUBJECT_PRONOUNS) && startsAt(t))
                    || isBoundary(t));
    return found.in(WordList.NEGATIVES) ? found : Term.NONE;
  }

  /**
   * The word that a verb agrees with: a pronoun, or the head of a noun phrase. In "the price of the
   * tickets is" that is "price". Subjects joined by "and" have no one head.
   */
  public static Optional<Term> subjectOf(Term verb) {
    Term before = verb.previous(t -> t.isAdverb() && !t.is("there"));
    if (before.is("there")) {
      return NounPhrases.headAfter(verb.next(t -> t.isAdverb() || t.tagged("DT", "CD")).previous())
          .filter(noun -> !noun.next().is("of", "and", ",", "'s"));
    }
    if (verb.in(AUXILIARIES) && (verb.startsSentence() || before.in(QUESTION_WORDS))) {
      Term after = verb.next(t -> t.is("n't"));
      if (after.in(SUBJECT_PRONOUNS)) {
        return Optional.of(after);
      }
    }
    if (before.is("who", "which", "that") && before.previous().isNoun()) {
      // In "the prices of the hotel which are", either noun could be meant.
      Term noun = before.previous();
      return Optional.of(noun).filter(n -> !NounPhrases.start(n).previous().is("of", "and", "or"));
    }
    if (before.in(SUBJECT_PRONOUNS)
        || before.in(INDEFINITE_PRONOUNS)
        || before.is("this", "these", "those")) {
      Term earlier = before.previous();
      boolean joined = earlier.is("and", "or") && !before.is("it") && !hasVerbBefore(earlier);
      return joined || earlier.is("of", "to", "for", "with") || earlier.tagged("VBG")
          ? Optional.empty()
          : Optional.of(before);
    }
    return headOfSubject(before);
  }

  /** A subject of two nouns: "my brother and his wife". */
  public static Optional<Phrase> jointSubjectOf(Term verb) {
    Term second = verb.previous(Term::isAdverb);
    Term and = second.isNoun() ? NounPhrases.start(second).previous() : second.previous();
    Term start = NounPhrases.start(and.previous());
    boolean joint =
        (second.isNoun() || second.is("i"))
            && and.is("and")
            && and.previous().isNoun()
            && opensClause(start.previous());
    return joint ? Optional.of(start.through(second)) : Optional.empty();
  }

  private static Optional<Term> headOfSubject(Term last) {
    Term noun = last;
    for (int phrases = 0; phrases < 3 && (noun.isNoun() || noun.is("one")); phrases++) {
      Term start = NounPhrases.start(noun);
      Term before = start.previous();
      if (start.through(noun).any(t -> t.hasForm("VBG"))) {
        break;
      }
      if (opensClause(before)) {
        boolean counts = noun.is("lot", "lots", "number", "couple", "majority", "rest", "plenty");
        return counts ? Optional.empty() : Optional.of(noun);
      }
      if (!before.in(WordList.PREPOSITIONS)) {
        break;
      }
      noun = before.previous();
    }
    return Optional.empty();
  }

  private static boolean opensClause(Term before) {
    return !before.exists()
        || before.is(".", "!", "?", ";", ":", "but", "so", "where", "why", "how")
        || before.in(SUBORDINATORS)
        || (before.is("that") && before.tagged("IN"))
        || (before.isVerb() && before.isFormOf("think", "hope", "believe"))
        || (before.is("and")
            && (before.previous().is(",") || before.previous().tagged("JJ", "RB", "VB")))
        || (before.is(",") && (!before.previous().isNoun() || endsOpeningPhrase(before)));
  }

  /** "In my town," and "When I go to town,": what follows is no item of a list. */
  private static boolean endsOpeningPhrase(Term comma) {
    return sentenceUpTo(comma.previous())
        .filter(opening -> opening.first().tagged("IN", "WRB") && !opening.any(t -> t.is(",")))
        .isPresent();
  }

  /** Whether a sentence opens with "However" or "First of all", and that ends here. */
  public static boolean isIntroduction(Term last) {
    return sentenceUpTo(last)
        .filter(
            opening ->
                opening.in(WordList.LINKING_ADVERBS)
                    || (opening.size() == 1 && last.isAdverb() && last.lower().endsWith("ly")))
        .isPresent();
  }

  /** Whether the sentence has had a verb with a tense by this point. */
  public static boolean hasVerbBefore(Term term) {
    return term.findBefore(t -> t.isFinite() || t.is(".", "!", "?")).isFinite();
  }

  /** Whether one clause may end and another begin at this term. */
  public static boolean isBoundary(Term term) {
    return (term.isPunctuation() && !term.is("-", "'", "\""))
        || term.tagged("CC", "W")
        || term.in(SUBORDINATORS)
        || term.is("that", "so");
  }
}
