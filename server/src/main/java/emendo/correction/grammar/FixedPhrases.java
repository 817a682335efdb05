package emendo.correction.grammar;

import java.util.Optional;

/** Finds the set phrase that a small change completes: "[in -> on] the other hand". */
public final class FixedPhrases {
  private static final int LONGEST = 5;

  private FixedPhrases() {}

  /** The longest phrase of a list that holds the fix, unless the draft had one there already. */
  public static Optional<Phrase> completedBy(Difference difference, WordList list) {
    Phrase fix = difference.fix();
    if (!list.mayHold(fix.first()) || !list.mayHold(fix.last())) {
      return Optional.empty();
    }
    // A deletion completes a phrase only from inside it.
    int margin = fix.isEmpty() ? 1 : 0;
    for (int added = LONGEST - fix.size(); added >= 0; added--) {
      for (int left = margin; left <= added - margin; left++) {
        Difference wider = difference.widen(left, added - left);
        if (wider.fix().size() > 1 && wider.fix().in(list) && !wider.draft().in(list)) {
          return Optional.of(wider.fix());
        }
      }
    }
    return Optional.empty();
  }
}
