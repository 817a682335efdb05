package emendo.question;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/**
 * Where the conversation with one student stands.
 *
 * @param limit the most questions to ask at once
 * @param open the questions on show, whose places the new ones on the same gaps take
 * @param setAside parts of the reference not to ask about, though they still count as missing
 * @param overruled the tutor's verdicts, each of which holds for the points that its span overlaps
 */
public record Dialogue(
    int limit, List<Question> open, List<Span> setAside, @Internal List<Point> overruled) {

  @Internal
  public Dialogue {}

  public Dialogue(int limit, List<Question> open, List<Span> setAside) {
    this(limit, open, setAside, List.of());
  }

  public static Dialogue start(int limit) {
    return new Dialogue(limit, List.of(), List.of());
  }
}
