package emendo.question.ask;

import emendo.question.ask.Candidate.Source;
import emendo.question.ask.StudentReading.Outcome;
import emendo.question.coverage.Standing;
import emendo.question.coverage.Submission;
import emendo.question.gap.Fact;
import emendo.question.model.Toolkit;
import emendo.question.words.CommonGround;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The three steps in full and in the paper's order, so that what each adds can be measured. */
public final class PaperSteps {
  /** A question that the reference answers. */
  public static final class Answerable {
    private final Candidate candidate;

    private Answerable(Candidate candidate) {
      this.candidate = candidate;
    }

    public String text() {
      return candidate.text();
    }

    public String expected() {
      return Words.join(candidate.gap().expected());
    }

    public boolean isGenerated() {
      return candidate.source() == Source.GENERATOR;
    }
  }

  private final Submission submission;
  private final Toolkit models;

  public PaperSteps(Submission submission, Toolkit models) {
    this.submission = submission;
    this.models = models;
  }

  /** Step 1: the questions for every span. It does not look at the answer. */
  public List<Answerable> answerable(Standing standing) {
    Answerability answerability = new Answerability(models, Cancellation.NEVER);
    CommonGround none =
        new CommonGround(Sentence.tokensOf(submission.reference()), List.of(), List.of());
    List<Candidate> candidates = new ArrayList<>();
    for (Fact fact : GapFinder.facts(standing.sentence(), submission.reference(), none)) {
      if (fact.topic() != Fact.Topic.STATEMENT) {
        Gap gap = new Gap(standing, fact, fact.keys(), 0);
        answerability
            .generate(gap)
            .forEach(text -> candidates.add(new Candidate(gap, text, Source.GENERATOR, 0)));
        fact.drafts().forEach(text -> candidates.add(new Candidate(gap, text, Source.PARSE, 0)));
      }
    }
    return candidates.stream().filter(answerability::isAnswered).map(Answerable::new).toList();
  }

  /** Step 2: those that the student's text does not answer. */
  public List<Answerable> unanswered(List<Answerable> questions) {
    StudentReading student = new StudentReading(models, submission.ground(), Cancellation.NEVER);
    return questions.stream()
        .filter(
            question ->
                student.read(question.text(), question.candidate.gap()).outcome()
                    == Outcome.NOT_AT_ALL)
        .toList();
  }

  /** Step 3: first those that hold the fewest answers to the others. */
  public static List<Answerable> ranked(List<Answerable> questions) {
    List<List<Token>> answers =
        questions.stream()
            .map(question -> Words.content(question.candidate.gap().expected()))
            .distinct()
            .toList();
    return questions.stream()
        .sorted(Comparator.comparingLong(question -> held(answers, question)))
        .toList();
  }

  private static long held(List<List<Token>> answers, Answerable question) {
    Vocabulary words = new Vocabulary(Sentences.tokens(question.text()));
    return answers.stream().filter(answer -> answer.stream().allMatch(words::has)).count();
  }
}
