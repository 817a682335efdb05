package emendo.question.ask;

import emendo.question.Dialogue;
import emendo.question.Question;
import emendo.question.Question.Kind;
import emendo.question.ask.StudentReading.Outcome;
import emendo.question.ask.StudentReading.Reading;
import emendo.question.coverage.Clash;
import emendo.question.coverage.Coverage;
import emendo.question.coverage.Standing;
import emendo.question.coverage.Submission;
import emendo.question.gap.Fact;
import emendo.question.model.Toolkit;
import emendo.question.words.Sentence;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Chooses the questions for one answer. */
public final class Inquiry {
  /** Sentences beyond these wait until the student has dealt with those that lack more. */
  private static final int SPARE_SENTENCES = 1;

  private static final double SENTENCE_COVERED = 1.5;

  private final String reference;
  private final Submission submission;
  private final Coverage coverage;
  private final Toolkit models;
  private final Cancellation cancellation;
  private final Optional<Standing> contradicted;
  private final List<Question> asked = new ArrayList<>();
  private final List<Token> secret = new ArrayList<>();

  public Inquiry(
      String reference,
      Submission submission,
      Coverage coverage,
      Toolkit models,
      Cancellation cancellation) {
    this.reference = reference;
    this.submission = submission;
    this.coverage = coverage;
    this.models = models;
    this.cancellation = cancellation;
    contradicted = coverage.contradicted();
  }

  /**
   * The open questions that still stand, then new ones. {@code first} hears of the first new one.
   */
  public List<Question> questions(Dialogue dialogue, Consumer<List<Question>> first) {
    List<Standing> lacking = coverage.lacking();
    List<Gap> gaps = new ArrayList<>();
    int examined = 0;
    for (Standing standing : lacking) {
      Span span = standing.sentence().span();
      boolean open =
          dialogue.open().stream().anyMatch(question -> question.expectedSpan().overlaps(span));
      if (open || isContradicted(standing) || examined - SPARE_SENTENCES < dialogue.limit()) {
        cancellation.check();
        List<Gap> found = gaps(standing, dialogue);
        examined += found.isEmpty() ? 0 : 1;
        gaps.addAll(found);
      }
    }
    dialogue.open().stream().limit(dialogue.limit()).forEach(question -> keep(question, gaps));
    Search search = new Search(gaps, submission.ground(), models, cancellation);
    int kept = asked.size();
    while (asked.size() < dialogue.limit()) {
      Optional<Search.Found> found = search.next(this::isFresh, asked.isEmpty());
      if (found.isEmpty()) {
        break;
      }
      add(found.get().candidate().text(), found.get().candidate().gap(), found.get().reading());
      if (asked.size() == kept + 1 && asked.size() < dialogue.limit()) {
        first.accept(List.copyOf(asked));
      }
    }
    if (asked.isEmpty() && dialogue.limit() > 0) {
      gaps.stream()
          .filter(gap -> gap.fact().topic() == Fact.Topic.DETAIL)
          .min(Comparator.comparingDouble(Gap::cost))
          .or(() -> gaps.stream().findFirst())
          .ifPresent(
              gap ->
                  add(
                      LastResort.question(gap, submission.ground(), isContradicted(gap.standing())),
                      gap,
                      Reading.NONE));
    }
    return List.copyOf(asked);
  }

  private List<Gap> gaps(Standing standing, Dialogue dialogue) {
    boolean conflict = isContradicted(standing);
    double base = conflict ? -1 : SENTENCE_COVERED * coverage.estimate(standing);
    List<Gap> gaps =
        GapFinder.find(standing, submission, conflict ? standing.clash() : Optional.empty(), base);
    return gaps.stream()
        .filter(gap -> dialogue.setAside().stream().noneMatch(gap.fact().span()::overlaps))
        .toList();
  }

  /** An open question keeps its wording while its gap lasts. */
  private void keep(Question question, List<Gap> gaps) {
    Optional<Gap> same =
        gaps.stream()
            .filter(gap -> gap.fact().span().equals(question.expectedSpan()))
            .filter(gap -> !Form.tells(question.text(), gap.wanted()))
            .min(Comparator.comparingDouble(Gap::cost));
    if (same.isPresent()) {
      Reading reading =
          new StudentReading(models, submission.ground(), cancellation)
              .read(question.text(), same.get());
      if (reading.outcome() != Outcome.RIGHTLY) {
        add(question.text(), same.get(), reading);
      }
    }
  }

  /** Whether a question neither repeats an earlier one nor answers it, nor is answered by it. */
  private boolean isFresh(Candidate candidate) {
    Gap gap = candidate.gap();
    return !Form.tells(candidate.text(), secret)
        && gap.wanted().stream()
            .noneMatch(
                word -> secret.stream().anyMatch(other -> other.lemma().equals(word.lemma())))
        && asked.stream()
            .noneMatch(
                question ->
                    question.expectedSpan().overlaps(gap.fact().span())
                        || Form.areAlike(question.text(), candidate.text())
                        || Form.tells(question.text(), gap.wanted()));
  }

  private void add(String text, Gap gap, Reading reading) {
    Optional<Span> wrong = wrongWords(gap, reading);
    Span expected = gap.fact().span();
    asked.add(
        new Question(
            wrong.isPresent() ? Kind.CONFLICT : Kind.MISSING,
            text,
            wrong.orElseGet(() -> concerned(gap.standing())),
            expected.of(reference),
            expected,
            Hints.of(gap, wrong.isPresent())));
    secret.addAll(gap.wanted());
  }

  private Optional<Span> wrongWords(Gap gap, Reading reading) {
    Standing standing = gap.standing();
    if (!isContradicted(standing)) {
      return Optional.empty();
    }
    Optional<Span> clash =
        standing
            .clash()
            .filter(found -> gap.fact().span().contains(found.expected().span()))
            .map(Clash::said);
    if (clash.isPresent()) {
      return clash;
    }
    if (reading.outcome() == Outcome.WRONGLY) {
      return Optional.of(Words.span(reading.words()));
    }
    boolean pointedOut = asked.stream().anyMatch(question -> question.kind() == Kind.CONFLICT);
    return pointedOut ? Optional.empty() : Optional.of(standing.evidence().nearest().span());
  }

  private Span concerned(Standing standing) {
    List<Sentence> answer = submission.answer();
    if (answer.isEmpty()) {
      return Span.at(0);
    }
    Sentence nearest = standing.evidence().nearest();
    return (standing.words().stream().anyMatch(nearest.vocabulary()::expresses)
            ? nearest
            : answer.get(answer.size() - 1))
        .span();
  }

  private boolean isContradicted(Standing standing) {
    return contradicted.isPresent()
        && contradicted.get().sentence().span().equals(standing.sentence().span());
  }
}
