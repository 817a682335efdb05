package emendo.correction.align;

import emendo.correction.align.SentenceMatcher.Match;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A sentence of one text and a sentence of another that may be versions of each other.
 *
 * @param likeness from 0 to 1, which it is only for the same words
 * @param inOrder whether they are among the best pairs that keep the order of both texts
 */
@Internal
public record SimilarSentences(Span one, Span other, double likeness, boolean inOrder) {

  /** All such pairs, wherever they stand. A sentence may be in several. */
  public static List<SimilarSentences> in(Document one, Document other, Cancellation cancellation) {
    SentenceMatcher matcher = new SentenceMatcher(one.sentences(), other.sentences(), cancellation);
    List<Match> anywhere = matcher.anywhere();
    Set<Match> inOrder = new LinkedHashSet<>(matcher.inOrder(anywhere));
    Set<Match> all = new LinkedHashSet<>(inOrder);
    all.addAll(anywhere);
    return all.stream()
        .map(
            match ->
                new SimilarSentences(
                    whole(one, match.draft()),
                    whole(other, match.revised()),
                    match.likeness(),
                    inOrder.contains(match)))
        .toList();
  }

  /** A very long sentence is matched in parts. */
  private static Span whole(Document document, int part) {
    int first = document.sentences().start(part);
    return document.span(document.sentenceStart(first), document.sentenceEnd(first + 1));
  }
}
