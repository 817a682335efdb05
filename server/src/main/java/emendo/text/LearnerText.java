package emendo.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;

/**
 * The words that a learner reads, each set in the {@code wording.properties} of its package. Slots
 * are those of {@link MessageFormat}, and an apostrophe is plain text.
 */
@Internal
public enum LearnerText {
  EXPLANATIONS("correction.explanation"),
  QUESTIONS("question"),
  SUGGESTIONS("suggestion"),
  REVIEW("review"),
  REPORTS("report"),
  EDITOR("lsp");

  private final String bundle;

  LearnerText(String area) {
    bundle = "emendo." + area + ".wording";
  }

  public String of(String key, Object... slots) {
    String text = texts().getString(key);
    return text.indexOf('{') < 0
        ? text
        : new MessageFormat(text.replace("'", "''"), Locale.ROOT).format(slots);
  }

  /** For a key that may well be absent, as one that is made of a learner's words. */
  public Optional<String> find(String key, Object... slots) {
    return texts().containsKey(key) ? Optional.of(of(key, slots)) : Optional.empty();
  }

  ResourceBundle texts() {
    return ResourceBundle.getBundle(bundle, Locale.ROOT);
  }
}
