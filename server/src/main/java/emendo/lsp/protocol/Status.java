package emendo.lsp.protocol;

import emendo.text.Internal;
import java.util.List;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * The {@code emendo/status} notification: what a status bar and a side panel show of a document.
 */
@Internal
public record Status(
    String uri,
    @Nullable String role,
    @Nullable String partner,
    String state,
    String summary,
    @Nullable String message,
    @Nullable Command action,
    List<Finding> findings) {

  /** Where the review of a document stands. */
  public enum State {
    UNPAIRED("unpaired"),
    WORKING("working"),
    READY("ready"),
    NEEDS_MODELS("needsModels"),
    DOWNLOADING("downloading"),
    FAILED("failed");

    public final String wireName;

    State(String wireName) {
      this.wireName = wireName;
    }
  }

  /**
   * One row of the side panel, under the heading {@code group}.
   *
   * @param open whether it still asks for work, unlike praise or a mistake that has been mended
   */
  public record Finding(String id, Range range, String group, String label, boolean open) {}
}
