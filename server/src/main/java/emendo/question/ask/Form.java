package emendo.question.ask;

import static emendo.question.words.Words.hasTag;

import emendo.question.words.Nouns;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Vocabulary;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The checks on a question that need no model. */
final class Form {
  private static final Pattern SHAPE =
      Pattern.compile(
          "(What|Which|Who|Whose|Where|When|Why|How)( [\\p{L}\\p{N}$][^ ?:;]*){2,24}\\?");
  private static final Pattern BROKEN_OFF =
      Pattern.compile(
          " (because|and|or|but|so|if|when|while|which|than|the|an|(the|an?) do(ing)?)\\?$");
  private static final Pattern INFINITIVE =
      Pattern.compile("(?<!happens|happen|happened) to (?!the )\\w+");
  private static final Pattern FRONTED_NOUN =
      Pattern.compile("How many |Which |What (kind|type) of ");
  private static final Set<String> ASKING =
      Words.setOf("color colour kind type many much happen use");

  private Form() {}

  static boolean isQuestion(String text) {
    return SHAPE.matcher(text).matches() && !BROKEN_OFF.matcher(text).find();
  }

  /** Whether a text has any of these words. */
  static boolean tells(String text, List<Token> secret) {
    return secret.stream().anyMatch(new Vocabulary(Sentences.tokens(text))::has);
  }

  /** Whether a question has a wanted word, or all that its answer says. */
  static boolean givesAway(String text, Gap gap) {
    Vocabulary used = new Vocabulary(Sentences.tokens(text));
    return gap.wanted().stream().anyMatch(used::has)
        || Words.content(gap.expected()).stream().allMatch(used::has);
  }

  /** Whether two questions have the same question word, and one has no word beyond the other's. */
  static boolean areAlike(String first, String second) {
    Set<String> one = gist(first);
    Set<String> other = gist(second);
    boolean places = one.contains("where") && other.contains("where");
    return !other.isEmpty()
        && (one.equals(other) || (places && (one.containsAll(other) || other.containsAll(one))));
  }

  private static Set<String> gist(String question) {
    return Sentences.tokens(question).stream()
        .filter(
            word ->
                word.tag().startsWith("W")
                    || (Words.isContent(word) && !word.word().equals("exactly")))
        .map(Token::lemma)
        .collect(Collectors.toSet());
  }

  /** Whether a generated question keeps to the words of its sentence and uses them soundly. */
  static boolean isFaithful(String text, Gap gap) {
    Sentence sentence = gap.standing().sentence();
    List<Token> tokens = Sentences.tokens(text);
    List<Token> words =
        Words.content(tokens).stream().filter(word -> !ASKING.contains(word.lemma())).toList();
    List<Token> outside =
        sentence.tokens().stream()
            .filter(word -> !gap.fact().span().overlaps(word.span()))
            .toList();
    Vocabulary allowed = new Vocabulary(outside);
    boolean pronoun =
        tokens.stream()
            .anyMatch(word -> Words.lower(word).matches("i|you|we|he|she|it|they|him|them"));
    boolean repeats = words.stream().map(Token::lemma).distinct().count() < words.size();
    boolean denies = tokens.stream().anyMatch(Words::isNegation);
    return !words.isEmpty()
        && words.stream().allMatch(allowed::has)
        && !(text.matches("Wh(at|o) (are|were) .*") && Words.isVerb(tokens.get(2)))
        && !pronoun
        && agrees(tokens)
        && !repeats
        && !denies
        && outside.stream().noneMatch(Words::isNegation)
        && INFINITIVE
            .matcher(text)
            .results()
            .allMatch(found -> sentence.text().contains(found.group()))
        && keepsOrder(text, words, outside)
        && keepsVerb(text, tokens, gap)
        && fitsAnswer(text, gap.expected());
  }

  /** Whether an inverted verb agrees with the noun after it: not "What does the ladies do?". */
  private static boolean agrees(List<Token> question) {
    for (int i = 1; i + 1 < question.size(); i++) {
      String verb = Words.lower(question.get(i));
      if (verb.matches("is|was|does|are|were|do") && hasTag(question.get(i + 1), "DT", "CD")) {
        Optional<Token> head =
            question.stream()
                .skip(i + 1)
                .takeWhile(word -> !Words.isVerb(word) && !hasTag(word, "IN", "TO"))
                .filter(Words::isNoun)
                .reduce((earlier, later) -> later);
        return head.isPresent() && hasTag(head.get(), "NNS") != verb.endsWith("s");
      }
    }
    return true;
  }

  /** Whether the words stand as in the sentence, but for a noun that follows the question word. */
  private static boolean keepsOrder(String text, List<Token> words, List<Token> sentence) {
    Iterator<Token> rest = sentence.iterator();
    for (Token word : words.subList(FRONTED_NOUN.matcher(text).lookingAt() ? 1 : 0, words.size())) {
      Vocabulary wanted = new Vocabulary(List.of(word));
      boolean found = false;
      while (!found && rest.hasNext()) {
        found = wanted.has(rest.next());
      }
      if (!found) {
        return false;
      }
    }
    return true;
  }

  /** Whether the question has the verb that the span belongs to, and ends where a clause can. */
  private static boolean keepsVerb(String text, List<Token> question, Gap gap) {
    if (text.matches("What colou?r (is|are) .*") || Words.isVerb(gap.expected().get(0))) {
      return question.stream().anyMatch(Words::isVerb);
    }
    Span span = gap.fact().span();
    List<Token> verbs = gap.standing().sentence().tokens().stream().filter(Words::isVerb).toList();
    Optional<Token> governor =
        verbs.stream()
            .filter(verb -> verb.span().end() <= span.start())
            .reduce((earlier, later) -> later)
            .or(() -> verbs.stream().filter(Words::isContent).findFirst());
    return governor.isPresent()
        && Words.isContent(governor.get())
        && question.stream()
            .filter(Words::isVerb)
            .anyMatch(new Vocabulary(List.of(governor.get()))::has);
  }

  /** Whether the question word calls for an answer of this kind. */
  private static boolean fitsAnswer(String text, List<Token> expected) {
    Token first = expected.get(0);
    Token last = expected.get(expected.size() - 1);
    if (text.matches("What colou?r .*")) {
      return expected.stream().anyMatch(Nouns::isColour);
    }
    if (text.matches("\\w+ \\w+ .* (do|doing)\\b.*")) {
      return text.startsWith("What")
          && Words.isVerb(first)
          && Words.isContent(first)
          && text.contains(" doing") == hasTag(first, "VBG");
    }
    return switch (text.substring(0, text.indexOf(' '))) {
      case "Who" ->
          !hasTag(first, "IN", "TO")
              && !Words.isVerb(first)
              && expected.stream().anyMatch(Nouns::isPerson);
      case "Where" -> !Words.isVerb(first) && (hasTag(first, "IN", "TO") || Nouns.isPlace(last));
      case "When" ->
          Words.lower(first).matches("when|if|during|after|before") || Nouns.isTime(last);
      case "Why" -> Words.lower(first).matches("because|since|so|to");
      case "How" ->
          text.startsWith("How many") ? hasTag(first, "CD") : Words.lower(first).matches("by|.*ly");
      default ->
          text.startsWith("What happens")
              ? Words.isVerb(first)
              : !Words.isVerb(first)
                  && !hasTag(first, "IN", "TO", "WRB")
                  && expected.stream().noneMatch(Words::isFinite);
    };
  }
}
