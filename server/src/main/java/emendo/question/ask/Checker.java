package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.Gap;
import emendo.question.model.Answerer;
import emendo.question.model.Judge;
import emendo.question.model.Situation;
import emendo.question.model.Toolkit;
import emendo.question.model.Writer;
import emendo.question.words.CommonGround;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.text.Token;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Holds a question against the reference and the answer, whichever writer it comes from. */
final class Checker {
  private static final Pattern ASKS_FOR_MORE =
      Pattern.compile("(?i)\\b(else|other|another|besides|second|apart from|also)\\b");
  private static final List<Set<String>> PERSONS =
      List.of(Words.setOf("he him his himself"), Words.setOf("she her hers herself"));

  /** They shape a question, and tell nothing even where the reference has them. */
  private static final Set<String> ASKING_WORDS =
      Words.setOf(
          """
          colour color kind type sort many much happen thing person people exactly besides reason
          way part result effect problem place time writer""");

  private final Submission submission;
  private final Toolkit models;
  private final Cancellation cancellation;
  private final Vocabulary said;

  Checker(Submission submission, Toolkit models, Cancellation cancellation) {
    this.submission = submission;
    this.models = models;
    this.cancellation = cancellation;
    said = new Vocabulary(Sentence.tokensOf(submission.answer()));
  }

  /** Unless it is to be {@code thorough}, it asks no model about what the rules refuse. */
  Candidate check(Gap gap, Situation situation, Writer.Draft draft, boolean thorough) {
    CommonGround ground = submission.ground();
    String question = draft.text();
    List<Token> tokens = Sentences.tokens(question);
    List<Token> words = telling(tokens);
    List<Token> told = told(question);
    List<Token> strange =
        words.stream()
            .filter(word -> Words.isNoun(word) && !ground.isKnown(word))
            .filter(word -> !ground.expected().expresses(word))
            .toList();
    boolean forMore = ASKS_FOR_MORE.matcher(question).find();
    Map<Trait, Double> traits = new EnumMap<>(Trait.class);
    traits.put(Trait.FLUENT, draft.fluency());
    traits.put(Trait.INVENTS, (double) strange.size());
    traits.put(Trait.TELLS, Math.sqrt(told.size()));
    traits.put(Trait.REPEATS_THE_PROMPT, flag(!forMore && repeatsThePrompt(tokens)));
    traits.put(
        Trait.BUILDS_ON_THE_ANSWER,
        flag(
            forMore
                ? hasAPart(gap)
                : words.stream().anyMatch(word -> said.has(word) && !ground.isGiven(word))));
    List<Token> secret = secret(gap);
    long given = secret.stream().filter(new Vocabulary(told)::has).count();
    boolean misleads =
        strange.stream().anyMatch(word -> Character.isUpperCase(word.word().charAt(0)))
            || (forMore && !hasAPart(gap) && !gap.isConflict())
            || words.stream().anyMatch(wrongWords(gap)::has)
            || namesAnother(tokens, situation);
    boolean givesAway = given > 0 && 2 * given >= secret.size();
    if (thorough || !(misleads || givesAway)) {
      read(gap, situation, question, forMore, traits);
      Judge.Opinion opinion = models.judge().check(situation, question, cancellation);
      traits.put(Trait.JUDGED_SOUND, opinion.sound());
      traits.put(Trait.JUDGED_STALE, opinion.stale());
    }
    return new Candidate(gap, question, traits, told, misleads, givesAway);
  }

  /** The reader would answer "What else…?" with the first item, so it sees only the gap's point. */
  private void read(
      Gap gap, Situation situation, String question, boolean forMore, Map<Trait, Double> traits) {
    String lead = situation.prompt().isEmpty() ? "" : lastSentence(submission.prompt()) + " ";
    Span shown =
        forMore
            ? gap.verdict()
                .window()
                .reference()
                .toLocal(gap.verdict().point().span().union(gap.span()))
            : new Span(0, situation.reference().length());
    Answerer.Reply right =
        models.checker().answer(question, lead + shown.of(situation.reference()), cancellation);
    Span wanted = situation.gap().shift(lead.length() - shown.start());
    int shared =
        Math.min(wanted.end(), right.span().end()) - Math.max(wanted.start(), right.span().start());
    traits.put(
        Trait.READS_AS_THE_GAP,
        2.0 * Math.max(0, shared) / (wanted.length() + right.span().length()));
    traits.put(Trait.HAS_AN_ANSWER, right.confidence());
    if (!forMore && !gap.isConflict() && hasAPart(gap)) {
      Answerer.Reply given =
          models.answerer().answer(question, lead + situation.answer(), cancellation);
      traits.put(Trait.ANSWERED, given.span().start() >= lead.length() ? given.confidence() : 0);
    }
  }

  private static String lastSentence(List<Sentence> sentences) {
    return sentences.get(sentences.size() - 1).text();
  }

  /** Whether the student has some of what was read with the gap. */
  private boolean hasAPart(Gap gap) {
    return Words.content(Sentence.tokensOf(gap.verdict().window().reference().sentences())).stream()
        .anyMatch(word -> said.expresses(word) && !submission.ground().isGiven(word));
  }

  private boolean repeatsThePrompt(List<Token> question) {
    List<Token> words = Words.content(question);
    return submission.prompt().stream()
        .filter(set -> Words.lower(set.tokens().get(0)).equals(Words.lower(question.get(0))))
        .anyMatch(set -> words.stream().allMatch(set.vocabulary()::expresses));
  }

  /** "He" where the texts have only "she", or the reverse. */
  private static boolean namesAnother(List<Token> question, Situation situation) {
    List<Token> known = Sentences.tokens(situation.prompt() + " " + situation.reference());
    return IntStream.range(0, 2)
        .anyMatch(
            i ->
                mentions(question, PERSONS.get(i))
                    && !mentions(known, PERSONS.get(i))
                    && mentions(known, PERSONS.get(1 - i)));
  }

  private static boolean mentions(List<Token> text, Set<String> pronouns) {
    return text.stream().map(Words::lower).anyMatch(pronouns::contains);
  }

  /** The student's wrong words that the exercise does not have. */
  Vocabulary wrongWords(Gap gap) {
    CommonGround ground = submission.ground();
    return new Vocabulary(
        Sentence.tokensOf(submission.answer()).stream()
            .filter(word -> gap.wrong().stream().anyMatch(word.span()::overlaps))
            .filter(word -> !ground.expected().expresses(word) && !ground.isGiven(word))
            .toList());
  }

  /** The words of a text that the reference has, and that the student has not met. */
  List<Token> told(String text) {
    CommonGround ground = submission.ground();
    return telling(Sentences.tokens(text)).stream()
        .filter(word -> ground.expected().has(word) && !ground.isShared(word))
        .toList();
  }

  /** The words of a gap that the student has yet to find. */
  List<Token> secret(Gap gap) {
    return Words.content(submission.within(gap.span())).stream()
        .filter(word -> !submission.ground().isShared(word))
        .toList();
  }

  private static List<Token> telling(List<Token> tokens) {
    return Words.content(tokens).stream()
        .filter(word -> !ASKING_WORDS.contains(word.lemma()))
        .toList();
  }

  private static double flag(boolean holds) {
    return holds ? 1 : 0;
  }
}
