package emendo.question.words;

import emendo.text.Dictionary;
import emendo.text.Internal;
import emendo.text.Parser;
import emendo.text.SentenceSplitter;
import emendo.text.Span;
import emendo.text.Tagger;
import emendo.text.Thesaurus;
import emendo.text.Token;
import emendo.text.Tokenizer;
import emendo.text.Word;
import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a text into tagged sentences, and long sentences into pieces at their best joints. */
public final class Sentences {
  private static final int MOST_CHARACTERS = 320;
  private static final int LONGEST_WORD = 60;
  private static final int SHORTEST_PIECE = 8;
  private static final Set<String> CONJUNCTIONS = WordLists.set("places_to_cut");

  private static final Pattern MISTYPED_APOSTROPHE =
      Pattern.compile("(?<=\\p{L})[\"^`´](?=[st]\\b)");

  private static final Pattern NAME =
      Pattern.compile("(?<=\\p{Ll} )\\p{Lu}\\p{Ll}++(?! [A-Z\\d]\\b)");

  private static final Pattern CAPITALISED = Pattern.compile("\\b\\p{Lu}\\p{Ll}++");

  /** The tokenizer would take "A. Dry soil heats faster" for an initial and a name. */
  private static final Pattern LETTER_AS_VERDICT = Pattern.compile("(?<=^[A-HJ-Z])\\.(?=\\s)");

  private Sentences() {}

  public static List<Sentence> of(String text) {
    return of(text, Set.of());
  }

  /** {@code names} keep their capital at the start of a sentence. */
  public static List<Sentence> of(String text, Set<String> names) {
    List<Sentence> sentences = new ArrayList<>();
    for (List<Word> words : split(text)) {
      List<Word> rest = joinHyphenated(words);
      while (!rest.isEmpty()) {
        int length = pieceLength(rest);
        List<Token> tokens = TagRepair.repair(Tagger.tag(rest.subList(0, length)), names);
        Span span = Words.span(tokens);
        if (tokens.stream().anyMatch(Words::isWord)) {
          String written = length == 1 ? tokens.get(0).word() : span.of(text);
          sentences.add(new Sentence(span, written.replaceAll("\\s", " "), tokens));
        }
        rest = rest.subList(length, rest.size());
      }
    }
    return sentences;
  }

  /** The words that have a capital inside a sentence, or that open several as a person would. */
  public static Set<String> names(String text) {
    Set<String> names =
        NAME.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    Set<String> capitalised = new HashSet<>();
    for (MatchResult match : CAPITALISED.matcher(text).results().toList()) {
      String word = match.group();
      if (!capitalised.add(word) && mayNameAPerson(word.toLowerCase(Locale.ROOT))) {
        names.add(word);
      }
    }
    return names;
  }

  private static boolean mayNameAPerson(String word) {
    return Thesaurus.lookUp(word).nounField().matches("person|")
        && Dictionary.readings(word).stream().allMatch(reading -> reading.tag().matches("NNP?"));
  }

  /** The lines that open with a bullet or a number, if there are several. */
  @Internal
  public static List<Span> listItems(String text) {
    List<Span> items = Lines.marked(text);
    return items.size() > 1 ? items : List.of();
  }

  /** The tokens of a short text, such as a question. */
  public static List<Token> tokens(String text) {
    return Sentence.tokensOf(of(text));
  }

  /** A bare "Yes." goes with the sentence that gives its grounds. */
  private static List<List<Word>> split(String written) {
    String text = MISTYPED_APOSTROPHE.matcher(Lines.withoutMarkers(written)).replaceAll("'");
    text = LETTER_AS_VERDICT.matcher(text).replaceFirst(":");
    List<List<Word>> sentences = new ArrayList<>();
    SentenceSplitter.split(text, Tokenizer.words(text))
        .forEach(sentence -> sentences.addAll(Lines.items(sentence, written)));
    if (sentences.size() > 1
        && sentences.get(0).size() == 2
        && Words.isVerdict(sentences.get(0).get(0).text(), sentences.get(0).get(1).text())) {
      List<Word> verdict = sentences.remove(0);
      sentences.set(0, Stream.concat(verdict.stream(), sentences.get(0).stream()).toList());
    }
    return sentences;
  }

  private static List<Word> joinHyphenated(List<Word> words) {
    List<Word> joined = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      while (i + 2 < words.size()
          && words.get(i + 1).text().equals("-")
          && word.span().end() + 1 == words.get(i + 2).span().start()
          && word.span().length() < LONGEST_WORD
          && Character.isLetterOrDigit(word.text().charAt(0))) {
        i += 2;
        word =
            new Word(
                word.span().union(words.get(i).span()), word.text() + "-" + words.get(i).text());
      }
      int length = Math.min(word.text().codePointCount(0, word.text().length()), LONGEST_WORD);
      joined.add(
          new Word(
              word.span(), word.text().substring(0, word.text().offsetByCodePoints(0, length))));
    }
    return joined;
  }

  private static int pieceLength(List<Word> words) {
    int start = words.get(0).span().start();
    int best = 1;
    int bestJoint = 0;
    for (int length = 1; length < words.size(); length++) {
      if (words.get(length - 1).text().equals(";")) {
        return length;
      }
      int joint = length < SHORTEST_PIECE ? 0 : joint(words.get(length - 1), words.get(length));
      if (joint >= bestJoint) {
        best = length;
        bestJoint = joint;
      }
      if (length == Parser.MOST_WORDS || words.get(length).span().end() - start > MOST_CHARACTERS) {
        return best;
      }
    }
    return words.size();
  }

  private static int joint(Word before, Word after) {
    return (before.text().equals(":") ? 4 : 0)
        + (before.text().equals(",") ? 2 : 0)
        + (CONJUNCTIONS.contains(after.text()) ? 1 : 0);
  }
}
