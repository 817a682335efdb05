package emendo.training.madeup;

import static java.util.Optional.empty;

import emendo.text.Capitals;
import emendo.text.Dictionary;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Mistakes that take several words to mend. */
final class PhraseSlips {
  /** The phrases of a line fill the same place in a sentence, each as a whole. */
  private static final List<List<String>> RIVALS =
      Stream.of(
              "a lot of,many,much,lots of,plenty of,a great deal of,most of,a few,some,several",
              "because of,due to,for,thanks to,in spite of,despite,instead of,according to",
              "because,even though,although,even if,so that,as soon as,as long as,when,as if",
              "however,on the other hand,in addition,moreover,therefore,as a result,besides,in fact",
              "finally,at last,in the end,at first,firstly,first of all,in conclusion,after all",
              "such as,like,for example,as well as",
              "must,have to,has to,had to,should,need to,ought to,can,could,am able to,are able to",
              "there is,there are,it has,it is,there was,it was,there were",
              "also,as well,too,at all,a lot,very much,a little,a bit",
              "each other,themselves,one another,everyone,all people,nobody,no one")
          .map(line -> List.of(line.split(",")))
          .toList();

  private PhraseSlips() {}

  /** [Despite -> Because of] the rain */
  static Optional<Slip> setPhrase(Site site) {
    for (int length = 4; length > 0; length--) {
      String phrase = String.join(" ", site.words(0, length));
      for (List<String> rivals : RIVALS) {
        if (rivals.contains(phrase) && (length > 1 || site.random().nextInt(4) == 0)) {
          return site.write(length, site.any(rivals));
        }
      }
    }
    return empty();
  }

  /** I know [ -> it is] late */
  static Optional<Slip> missingPhrase(Site site) {
    int length = site.any(List.of(2, 2, 2, 3, 3, 4));
    return site.isPlain(length) && !site.tagged(length - 1, "DT") ? site.write(length) : empty();
  }

  /** Most [of the -> ] people */
  static Optional<Slip> extraPhrase(Site site) {
    return site.isPlain(1)
        ? site.write(0, site.anyPhrase(site.any(List.of(2, 2, 2, 3, 4))))
        : empty();
  }

  /** We stayed [many -> for a long] time */
  static Optional<Slip> wording(Site site) {
    int length = 1 + site.random().nextInt(4);
    int written = length == 1 ? 2 + site.random().nextInt(2) : 1 + site.random().nextInt(3);
    return site.isPlain(length) ? site.write(length, site.anyPhrase(written)) : empty();
  }

  /** the [national gallery -> National Gallery] */
  static Optional<Slip> name(Site site) {
    int end = 0;
    while (site.tagged(end, "NNP")) {
      end++;
    }
    String name = String.join(" ", site.words(0, end));
    return end > 1 ? site.write(end, name.toLowerCase(Locale.ROOT)) : empty();
  }

  /** [some times -> sometimes], [swimingpool -> swimming pool], [well known -> well-known] */
  static Optional<Slip> compound(Site site) {
    String word = site.word(0);
    if (site.is(1, "-")) {
      return site.write(3, word + site.any(" ", " ", "s ", "") + site.word(2));
    }
    if (site.tagged(0, "NN", "JJ") && site.tagged(1, "NN") && site.random().nextInt(20) == 0) {
      return site.write(2, word + site.any("", "e", " - ") + site.word(1));
    }
    for (int cut = 3; cut + 3 < word.length(); cut++) {
      if (Dictionary.isWord(word.substring(0, cut))
          && Dictionary.isWord(word.substring(cut))
          && site.random().nextInt(10) == 0) {
        return site.write(1, word.substring(0, cut), word.substring(cut));
      }
    }
    return empty();
  }

  /** [Always I -> I always] walk, I like [very much it -> it very much] */
  static Optional<Slip> adverbOrder(Site site) {
    if (site.tagged(0, "RB") && !site.lemma(0).equals("not")) {
      int end = site.tagged(1, "VB") ? 2 : site.nounPhraseEnd(1);
      return site.swap(1, end == 2 && site.random().nextInt(3) == 0 ? site.nounPhraseEnd(2) : end);
    }
    int middle = site.tagged(0, "VB", "MD") && !site.isClitic(0) ? 1 : site.nounPhraseEnd(0);
    int end = middle;
    while (site.tagged(end, "RB") && !site.isClitic(end)) {
      end++;
    }
    return site.swap(middle, end);
  }

  /** I know where [is the station -> the station is], where [does he live -> he lives] */
  static Optional<Slip> questionOrder(Site site) {
    boolean asked =
        site.tagged(-1, "W") || site.is(-1, "if", "whether") || site.is(-2, "what", "how");
    if (!asked) {
      return empty();
    }
    if (site.tagged(0, "VB", "MD")) {
      return site.swap(1, site.nounPhraseEnd(1));
    }
    int verb = site.nounPhraseEnd(0);
    if (verb == 0 || !site.tagged(verb, "VB", "MD") || site.isClitic(verb + 1)) {
      return empty();
    }
    if (site.tagged(verb, "MD") || site.lemma(verb).equals("be") || site.tagged(verb + 1, "VB")) {
      return site.swap(verb, verb + 1);
    }
    String helper = site.tagged(verb, "VBD") ? "did" : site.tagged(verb, "VBZ") ? "does" : "do";
    return site.write(verb + 1, helper, String.join(" ", site.words(0, verb)), site.lemma(verb));
  }

  /** a [house big -> big house], I bought [in town a hat -> a hat in town] */
  static Optional<Slip> phraseOrder(Site site) {
    if (site.tagged(0, "JJ", "NN") && site.tagged(1, "NN", "JJ")) {
      return site.swap(1, 2);
    }
    int middle = site.nounPhraseEnd(0);
    boolean placed = site.tagged(-1, "VB") && site.tagged(middle, "IN") && !site.is(middle, "of");
    int end = site.nounPhraseEnd(middle + 1);
    return placed && end > middle + 1 ? site.swap(middle, end) : empty();
  }

  /** the [centre of city -> city centre], [the car of my father -> my father's car] */
  static Optional<Slip> possession(Site site) {
    if (site.tagged(0, "NN") && site.tagged(1, "NN") && !site.tagged(2, "NN")) {
      return site.write(2, site.word(1), site.any("of", "of the"), site.word(0));
    }
    int owner = site.nounPhraseEnd(0);
    int end = site.nounPhraseEnd(owner + 1);
    if (owner == 0 || end == owner + 1) {
      return empty();
    }
    String first =
        String.join(" ", site.words(site.tagged(0, "DT") && site.is(owner, "of") ? 1 : 0, owner));
    String second = String.join(" ", site.words(owner + 1, end));
    if (site.tagged(owner, "POS")) {
      return site.write(end, "the", second, "of", first);
    }
    return site.is(owner, "of") ? site.write(end, second, "'s", first) : empty();
  }

  /** my [friends -> friend's] house, [its -> it's] late */
  static Optional<Slip> apostrophe(Site site) {
    return site.isClitic(1) && Character.isLetter(site.word(0).charAt(0))
        ? site.write(2, site.word(0) + site.word(1).replace("'", ""))
        : empty();
  }

  /** [more cheap -> cheaper], [beautifuler -> more beautiful] */
  static Optional<Slip> comparison(Site site) {
    if (site.is(0, "more", "most")) {
      return site.tagged(1, "JJ", "RB")
          ? site.write(2, site.word(1) + (site.is(0, "more") ? "er" : "est"))
          : empty();
    }
    if (!site.tagged(0, "JJR", "JJS", "RBR")) {
      return empty();
    }
    String word = site.word(0);
    String plain =
        switch (word) {
          case "better", "best" -> "good";
          case "worse", "worst" -> "bad";
          default -> word.replaceFirst("(.)\\1?e(r|st)$", "$1").replaceFirst("i$", "y");
        };
    String helper = site.tagged(0, "JJS") ? "most" : "more";
    return plain.equals(word) ? empty() : site.write(1, helper, plain);
  }

  /** It was late[. And -> and] we left. */
  static Optional<Slip> fragment(Site site) {
    int next = site.is(0, ",") ? 1 : 0;
    boolean joins = site.is(next, "and", "but", "because", "which", "so", "although", "while");
    return joins && site.index() > 2
        ? site.write(next + 1, ".", Capitals.capitalised(site.word(next)))
        : empty();
  }
}
