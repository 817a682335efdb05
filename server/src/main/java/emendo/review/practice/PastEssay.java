package emendo.review.practice;

import emendo.review.Mark;
import emendo.review.Marking;
import emendo.review.Reveal;
import emendo.text.Internal;
import emendo.text.SentenceSplitter;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a marked essay gives to practise.
 *
 * @param codes the type of each of its errors
 * @param mistakes those of them whose sentences can stand alone
 */
@Internal
public record PastEssay(List<String> codes, List<Mistake> mistakes) {
  private static final int FEWEST_WORDS = 3;
  private static final int MOST_WORDS = 45;
  private static final Pattern PARAGRAPH_BREAK = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern WHOLE_SENTENCE =
      Pattern.compile("(?!\\d+[.)] )[\\p{L}\\d\"“‘'(].*[.!?…][\"”’')]*");

  /** A mark, and where it stands once every correction is made. */
  private record Placed(Mark mark, Span span) {}

  /**
   * {@code mended} holds the origins of the marks that the student has since put right. Of a
   * marking that hides its answers, no sentence is taken that would show one.
   */
  public static PastEssay of(Marking marking, Set<Span> mended, Reveal reveal) {
    StringBuilder corrected = new StringBuilder();
    List<Placed> marks = new ArrayList<>();
    int copied = 0;
    for (Mark mark : marking.marks().stream().filter(Mark::asksForChange).toList()) {
      int start = Math.max(copied, mark.span().start());
      corrected.append(marking.draft(), copied, start);
      String fix = mark.isCorrection() ? Objects.requireNonNull(mark.replacement()) : "";
      marks.add(new Placed(mark, new Span(0, fix.length()).shift(corrected.length())));
      corrected.append(fix);
      copied = mark.isCorrection() ? mark.span().end() : start;
    }
    String text = corrected.append(marking.draft().substring(copied)).toString();
    List<Span> sentences = SentenceSplitter.spans(text);
    List<Mistake> mistakes = new ArrayList<>();
    for (Placed own : marks) {
      if (own.mark.isError() && own.mark.isCorrection()) {
        sentenceAround(own.span, text, sentences)
            .filter(
                sentence ->
                    marks.stream()
                        .filter(other -> !other.equals(own) && other.span.touches(sentence))
                        .allMatch(other -> canShowCorrected(other.mark, mended, reveal)))
            .map(sentence -> cut(text, sentence, own, mended.contains(own.mark.origin()), reveal))
            .filter(PastEssay::standsAlone)
            .ifPresent(mistakes::add);
      }
    }
    return new PastEssay(
        marking.marks().stream().filter(Mark::isError).map(Mark::code).toList(), mistakes);
  }

  private static Optional<Span> sentenceAround(Span fix, String text, List<Span> sentences) {
    return sentences.stream()
        .filter(each -> fix.of(text).isBlank() ? each.touches(fix) : each.overlaps(fix))
        .reduce(Span::union)
        .map(fix::union)
        .filter(sentence -> !PARAGRAPH_BREAK.matcher(sentence.of(text)).find());
  }

  /** Words that the tutor only marked would be a second mistake. */
  private static boolean canShowCorrected(Mark mark, Set<Span> mended, Reveal reveal) {
    return mark.isCorrection() && (reveal == Reveal.ANSWER || mended.contains(mark.origin()));
  }

  private static Mistake cut(
      String text, Span sentence, Placed own, boolean mended, Reveal reveal) {
    return new Mistake(
        oneLine(text.substring(sentence.start(), own.span.start()))
            .replaceFirst("^\\s*(?:\\d{1,3}[.)] )?", ""),
        oneLine(own.mark.original()),
        oneLine(own.span.of(text)),
        oneLine(text.substring(own.span.end(), sentence.end())).stripTrailing(),
        own.mark.label(),
        mended,
        mended ? Reveal.ANSWER : reveal);
  }

  /** A heading, a greeting or half of a run-on sentence makes no exercise. */
  private static boolean standsAlone(Mistake mistake) {
    int words = mistake.corrected().split(" ").length;
    return words >= FEWEST_WORDS
        && words <= MOST_WORDS
        && WHOLE_SENTENCE.matcher(mistake.corrected().strip()).matches()
        && !mistake.sentence().strip().matches("[-+*>#].*|.*[,;]");
  }

  private static String oneLine(String text) {
    return Tokenizer.withoutInvisible(text).replaceAll("[\\s\\p{Z}]+", " ");
  }
}
