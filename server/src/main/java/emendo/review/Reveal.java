package emendo.review;

/** How much of a correction the student sees. Each step includes those before it. */
public enum Reveal {
  PLACE,
  TYPE,
  HINT,
  ANSWER;

  public boolean shows(Reveal step) {
    return compareTo(step) >= 0;
  }

  Reveal next() {
    return switch (this) {
      case PLACE -> TYPE;
      case TYPE -> HINT;
      case HINT, ANSWER -> ANSWER;
    };
  }
}
