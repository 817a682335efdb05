package emendo.correction.explanation;

import static emendo.correction.explanation.Wording.when;
import static emendo.correction.grammar.WordList.COLLOCATIONS;
import static emendo.correction.grammar.WordList.OBJECT_PRONOUNS;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.FixedPhrases;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Why one word and not another: its usual partner, or a well-known difference in meaning. */
final class WordChoiceReasons {
  private WordChoiceReasons() {}

  static Optional<String> setPhrase(Difference difference) {
    Phrase draft = difference.draft();
    // A wholly different phrase has another meaning, and is not this one gone wrong.
    return FixedPhrases.completedBy(difference, WordList.SET_PHRASES)
        .or(() -> FixedPhrases.completedBy(difference, WordList.LINKING_ADVERBS))
        .filter(
            phrase ->
                phrase.size() > difference.fix().size()
                    && draft.size() <= 1
                    && difference.fix().size() <= 1)
        .filter(
            phrase -> difference.present().first().tagged("IN", "TO", "DT") || phrase.size() > 3)
        .map(phrase -> Wording.of("choice.set-phrase", phrase));
  }

  static Optional<String> choice(Difference difference) {
    if (!difference.isWordForWord()) {
      return Optional.empty();
    }
    return partner(difference)
        .or(() -> pattern(difference.draft().first(), difference.fix().first()))
        .or(() -> contrast(difference));
  }

  /** I [did -> made] a mistake; [strong -> heavy] rain */
  private static Optional<String> partner(Difference difference) {
    Term old = difference.draft().first();
    Term word = difference.fix().first();
    Term determiner = word.next(t -> t.tagged("DT", "PRP$", "CD") || t.is("lot", "of")).previous();
    return NounPhrases.headAfter(determiner)
        .filter(noun -> COLLOCATIONS.has(word.lemma() + " " + noun.lemma()))
        .filter(noun -> old.isKnown() && !COLLOCATIONS.has(old.lemma() + " " + noun.lemma()))
        .filter(noun -> !old.lemma().equals(word.lemma()))
        .map(
            noun ->
                Wording.of("choice.partner", noun, word.lemma(), word.through(noun), old.lemma()));
  }

  private static Optional<String> pattern(Term old, Term word) {
    Term next = word.next();
    if (old.isFormOf("say") && word.isFormOf("tell") && next.in(OBJECT_PRONOUNS)) {
      return when(!next.is("it"), "choice.tell", word.through(next));
    }
    if (old.isFormOf("tell") && word.isFormOf("say")) {
      return when(next.is("that"), "choice.say", word.through(next));
    }
    if (old.isFormOf("have") && word.isFormOf("be") && next.tagged("CD")) {
      return when(next.next().is("years") && next.next().next().is("old"), "choice.age", word);
    }
    if (old.is("how") && word.is("what")) {
      Term like = word.findAfter(t -> t.is("like") || Clauses.isBoundary(t));
      return when(like.is("like") && !like.isVerb(), "choice.what-like");
    }
    Term main = word.next(Term::isAdverb);
    if (old.isFormOf("be") && word.isFormOf("do") && word.next().is("not", "n't")) {
      return when(main.hasForm("VB") && main.isVerb(), "choice.do", main, word, old);
    }
    if (word.is("either") && old.is("too", "also")) {
      return when(Clauses.negationBefore(word).exists(), "choice.either");
    }
    boolean feeling = word.isAdjective() && old.sharesLemma(word, "VB") && isFeeling(word);
    if (feeling && old.hasForm("VBG") && word.hasForm("VBN")) {
      return Optional.of(Wording.of("choice.feeling", word, old, word));
    }
    return when(
        feeling && old.hasForm("VBN") && word.hasForm("VBG"), "choice.feeling", old, word, word);
  }

  private static boolean isFeeling(Term word) {
    return word.lemmas("VB").stream().anyMatch(WordList.VERBS_OF_FEELING::has);
  }

  /** What the resource has to say about this very pair of words, in either direction. */
  static Optional<String> contrast(Difference difference) {
    String old = name(difference.draft());
    String right = name(difference.fix());
    return Wording.find("contrast." + old + "." + right)
        .or(() -> Wording.find("contrast." + right + "." + old))
        .map(contrast -> Wording.of("choice.contrast", contrast, difference.fix()));
  }

  private static String name(Phrase phrase) {
    Term word = phrase.first();
    boolean inflects = phrase.size() == 1 && word.tagged("NN", "VB") && !word.is("thought");
    return inflects ? word.lemma() : phrase.lower();
  }

  /** The rules know one kind of register: a contraction. */
  static Optional<String> register(Difference difference) {
    Difference written = difference.asWritten();
    return when(
        written.draft().any(t -> t.isClitic() && !t.is("not")),
        "choice.formal",
        written.fix(),
        written.draft());
  }

  /** Although it rained, [but -> ] we went out. */
  static Optional<String> secondLink(Difference difference) {
    Phrase link = difference.draft();
    return Clauses.sentenceUpTo(difference.fix().before())
        .map(Phrase::first)
        .filter(
            first ->
                (link.is("but") && first.is("although", "though"))
                    || (link.is("so") && first.is("because", "as", "since")))
        .map(first -> Wording.of("choice.one-link", first, link));
  }
}
