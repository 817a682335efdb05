package emendo.inference;

import emendo.inference.torch.Bert;
import emendo.inference.torch.Tokens;
import emendo.inference.torch.Tokens.Piece;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the answer to a question in a passage of any length, or finds that there is none. */
public final class SpanReader {
  private static final int MAX_ANSWER_TOKENS = 40;
  private static final int WINDOW_OVERLAP = 128;

  /**
   * The likeliest answer.
   *
   * @param span whole words of the passage; empty only if the passage is blank
   * @param probability of that span among all spans and no answer
   * @param noAnswer the probability of no answer as against that span; above one half, the model
   *     holds the question unanswerable
   */
  public record Answer(Span span, double probability, double noAnswer) {}

  private final Bert network;

  SpanReader(Bert network) {
    this.network = network;
  }

  /** Answers each (question, passage). A long passage is read in overlapping windows. */
  public List<Answer> answer(List<TextPair> questions, Cancellation cancellation) {
    List<List<Tokens>> windows = questions.stream().map(this::windows).toList();
    Iterator<List<float[]>> logits =
        network
            .run(windows.stream().flatMap(List::stream).toList(), SpanReader::places, cancellation)
            .iterator();
    List<Answer> answers = new ArrayList<>();
    for (int i = 0; i < questions.size(); i++) {
      List<Answer> found = new ArrayList<>();
      for (Tokens window : windows.get(i)) {
        found.add(best(window, logits.next()));
      }
      answers.add(found.stream().min(Comparator.comparingDouble(Answer::noAnswer)).orElseThrow());
    }
    return answers;
  }

  private List<Tokens> windows(TextPair question) {
    Tokens whole = network.tokenizer().encode(question.first(), question.second());
    if (whole.size() <= network.maxTokens()) {
      return List.of(whole);
    }
    int[] passage = passage(whole).toArray();
    int room = network.maxTokens() - (whole.size() - passage.length);
    if (room < 2 * WINDOW_OVERLAP) {
      throw new BadInputException(
          "A question of %d tokens is too long for the model."
              .formatted(whole.size() - passage.length));
    }
    List<Piece> pieces = whole.pieces();
    int end = passage[0] + passage.length;
    List<Tokens> windows = new ArrayList<>();
    for (int start = passage[0]; start + WINDOW_OVERLAP < end; start += room - WINDOW_OVERLAP) {
      List<Piece> window = new ArrayList<>(pieces.subList(0, passage[0]));
      window.addAll(pieces.subList(start, Math.min(end, start + room)));
      window.addAll(pieces.subList(end, pieces.size()));
      windows.add(new Tokens(window));
    }
    return windows;
  }

  private static IntStream passage(Tokens tokens) {
    return IntStream.range(0, tokens.size()).filter(i -> tokens.pieces().get(i).text() == 1);
  }

  /** Where an answer can start or end. The first token stands for no answer. */
  private static IntStream places(Tokens tokens) {
    return IntStream.concat(IntStream.of(0), passage(tokens));
  }

  private static Answer best(Tokens window, List<float[]> logits) {
    List<Span> words = places(window).mapToObj(i -> window.pieces().get(i).word()).toList();
    double[] starts = Softmax.of(logits.stream().mapToDouble(pair -> pair[0]));
    double[] ends = Softmax.of(logits.stream().mapToDouble(pair -> pair[1]));
    double none = starts[0] * ends[0];
    Answer best = new Answer(Span.at(0), 0, 1);
    for (int start = 1; start < starts.length; start++) {
      for (int end = start; end < Math.min(ends.length, start + MAX_ANSWER_TOKENS); end++) {
        double probability = starts[start] * ends[end];
        if (probability > best.probability()
            && !words.get(start).isEmpty()
            && !words.get(end).isEmpty()) {
          Span span = words.get(start).union(words.get(end));
          best = new Answer(span, probability, none / (none + probability));
        }
      }
    }
    return best;
  }
}
