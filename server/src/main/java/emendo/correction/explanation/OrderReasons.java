package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;
import static emendo.correction.grammar.WordList.AUXILIARIES;
import static emendo.correction.grammar.WordList.QUESTION_WORDS;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.List;
import java.util.Optional;

/** Names the rule of word order that the revision follows and the draft does not. */
final class OrderReasons {
  private OrderReasons() {}

  static Optional<Reason> order(Difference difference) {
    Optional<Reason> question = question(difference);
    if (question.isPresent() || !sorted(difference.draft()).equals(sorted(difference.fix()))) {
      return question;
    }
    Phrase excerpt =
        difference.fix().size() > 3 ? difference.fix() : FixInContext.around(difference);
    return adverb(difference, excerpt).or(() -> adjective(difference)).or(() -> object(difference));
  }

  private static List<String> sorted(Phrase phrase) {
    return phrase.words().stream().map(Term::lower).sorted().toList();
  }

  private static Optional<Reason> question(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    Term opener = fix.first().previous(t -> t.tagged("NN", "JJ") || t.is("of", "much"));
    boolean asked = opener.in(QUESTION_WORDS) || opener.is("if", "whether");
    boolean straightened =
        draft.first().in(AUXILIARIES) && startsWithSubject(fix) && fix.any(Term::isVerb);
    return when(
        straightened && asked && !opener.startsSentence(),
        "order.indirect",
        opener,
        opener.through(FixInContext.onwards(difference).last()));
  }

  private static boolean startsWithSubject(Phrase phrase) {
    return phrase.first().tagged("PRP", "DT", "NN", "EX");
  }

  private static Optional<Reason> adverb(Difference difference, Phrase excerpt) {
    for (Term word : difference.fix().terms()) {
      boolean moved =
          difference.draft().first().is(word.lower()) || difference.draft().last().is(word.lower());
      if (moved && word.in(WordList.MID_POSITION_ADVERBS)) {
        Term before = word.previous();
        Term next = word.next();
        if (before.in(AUXILIARIES) && !before.isClitic() && before.isFinite()) {
          return Optional.of(Reason.of("order.adverb.after", word, before, excerpt));
        }
        return when(
            next.isVerb() && !next.isFormOf("be") && !next.tagged("MD"),
            "order.adverb.before",
            word,
            next,
            excerpt);
      }
    }
    return Optional.empty();
  }

  private static Optional<Reason> adjective(Difference difference) {
    Phrase fix = difference.fix();
    if (fix.size() != 2) {
      return Optional.empty();
    }
    if (fix.last().is("enough")) {
      return when(fix.first().tagged("JJ", "RB"), "order.enough", fix);
    }
    return when(
        fix.first().isAdjective() && !fix.first().is("enough") && fix.last().isNoun(),
        "order.adjective",
        fix.first(),
        fix.last());
  }

  /** I like [very much this song -> this song very much]. */
  private static Optional<Reason> object(Difference difference) {
    Phrase fix = difference.fix();
    Term verb = fix.before();
    Term intruder = difference.draft().first();
    boolean split =
        verb.tagged("VB")
            && !verb.in(AUXILIARIES)
            && startsWithSubject(fix)
            && (intruder.isAdverb() || difference.draft().lower().startsWith("a lot "))
            && !fix.first().isAdverb()
            && !fix.any(Term::isVerb);
    return when(split, "order.object", verb, fix.widen(1, 0));
  }
}
