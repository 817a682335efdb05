package emendo.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerTarget;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/** How the meanings of words relate, from WordNet. Thread-safe; the data loads on first use. */
public final class Thesaurus {
  /** Rarer senses join words that no reader would: "man" is also a piece in a board game. */
  private static final int COMMON_SENSES = 2;

  private static final LoadingCache<String, Entry> ENTRIES =
      Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(Thesaurus::read);

  /**
   * What is known of a lemma. Every word in it is a lemma in lower case.
   *
   * @param alike its synonyms and derived forms: "vibrate" has "vibration"
   * @param kinds all that it is a kind of in its commonest sense as a noun, itself included
   * @param broader the same for its common senses as a noun or verb
   * @param nounField the field of its commonest sense as a noun, such as "person"; or empty
   */
  public record Entry(
      Set<String> alike,
      Set<String> opposites,
      Set<String> kinds,
      Set<String> broader,
      String nounField) {}

  private Thesaurus() {}

  public static Entry lookUp(String lemma) {
    return ENTRIES.get(lemma);
  }

  private static synchronized Entry read(String lemma) throws JWNLException {
    Set<String> alike = new HashSet<>();
    Set<String> opposites = new HashSet<>();
    Set<String> broader = new HashSet<>();
    for (POS pos : POS.getAllPOS()) {
      List<Synset> senses = senses(pos, lemma);
      for (int rank = 0; rank < senses.size(); rank++) {
        Synset sense = senses.get(rank);
        if (rank < COMMON_SENSES) {
          alike.addAll(lemmas(sense));
          addBroader(sense, broader);
        }
        for (Word word : sense.getWords()) {
          if (word.getLemma().equalsIgnoreCase(lemma)) {
            addLinked(word, rank < COMMON_SENSES ? alike : new HashSet<>(), opposites);
          }
        }
      }
    }
    Set<String> kinds = new HashSet<>();
    List<Synset> nouns = senses(POS.NOUN, lemma);
    String field = "";
    if (!nouns.isEmpty()) {
      addBroader(nouns.get(0), kinds);
      field = nouns.get(0).getLexFileName().replace("noun.", "");
    }
    return new Entry(
        Set.copyOf(alike), Set.copyOf(opposites), Set.copyOf(kinds), Set.copyOf(broader), field);
  }

  private static void addLinked(Word word, Set<String> derived, Set<String> opposites)
      throws JWNLException {
    for (Pointer pointer : word.getPointers()) {
      switch (pointer.getType()) {
        case ANTONYM -> opposites.addAll(lemmas(pointer.getTarget()));
        case DERIVATION, PERTAINYM -> derived.addAll(lemmas(pointer.getTarget()));
        default -> {}
      }
    }
  }

  private static void addBroader(Synset sense, Set<String> found) throws JWNLException {
    Set<Synset> seen = new HashSet<>(Set.of(sense));
    Deque<Synset> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Synset next = pending.pop();
      found.addAll(lemmas(next));
      for (Pointer pointer : next.getPointers()) {
        PointerType type = pointer.getType();
        if ((type == PointerType.HYPERNYM || type == PointerType.INSTANCE_HYPERNYM)
            && seen.add(pointer.getTargetSynset())) {
          pending.add(pointer.getTargetSynset());
        }
      }
    }
  }

  private static List<String> lemmas(PointerTarget target) {
    List<Word> words = target instanceof Word word ? List.of(word) : target.getSynset().getWords();
    return words.stream().map(word -> word.getLemma().toLowerCase(Locale.ROOT)).toList();
  }

  private static List<Synset> senses(POS pos, String lemma) throws JWNLException {
    IndexWord word =
        lemma.matches("[a-z][a-z -]{0,40}") ? Data.WORDNET.getIndexWord(pos, lemma) : null;
    return word == null ? List.of() : word.getSenses();
  }

  private static final class Data {
    static final Dictionary WORDNET = load();

    private static Dictionary load() {
      try {
        return Dictionary.getDefaultResourceInstance();
      } catch (JWNLException e) {
        throw new IllegalStateException("WordNet is not on the class path", e);
      }
    }
  }
}
