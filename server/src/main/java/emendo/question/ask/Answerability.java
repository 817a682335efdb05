package emendo.question.ask;

import emendo.question.ask.Candidate.Source;
import emendo.question.gap.Fact;
import emendo.question.model.Answerer.Reply;
import emendo.question.model.Toolkit;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;

/** Step 1: generates questions for a span, and tells which the reference answers with that span. */
final class Answerability {
  private final Toolkit models;
  private final Cancellation cancellation;

  Answerability(Toolkit models, Cancellation cancellation) {
    this.models = models;
    this.cancellation = cancellation;
  }

  List<String> generate(Gap gap) {
    Sentence sentence = gap.standing().sentence();
    return models
        .generator()
        .generate(sentence.text(), sentence.local(gap.fact().span()), cancellation)
        .stream()
        .map(String::strip)
        .filter(text -> Form.isQuestion(text) && Form.isFaithful(text, gap))
        .toList();
  }

  boolean isAnswered(Candidate candidate) {
    Gap gap = candidate.gap();
    boolean built = candidate.source() == Source.PARSE;
    if (built && gap.fact().topic() == Fact.Topic.STATEMENT) {
      return true;
    }
    Sentence sentence = gap.standing().sentence();
    Reply reply = models.checker().answer(candidate.text(), sentence.text(), cancellation);
    Span span = reply.span().shift(sentence.span().start());
    List<Token> found = Words.content(sentence.within(span));
    List<Token> expected = Words.content(gap.expected());
    long shared = found.stream().filter(expected::contains).count();
    double agreement = 2.0 * shared / Math.max(1, found.size() + expected.size());
    // The parse already ties its questions to their spans, so the reader need only not disagree.
    return built ? shared > 0 : reply.isAnswer() && agreement >= 0.8;
  }
}
