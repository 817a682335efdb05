package emendo.question.ask;

import emendo.question.gap.ReferenceGap;

/** A gap, and the words that were chosen to ask for it. */
record Asked(ReferenceGap gap, String text) {}
