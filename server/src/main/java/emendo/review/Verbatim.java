package emendo.review;

import emendo.correction.Correction;
import emendo.correction.Corrector;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes code, addresses and the numbers of lists out of corrections, and keeps the prose beside
 * them.
 */
record Verbatim(Corrector corrector, Prose draft, Prose revision) {
  private static final Pattern LIST_NUMBER = Pattern.compile("(?m)^\\d{1,9}[.)]");
  private static final int LONGEST_NUMBER = 10;

  /** Empty where no prose differs. */
  Optional<Correction> proseOf(Correction correction) {
    if (correction.kind() != Correction.Kind.ERROR
        || !(draft.isVerbatim(correction.span())
            || revision.isVerbatim(correction.revisedSpan()))) {
      return Optional.of(correction);
    }
    List<Word> old = wordsAfterNumber(draft, correction.span());
    List<Word> mended = wordsAfterNumber(revision, correction.revisedSpan());
    while (isVerbatim(old, 0, draft) && isVerbatim(mended, 0, revision)) {
      old = old.subList(1, old.size());
      mended = mended.subList(1, mended.size());
    }
    while (isVerbatim(old, old.size() - 1, draft)
        && isVerbatim(mended, mended.size() - 1, revision)) {
      old = old.subList(0, old.size() - 1);
      mended = mended.subList(0, mended.size() - 1);
    }
    Span span = spanOf(old, correction.span());
    Span revised = spanOf(mended, correction.revisedSpan());
    boolean noProse =
        old.stream().allMatch(word -> isVerbatim(word, draft))
            && mended.stream().allMatch(word -> isVerbatim(word, revision));
    return noProse || span.of(draft.text()).equals(revised.of(revision.text()))
        ? Optional.empty()
        : Optional.of(corrector.describe(draft.text(), span, revision.text(), revised));
  }

  private static List<Word> wordsAfterNumber(Prose prose, Span span) {
    String text = prose.text();
    Matcher number =
        LIST_NUMBER
            .matcher(text)
            .region(
                Math.max(0, span.start() - LONGEST_NUMBER), Math.min(text.length(), span.end() + 1))
            .useAnchoringBounds(false);
    List<Span> numbers =
        number
            .results()
            .map(each -> new Span(each.start(), each.end()))
            .filter(prose::isVerbatim)
            .toList();
    return Tokenizer.words(span.of(text)).stream()
        .map(word -> new Word(word.span().shift(span.start()), word.text()))
        .dropWhile(word -> numbers.stream().anyMatch(word.span()::overlaps))
        .toList();
  }

  private static boolean isVerbatim(List<Word> words, int index, Prose prose) {
    return !words.isEmpty() && isVerbatim(words.get(index), prose);
  }

  /** In "`list`s" the ending is prose. */
  private static boolean isVerbatim(Word word, Prose prose) {
    Span span = word.span();
    return prose.isVerbatim(new Span(span.start(), span.start() + 1))
        && prose.isVerbatim(new Span(span.end() - 1, span.end()));
  }

  private static Span spanOf(List<Word> words, Span whole) {
    return words.stream().map(Word::span).reduce(Span::union).orElse(Span.at(whole.end()));
  }
}
