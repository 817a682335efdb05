package emendo.correction.explanation;

import emendo.correction.Change;
import emendo.correction.Correction;
import emendo.correction.grammar.Difference;
import emendo.correction.type.TypeRules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says why a correction was made where the sentence shows it, and otherwise what changed. */
public final class Explainer {
  private Explainer() {}

  /**
   * Explains an error under a Cambridge code, or under any label that a trained model gives. A
   * reason always comes from the rules' own reading, and is held back if the label contradicts it.
   */
  public static Explanation explain(Change change, String label) {
    Optional<CodeEntry> entry = Catalogue.find(label);
    Difference difference = Difference.of(change);
    String code = TypeRules.select(difference);
    boolean contradicted = entry.filter(e -> !Catalogue.areAkin(e.code(), code)).isPresent();
    Optional<String> reason =
        contradicted || WhatChanged.isLong(difference)
            ? Optional.empty()
            : PunctuationReasons.sentenceBoundary(difference)
                .or(() -> why(code, difference))
                .or(() -> WordChoiceReasons.setPhrase(difference));
    return new Explanation(
        entry.map(CodeEntry::title).orElse(label),
        reason.orElseGet(() -> WhatChanged.describe(difference)));
  }

  /** Explains what happened to a whole sentence. */
  public static Explanation explain(Correction.Kind kind) {
    String code = kind.name().toLowerCase(Locale.ROOT);
    return new Explanation(Wording.of(code + ".title"), Wording.of("sentence." + code));
  }

  /** Explains a moved sentence at its old place, with the corrections that it also got. */
  public static Explanation movedAway(List<Explanation> corrections) {
    String reasons = corrections.stream().map(Explanation::text).collect(Collectors.joining(" "));
    return new Explanation(
        Wording.of("moved.title"),
        Wording.of(
            corrections.isEmpty() ? "sentence.moved.away" : "sentence.moved.mended", reasons));
  }

  /** Explains a revision that is another text altogether. */
  public static Explanation unrelated() {
    return new Explanation(Wording.of("rewritten.title"), Wording.of("sentence.unrelated"));
  }

  private static Optional<String> why(String code, Difference difference) {
    return switch (code) {
      case "TV" -> TenseReasons.tense(difference);
      case "FV" -> VerbReasons.form(difference);
      case "MV" -> VerbReasons.missing(difference);
      case "UV" -> VerbReasons.unnecessary(difference);
      case "X" -> VerbReasons.negative(difference);
      case "AGV" -> NumberReasons.verb(difference);
      case "AGN", "FN" -> NumberReasons.noun(difference);
      case "CN" -> NumberReasons.uncountable(difference);
      case "AGD", "AGQ", "IQ", "CQ" -> NumberReasons.determiner(difference);
      case "MD" ->
          WordChoiceReasons.setPhrase(difference).or(() -> ArticleReasons.missing(difference));
      case "UD" -> ArticleReasons.unnecessary(difference);
      case "RD" ->
          WordChoiceReasons.setPhrase(difference).or(() -> ArticleReasons.wrong(difference));
      case "FD" -> ArticleReasons.sound(difference);
      case "RT", "MT" -> PrepositionReasons.needed(difference);
      case "UT" -> PrepositionReasons.unnecessary(difference);
      case "MA" -> PronounReasons.missing(difference);
      case "UA" -> PronounReasons.unnecessary(difference);
      case "RA", "RQ" -> PronounReasons.wrong(difference);
      case "AGA" -> PronounReasons.number(difference);
      case "DD", "DA" -> PronounReasons.possessive(difference);
      case "DJ", "DN", "DV", "DY" -> WordFormReasons.family(difference);
      case "IV", "IN" -> WordFormReasons.inflection(difference);
      case "IJ", "IY", "FJ", "FY" -> WordFormReasons.comparison(difference);
      case "RV", "RN", "RJ", "RY", "RC", "R" -> WordChoiceReasons.choice(difference);
      case "L" -> WordChoiceReasons.register(difference);
      case "UC" -> WordChoiceReasons.secondLink(difference);
      case "S", "IA" -> SpellingReasons.letters(difference);
      case "SX" -> SpellingReasons.confusion(difference);
      case "SA" -> SpellingReasons.american(difference);
      case "MP", "UP", "RP" -> PunctuationReasons.any(difference);
      case "W" -> OrderReasons.order(difference);
      default -> Optional.empty();
    };
  }
}
