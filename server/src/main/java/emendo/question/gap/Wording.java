package emendo.question.gap;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The frames of questions and hints. */
public final class Wording {
  private static final ResourceBundle FRAMES =
      ResourceBundle.getBundle("emendo.question.wording", Locale.ROOT);

  private Wording() {}

  public static String of(String frame, Object... slots) {
    String text = new MessageFormat(FRAMES.getString(frame), Locale.ROOT).format(slots);
    return text.replaceAll(" +", " ").replace(" ?", "?").strip();
  }
}
