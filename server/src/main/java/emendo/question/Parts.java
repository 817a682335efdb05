package emendo.question;

import emendo.question.Assessment.Part;
import emendo.question.Assessment.State;
import emendo.question.coverage.Coverage;
import emendo.question.coverage.Standing;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Shows the tutor what became of each stretch of the reference. */
final class Parts {
  private Parts() {}

  static List<Part> of(
      Coverage coverage, List<Standing> shortOnes, Exercise exercise, List<Question> questions) {
    List<Span> lacking = shortOnes.stream().map(standing -> standing.sentence().span()).toList();
    List<Part> parts = new ArrayList<>();
    for (Standing standing : coverage.standings()) {
      boolean lacks = lacking.contains(standing.sentence().span());
      List<Token> words = standing.sentence().tokens().stream().filter(Words::isWord).toList();
      boolean joinable = false;
      for (int i = 0; i < words.size(); i++) {
        Span span = words.get(i).span();
        if (exercise.optional().stream().anyMatch(span::overlaps)) {
          joinable = false;
          continue;
        }
        State state = lacks ? state(words, i, standing, questions) : State.COVERED;
        if (joinable && parts.get(parts.size() - 1).state() == state) {
          span = span.union(parts.remove(parts.size() - 1).span());
        }
        parts.add(new Part(span, state));
        joinable = true;
      }
    }
    return List.copyOf(parts);
  }

  /**
   * A function word goes with the content word that follows it, an object pronoun with its verb.
   */
  private static State state(
      List<Token> words, int index, Standing standing, List<Question> questions) {
    for (Question question : questions) {
      if (question.expectedSpan().contains(words.get(index).span())) {
        return question.kind() == Question.Kind.CONFLICT ? State.CONTRADICTED : State.MISSING;
      }
    }
    boolean untouched =
        standing.words().stream().noneMatch(standing.evidence().vocabulary()::expresses);
    boolean object =
        index > 0
            && Words.isVerb(words.get(index - 1))
            && Words.lower(words.get(index)).matches("me|you|him|her|it|us|them");
    boolean missing =
        words.subList(object ? index - 1 : index, words.size()).stream()
            .filter(Words::isContent)
            .limit(1)
            .anyMatch(standing.missing()::contains);
    return untouched || missing ? State.MISSING : State.COVERED;
  }
}
