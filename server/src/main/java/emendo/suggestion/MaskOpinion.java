package emendo.suggestion;

/**
 * How well a change's words suit their place when a mask hides it, whoever proposed them. Both are
 * natural logarithms of probabilities.
 */
record MaskOpinion(double ofOld, double ofNew) {
  /** For a change of several words, which one mask cannot stand for. */
  static final MaskOpinion NEUTRAL = new MaskOpinion(-2, -2);

  private static final double WORST_FIT = -6;

  /** Any more only says that the old word is wrong, and not that the new one is right. */
  private static final double BEST_FIT = 4;

  /** Above zero if the new word suits the sentence better than the old one. */
  double fit() {
    return Math.max(WORST_FIT, Math.min(BEST_FIT, ofNew - ofOld));
  }
}
