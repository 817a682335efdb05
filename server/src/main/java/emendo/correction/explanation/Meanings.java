package emendo.correction.explanation;

import emendo.correction.grammar.Difference;
import emendo.correction.grammar.Phrase;
import emendo.correction.grammar.Term;
import emendo.correction.grammar.WordList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Contrasts two words that learners confuse, from the sets in {@code meanings.txt}. */
final class Meanings {
  private static final List<List<String>> TABLE = ExplanationData.table("meanings.txt");

  static final List<WordSet> SETS = sets();

  /** For each code of word choice, the words of its class that have a general meaning. */
  private static final Map<String, WordSet> GENERAL =
      Map.of("RV", tagged("VB"), "RN", tagged("NN"), "RJ", tagged("JJ"), "RY", tagged("RB"));

  private Meanings() {}

  /** One sense of a word, with the tag of its word class, or none if it may have any. */
  record Meaning(String text, String tag) {
    private boolean fits(Term word) {
      return switch (tag) {
        case "VB" -> word.isVerb() || isInfinitive(word);
        case "NN" -> word.isNoun() && !isInfinitive(word);
        case "JJ", "RB" ->
            word.tagged("JJ", "RB", "VBN", "VBG") || !(word.canBe("NN") || word.canBe("VB"));
        default -> true;
      };
    }

    /** The tagger often takes the verb of "a way to camp" for a noun. */
    private static boolean isInfinitive(Term word) {
      return word.previous().is("to") && word.hasForm("VB");
    }
  }

  /** Words that are taken for one another, each with what it means beside the others. */
  record WordSet(String example, Map<String, Meaning> meanings) {
    private void add(List<String> fields) {
      for (String word : fields.get(0).split("/", -1)) {
        meanings.putIfAbsent(
            word, new Meaning(fields.get(1), fields.size() > 2 ? fields.get(2) : ""));
      }
    }

    private Optional<Meaning> meaningOf(List<String> names) {
      for (String name : names) {
        if (meanings.containsKey(name)) {
          return Optional.of(meanings.get(name));
        }
      }
      return Optional.empty();
    }

    /** What the words may be listed as, in the order in which to try. */
    private static List<String> names(Phrase words, Difference change) {
      List<String> names = new ArrayList<>(spellings(words.widen(0, 1)));
      if (words.size() > 1) {
        names.addAll(spellings(words));
      }
      mainWord(words)
          .filter(word -> !Idioms.startsAt(word, change))
          .ifPresent(word -> names.addAll(spellings(word.through(word))));
      return names;
    }

    /** "have come" and "travel at" are explained by their main words. */
    private static Optional<Term> mainWord(Phrase words) {
      List<Term> main =
          words.terms().stream().filter(term -> words.size() == 1 || !isHelper(term)).toList();
      return main.size() == 1 ? Optional.of(main.get(0)) : Optional.empty();
    }

    private static boolean isHelper(Term term) {
      return term.in(WordList.AUXILIARIES)
          || term.in(WordList.ARTICLES)
          || term.is("to", "at", "for");
    }

    private static List<String> spellings(Phrase words) {
      Term first = words.first();
      String rest = words.lower().substring(first.lower().length());
      String base = first.tagged("VB", "NN", "JJ") ? first.lemma() + rest : words.lower();
      return List.of(words.lower(), base);
    }

    /** Only the revision's word class is checked: the tagger cannot be trusted on a wrong word. */
    Optional<Reason> contrast(Difference change) {
      Phrase fix = change.fix();
      return meaningOf(names(change.draft(), change))
          .flatMap(
              old ->
                  meaningOf(names(fix, change))
                      .filter(right -> !right.text().equals(old.text()))
                      .filter(right -> mainWord(fix).map(right::fits).orElse(true))
                      .map(
                          right ->
                              Reason.of(
                                  "choice.contrast",
                                  old.text(),
                                  right.text(),
                                  fix,
                                  change.draft())));
    }
  }

  static Optional<Reason> contrast(Difference difference) {
    Difference written = difference.asWritten();
    if (!written.isReplacement()) {
      return Optional.empty();
    }
    List<String> names = WordSet.names(written.draft(), written);
    return SETS.stream()
        .filter(set -> set.meaningOf(names).isPresent())
        .flatMap(set -> set.contrast(written).stream())
        .findFirst();
  }

  /** Contrasts any two words of a class, although no set has both. */
  static Optional<Reason> general(String code, Difference difference) {
    return Optional.ofNullable(GENERAL.get(code))
        .filter(words -> difference.isReplacement())
        .flatMap(words -> words.contrast(difference.asWritten()));
  }

  private static List<WordSet> sets() {
    List<WordSet> sets = new ArrayList<>();
    for (List<String> fields : TABLE) {
      if (fields.get(0).equals("==")) {
        sets.add(new WordSet(fields.get(1), new LinkedHashMap<>()));
      } else {
        sets.get(sets.size() - 1).add(fields);
      }
    }
    return List.copyOf(sets);
  }

  private static WordSet tagged(String tag) {
    WordSet words = new WordSet("", new LinkedHashMap<>());
    TABLE.stream()
        .filter(fields -> fields.size() > 3 && fields.get(2).equals(tag))
        .forEach(words::add);
    return words;
  }
}
