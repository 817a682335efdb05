package emendo.review.practice;

import static emendo.text.LearnerText.REVIEW;

import emendo.review.Mark;
import emendo.review.Marking;
import emendo.review.Reveal;
import emendo.review.Settings;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;

/** An exercise of numbered sentences, as a text with its marking. */
@Internal
public record Practice(List<Mistake> mistakes) {

  /** Sealed files keep the ids, so by them an exercise is known wherever it comes back to. */
  private static final String ID = "practice-";

  /** Whether the marks are an exercise's, whose mistakes were already counted in their essays. */
  public static boolean hasMade(List<Mark> marks) {
    return marks.stream().anyMatch(mark -> mark.id().startsWith(ID));
  }

  /** Whether a text is a class's sheet or its key. */
  public static boolean isClassSheet(String text) {
    return text.startsWith(
            REVIEW.of("practice.sheet.title") + "\n\n" + REVIEW.of("practice.sheet.task"))
        || text.startsWith(REVIEW.of("practice.key.title") + "\n");
  }

  /** The id of a mistake's mark, which is the same in every exercise. */
  public static String idOf(Mistake mistake) {
    return ID + HexFormat.of().toHexDigits(mistake.sentence().hashCode());
  }

  /** {@code escape} keeps a sentence from being read as markup. */
  public String markdown(UnaryOperator<String> escape) {
    StringBuilder text = new StringBuilder("# " + heading());
    for (int i = 0; i < mistakes.size(); i++) {
      text.append(number(i)).append(escape.apply(mistakes.get(i).sentence()));
    }
    return text + "\n";
  }

  /** It shows no more than {@code reveal}, nor than any of its mistakes may. */
  public Marking marking(Reveal reveal, boolean oneMore) {
    StringBuilder text = new StringBuilder(heading());
    List<Mark> marks = new ArrayList<>();
    int growth = 0;
    for (Mistake mistake : mistakes) {
      int start = text.append(number(marks.size())).length() + mistake.before().length();
      text.append(mistake.sentence());
      Span span = new Span(0, mistake.original().length()).shift(start);
      marks.add(
          new Mark(
              idOf(mistake),
              Mark.Kind.ERROR,
              Mark.Status.OPEN,
              span,
              mistake.original(),
              mistake.replacement(),
              new Span(0, mistake.replacement().length()).shift(start + growth),
              mistake.label(),
              "",
              span));
      growth += mistake.replacement().length() - span.length();
    }
    Reveal most =
        mistakes.stream().map(Mistake::reveal).min(Comparator.naturalOrder()).orElse(Reveal.ANSWER);
    return new Marking(
        text.toString(),
        marks,
        "",
        false,
        List.of(),
        reveal.shows(most) ? most : reveal,
        oneMore && !reveal.shows(most),
        Settings.Focus.ALL);
  }

  private static String heading() {
    return REVIEW.of("practice.title") + "\n\n" + REVIEW.of("practice.task");
  }

  private static String number(int index) {
    return "\n\n" + (index + 1) + ". ";
  }
}
