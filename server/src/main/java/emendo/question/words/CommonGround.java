package emendo.question.words;

import emendo.text.Dictionary;
import emendo.text.Thesaurus;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What teacher and student both know: the student's words and those of the prompt. */
public final class CommonGround {
  private static final Pattern WORD = Pattern.compile("[\\p{L}-]+");
  private static final Set<String> ANYBODY = WordLists.set("anybody");
  private static final Set<String> PRONOUNS = WordLists.set("stand_ins");
  private static final Set<String> TOO_VAGUE = WordLists.set("vague_nouns");

  private final List<Token> answer;
  private final boolean prompted;
  private final Vocabulary expected;
  private final Vocabulary said;
  private final Vocabulary given;
  private final List<Token> reference;
  private final Map<String, String> studentsWords = new HashMap<>();

  public CommonGround(List<Token> reference, List<Token> prompt, List<Token> answer) {
    this.reference = reference;
    this.answer = answer;
    prompted = !prompt.isEmpty();
    said = new Vocabulary(answer);
    given = new Vocabulary(prompt);
    expected = new Vocabulary(reference);
    Set<String> seen = new HashSet<>();
    List<Token> ownNouns =
        answer.stream()
            .filter(Words::isNoun)
            .filter(Words::isContent)
            .filter(noun -> !expected.has(noun))
            .filter(noun -> seen.add(noun.word()))
            .toList();
    boolean firstPerson = true;
    for (Token noun : reference) {
      if (noun.tag().matches("NNS?") && Words.isContent(noun) && !Nouns.isCollective(noun)) {
        if (!said.has(noun) && !given.has(noun)) {
          nameFor(noun, ownNouns, firstPerson)
              .ifPresent(word -> studentsWords.putIfAbsent(noun.word(), word));
        }
        firstPerson &= !Nouns.isPerson(noun);
      }
    }
  }

  public boolean hasPrompt() {
    return prompted;
  }

  /** The words of the reference. */
  public Vocabulary expected() {
    return expected;
  }

  /** Whether the prompt has this very word. */
  public boolean isGiven(Token word) {
    return given.has(word);
  }

  /** Whether the student has said it, in this word or one like it. */
  public boolean isSaid(Token word) {
    return said.expresses(word);
  }

  /** Whether a question may use the word without telling anything new. */
  public boolean isKnown(Token word) {
    return !Words.isContent(word) || said.expresses(word) || given.expresses(word);
  }

  public boolean isKnown(List<Token> words) {
    return words.stream().allMatch(this::isKnown);
  }

  /** Whether the student or the prompt uses this very word. */
  public boolean isShared(Token word) {
    return said.has(word) || given.has(word);
  }

  /** Whether the student speaks of the thing, if only in a vaguer word: "animal" for "dog". */
  public boolean canName(Token noun) {
    return isKnown(noun) || studentsWords.containsKey(noun.word());
  }

  public Optional<String> studentsWord(Token noun) {
    return Optional.ofNullable(studentsWords.get(noun.word()));
  }

  /** The student's word for several people, such as "children". */
  public String wordForPeople() {
    return answer.stream()
        .filter(word -> Words.hasTag(word, "NNS") && Nouns.isPerson(word))
        .map(Words::lower)
        .findFirst()
        .orElse("people");
  }

  /** The pronoun that the answer opens with, which stands for the subject of the reference. */
  public Optional<String> openingPronoun() {
    return answer.stream().limit(1).map(Words::lower).filter(PRONOUNS::contains).findFirst();
  }

  /** Whether the reference has this noun twice, so that its modifiers tell which one is meant. */
  public boolean isAmbiguous(Token noun) {
    return reference.stream().filter(token -> token.lemma().equals(noun.lemma())).count() > 1;
  }

  public boolean isFirstMention(Token noun) {
    return reference.stream()
        .takeWhile(token -> !token.span().equals(noun.span()))
        .noneMatch(token -> token.lemma().equals(noun.lemma()));
  }

  /** Puts a question in the student's own words: "the lady" becomes "the woman". */
  public String takeUp(String question) {
    return WORD.matcher(question)
        .replaceAll(
            word ->
                Matcher.quoteReplacement(studentsWords.getOrDefault(word.group(), word.group())));
  }

  private static Optional<String> nameFor(Token noun, List<Token> ownNouns, boolean firstPerson) {
    Thesaurus.Entry entry = Thesaurus.lookUp(noun.lemma());
    boolean person = Nouns.isPerson(noun);
    return ownNouns.stream()
        .filter(own -> own.tag().matches("NNS?") && !TOO_VAGUE.contains(own.lemma()))
        .filter(own -> Nouns.isPerson(own) == person && !Nouns.isCollective(own))
        .filter(own -> firstPerson || !ANYBODY.contains(own.lemma()))
        .filter(
            own ->
                entry.kinds().contains(own.lemma())
                    || entry.alike().contains(own.lemma())
                    || (person && firstPerson && !entry.opposites().contains(own.lemma())))
        .findFirst()
        .flatMap(own -> inflected(own, noun.tag()))
        .or(
            () ->
                person && firstPerson && !noun.word().equals("people")
                    ? Optional.of(noun.tag().equals("NNS") ? "people" : "person")
                    : Optional.empty());
  }

  private static Optional<String> inflected(Token noun, String tag) {
    if (noun.tag().equals(tag)) {
      return Optional.of(Words.lower(noun));
    }
    return ANYBODY.contains(noun.lemma())
        ? Optional.of(tag.equals("NNS") ? "people" : "person")
        : Dictionary.inflect(noun.lemma(), tag).stream().findFirst();
  }
}
