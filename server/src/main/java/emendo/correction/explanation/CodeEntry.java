package emendo.correction.explanation;

import java.util.List;
import java.util.Locale;

/**
 * What a code means, in words for a learner.
 *
 * @param example a mistake, an arrow and its correction
 * @param hint helps a student to find the fix, without giving it away
 * @param covers the model's codes that this one stands for, besides its own
 */
public record CodeEntry(
    String code, String title, String rule, String example, String hint, List<String> covers) {

  public CodeEntry {
    covers = List.copyOf(covers);
  }

  /** The anchor of its heading in {@code docs/error-codes.md}; a school's codes share one. */
  public String anchor() {
    return Catalogue.contains(this) ? code.toLowerCase(Locale.ROOT) : "your-own-codes";
  }

  boolean isFor(String label) {
    return covers.stream().anyMatch(label::equalsIgnoreCase);
  }
}
