package emendo.lsp.view;

import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.protocol.User;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the views of a draft, a revision, an answer and a reference have in common. */
abstract class ReviewedView implements DocumentView {
  /**
   * What a view knows beside its findings.
   *
   * @param partner the other document's URI, as in {@link Headline}
   */
  record Context(ShownText page, Status.State state, @Nullable String partner, User user) {}

  final ShownText page;
  final Status.State state;
  final @Nullable String partner;
  final User user;
  private @Nullable List<Annotation> annotations;

  ReviewedView(Context context) {
    page = context.page();
    state = context.state();
    partner = context.partner();
    user = context.user();
  }

  @Override
  public final ShownText page() {
    return page;
  }

  @Override
  public final Status.State state() {
    return state;
  }

  @Override
  public final List<Annotation> annotations() {
    if (annotations == null) {
      annotations = annotate();
    }
    return annotations;
  }

  abstract List<Annotation> annotate();
}
