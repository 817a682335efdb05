package emendo.question.ask;

import emendo.question.coverage.Submission;
import emendo.question.gap.ReferenceGap;
import emendo.question.model.Answerer;
import emendo.question.model.Situation;
import emendo.question.model.Toolkit;
import emendo.question.model.Writer;
import emendo.question.words.CommonGround;
import emendo.question.words.Nouns;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Span;
import emendo.text.Token;
import emendo.text.WordLists;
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
  private static final Pattern ASKS_FOR_A_COLOUR =
      Pattern.compile("What (colou?r (is|are|was|were) |(is|was) .*'s colou?r\\?)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final List<Set<String>> PERSONS =
      List.of(WordLists.set("masculine_pronouns"), WordLists.set("feminine_pronouns"));
  private static final Set<String> ASKING_WORDS = WordLists.set("asking_words");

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
  Candidate check(ReferenceGap gap, Situation situation, Writer.Draft draft, boolean thorough) {
    CommonGround ground = submission.ground();
    String question = draft.text();
    List<Token> tokens = Sentences.tokens(question);
    List<Token> words = telling(tokens);
    List<Token> told = told(question);
    boolean forMore = ASKS_FOR_MORE.matcher(question).find();
    Map<Trait, Double> traits = new EnumMap<>(Trait.class);
    traits.put(Trait.FLUENT, draft.fluency());
    traits.put(
        Trait.STUTTERS, flag(words.stream().map(Token::lemma).distinct().count() < words.size()));
    traits.put(Trait.TELLS, Math.sqrt(told.size()));
    traits.put(Trait.REPEATS_THE_PROMPT, flag(!forMore && repeatsThePrompt(tokens)));
    traits.put(
        Trait.BUILDS_ON_THE_ANSWER,
        flag(
            forMore
                ? gap.begun()
                : words.stream().anyMatch(word -> said.has(word) && !ground.isGiven(word))));
    List<Token> secret = secret(gap);
    long given = secret.stream().filter(new Vocabulary(told)::has).count();
    boolean misleads =
        words.stream().anyMatch(this::isStranger)
            || asksAPersonsColour(question, tokens)
            || (forMore && !gap.begun() && !gap.isConflict())
            || words.stream().anyMatch(wrongWords(gap)::has)
            || (gap.covered().isEmpty() && words.stream().anyMatch(this::isUnfounded))
            || repeatsAWrongNumber(question, situation)
            || namesAnother(tokens, situation);
    boolean givesAway = given > 0 && 2 * given >= secret.size();
    if (thorough || !(misleads || givesAway)) {
      read(gap, situation, question, forMore, traits);
      traits.put(Trait.JUDGED_SOUND, models.judge().soundness(situation, question, cancellation));
    }
    return new Candidate(gap, question, traits, told, misleads, givesAway);
  }

  /** The reader would answer "What else…?" with the first item, so it sees only the gap's point. */
  private void read(
      ReferenceGap gap,
      Situation situation,
      String question,
      boolean forMore,
      Map<Trait, Double> traits) {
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
    if (!forMore && !gap.isConflict() && gap.begun()) {
      Answerer.Reply given =
          models.answerer().answer(question, lead + situation.answer(), cancellation);
      traits.put(Trait.ANSWERED, given.span().start() >= lead.length() ? given.confidence() : 0);
    }
  }

  private boolean isStranger(Token word) {
    CommonGround ground = submission.ground();
    return Words.isNoun(word)
        && Character.isUpperCase(word.word().charAt(0))
        && !ground.isKnown(word)
        && !ground.expected().expresses(word);
  }

  /** A reply to a set question that has no point yet may be untrue in any word of its own. */
  private boolean isUnfounded(Token word) {
    CommonGround ground = submission.ground();
    return ground.hasPrompt()
        && said.has(word)
        && !ground.isGiven(word)
        && !ground.expected().expresses(word);
  }

  /** By their words alone, "5" would pass for "-5". */
  private static boolean repeatsAWrongNumber(String question, Situation situation) {
    return situation.wrong().stream()
        .flatMap(wrong -> NUMBER.matcher(wrong.of(situation.answer())).results())
        .anyMatch(
            wrong ->
                NUMBER
                    .matcher(question)
                    .results()
                    .anyMatch(asked -> asked.group().equals(wrong.group())));
  }

  /** Asked of a person, "What colour is…?" would be about their skin. */
  private static boolean asksAPersonsColour(String question, List<Token> tokens) {
    List<Token> subject =
        tokens.stream().skip(2).takeWhile(word -> !Words.hasTag(word, "IN")).toList();
    return ASKS_FOR_A_COLOUR.matcher(question).lookingAt()
        && !question.contains("wearing")
        && subject.stream()
            .filter(word -> Words.isNoun(word) && !word.lemma().matches("colou?r"))
            .reduce((earlier, later) -> later)
            .filter(Nouns::isPerson)
            .isPresent();
  }

  private static String lastSentence(List<Sentence> sentences) {
    return sentences.get(sentences.size() - 1).text();
  }

  private boolean repeatsThePrompt(List<Token> question) {
    String asking =
        question.stream().anyMatch(word -> word.lemma().equals("reason"))
            ? "why"
            : Words.lower(question.get(0));
    List<Token> words =
        Words.content(question).stream().filter(word -> !word.lemma().equals("reason")).toList();
    Vocabulary whole = new Vocabulary(Sentence.tokensOf(submission.prompt()));
    return words.stream().allMatch(whole::expresses)
        && submission.prompt().stream()
            .map(set -> Words.lower(set.tokens().get(0)).replace("explain", "why"))
            .anyMatch(asking::equals);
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
  Vocabulary wrongWords(ReferenceGap gap) {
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
  List<Token> secret(ReferenceGap gap) {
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
