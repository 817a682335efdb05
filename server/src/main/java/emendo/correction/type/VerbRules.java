package emendo.correction.type;

import static emendo.correction.grammar.WordList.AUXILIARIES;
import static emendo.correction.grammar.WordList.MODALS;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.VerbGroups;
import emendo.text.Spelling;
import java.util.List;
import java.util.Optional;

/** One verb in the wrong tense, form or agreement. */
final class VerbRules {
  private static final double MOST_MISSPELT = 0.5;

  private VerbRules() {}

  static Optional<String> select(Difference difference) {
    if (!difference.isReplacement()) {
      return auxiliaryAlone(difference);
    }
    if (isPurpose(difference)) {
      return Optional.of("FV");
    }
    List<Term> old = verbs(difference.draft());
    List<Term> verbs = verbs(difference.fix());
    if (old.isEmpty()
        || verbs.isEmpty()
        || !difference
            .fix()
            .any(t -> t.isVerb() || t.in(AUXILIARIES) || t.is("to") || VerbGroups.isBare(t))) {
      return mistagged(difference);
    }
    Term oldMain = old.get(old.size() - 1);
    Term main = verbs.get(verbs.size() - 1);
    if (!isSameVerb(oldMain, main) && (old.size() == verbs.size() || !standsFor(oldMain, main))) {
      return auxiliaryForAuxiliary(difference, old, verbs);
    }
    if (difference.isWordForWord()) {
      return Optional.of(wordForWord(oldMain, main));
    }
    if (old.size() == verbs.size() && disagree(old.get(0), verbs.get(0))) {
      // She [do not -> doesn't] know.
      return Optional.of("AGV");
    }
    if (old.size() == verbs.size() && oldMain.lower().equals(main.lower()) && old.size() == 1) {
      return Optional.empty();
    }
    // enjoys [to swim -> swimming]; I [live -> have lived] here
    return Optional.of(
        isNonFinite(old.get(0)) || isNonFinite(verbs.get(0)) ? formOrTense(old, verbs) : "TV");
  }

  private static String formOrTense(List<Term> old, List<Term> verbs) {
    Term first = verbs.get(0);
    boolean infinitive = old.get(0).is("to") || first.is("to");
    // She [to ask -> asked] lacks a tense; glad to [win -> have won] has the wrong one.
    boolean tense = hasTense(first) || (old.get(0).previous().is("to") && first.is("have"));
    return !tense && (infinitive || isNonFinite(first)) ? "FV" : "TV";
  }

  private static boolean hasTense(Term verb) {
    return verb.isFinite() && !isGoverned(verb) && Clauses.subjectOf(verb).isPresent();
  }

  /** The verbs and any "to" of a phrase that holds only those, adverbs and a subject. */
  private static List<Term> verbs(Phrase phrase) {
    List<Term> verbs =
        phrase.terms().stream()
            .filter(
                term ->
                    phrase.size() == 1
                        || !(term.isAdverb() || term.tag().equals("PRP") || term.is("all")))
            .toList();
    boolean verbal =
        verbs.stream()
            .allMatch(t -> t.is("to") || t.in(AUXILIARIES) || t.canBe("VB") || !t.isKnown());
    return verbal ? verbs : List.of();
  }

  /** I like [swim -> swimming], where the tagger takes the -ing form for a noun. */
  private static Optional<String> mistagged(Difference difference) {
    Term word = difference.fix().first();
    boolean gerund =
        difference.fix().size() == 1
            && word.hasForm("VBG")
            && difference.draft().last().sharesLemma(word, "VB")
            && (difference.draft().first().is("to")
                || (word.isNoun()
                    && !word.previous().tagged("DT", "JJ", "PRP$")
                    && !word.next().isNoun()));
    if (gerund) {
      return Optional.of("FV");
    }
    // The people here [likes -> like] it, where the tagger takes "like" for a preposition.
    Term old = difference.draft().first();
    boolean agreement =
        difference.isWordForWord()
            && old.isVerb()
            && !word.tagged("NN", "JJ")
            && disagree(old, word);
    return agreement ? Optional.of("AGV") : Optional.empty();
  }

  private static Optional<String> auxiliaryAlone(Difference difference) {
    Phrase words = difference.present();
    Term next = words.last().next(Term::isAdverb);
    if (words.is("to")) {
      // I want [ -> to] go; you must [to -> ] go
      boolean infinitive =
          next.tagged("VB")
              && !next.tagged("VBG")
              && difference.fix().last().next(Term::isAdverb).tagged("VB");
      return infinitive ? Optional.of("FV") : Optional.empty();
    }
    if (words.isEmpty() || !words.all(term -> term.in(AUXILIARIES)) || !next.tagged("VB")) {
      return Optional.empty();
    }
    // I [ -> have] lived here for years; it [will -> ] rained
    boolean tense =
        words
            .first()
            .is("have", "has", "had", "'ve", "'d", "will", "'ll", "would", "been", "being");
    // "would like" is a verb of its own, and so is any "would" that rests on no condition.
    boolean polite =
        words.is("would", "'d")
            && (next.is("like", "love", "prefer", "appreciate")
                || (words.is("would") && !isConditional(next)));
    return tense && !polite ? Optional.of("TV") : Optional.empty();
  }

  private static boolean isConditional(Term verb) {
    return verb.findBefore(t -> t.is("if", "wish", "unless") || t.tagged("VBD")).exists()
        || verb.findAfter(t -> t.is("if", "unless")).exists();
  }

  private static Optional<String> auxiliaryForAuxiliary(
      Difference difference, List<Term> old, List<Term> verbs) {
    if (!old.stream().allMatch(t -> t.in(AUXILIARIES))
        || !verbs.stream().allMatch(t -> t.in(AUXILIARIES))) {
      return Optional.empty();
    }
    Term was = old.get(0);
    Term is = verbs.get(0);
    if (was.in(MODALS) && is.in(MODALS)) {
      // [will -> would] changes the tense; [can -> must] changes the verb.
      boolean sameVerb = modal(was).equals(modal(is)) || old.size() != verbs.size();
      return sameVerb ? Optional.of("TV") : Optional.empty();
    }
    // It [is -> has been] raining, but I [was -> had] agreed has the wrong verb.
    boolean tense = old.size() != verbs.size() && VerbGroups.leadsToVerb(difference.fix().last());
    return tense ? Optional.of("TV") : Optional.empty();
  }

  private static String modal(Term modal) {
    return switch (modal.lower()) {
      case "would", "wo", "'ll", "'d", "shall" -> "will";
      case "could", "ca" -> "can";
      case "might" -> "may";
      default -> modal.lower();
    };
  }

  private static String wordForWord(Term old, Term verb) {
    if (VerbGroups.isBare(verb)) {
      // Did you [went -> go]? She must [goes -> go].
      return "FV";
    }
    if (disagree(old, verb) && !isGoverned(verb)) {
      // My brother [have -> has] three children.
      return "AGV";
    }
    if (isGoverned(verb) || isNonFinite(verb) || (old.hasForm("VBG") && !hasTense(verb))) {
      // look forward to [see -> seeing]; the perfect and passive are tenses.
      boolean participle =
          verb.hasForm("VBN")
              && VerbGroups.governor(verb).in(AUXILIARIES)
              && VerbGroups.governor(verb).isFormOf("have", "be");
      return participle && old.hasForm("VBD") ? "IV" : participle ? "TV" : "FV";
    }
    // Yesterday I [go -> went] home.
    return "TV";
  }

  private static boolean disagree(Term old, Term verb) {
    if (old.is("was", "were") && verb.is("was", "were")) {
      return !old.lower().equals(verb.lower());
    }
    boolean oldSingular = old.hasForm("VBZ");
    if (old.is("am", "are") && verb.is("am", "are")) {
      return !old.lower().equals(verb.lower());
    }
    return isSameVerb(old, verb)
        && (oldSingular
            ? verb.hasForm("VBP") && !verb.tagged("VBD")
            : old.hasForm("VBP") && verb.hasForm("VBZ"));
  }

  private static boolean isSameVerb(Term a, Term b) {
    return a.sharesLemma(b, "VB") || a.lemma().equals(b.lemma());
  }

  /** Whether it is the verb misspelt, or the "been" that is the perfect of "go". */
  private static boolean standsFor(Term old, Term verb) {
    if (!old.isKnown()) {
      return Spelling.commonPrefix(old.lower(), verb.lower()) > 0
          && Spelling.difference(old.lower(), verb.lower()) <= MOST_MISSPELT;
    }
    return (old.is("been") && verb.isFormOf("go")) || (old.isFormOf("go") && verb.is("been"));
  }

  /** Whether "to" or an auxiliary before it settles its form. */
  private static boolean isGoverned(Term verb) {
    Term governor = VerbGroups.governor(verb);
    return governor.is("to")
        || (governor.in(AUXILIARIES) && !verb.tagged("VBZ", "VBP") && !verb.is("was", "were"));
  }

  private static boolean isNonFinite(Term term) {
    return term.is("to") || term.hasForm("VBG") || term.previous().is("to");
  }

  /** I went to town [for buying -> to buy] a hat. */
  private static boolean isPurpose(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    return draft.size() == 2
        && fix.size() == 2
        && draft.first().is("for")
        && fix.first().is("to")
        && draft.last().sharesLemma(fix.last(), "VB");
  }
}
