package emendo.correction.explanation;

import static emendo.text.LearnerText.EXPLANATIONS;

import emendo.correction.Change;
import emendo.correction.Correction;
import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Term;
import emendo.correction.type.TypeRules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says why a correction was made where the sentence shows it, and otherwise what changed. */
public final class Explainer {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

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
    Optional<Reason> reason =
        contradicted || WhatChanged.isLong(difference)
            ? Optional.empty()
            : reason(code, difference);
    String title = entry.map(CodeEntry::title).orElse(label);
    return reason
        .map(found -> explanation(title, found, difference))
        .orElseGet(() -> new Explanation(title, WhatChanged.describe(difference)));
  }

  /** From the most exact reason to the most general. */
  private static Optional<Reason> reason(String code, Difference difference) {
    // A real word that only looks like the right one needs its meaning, not a rule of spelling.
    return (code.equals("SX") ? Meanings.contrast(difference) : Optional.<Reason>empty())
        .or(() -> PatternBank.exact(code, difference))
        .or(() -> PunctuationReasons.sentenceBoundary(difference))
        .or(() -> why(code, difference))
        .or(() -> WordChoiceReasons.setPhrase(difference))
        .or(() -> PatternBank.general(code, difference))
        .or(() -> Meanings.contrast(difference))
        .or(() -> Meanings.general(code, difference))
        .or(() -> SpellingReasons.letters(code, difference));
  }

  private static Explanation explanation(String title, Reason reason, Difference difference) {
    boolean improvement = reason.verdict() != Reason.Verdict.ERROR;
    return new Explanation(
        improvement
            ? EXPLANATIONS.of("title." + reason.verdict().name().toLowerCase(Locale.ROOT))
            : title,
        reason.text(),
        quotesOnlyTheDraft(reason.hint(), difference) ? reason.hint() : "",
        improvement);
  }

  /** A reason is read from the revision, whose words may be the answer here or to another mark. */
  private static boolean quotesOnlyTheDraft(String hint, Difference difference) {
    String draft = difference.draft().widen(Term.REACH, Term.REACH).lower();
    String fix = difference.fix().lower();
    return QUOTED
        .matcher(hint.toLowerCase(Locale.ROOT))
        .results()
        .map(quoted -> quoted.group(1))
        .allMatch(words -> holds(draft, words) && (fix.isEmpty() || !holds(words, fix)));
  }

  private static boolean holds(String text, String words) {
    return Pattern.compile("(?<!\\p{L})" + Pattern.quote(words) + "(?!\\p{L})")
        .matcher(text)
        .find();
  }

  /** Explains what happened to a whole sentence. */
  public static Explanation explain(Correction.Kind kind) {
    String code = kind.name().toLowerCase(Locale.ROOT);
    return new Explanation(EXPLANATIONS.of(code + ".title"), EXPLANATIONS.of("sentence." + code));
  }

  /** Explains a moved sentence at its old place, with the corrections that it also got. */
  public static Explanation movedAway(List<Explanation> corrections) {
    String reasons = corrections.stream().map(Explanation::text).collect(Collectors.joining(" "));
    return new Explanation(
        EXPLANATIONS.of("moved.title"),
        EXPLANATIONS.of(
            corrections.isEmpty() ? "sentence.moved.away" : "sentence.moved.mended", reasons));
  }

  /** Explains a revision that is another text altogether. */
  public static Explanation unrelated() {
    return new Explanation(
        EXPLANATIONS.of("rewritten.title"), EXPLANATIONS.of("sentence.unrelated"));
  }

  private static Optional<Reason> why(String code, Difference difference) {
    return switch (code) {
      case "TV" -> TenseReasons.tense(difference);
      case "FV" -> VerbReasons.form(difference);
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
      case "MA" -> PronounReasons.missing(difference);
      case "UA" -> PronounReasons.unnecessary(difference);
      case "RA", "RQ" -> PronounReasons.wrong(difference);
      case "AGA" -> PronounReasons.number(difference);
      case "DD", "DA" -> PronounReasons.possessive(difference);
      case "DJ", "DN", "DV", "DY" -> WordFormReasons.family(difference);
      case "IV", "IN" -> WordFormReasons.inflection(difference);
      case "IJ", "IY", "FJ", "FY" -> WordFormReasons.comparison(difference);
      case "RV", "RN", "RJ", "RY", "RC", "R" -> WordChoiceReasons.partner(difference);
      case "MP", "UP", "RP" -> PunctuationReasons.any(difference);
      case "W" -> OrderReasons.order(difference);
      default -> Optional.empty();
    };
  }
}
