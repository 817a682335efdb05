package emendo.question.words;

import emendo.text.Internal;
import emendo.text.Thesaurus;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The content words of a text, whatever their inflection. */
public final class Vocabulary {
  /** WordNet keeps these apart, but a little boy is a young one. */
  private static final List<Set<String>> AGES =
      List.of(WordLists.set("young"), WordLists.set("old"));

  private final Set<String> forms = new HashSet<>();

  /** "In a hat" says that the hat is worn. */
  private final boolean clothed;

  /** "At nine" says "o'clock". */
  private final boolean numbered;

  public Vocabulary(List<Token> tokens) {
    numbered = tokens.stream().anyMatch(token -> Words.hasTag(token, "CD"));
    clothed =
        tokens.stream()
            .dropWhile(token -> !token.word().matches("in|with"))
            .anyMatch(Nouns::isClothing);
    for (Token token : Words.content(tokens)) {
      forms.addAll(Words.baseForms(token));
      forms.addAll(parts(token));
    }
  }

  /** Whether the text has this very word in some form. */
  public boolean has(Token word) {
    return !Collections.disjoint(forms, Words.baseForms(word)) || forms.containsAll(parts(word));
  }

  /** Whether the text has this word, a synonym of it or a word derived from it. */
  public boolean expresses(Token word) {
    return has(word)
        || AGES.stream()
            .anyMatch(age -> age.contains(Words.lower(word)) && !Collections.disjoint(age, forms))
        || (clothed && Words.isVerb(word) && word.lemma().matches("wear|dress"))
        || (numbered && word.word().equals("o'clock"))
        || (!Words.isLabel(word)
            && !Nouns.isColour(word)
            && !Collections.disjoint(forms, Thesaurus.lookUp(word.lemma()).alike()));
  }

  /** The share of these words that the text expresses. */
  @Internal
  public double share(List<Token> words) {
    return words.stream().filter(this::expresses).count() / Math.max(1.0, words.size());
  }

  /** Whether the text has the opposite of this word. */
  public boolean opposes(Token word) {
    return Words.baseForms(word).stream()
        .anyMatch(form -> !Collections.disjoint(forms, Thesaurus.lookUp(form).opposites()));
  }

  private static List<String> parts(Token token) {
    return Arrays.asList(Words.lower(token).split("-", -1));
  }
}
