package emendo.correction.explanation;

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
      return Wording.of("change.long");
    }
    Phrase draft = difference.draft();
    Phrase fix = difference.fix();
    if (draft.words().isEmpty() && fix.words().isEmpty()) {
      return marks(difference);
    }
    String key =
        difference.isReplacement()
            ? "change.replace"
            : difference.isInsertion() ? "change.insert" : "change.delete";
    Phrase excerpt = Excerpt.around(difference);
    boolean showsMore =
        excerpt.size() > Math.max(1, fix.size()) && fix.size() <= MOST_WORDS_WITH_CONTEXT;
    return Wording.of(showsMore ? key + ".in" : key, draft, fix, excerpt);
  }

  private static String marks(Difference difference) {
    String old = name(difference.draft());
    String mark = name(difference.fix());
    String key =
        difference.isReplacement()
            ? "change.mark.replace"
            : difference.isInsertion() ? "change.mark.insert" : "change.mark.delete";
    Phrase word = difference.draft().widen(1, -difference.draft().size());
    word = word.first().isClitic() ? word.widen(1, 0) : word;
    return Wording.of(word.words().isEmpty() ? key : key + ".after", old, mark, word);
  }

  private static String name(Phrase marks) {
    return Wording.find("mark." + marks.text()).orElseGet(() -> Wording.of("mark", marks));
  }
}
