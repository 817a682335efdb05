package emendo.workspace;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * Two files that are reviewed together. Both paths are absolute.
 *
 * @param subject the student's text: the draft or the answer
 * @param partner the revision or the reference; the subject itself for a Word file with tracked
 *     changes
 */
public record Pair(Mode mode, Path subject, Path partner) implements Comparable<Pair> {
  private static final Comparator<Pair> ORDER =
      Comparator.comparing(Pair::subject).thenComparing(Pair::partner);

  /** Which of the two jobs a pair asks for. */
  public enum Mode {
    REVISION,
    ANSWER
  }

  public Pair {
    subject = subject.toAbsolutePath().normalize();
    partner = partner.toAbsolutePath().normalize();
  }

  @Override
  public int compareTo(Pair other) {
    return ORDER.compare(this, other);
  }
}
