package emendo.report;

import emendo.text.Internal;
import emendo.workspace.Pair;
import emendo.workspace.Project.Identity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one run found, each list in the order of its paths.
 *
 * @param failures what should have been reviewed and could not be
 * @param unchecked files that have nothing to be compared with
 */
public record Report(List<ReviewedPair> pairs, List<Failure> failures, List<Unchecked> unchecked) {

  /** A pair's paths as reports print them. */
  public record Paths(Pair.Mode mode, String subject, String partner) {}

  /**
   * Something that could not be reviewed.
   *
   * @param pair null where the search for pairs failed
   * @param path the file to point at, or empty
   * @param badInput whether the input is at fault, and not the machine
   * @param identity whose work it is, where that is known
   */
  public record Failure(
      @Nullable Paths pair,
      String path,
      String message,
      boolean badInput,
      @Internal @Nullable Identity identity) {
    public Failure(@Nullable Paths pair, String path, String message, boolean badInput) {
      this(pair, path, message, badInput, null);
    }

    /** The message, after the path unless it names the file itself. */
    public String describe() {
      return message.contains(path) ? message : path + ": " + message;
    }
  }

  /**
   * A file that was left alone, and why. Only an essay has an {@code identity}.
   *
   * @param warning whether it is no work of its own, but marking that has gone astray
   */
  public record Unchecked(
      String path, @Nullable Identity identity, String reason, @Internal boolean warning) {
    public Unchecked(String path, @Nullable Identity identity, String reason) {
      this(path, identity, reason, false);
    }
  }

  /** How many findings call for attention. */
  public int count() {
    return pairs.stream().mapToInt(pair -> pair.findings().count()).sum();
  }
}
