package emendo.review.closed;

import emendo.text.Internal;

/** What an exact rule makes of an answer. Of several keys, the earliest verdict here holds. */
@Internal
public enum RuleVerdict {
  RIGHT,
  MISSPELT,
  NO_UNIT,
  /** It may be right in other words, which no rule can tell. */
  UNCLEAR,
  WRONG_UNIT,
  WRONG_SIGN,
  WRONG,
  /** It is not of the form that the item takes, or says that the student does not know. */
  NO_ANSWER
}
