package emendo.lsp.view;

import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.text.Internal;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** What one open document shows. Each role has its own, made afresh for each use. */
@Internal
public interface DocumentView {
  /**
   * What a status bar says.
   *
   * @param partner null where there are several, or where it would show what is hidden
   * @param action what a click does
   */
  record Headline(
      @Nullable String role,
      @Nullable String partner,
      String summary,
      String message,
      @Nullable Command action) {}

  ShownText page();

  Status.State state();

  Headline headline();

  List<Annotation> annotations();

  List<CodeLens> lenses();

  void offer(Range pointer, Actions actions);
}
