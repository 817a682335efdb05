package emendo.question.ask;

import emendo.question.gap.Fact;
import emendo.question.gap.Wording;
import emendo.question.model.Answerer.Reply;
import emendo.question.model.Entailer.Verdict;
import emendo.question.model.Toolkit;
import emendo.question.words.CommonGround;
import emendo.question.words.Passage;
import emendo.question.words.Sentence;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;

/** Step 2: puts a question to the student's text, and compares its reply with the reference's. */
final class StudentReading {
  private static final double LIKELY = 0.7;
  private static final double SURE = 0.85;

  /** How the student's text answers a question. */
  enum Outcome {
    NOT_AT_ALL,
    /** With something else that is true: a hat, where a coat is missing. */
    IN_PART,
    VAGUELY,
    WRONGLY,
    RIGHTLY
  }

  /** {@code words} are those of the reply. */
  record Reading(Outcome outcome, List<Token> words) {
    static final Reading NONE = new Reading(Outcome.NOT_AT_ALL, List.of());
  }

  private final Toolkit models;
  private final CommonGround ground;
  private final Cancellation cancellation;

  StudentReading(Toolkit models, CommonGround ground, Cancellation cancellation) {
    this.models = models;
    this.ground = ground;
    this.cancellation = cancellation;
  }

  Reading read(String question, Gap gap) {
    Passage evidence = gap.standing().evidence();
    if (evidence.isEmpty() || gap.fact().topic() == Fact.Topic.STATEMENT) {
      return Reading.NONE;
    }
    String claim = gap.fact().claim();
    if (!claim.isEmpty()
        && models
                .entailer()
                .judge(evidence.text(), ground.takeUp(claim.strip()) + ".", cancellation)
                .entailment()
            > SURE) {
      return new Reading(Outcome.RIGHTLY, List.of());
    }
    Reply reply = models.answerer().answer(question, evidence.text(), cancellation);
    List<Token> words =
        evidence.within(reply.span()).stream()
            .dropWhile(word -> word.word().contains("'"))
            .toList();
    List<Token> content = Words.content(words);
    if (!reply.isAnswer() || content.isEmpty()) {
      return Reading.NONE;
    }
    if (content.stream().allMatch(ground.expected()::has)) {
      boolean within = content.stream().anyMatch(new Vocabulary(gap.expected())::has);
      return new Reading(within ? Outcome.VAGUELY : Outcome.IN_PART, words);
    }
    Sentence sentence = gap.standing().sentence();
    Verdict verdict =
        models.entailer().judge(substitute(gap, words), sentence.text(), cancellation);
    Outcome outcome =
        verdict.entailment() > LIKELY
            ? Outcome.RIGHTLY
            : verdict.contradiction() > LIKELY ? Outcome.WRONGLY : Outcome.VAGUELY;
    return new Reading(outcome, words);
  }

  /** A question that grants what the student has said: "What else…?", "Where exactly…?". */
  static Optional<String> insist(String question, Outcome outcome) {
    String[] parts = question.split(" ", 2);
    if (!parts[1].matches(
        "(is|are|was|were|do|does|did|has|have|will|would|can|should|happens|happened) .*")) {
      return Optional.empty();
    }
    boolean more = outcome == Outcome.IN_PART && parts[0].matches("What|Who");
    return Optional.of(Wording.of(more ? "insist.else" : "insist.exactly", parts[0], parts[1]));
  }

  /** The sentence of the reference with the student's reply in place of its own. */
  private static String substitute(Gap gap, List<Token> reply) {
    Sentence sentence = gap.standing().sentence();
    List<Token> expected = gap.expected();
    boolean keepsPreposition =
        expected.size() > 1
            && Words.hasTag(expected.get(0), "IN", "TO")
            && !Words.hasTag(reply.get(0), "IN", "TO", "RB");
    Span span =
        sentence.local(Words.span(expected.subList(keepsPreposition ? 1 : 0, expected.size())));
    return sentence.text().substring(0, span.start())
        + Words.join(reply)
        + sentence.text().substring(span.end());
  }
}
