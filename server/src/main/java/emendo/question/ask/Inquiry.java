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

  private static final double SENTENCE_COVERED = 1;

  /** A reference tends to open with its main point. */
  private static final double LATER_SENTENCE = 0.5;

  /** {@code wrong} are the student's words that conflict with the expected answer. */
  private record Asked(String text, Gap gap, Reading reading, Optional<Span> wrong) {}

  private final String reference;
  private final Submission submission;
  private final Coverage coverage;
  private final Toolkit models;
  private final Cancellation cancellation;
  private final Optional<Standing> contradicted;
  private final List<Asked> asked = new ArrayList<>();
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
    Search search = new Search(gaps, submission, models, cancellation);
    int kept = asked.size();
    while (asked.size() < dialogue.limit()) {
      Optional<Search.Found> found = search.next(this::isFresh, asked.isEmpty());
      if (found.isEmpty()) {
        break;
      }
      add(found.get().candidate().text(), found.get().candidate().gap(), found.get().reading());
      if (asked.size() == kept + 1 && asked.size() < dialogue.limit()) {
        first.accept(asked.stream().map(this::question).toList());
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
                      LastResort.question(gap, submission, isContradicted(gap.standing())),
                      gap,
                      Reading.NONE));
    }
    pointOutContradiction();
    return asked.stream().map(this::question).toList();
  }

  private List<Gap> gaps(Standing standing, Dialogue dialogue) {
    boolean conflict = isContradicted(standing);
    double base =
        conflict
            ? -1
            : SENTENCE_COVERED * coverage.estimate(standing)
                + (standing.equals(coverage.standings().get(0)) ? 0 : LATER_SENTENCE);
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
    List<Token> righted =
        contradicted
            .flatMap(Standing::clash)
            .filter(clash -> !clash.denial())
            .map(Clash::expected)
            .stream()
            .toList();
    return !Form.tells(candidate.text(), secret)
        && !Form.tells(candidate.text(), righted)
        && gap.wanted().stream()
            .noneMatch(
                word -> secret.stream().anyMatch(other -> other.lemma().equals(word.lemma())))
        && asked.stream()
            .noneMatch(
                question ->
                    question.gap.fact().span().overlaps(gap.fact().span())
                        || Form.areAlike(question.text(), candidate.text())
                        || Form.tells(question.text(), gap.wanted()));
  }

  private void add(String text, Gap gap, Reading reading) {
    asked.add(new Asked(text, gap, reading, wrongWords(gap, reading)));
    secret.addAll(gap.wanted());
  }

  private Question question(Asked each) {
    Span expected = each.gap.fact().span();
    return new Question(
        each.wrong.isPresent() ? Kind.CONFLICT : Kind.MISSING,
        each.text,
        each.wrong.orElseGet(() -> concerned(each.gap.standing())),
        expected.of(reference),
        expected,
        Hints.of(each.gap, each.wrong.isPresent()));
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
    return reading.outcome() == Outcome.WRONGLY
        ? Optional.of(Words.span(reading.words()))
        : Optional.empty();
  }

  /**
   * Where no question has found the wrong words, the first on the contradicted sentence marks the
   * likeliest.
   */
  private void pointOutContradiction() {
    for (int i = 0;
        i < asked.size() && asked.stream().noneMatch(each -> each.wrong.isPresent());
        i++) {
      Asked each = asked.get(i);
      Standing standing = each.gap.standing();
      if (isContradicted(standing)) {
        List<Token> reply = each.reading.words();
        boolean ownReply =
            !Words.content(reply).stream().allMatch(submission.ground().expected()::has);
        Span words =
            standing
                .clash()
                .map(Clash::said)
                .orElseGet(
                    () -> ownReply ? Words.span(reply) : standing.evidence().nearest().span());
        asked.set(i, new Asked(each.text, each.gap, each.reading, Optional.of(words)));
      }
    }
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
