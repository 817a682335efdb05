package emendo.report.word;

import emendo.review.Mark;
import emendo.text.Edit;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds where a tutor split or joined paragraphs, which is no correction but should not be lost.
 */
final class Paragraphing {
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n|\\r\\s*\\r");
  private static final Pattern LINE_END = Pattern.compile("\\R");

  private final String draft;
  private final String revision;
  private final List<Word> before;
  private final List<Word> after;
  private final List<Edit> edits = new ArrayList<>();
  private int inDraft;
  private int inRevision;

  private Paragraphing(String draft, String revision) {
    this.draft = draft;
    this.revision = revision;
    before = Tokenizer.words(draft);
    after = Tokenizer.words(revision);
  }

  /** Edits of the spaces that no fix touches. Between two fixes, the texts run word for word. */
  static List<Edit> edits(String draft, String revision, List<Mark> marks) {
    Paragraphing texts = new Paragraphing(draft, revision);
    for (Mark mark : marks) {
      Span revised = mark.revisedSpan();
      if (mark.fix().isPresent() && revised != null) {
        texts.compareUpTo(mark.span().start() - (mark.span().isEmpty() ? 1 : 0));
        texts.inDraft = skip(texts.before, texts.inDraft, mark.span().end());
        texts.inRevision = skip(texts.after, texts.inRevision, revised.end());
      }
    }
    texts.compareUpTo(draft.length());
    return texts.edits;
  }

  private void compareUpTo(int offset) {
    for (;
        inDraft + 1 < before.size()
            && inRevision + 1 < after.size()
            && before.get(inDraft + 1).span().start() <= offset
            && before.get(inDraft).text().equals(after.get(inRevision).text());
        inDraft++, inRevision++) {
      Span gap = gapAfter(before, inDraft);
      String old = gap.of(draft);
      String revised = gapAfter(after, inRevision).of(revision);
      if (BLANK_LINE.matcher(revised).find() && !LINE_END.matcher(old).find()) {
        edits.add(new Edit(gap, "\n\n"));
      } else if (BLANK_LINE.matcher(old).find() && !LINE_END.matcher(revised).find()) {
        edits.add(new Edit(gap, " "));
      }
    }
  }

  private static Span gapAfter(List<Word> words, int index) {
    return words.get(index).span().gapTo(words.get(index + 1).span());
  }

  private static int skip(List<Word> words, int from, int offset) {
    int index = from;
    while (index < words.size() && words.get(index).span().start() < offset) {
      index++;
    }
    return index;
  }
}
