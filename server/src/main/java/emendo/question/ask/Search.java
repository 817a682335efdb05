package emendo.question.ask;

import emendo.question.ask.Candidate.Source;
import emendo.question.ask.StudentReading.Outcome;
import emendo.question.ask.StudentReading.Reading;
import emendo.question.coverage.Submission;
import emendo.question.gap.Fact;
import emendo.question.model.Toolkit;
import emendo.question.words.CommonGround;
import emendo.question.words.Sentence;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the paper's three steps lazily. Ranking needs no model, so it comes first, and the models
 * work on the cheapest open item only: generating for a gap, or checking a candidate. A candidate
 * that is checked and still the cheapest is the best there is.
 */
final class Search {
  /** Bounds the work for one question, by count and not by time, so that results repeat. */
  private static final int MOST_GENERATIONS = 2;

  private static final int MOST_CHECKS = 10;
  private static final double WORTH_ADDING = 2.4;
  private static final double INSISTING = 0.5;
  private static final double POINTING_OUT = -0.5;

  /** A question that passed every check. */
  record Found(Candidate candidate, Reading reading) {}

  /** A gap to generate for, a candidate to check, or one that has passed. */
  private record Item(
      double cost, int order, Gap gap, @Nullable Candidate candidate, @Nullable Reading reading) {}

  private final PriorityQueue<Item> open =
      new PriorityQueue<>(Comparator.comparingDouble(Item::cost).thenComparingInt(Item::order));
  private final List<Sentence> prompt;
  private final Ranker ranker;
  private final Answerability answerability;
  private final StudentReading student;
  private final Cancellation cancellation;
  private int items;

  Search(List<Gap> gaps, Submission submission, Toolkit models, Cancellation cancellation) {
    CommonGround ground = submission.ground();
    prompt = submission.prompt();
    this.cancellation = cancellation;
    ranker = new Ranker(ground);
    answerability = new Answerability(models, cancellation);
    student = new StudentReading(models, ground, cancellation);
    for (Gap gap : gaps) {
      gap.fact().drafts().forEach(draft -> offer(ranker.rate(gap, draft, Source.PARSE)));
      if (gap.fact().topic() != Fact.Topic.STATEMENT
          && !gap.fact().span().equals(gap.standing().sentence().span())) {
        open.add(new Item(Ranker.leastGeneratedCost(gap), items++, gap, null, null));
      }
    }
  }

  /** The best question left among the welcome ones. Only a needed question may be a costly one. */
  Optional<Found> next(Predicate<Candidate> welcome, boolean needed) {
    int generations = 0;
    int checks = 0;
    List<Item> postponed = new ArrayList<>();
    try {
      while (!open.isEmpty() && (needed || open.element().cost() <= WORTH_ADDING)) {
        cancellation.check();
        Item item = open.remove();
        Candidate candidate = item.candidate();
        Reading reading = item.reading();
        if (!welcome.test(
            candidate == null ? new Candidate(item.gap(), "", Source.GENERATOR, 0) : candidate)) {
          continue;
        }
        if (candidate == null && generations++ < MOST_GENERATIONS) {
          answerability
              .generate(item.gap())
              .forEach(text -> offer(ranker.rate(item.gap(), text, Source.GENERATOR)));
        } else if (candidate != null && reading != null) {
          return Optional.of(new Found(candidate, reading));
        } else if (candidate != null && checks++ < MOST_CHECKS) {
          check(candidate);
        } else {
          postponed.add(item);
        }
      }
      return Optional.empty();
    } finally {
      open.addAll(postponed);
    }
  }

  private void offer(Candidate candidate) {
    if (Form.isQuestion(candidate.text()) && !Form.givesAway(candidate.text(), candidate.gap())) {
      open.add(new Item(candidate.cost(), items++, candidate.gap(), candidate, null));
    }
  }

  private void check(Candidate candidate) {
    if (!answerability.isAnswered(candidate)) {
      return;
    }
    Gap gap = candidate.gap();
    Reading reading = student.read(candidate.text(), gap);
    // Whatever the student wrote is a reply to the prompt, so asking it again must grant that.
    boolean repeats =
        !gap.standing().evidence().isEmpty()
            && gap.standing().onTopic()
            && prompt.stream().anyMatch(asked -> Form.areAlike(asked.text(), candidate.text()));
    Outcome outcome =
        (repeats && reading.outcome() == Outcome.NOT_AT_ALL) ? Outcome.VAGUELY : reading.outcome();
    if (outcome == Outcome.NOT_AT_ALL || outcome == Outcome.WRONGLY) {
      pass(candidate, candidate.text(), reading, outcome == Outcome.WRONGLY ? POINTING_OUT : 0);
    } else if (outcome != Outcome.RIGHTLY) {
      pass(
          candidate,
          StudentReading.insist(candidate.text(), outcome).orElse(candidate.text()),
          reading,
          INSISTING);
    }
  }

  private void pass(Candidate candidate, String text, Reading reading, double extra) {
    double cost = candidate.cost() + extra;
    open.add(
        new Item(
            cost,
            items++,
            candidate.gap(),
            new Candidate(candidate.gap(), text, candidate.source(), cost),
            reading));
  }
}
