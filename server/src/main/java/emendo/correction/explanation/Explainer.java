package emendo.correction.explanation;

import emendo.correction.Change;
import emendo.correction.Correction;
import emendo.correction.grammar.Difference;
import java.util.Locale;

/** Says why a correction was made where the sentence shows it, and otherwise what changed. */
public final class Explainer {
  private Explainer() {}

  /** Explains an error under a Cambridge code, or under any label that a trained model gives. */
  public static Explanation explain(Change change, String code) {
    String title = Catalogue.find(code).map(CodeEntry::title).orElse(code);
    return new Explanation(title, whatChanged(Difference.of(change)));
  }

  /** Explains what happened to a whole sentence. */
  public static Explanation explain(Correction.Kind kind) {
    String code = kind.name().toLowerCase(Locale.ROOT);
    return new Explanation(Wording.of(code + ".title"), Wording.of("sentence." + code));
  }

  private static String whatChanged(Difference difference) {
    if (difference.isReplacement()) {
      return Wording.of("change.replace", difference.draft().text(), difference.fix().text());
    }
    String key = difference.isInsertion() ? "change.insert" : "change.delete";
    return Wording.of(key, difference.present().text());
  }
}
