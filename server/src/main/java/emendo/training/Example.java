package emendo.training;

import emendo.correction.Correction.Kind;
import emendo.correction.align.Document;
import emendo.correction.align.Passage;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.correction.edit.SentencePair;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.training.corpus.MarkedText;
import java.util.ArrayList;
import java.util.List;

/**
 * A changed passage as the corrector meets it, with the corrections that were marked in it.
 *
 * @param marked counted from the start of the passage
 */
record Example(Revision revision, Region passage, SentencePair pair, List<Marked> marked) {

  /** A marked correction, placed by words. */
  record Marked(Region region, String label) {}

  static List<Example> in(MarkedText text) {
    Revision revision = Revision.of(text.draft(), text.revised());
    List<Marked> all = marked(text, revision);
    List<Example> examples = new ArrayList<>();
    for (Passage passage : revision.changedPassages(Cancellation.NEVER).orElse(List.of())) {
      Region region = passage.region();
      if (passage.kind() == Kind.ERROR) {
        List<Marked> inside =
            all.stream()
                .filter(mark -> region.contains(mark.region))
                .map(mark -> new Marked(mark.region.relativeTo(region), mark.label))
                .toList();
        examples.add(new Example(revision, region, SentencePair.of(revision, region), inside));
      }
    }
    return examples;
  }

  /** The marks that change words; one that changes part of a word takes in all of it. */
  static List<Marked> marked(MarkedText text, Revision revision) {
    List<Marked> marked = new ArrayList<>();
    Document draft = revision.draft();
    Document revised = revision.revised();
    for (MarkedText.Mark mark : text.marks()) {
      int before =
          Math.max(
              cutBefore(draft, mark.span().start()),
              cutBefore(revised, mark.revisedSpan().start()));
      int after =
          Math.max(cutAfter(draft, mark.span().end()), cutAfter(revised, mark.revisedSpan().end()));
      Region region =
          revision.region(
              widen(mark.span(), before, after), widen(mark.revisedSpan(), before, after));
      if (Effect.asMarked(revision, region).changesWords()) {
        marked.add(new Marked(region, mark.label()));
      }
    }
    return marked;
  }

  Effect effect(Region region) {
    return Effect.of(revision, region.within(passage));
  }

  private static Span widen(Span span, int before, int after) {
    return new Span(Math.max(0, span.start() - before), span.end() + after);
  }

  /** How much of a word that an offset cuts stands before it. */
  private static int cutBefore(Document document, int offset) {
    return offset - cutWord(document, offset).start();
  }

  private static int cutAfter(Document document, int offset) {
    return cutWord(document, offset).end() - offset;
  }

  private static Span cutWord(Document document, int offset) {
    int word = document.wordsEndedBy(offset);
    return word < document.wordsStartedBefore(offset)
        ? document.span(word, word + 1)
        : Span.at(offset);
  }
}
