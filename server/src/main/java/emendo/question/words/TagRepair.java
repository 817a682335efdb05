package emendo.question.words;

import static emendo.question.words.Words.hasForm;
import static emendo.question.words.Words.hasTag;
import static emendo.question.words.Words.isNoun;
import static emendo.question.words.Words.lower;

import emendo.text.Dictionary;
import emendo.text.Span;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Mends what a tagger trained on newspapers gets wrong in captions and school answers. */
final class TagRepair {
  private static final Token EDGE = new Token(Span.at(0), ".", ".", ".");
  private static final Set<String> SINGULAR = WordLists.set("determiners_of_one");
  private static final Set<String> NOT_NAMES = WordLists.set("not_names");

  private final List<Token> tokens;

  private TagRepair(List<Token> tokens) {
    this.tokens = new ArrayList<>(tokens);
  }

  /** Also takes the capital off a first word that is no name. */
  static List<Token> repair(List<Token> tokens, Set<String> names) {
    int verdict = Words.verdictLength(tokens);
    if (verdict > 0) {
      return Stream.concat(
              tokens.stream().limit(verdict),
              repair(tokens.subList(verdict, tokens.size()), names).stream())
          .toList();
    }
    TagRepair repair = new TagRepair(tokens);
    repair.lowerFirstWord(names);
    for (int i = 0; i < tokens.size(); i++) {
      repair.retag(i, repair.wordClass(i));
    }
    for (int i = 0; i < tokens.size(); i++) {
      repair.retag(i, repair.hiddenVerb(i));
    }
    return List.copyOf(repair.tokens);
  }

  private void lowerFirstWord(Set<String> names) {
    Token first = at(0);
    boolean name =
        (first.tag().startsWith("NNP") || (names.contains(first.word()) && Nouns.isPerson(first)))
            && !NOT_NAMES.contains(lower(first))
            && !Words.isLabel(at(1))
            && (names.contains(first.word())
                || hasForm(first, "NNP")
                || !Dictionary.isWord(first.word())
                || hasTag(at(1), "NNP"));
    if (name || isLetterName(0) || !first.word().matches("A|\\p{Lu}[\\p{Ll}-]+")) {
      return;
    }
    tokens.set(0, new Token(first.span(), lower(first), first.tag(), first.lemma()));
    if (first.tag().startsWith("NNP")) {
      retag(
          0,
          hasForm(first, "NNS")
              ? "NNS"
              : hasForm(first, "JJ") && isNoun(at(1)) && !Words.isLabel(at(1)) ? "JJ" : "NN");
    }
  }

  private String wordClass(int i) {
    Token token = at(i);
    Token next = at(i + 1);
    if (lower(token).equals("there") && (next.lemma().equals("be") || hasTag(next, "MD"))) {
      return "EX";
    }
    if (isLetterName(i)) {
      return "NNP";
    }
    // "sits at a table outdoors"
    if (lower(token).matches("outdoors|indoors") && !hasTag(at(i - 1), "DT", "JJ")) {
      return "RB";
    }
    // "a boy looking at men dressed up"
    if (hasTag(token, "VBD")
        && hasForm(token, "VBN")
        && isNoun(at(i - 1))
        && hasTag(next, "IN", "RP")
        && isTenselessOrPresent()) {
      return "VBN";
    }
    // "a male wearing a cap"
    if (lower(token).matches("(fe)?male|adult") && hasTag(next, "VBG", "VBZ")) {
      return "NN";
    }
    // "is rock climbing"
    if (hasTag(token, "NN") && at(i - 1).lemma().equals("be") && hasForm(next, "VBG")) {
      return "RB";
    }
    // "switch Y"
    if (Words.hasTag(token, "VB", "VBP")
        && hasForm(token, "NN")
        && next.word().matches("[B-HJ-Z]")) {
      return "NN";
    }
    // "the positive terminal is", "terminal 4"
    boolean endsNounPhrase =
        hasTag(at(i - 1), "DT", "JJ", "NN", "PRP$")
            && (Words.isFinite(next)
                || hasTag(next, ".", "IN", "TO")
                || (hasTag(next, "CC") && hasTag(at(i + 2), "DT")))
            && !lower(token).matches("same|other|next|close");
    if (hasTag(token, "JJ") && hasForm(token, "NN") && (endsNounPhrase || Words.isLabel(next))) {
      return "NN";
    }
    return token.tag();
  }

  private boolean isTenselessOrPresent() {
    return tokens.stream().anyMatch(token -> hasTag(token, "VBG", "VBZ"))
        && tokens.stream().filter(token -> hasTag(token, "VBD")).count() == 1
        && (hasTag(at(0), "CD") || lower(at(0)).matches("an?"));
  }

  private boolean isLetterName(int i) {
    Token next = at(i + 1);
    if (lower(at(i)).equals("a")) {
      return hasTag(next, "CC", ",", ".", "VBZ", "MD")
          || next.word().matches("was|were|are|have|had|still")
          || (hasTag(at(i - 1), "NN", "NNS") && hasTag(next, "IN", "TO"))
          || (i > 0
              && at(i).word().equals("A")
              && hasTag(at(i - 1), "NN", "NNS", "NNP", "IN", "VBG"));
    }
    return Words.isLabel(at(i)) && !hasTag(at(i), "CD");
  }

  private String hiddenVerb(int i) {
    Token token = at(i);
    Token before = at(i - 1);
    Token next = at(i + 1);
    if (!isNoun(token) || Words.isLabel(token) || Words.isBarePhrase(tokens)) {
      return token.tag();
    }
    boolean verbless = tokens.stream().noneMatch(t -> Words.isFinite(t) || hasTag(t, "VB"));
    // "a man cooking food"
    if (hasForm(token, "VBG")
        && (Nouns.isAnimate(before)
            || at(hasTag(before, "RB") ? i - 2 : i - 1).lemma().equals("be"))) {
      return "VBG";
    }
    // "a woman in a purple dress talks"
    if (hasTag(token, "NNS") && hasTag(before, "NN", "NNP") && hasForm(token, "VBZ")) {
      boolean disagrees = opensInSingular(i) && !isNoun(next);
      boolean subjectBefore =
          tokens.subList(0, i).stream().noneMatch(t -> hasTag(t, "IN", "VBG", "CD"));
      if (!Words.isFinite(next)
          && (disagrees
              || (verbless
                  && (hasTag(next, "DT", "PRP$") || (subjectBefore && !hasTag(next, "VBG")))))) {
        return "VBZ";
      }
    }
    // "a woman in brown boots talks", "a girl in green looks at us"
    boolean afterClothes =
        Nouns.isClothing(before) || (Nouns.isColour(before) && at(i - 2).word().equals("in"));
    if (afterClothes
        && hasTag(token, "NNS")
        && hasForm(token, "VBZ")
        && !Nouns.isClothing(token)
        && lower(at(0)).matches("an?")
        && tokens.subList(0, i).stream().noneMatch(Words::isFinite)
        && hasTag(next, "IN", "TO", "DT", "PRP$", "RP", "RB")
        && tokens.subList(i, tokens.size()).stream()
            .takeWhile(t -> !lower(t).matches("and|while|as"))
            .noneMatch(Words::isFinite)) {
      return "VBZ";
    }
    // "two dogs play in the snow"
    if (verbless && hasTag(token, "NN") && hasTag(before, "NNS") && hasForm(token, "VB")) {
      return hasTag(next, "VBG") ? token.tag() : "VBP";
    }
    // "measure out equal masses"
    boolean order = i == 0 && (hasTag(next, "DT", "RP") || next.word().matches("out|up"));
    return order && hasForm(token, "VB") ? "VB" : token.tag();
  }

  private boolean opensInSingular(int noun) {
    int i = noun - 1;
    while (hasTag(at(i), "NN", "NNP", "JJ", "VBN")) {
      i--;
    }
    return SINGULAR.contains(lower(at(i))) && !at(i + 1).word().matches("few|couple|dozen");
  }

  private void retag(int i, String tag) {
    Token token = at(i);
    if (!tag.equals(token.tag())) {
      String lemma =
          Dictionary.readings(token.word()).stream()
              .filter(reading -> reading.tag().equals(tag))
              .map(Dictionary.Reading::lemma)
              .findFirst()
              .orElse(lower(token));
      tokens.set(i, new Token(token.span(), token.word(), tag, lemma));
    }
  }

  private Token at(int i) {
    return i < 0 || i >= tokens.size() ? EDGE : tokens.get(i);
  }
}
