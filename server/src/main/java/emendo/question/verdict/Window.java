package emendo.question.verdict;

import emendo.question.model.Encoder;
import emendo.question.words.JoinedText;
import emendo.question.words.Sentence;
import emendo.text.Cancellation;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** As much of a reference as the judge reads at once, and what the answer has to say on it. */
@Internal
public record Window(JoinedText reference, JoinedText answer) {
  static final int WHOLE_REFERENCE = 750;
  private static final int WHOLE_ANSWER = 900;
  private static final int PART_OF_A_REFERENCE = 350;
  private static final int PART_OF_AN_ANSWER = 650;

  /** One window for texts of a paragraph or less. */
  static List<Window> over(
      List<Sentence> reference, List<Sentence> answer, Encoder encoder, Cancellation cancellation) {
    boolean brief = length(answer) <= WHOLE_ANSWER;
    int room =
        brief && length(reference) <= WHOLE_REFERENCE ? WHOLE_REFERENCE : PART_OF_A_REFERENCE;
    List<List<Sentence>> parts = new ArrayList<>();
    for (Sentence sentence : reference) {
      if (parts.isEmpty()
          || length(parts.get(parts.size() - 1)) + sentence.text().length() > room) {
        parts.add(new ArrayList<>());
      }
      parts.get(parts.size() - 1).add(sentence);
    }
    return parts.stream()
        .map(
            part ->
                new Window(
                    new JoinedText(part),
                    new JoinedText(brief ? answer : evidence(part, answer, encoder, cancellation))))
        .toList();
  }

  /**
   * Each sentence in turn takes the nearest of the answer, then the next nearest, while they fit.
   */
  private static List<Sentence> evidence(
      List<Sentence> part, List<Sentence> answer, Encoder encoder, Cancellation cancellation) {
    List<List<Sentence>> nearest =
        part.stream()
            .map(each -> RelevantSentences.ranked(each, answer, encoder, cancellation))
            .toList();
    List<Sentence> chosen = new ArrayList<>();
    for (int rank = 0; rank < nearest.get(0).size(); rank++) {
      for (List<Sentence> ranked : nearest) {
        Sentence next = ranked.get(rank);
        if (!chosen.contains(next) && length(chosen) + next.text().length() <= PART_OF_AN_ANSWER) {
          chosen.add(next);
        }
      }
    }
    chosen.sort(Comparator.comparing(Sentence::span));
    return chosen;
  }

  static int length(List<Sentence> sentences) {
    return sentences.stream().mapToInt(sentence -> sentence.text().length()).sum();
  }
}
