package emendo.review.closed;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.util.Locale;

/** How an item is marked. */
@Internal
public enum Kind {
  OPEN,
  CHOICE,
  TRUE_FALSE,
  YES_NO,
  GAP,
  NUMBER;

  /** What a tutor is told of an item's marking; empty for an open question. */
  public String label() {
    return this == OPEN ? "" : "marked as " + name().toLowerCase(Locale.ROOT).replace('_', '/');
  }

  /** Reads what a tutor wrote after "Mark as:". */
  public static Kind named(String name) {
    return switch (String.join(" ", PlainWords.words(name)).replace(" or ", " ")) {
      case "open" -> OPEN;
      case "choice", "multiple choice" -> CHOICE;
      case "true false", "true false not given", "t f", "t f ng" -> TRUE_FALSE;
      case "yes no", "yes no not given" -> YES_NO;
      case "gap", "gaps", "gap fill", "exact" -> GAP;
      case "number", "numbers" -> NUMBER;
      default ->
          throw new BadInputException(
              "The reference says \"Mark as: "
                  + name.strip()
                  + "\". Write one of: open, choice, true/false, yes/no, gap, number.");
    };
  }
}
