package emendo.review.closed;

import emendo.text.BadInputException;
import emendo.text.Dictionary;
import emendo.text.Internal;
import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A question whose answers are right or wrong by rule. In doubt, a question is not closed. */
@Internal
public final class ClosedItem {
  private static final Pattern ASKS_FOR_REASON =
      Pattern.compile(
          "(?i)\\b(?:why|explain|justify|reasons?|evidence|quote|how do you know|correct (?:the|it|any|them))\\b");
  private static final Pattern ASKS_FOR_FORM =
      Pattern.compile(
          "(?i)\\b(?:write|spell)\\b.*\\b(?:in|as) (?:words|digits|figures|numerals)\\b");
  private static final Pattern ASKS_FOR_INFLECTION =
      Pattern.compile(
          "(?i)\\b(?:plural|past|simple|tense|participle|comparative|superlative|form) of\\b|\\b(?:put|change|write)\\b.*\\b(?:in|into) the (?:past|present|future|passive|plural)\\b");
  private static final Pattern NEGATIVE_QUESTION =
      Pattern.compile("(?i)n['’]t\\b|(?<!why |or )\\bnot\\b");
  private static final int LONGEST_FILLING = 3;
  private static final int LONGEST_CUED_FILLING = 6;

  private final String prompt;
  private final List<Key> keys;
  private final List<String> answers;

  private ClosedItem(String prompt, List<Key> keys, List<String> answers) {
    this.prompt = prompt;
    this.keys = keys;
    this.answers = answers;
  }

  /**
   * Empty for an open question.
   *
   * @param instructions what the sheet says above the question
   * @param answers the key, and then the answers that are as good
   * @param stated the kind that the tutor gave, if any
   * @throws BadInputException if the key is not of the stated kind
   */
  public static Optional<ClosedItem> of(
      String instructions, String prompt, List<String> answers, @Nullable Kind stated) {
    String first = answers.get(0);
    Optional<Key> main =
        stated == null ? infer(instructions, prompt, first) : key(stated, prompt, first);
    if (main.isEmpty() && stated != null && stated != Kind.OPEN) {
      throw new BadInputException(
          "The answer \"" + first + "\" is not of the kind that \"Mark as:\" gives for it.");
    }
    return main.map(
        key -> {
          List<Key> keys = new ArrayList<>(List.of(key));
          answers.stream()
              .skip(1)
              .forEach(other -> key(key.kind(), prompt, other).ifPresent(keys::add));
          return new ClosedItem(prompt, keys, answers);
        });
  }

  /** Whether a text is a key that needs no question to be understood: "T", "not given", "b". */
  public static boolean isBareKey(String text) {
    return TruthKey.of(text).filter(key -> !key.withReason()).isPresent()
        || ChoiceKey.of("", text).isPresent();
  }

  public static boolean isOption(String prompt, String key) {
    return ChoiceKey.hasOptions(prompt) && ChoiceKey.of(prompt, key).isPresent();
  }

  public static boolean hasGap(String prompt) {
    return GapSentence.hasLine(prompt);
  }

  /** Whether the key of an open question is "No, because…", and the answer is "Yes". */
  public static boolean opposes(String prompt, String key, String answer) {
    // "Yes" to "Didn't she sign?" can mean either.
    boolean negative = NEGATIVE_QUESTION.matcher(prompt).find();
    return TruthKey.of(key)
        .filter(verdict -> verdict.kind() == Kind.TRUE_FALSE || !negative)
        .filter(verdict -> verdict.mark(answer) == RuleVerdict.WRONG)
        .isPresent();
  }

  public Kind kind() {
    return keys.get(0).kind();
  }

  /** The question without its options. */
  public String stem() {
    return kind() == Kind.CHOICE ? ChoiceKey.stem(prompt) : prompt;
  }

  /** The key as a judge can read it: a choice by its words. */
  public String meaning() {
    return keys.get(0) instanceof ChoiceKey choice ? choice.words() : answers.get(0);
  }

  public RuleVerdict mark(String answer) {
    if (answers.stream().map(PlainWords::plain).anyMatch(PlainWords.plain(answer)::equals)) {
      return RuleVerdict.RIGHT;
    }
    String words = String.join(" ", PlainWords.words(answer));
    RuleVerdict best =
        keys.stream().map(key -> key.mark(answer)).min(Comparator.naturalOrder()).orElseThrow();
    if (best != RuleVerdict.RIGHT && (words.isEmpty() || WordLists.has("no_answer", words))) {
      return RuleVerdict.NO_ANSWER;
    }
    boolean hasOpenAlternative = keys.size() < answers.size();
    return best == RuleVerdict.NO_ANSWER && hasOpenAlternative ? RuleVerdict.UNCLEAR : best;
  }

  private static Optional<Key> key(Kind kind, String prompt, String text) {
    return switch (kind) {
      case OPEN -> Optional.empty();
      case CHOICE -> ChoiceKey.of(prompt, text);
      case TRUE_FALSE, YES_NO -> TruthKey.of(text).map(Key.class::cast);
      case NUMBER -> NumberKey.of(prompt, text, true);
      case GAP ->
          Optional.of(GapKey.of(GapSentence.in(prompt, text).orElse(GapSentence.UNKNOWN), text))
              .filter(key -> !key.accepted().isEmpty())
              .map(Key.class::cast);
    };
  }

  private static Optional<Key> infer(String instructions, String prompt, String text) {
    Optional<Key> choice = ChoiceKey.of(prompt, text);
    if (ChoiceKey.hasOptions(prompt) && choice.isPresent()) {
      return choice;
    }
    String task = instructions + "\n" + prompt;
    if (ASKS_FOR_FORM.matcher(task).find() && NumberKey.of("", text, false).isPresent()) {
      return key(Kind.GAP, prompt, text);
    }
    // A statement's key often explains itself, though the student is asked for a verdict alone.
    Optional<TruthKey> truth =
        TruthKey.of(text)
            .filter(
                key ->
                    !key.withReason()
                        || (key.kind() == Kind.TRUE_FALSE
                            && !prompt.isEmpty()
                            && !ASKS_FOR_REASON.matcher(task).find()));
    Optional<GapSentence> sentence = GapSentence.in(prompt, text);
    if (sentence.isPresent() && truth.filter(key -> key.kind() == Kind.TRUE_FALSE).isEmpty()) {
      return gap(sentence.get(), prompt, text);
    }
    if (ASKS_FOR_INFLECTION.matcher(task).find() && GapSentence.addsOnlyGrammar(text, prompt)) {
      return key(Kind.GAP, prompt, text);
    }
    boolean namesOne = prompt.matches("(?is).*\\bwhich\\b.*\\?") && choice.isPresent();
    return truth
        .filter(key -> !namesOne)
        .map(Key.class::cast)
        .or(() -> choice)
        .or(() -> NumberKey.of(prompt, text, false))
        .or(() -> verbForm(prompt, text));
  }

  private static Optional<Key> gap(GapSentence sentence, String prompt, String text) {
    // A bare word is meant as a word: "___ upon a time", "no ___ came".
    Optional<Key> number =
        sentence.gaps() == 1
                && !sentence.cued()
                && !text.matches("(?i)(?:one|once|none|half|an? \\w+)\\.?")
            ? NumberKey.of(prompt, text, false)
            : Optional.empty();
    GapKey key = GapKey.of(sentence, text);
    int longest =
        sentence.cued() ? LONGEST_CUED_FILLING : sentence.endsInClause() ? 1 : LONGEST_FILLING;
    return number.or(
        () ->
            key.accepted().isEmpty() || key.wordsPerGap() > longest
                ? Optional.empty()
                : Optional.of(key));
  }

  /** Where nothing is asked, a key such as "had worked" can only be there for its form. */
  private static Optional<Key> verbForm(String prompt, String text) {
    List<String> words = Contractions.expand(PlainWords.words(text));
    boolean verbGroup =
        words.size() > 1
            && WordLists.has("finite_auxiliaries", words.get(0))
            && words.stream().allMatch(word -> word.equals("not") || isVerb(word));
    if (prompt.contains("?") || !verbGroup) {
      return Optional.empty();
    }
    return Optional.of(
        new VerbFormKey(GapKey.of(GapSentence.UNKNOWN, text), words.get(words.size() - 1)));
  }

  private static boolean isVerb(String word) {
    return WordLists.has("finite_auxiliaries", word)
        || Dictionary.readings(word).stream().anyMatch(reading -> reading.tag().startsWith("VB"));
  }

  /** Marks other forms of its verb, and leaves other words to the judge. */
  private record VerbFormKey(GapKey form, String verb) implements Key {
    @Override
    public Kind kind() {
      return Kind.GAP;
    }

    @Override
    public RuleVerdict mark(String answer) {
      RuleVerdict verdict = form.mark(answer);
      boolean otherForm =
          GapSentence.sharesLemma(verb, answer)
              && Contractions.expand(PlainWords.words(answer)).stream()
                  .allMatch(word -> word.equals("not") || isVerb(word));
      return verdict == RuleVerdict.WRONG && !otherForm ? RuleVerdict.UNCLEAR : verdict;
    }
  }
}
