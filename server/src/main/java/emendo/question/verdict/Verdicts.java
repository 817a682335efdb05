package emendo.question.verdict;

import emendo.question.Point;
import emendo.question.coverage.Signal;
import emendo.question.coverage.Submission;
import emendo.question.model.Judge;
import emendo.question.model.Toolkit;
import emendo.question.model.WordComparison;
import emendo.question.words.JoinedText;
import emendo.question.words.Sentence;
import emendo.question.words.Vocabulary;
import emendo.question.words.WordSpans;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Judges an answer, point by point. */
@Internal
public final class Verdicts {
  /** In a longer reference, a window whose words the answer nearly all lacks needs no model. */
  private static final int FEW_SENTENCES = 40;

  private static final double FEW_WORDS = 0.25;
  private static final double SURE = 8;

  /** What was made of a window, with spans in the whole texts. */
  private record Read(
      Window window, List<Judge.WordScore> words, List<Judge.Suspect> suspects, boolean unread) {}

  private final String prompt;
  private final Submission submission;
  private final Toolkit models;
  private final Cancellation cancellation;

  private Verdicts(
      String prompt, Submission submission, Toolkit models, Cancellation cancellation) {
    this.prompt = prompt;
    this.submission = submission;
    this.models = models;
    this.cancellation = cancellation;
  }

  /** One for each point. */
  public static List<Verdict> on(
      List<Span> points, Submission submission, Toolkit models, Cancellation cancellation) {
    String prompt = new JoinedText(submission.prompt()).text();
    Verdicts verdicts = new Verdicts(prompt, submission, models, cancellation);
    List<Read> reads = verdicts.read();
    return points.stream().map(point -> verdicts.on(point, reads)).toList();
  }

  private List<Read> read() {
    Set<List<String>> said = new HashSet<>();
    submission.answer().forEach(sentence -> said.add(spelled(sentence)));
    Map<Boolean, List<Sentence>> byCopied =
        submission.reference().stream()
            .collect(Collectors.partitioningBy(sentence -> said.contains(spelled(sentence))));
    List<Read> reads = new ArrayList<>();
    List<Sentence> copied = byCopied.getOrDefault(true, List.of());
    List<Sentence> rest = byCopied.getOrDefault(false, List.of());
    // The rest of a short reference is read beside the copied sentences, which its pronouns need.
    boolean together =
        !rest.isEmpty() && Window.length(submission.reference()) <= Window.WHOLE_REFERENCE;
    if (together) {
      rest = submission.reference();
    } else {
      copied.forEach(sentence -> reads.add(copied(sentence)));
    }
    for (Window window : Window.over(rest, submission.answer(), models.encoder(), cancellation)) {
      cancellation.check();
      reads.add(read(window));
    }
    return reads;
  }

  /** Signs count, so "-5" is no copy of "5"; capitals and stops do not. */
  private static List<String> spelled(Sentence sentence) {
    String text = sentence.text().toLowerCase(Locale.ROOT);
    return List.of(text.replaceAll("[.,;:!]+(?=\\s|$)", "").strip().split("\\s+"));
  }

  private Read copied(Sentence sentence) {
    JoinedText text = new JoinedText(List.of(sentence));
    List<Judge.WordScore> words =
        WordSpans.of(text.text()).stream()
            .map(word -> new Judge.WordScore(text.toSource(word), -SURE, -SURE, 0, 0, 0))
            .toList();
    return new Read(new Window(text, new JoinedText(List.of())), words, List.of(), false);
  }

  private Read read(Window window) {
    String reference = window.reference().text();
    String answer = window.answer().text();
    boolean hopeless =
        submission.reference().size() > FEW_SENTENCES
            && new Vocabulary(Sentence.tokensOf(window.answer().sentences()))
                    .share(Words.content(Sentence.tokensOf(window.reference().sentences())))
                < FEW_WORDS;
    Optional<Judge.Reading> judged =
        hopeless ? Optional.empty() : models.judge().read(prompt, answer, reference, cancellation);
    Judge.Reading reading = judged.orElseGet(() -> WordComparison.read(answer, reference));
    return new Read(
        window,
        reading.reference().stream()
            .map(word -> word.at(window.reference().toSource(word.span())))
            .toList(),
        reading.answer().stream()
            .map(word -> new Judge.Suspect(window.answer().toSource(word.span()), word.wrong()))
            .toList(),
        judged.isEmpty() && !hopeless);
  }

  private Verdict on(Span point, List<Read> reads) {
    Read weakest =
        reads.stream()
            .max(Comparator.comparingDouble(read -> highest(words(point, read), w -> w.lacking())))
            .orElseThrow();
    List<Judge.WordScore> words = words(point, weakest);
    Map<Signal, Double> signals = signals(words);
    Verdict verdict =
        new Verdict(
            Scale.BUILT_IN.weigh(point, signals),
            weakest.window,
            words,
            weakest.suspects,
            signals,
            weakest.unread);
    if (submission.answer().isEmpty()) {
      return verdict.ruled(Point.Status.MISSING);
    }
    boolean copied = weakest.window.answer().sentences().isEmpty();
    return copied || words.isEmpty() ? verdict.ruled(Point.Status.COVERED) : verdict;
  }

  private List<Judge.WordScore> words(Span point, Read read) {
    return read.words.stream()
        .filter(word -> point.overlaps(word.span()))
        .filter(word -> submission.optional().stream().noneMatch(word.span()::overlaps))
        .toList();
  }

  private static Map<Signal, Double> signals(List<Judge.WordScore> scores) {
    Map<Signal, Double> signals = new EnumMap<>(Signal.class);
    signals.put(Signal.BIAS, 1.0);
    signals.put(Signal.JUDGED_LACKING, highest(scores, Judge.WordScore::lacking));
    signals.put(Signal.JUDGED_CONTRADICTED, highest(scores, Judge.WordScore::contradicted));
    return signals;
  }

  private static double highest(
      List<Judge.WordScore> words, ToDoubleFunction<Judge.WordScore> score) {
    return words.stream().mapToDouble(score).max().orElse(-100);
  }
}
