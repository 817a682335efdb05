package emendo.correction.explanation;

import static emendo.correction.explanation.Reason.when;

import emendo.correction.grammar.CambridgeClass;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.VerbGroups;
import emendo.correction.grammar.WordList;
import java.util.Optional;

/** Says which form of a word, or which word of a family, its place calls for. */
final class WordFormReasons {
  private WordFormReasons() {}

  static Optional<Reason> family(Difference difference) {
    Term old = difference.draft().first();
    Term word = difference.fix().first();
    CambridgeClass wanted = CambridgeClass.of(word);
    if (difference.isFlatAdverb()) {
      return Optional.of(Reason.of("form.flat", word));
    }
    return old.isKnown() && wanted.admits(word) && !word.previous().is("-")
        ? place(word, wanted)
        : Optional.empty();
  }

  private static Optional<Reason> place(Term word, CambridgeClass wanted) {
    Term next = word.next();
    Term before = word.previous(t -> t.is("very", "so", "really", "too", "quite", "more", "not"));
    return switch (wanted) {
      case ADVERB ->
          when(next.isAdjective(), "form.adverb.adjective", next, word)
              .or(() -> when(isAction(next), "form.adverb.verb", next, word))
              .or(() -> when(isAction(before), "form.adverb.verb", before, word));
      case ADJECTIVE ->
          when(next.isNoun(), "form.adjective.noun", next, word)
              .or(
                  () ->
                      when(
                          before.isVerb()
                              && WordList.VERBS_BEFORE_ADJECTIVE.has(before.lemma())
                              && !before.isClitic(),
                          "form.adjective.verb",
                          before,
                          word));
      case NOUN ->
          when(
              (word.previous().in(WordList.ARTICLES) || word.previous().tagged("PRP$"))
                  && !next.tagged("NN", "JJ", "CC"),
              "form.noun",
              word.previous(),
              word);
      default ->
          when(
              word.previous().is("to")
                  || (word.previous().tagged("MD") && !word.previous().isClitic()),
              "form.verb",
              word.previous(),
              word);
    };
  }

  private static boolean isAction(Term term) {
    return term.isVerb()
        && !term.in(WordList.AUXILIARIES)
        && !WordList.VERBS_BEFORE_ADJECTIVE.has(term.lemma());
  }

  static Optional<Reason> inflection(Difference difference) {
    Term word = difference.fix().first();
    if (word.isNoun()) {
      return when(
              word.is("people", "children", "men", "women", "media", "data", "feet", "teeth")
                  && difference.draft().is(word.lower() + "s"),
              "form.plural.already",
              word)
          .or(() -> when(difference.draft().size() == 2, "form.plural.apostrophe", word))
          .or(() -> Optional.of(Reason.of("form.plural", word.lemma(), word)));
    }
    if (word.hasForm("VBG")) {
      return Optional.of(Reason.of("form.ing", word.lemma(), word));
    }
    if (word.hasForm("VBZ")) {
      return Optional.of(Reason.of("form.third", word.lemma(), word));
    }
    boolean participle = !word.hasForm("VBD") || VerbGroups.governor(word).isFormOf("have", "be");
    return Optional.of(Reason.of(participle ? "form.participle" : "form.past", word.lemma(), word));
  }

  static Optional<Reason> comparison(Difference difference) {
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    Term word = fix.last();
    if (difference.isDeletion()) {
      return Optional.of(Reason.of("form.compared.twice", fix.after(), draft));
    }
    if (difference.isWordForWord() && draft.is(word.lower() + "s")) {
      return Optional.of(Reason.of("form.adjective.plural", word));
    }
    boolean most = fix.first().is("most") || word.hasForm("JJS");
    boolean more = fix.first().is("more") || word.hasForm("JJR");
    Term old = draft.last();
    boolean misbuilt = draft.size() != fix.size() || !old.isKnown() || old.is("gooder", "baddest");
    if (misbuilt) {
      String base = word.lemmas("JJ").stream().findFirst().orElse(word.lower());
      return when(most || more, most ? "form.superlative" : "form.comparative", base, fix);
    }
    Phrase degree = word.is("more", "most") && word.next().isAdjective() ? fix.widen(0, 1) : fix;
    return when(more && degree.after().is("than"), "form.than", degree)
        .or(() -> when(most && fix.before().is("the"), "form.top", degree));
  }
}
