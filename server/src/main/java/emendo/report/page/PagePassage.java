package emendo.report.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph, or a part of a long one, with the notes that stand beside it.
 *
 * @param continued whether it carries on the paragraph before
 */
record PagePassage(boolean heading, boolean continued, List<Run> runs, List<Card> cards) {

  /** Words under one note or none, and the notes whose words end with them. */
  record Run(String text, @Nullable Card under, List<Card> ending) {}
}
