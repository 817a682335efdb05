package emendo.lsp.result;

import emendo.lsp.protocol.Markup;
import emendo.review.Mark;
import emendo.suggestion.SuggestionKey;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of looking for suggestions in one document. */
@Internal
public sealed interface Suggested {
  /** A student's check, as it is shown at first and as it is once they ask for more. */
  record ForStudent(Prose draft, List<Mark> first, List<Mark> fullest, List<String> notices)
      implements Suggested {}

  /** What the tutor has yet to decide on in a revision, in text order. */
  record ForTutor(Document revision, List<Undecided> open) implements Suggested {}

  /** Why there are none. */
  record Failed(String message) implements Suggested {}

  /**
   * One undecided suggestion.
   *
   * @param span in the revision's source
   * @param mark its type and explanation, if it has any
   * @param key null where it cannot be known again
   * @param history what the tutor did with the same suggestion elsewhere, or empty
   */
  record Undecided(
      Span span,
      String original,
      String replacement,
      @Nullable SuggestionKey key,
      @Nullable Mark mark,
      String history) {

    public Undecided at(Span moved) {
      return new Undecided(moved, original, replacement, key, mark, history);
    }

    public Undecided as(@Nullable Mark typed) {
      return new Undecided(span, original, replacement, key, typed, history);
    }

    public Edit accept() {
      return new Edit(span, replacement);
    }

    public Edit reject() {
      return new Edit(span, original);
    }

    public String change() {
      return original.isBlank()
          ? "add " + Markup.quote(replacement)
          : replacement.isBlank()
              ? "remove " + Markup.quote(original)
              : Markup.quote(original) + " → " + Markup.quote(replacement);
    }
  }
}
