package emendo.question.gap;

import static emendo.text.LearnerText.QUESTIONS;

/** Fills the frame of a question or a hint, and closes the space that an empty slot leaves. */
public final class Wording {
  private Wording() {}

  public static String of(String frame, Object... slots) {
    return QUESTIONS.of(frame, slots).replaceAll(" +", " ").replace(" ?", "?").strip();
  }
}
