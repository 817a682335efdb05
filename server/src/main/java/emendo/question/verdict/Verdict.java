package emendo.question.verdict;

import emendo.question.Point;
import emendo.question.coverage.Signal;
import emendo.question.model.Judge;
import emendo.text.Internal;
import java.util.List;
import java.util.Map;

/**
 * How an answer stands to one point, and why.
 *
 * @param window where its weakest word was read
 * @param words the judge's scores for its required words in that window
 * @param suspects the judge's scores for the words of the answer in that window
 * @param unread the texts were too dense for the model, so only their words were compared
 */
@Internal
public record Verdict(
    Point point,
    Window window,
    List<Judge.WordScore> words,
    List<Judge.Suspect> suspects,
    Map<Signal, Double> signals,
    boolean unread) {

  /** Whether the student is to be asked about the point. */
  public boolean fallsShort() {
    return point.status() == Point.Status.MISSING || isConflict();
  }

  public boolean isConflict() {
    return point.status() == Point.Status.CONTRADICTED;
  }

  public Verdict ruled(Point.Status status) {
    return new Verdict(
        Point.certain(point.span(), status), window, words, suspects, signals, unread);
  }
}
