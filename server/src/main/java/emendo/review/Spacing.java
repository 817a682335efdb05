package emendo.review;

import emendo.correction.align.Document;
import emendo.review.DraftParts.Part;
import emendo.text.Edit;
import emendo.text.Span;
import java.util.Optional;

/** Gives the fixes at the ends of a sentence the spaces that they need where it stands now. */
record Spacing(Document draft, Document text) {

  /** The fix of a part whose words stand at {@code span}, perhaps without its outer spaces. */
  Edit fixAt(Span span, Part part) {
    String fix = part.mended();
    Span core = trim(draft, part.span());
    if (core.isEmpty()) {
      return new Edit(span, fix);
    }
    Span now = trim(text, span);
    int before = text.wordsEndedBy(now.start());
    int after = text.wordsStartedBefore(now.end());
    boolean leading = core.start() > part.span().start();
    boolean trailing = core.end() < part.span().end();
    boolean takesBefore =
        leading
            && text.breaksParagraph(before)
                == draft.breaksParagraph(draft.wordsEndedBy(core.start()));
    boolean takesAfter =
        trailing
            && text.breaksParagraph(after)
                == draft.breaksParagraph(draft.wordsStartedBefore(core.end()));
    if (fix.isEmpty() && (leading != takesBefore || trailing != takesAfter)) {
      takesAfter = !text.breaksParagraph(after) && after < text.size();
      takesBefore = !takesAfter;
    }
    fix = leading && !takesBefore ? fix.stripLeading() : fix;
    fix = trailing && !takesAfter ? fix.stripTrailing() : fix;
    return new Edit(
        new Span(
            takesBefore ? text.gap(before).start() : now.start(),
            takesAfter ? text.gap(after).end() : now.end()),
        fix);
  }

  /**
   * Puts a sentence beside the neighbour that the tutor put it beside, or else beside the other.
   */
  Optional<Edit> insertion(String sentence, Optional<Integer> after, Optional<Integer> before) {
    String words = sentence.strip();
    int start = sentence.indexOf(words);
    String leading = sentence.substring(0, start);
    String trailing = sentence.substring(start + words.length());
    String space = !leading.isEmpty() ? leading : trailing.isEmpty() ? " " : trailing;
    Optional<Edit> following =
        after.map(
            at ->
                new Edit(
                    Span.at(at),
                    (at == 0 ? "" : space) + words + (leading.isEmpty() ? "" : trailing)));
    Optional<Edit> preceding = before.map(at -> new Edit(Span.at(at), words + space));
    return leading.isEmpty() && !trailing.isEmpty()
        ? preceding.or(() -> following)
        : following.or(() -> preceding);
  }

  private static Span trim(Document document, Span span) {
    return NumberedItems.trim(document.text(), span.start(), span.end());
  }
}
