package emendo.question.ask;

import emendo.text.Internal;

/**
 * Something that speaks for or against a question. The weights are log-odds of its being worth
 * asking; {@code docs/questions.md} tells how they were found.
 */
@Internal
public enum Trait {
  /** How far the reader's answer from the reference is the gap, from 0 to 1. */
  READS_AS_THE_GAP(Step.ANSWERABLE, 1.4),
  /** How sure the reader is that the reference answers it at all. */
  HAS_AN_ANSWER(Step.ANSWERABLE, 1.1),
  /** The judge's log-odds that it is sound. */
  JUDGED_SOUND(Step.ANSWERABLE, 0.5),
  /** The writer's mean log-probability. */
  FLUENT(Step.ANSWERABLE, 3),
  /** It says a word twice: "What does the boy sell the boy?" */
  STUTTERS(Step.ANSWERABLE, -2.5),
  /** How sure the reader is that the student's text answers it. */
  ANSWERED(Step.UNANSWERED, -0.3),
  /** It has no word of its own beyond those of the set question. */
  REPEATS_THE_PROMPT(Step.UNANSWERED, -1.35),
  /** The square root of the number of its words that only the reference has. */
  TELLS(Step.DISCREET, -0.2),
  /** It uses a word that the student wrote and the set question lacks, or asks "what else". */
  BUILDS_ON_THE_ANSWER(Step.DISCREET, 0.2);

  /** The paper's steps. */
  enum Step {
    ANSWERABLE,
    UNANSWERED,
    DISCREET
  }

  final Step step;
  final double weight;

  Trait(Step step, double weight) {
    this.step = step;
    this.weight = weight;
  }
}
