package emendo.correction.explanation;

import static emendo.correction.explanation.ExplanationData.when;
import static emendo.text.LearnerText.EXPLANATIONS;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;

/** Says what a correction does and shows the result, with no claim as to why. */
final class WhatChanged {
  private static final int LONGEST_QUOTATION = 100;
  private static final int MOST_WORDS_WITH_CONTEXT = 3;

  private WhatChanged() {}

  /** Whether it is too long to quote in a message. */
  static boolean isLong(Difference difference) {
    return difference.draft().text().length() > LONGEST_QUOTATION
        || difference.fix().text().length() > LONGEST_QUOTATION;
  }

  static String describe(Difference change) {
    Difference difference = change.asWritten();
    if (isLong(difference)) {
      return EXPLANATIONS.of("change.long");
    }
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (draft.words().isEmpty() && fix.words().isEmpty()) {
      return marks(difference);
    }
    String key = "change." + operation(difference);
    Phrase excerpt = FixInContext.around(difference);
    boolean showsMore =
        fix.isEmpty()
            ? showsGap(excerpt, fix)
            : excerpt.size() > fix.size() && fix.size() <= MOST_WORDS_WITH_CONTEXT;
    if (showsMore || difference.isReplacement()) {
      return EXPLANATIONS.of(showsMore ? key + ".in" : key, draft, fix, excerpt);
    }
    Phrase before = draft.before().written();
    Phrase after = draft.after().written();
    return when(!after.words().isEmpty(), key + ".before", draft, fix, after)
        .or(() -> when(!before.words().isEmpty(), key + ".after", draft, fix, before))
        .orElseGet(() -> EXPLANATIONS.of(key, draft, fix));
  }

  /** Whether the excerpt has the words on both sides of a deletion, where the sentence has any. */
  private static boolean showsGap(Phrase excerpt, Phrase gap) {
    boolean left = excerpt.first().precedes(gap.after()) || gap.after().startsSentence();
    boolean right = gap.before().precedes(excerpt.last()) || gap.after().isPunctuation();
    return left && right && excerpt.size() > 1;
  }

  private static String marks(Difference difference) {
    String key = "change.mark." + operation(difference);
    String old = name(difference.draft());
    String mark = name(difference.fix());
    Phrase before = difference.draft().before().written();
    Phrase after = difference.draft().after().written();
    return when(!before.words().isEmpty(), key + ".after", old, mark, before)
        .or(() -> when(!after.words().isEmpty(), key + ".before", old, mark, after))
        .orElseGet(() -> EXPLANATIONS.of(key, old, mark));
  }

  private static String operation(Difference difference) {
    return difference.isReplacement() ? "replace" : difference.isInsertion() ? "insert" : "delete";
  }

  private static String name(Phrase marks) {
    return EXPLANATIONS
        .find("mark." + marks.text())
        .orElseGet(() -> EXPLANATIONS.of("mark", marks));
  }
}
