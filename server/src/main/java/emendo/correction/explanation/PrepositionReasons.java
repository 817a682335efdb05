package emendo.correction.explanation;

import static emendo.correction.explanation.Wording.when;

import emendo.correction.grammar.Clauses;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.NounPhrases;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.Times;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Finds the time, or the word before, that decides a preposition. */
final class PrepositionReasons {
  private PrepositionReasons() {}

  static Optional<String> needed(Difference difference) {
    if (difference.fix().size() != 1) {
      return Optional.empty();
    }
    if (difference.isInsertion()
        && difference.fix().is("of")
        && difference.fix().before().is("because")) {
      return Optional.of(Wording.of("preposition.because"));
    }
    Term next = difference.fix().after();
    if (difference.draft().is("for") && difference.fix().is("to") && next.tag().equals("VB")) {
      return Optional.of(Wording.of("verb.not-for", difference.fix().widen(0, 1)));
    }
    return time(difference)
        .or(() -> partner(difference))
        .or(() -> travel(difference))
        .or(() -> WordChoiceReasons.contrast(difference));
  }

  private static Optional<String> time(Difference difference) {
    Term word = difference.fix().first();
    Term next = word.next();
    Phrase old = difference.draft();
    // "Until Monday" for "on Monday" is another meaning, not a broken rule.
    if (word.is("on", "in", "at") && !old.isEmpty() && !old.is("on", "in", "at")) {
      return Optional.empty();
    }
    if (isPartner(word.previous(), word)) {
      return Optional.empty();
    }
    return switch (word.lower()) {
      case "on" -> with(word, Times.day(next), "preposition.day");
      case "in" ->
          with(word, Times.monthOrYear(next), "preposition.month")
              .or(() -> with(word, Times.partOfDay(next), "preposition.part-of-day"));
      case "at" -> with(word, Times.clock(next), "preposition.clock");
      case "for" ->
          with(
              word,
              Times.length(next).filter(time -> old.isEmpty() || old.is("since", "during")),
              "preposition.length");
      case "since" ->
          with(
              word,
              Times.monthOrYear(next).or(() -> Times.day(next)).or(() -> Times.past(next)),
              "preposition.since");
      default -> Optional.empty();
    };
  }

  private static Optional<String> with(Term preposition, Optional<Phrase> time, String key) {
    return time.map(phrase -> Wording.of(key, preposition.through(phrase.last())));
  }

  /** It depends [of -> on] the weather. */
  private static Optional<String> partner(Difference difference) {
    Term word = difference.fix().first();
    Term head = word.previous();
    boolean infinitive = word.is("to") && word.next().tag().equals("VB");
    return when(
        isPartner(head, word) && !infinitive,
        difference.isInsertion() ? "preposition.partner.missing" : "preposition.partner",
        head.isVerb() && !head.tagged("VBN") ? head.lemma() : head,
        word,
        difference.draft(),
        Excerpt.onwards(difference).widen(1, 0));
  }

  private static boolean isPartner(Term head, Term preposition) {
    return WordList.DEPENDENT_PREPOSITIONS.has(head.lemma() + " " + preposition.lower())
        || WordList.DEPENDENT_PREPOSITIONS.has(head.lower() + " " + preposition.lower());
  }

  private static Optional<String> travel(Difference difference) {
    Term word = difference.fix().first();
    Term before = word.previous(t -> t.is("back"));
    if (word.is("to") && before.is("been") && difference.draft().is("in", "at")) {
      return Optional.of(Wording.of("preposition.been-to", Excerpt.around(difference)));
    }
    if (word.is("by") && word.next().in(WordList.TRANSPORT)) {
      return when(!word.next().next().isNoun(), "preposition.transport", word.through(word.next()));
    }
    boolean moves =
        word.is("to")
            && before.isVerb()
            && WordList.VERBS_OF_MOVEMENT.has(before.lemma())
            && word.next().tagged("NN", "DT", "PRP$")
            && (difference.isInsertion() || difference.draft().is("in", "at", "on"));
    return when(
        moves,
        "preposition.movement",
        before.lemma(),
        before.through(NounPhrases.headAfter(word).orElse(word.next())));
  }

  static Optional<String> unnecessary(Difference difference) {
    Phrase word = difference.draft();
    Term before = difference.fix().before();
    Term next = difference.fix().after();
    if (word.size() != 1 || !difference.isDeletion()) {
      return Optional.empty();
    }
    if (before.is("because") && word.is("of")) {
      return when(Clauses.startsAt(next), "preposition.because");
    }
    if (before.is("most", "some", "many", "all") && word.is("of") && next.tagged("NNS", "JJ")) {
      return NounPhrases.headAfter(before)
          .map(noun -> Wording.of("preposition.none.amount", before.through(noun)));
    }
    if (before.isFormOf("go") && next.hasForm("VBG")) {
      return Optional.of(Wording.of("preposition.none.activity", word, before.through(next)));
    }
    if (before.is("despite")) {
      return when(word.is("of"), "preposition.despite");
    }
    Optional<Phrase> time = Times.relative(next).filter(phrase -> word.is("in", "on", "at"));
    if (time.isPresent()) {
      return Optional.of(Wording.of("preposition.none.time", word, time.get()));
    }
    if (next.is("home", "abroad", "there", "here", "outside", "everywhere", "somewhere")) {
      return when(
          word.is("to", "in", "at") && !next.next().isNoun(), "preposition.none.place", word, next);
    }
    boolean direct =
        before.isVerb()
            && WordList.VERBS_WITHOUT_PREPOSITION.has(before.lemma())
            && next.tagged("NN", "DT", "PRP", "JJ");
    return when(
        direct,
        "preposition.none.verb",
        word,
        before.lemma(),
        before.through(
            NounPhrases.headAfter(next.tagged("DT", "PRP$") ? next : before).orElse(next)));
  }
}
