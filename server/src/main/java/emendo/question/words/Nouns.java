package emendo.question.words;

import emendo.text.Thesaurus;
import emendo.text.Token;
import emendo.text.WordLists;
import java.util.Collections;
import java.util.Set;

/** What a noun stands for, as far as that decides the question word. */
public final class Nouns {
  // The lists hold the everyday words whose commonest sense in WordNet is another one.
  private static final Set<String> PEOPLE = WordLists.set("people_beyond_wordnet");
  private static final Set<String> NOT_PEOPLE = WordLists.set("not_people");
  private static final Set<String> CLOTHES = WordLists.set("clothes");
  private static final Set<String> COLOURS = WordLists.set("colours");
  private static final Set<String> PLACES = WordLists.set("places");
  private static final Set<String> PLACE_KINDS = WordLists.set("kinds_of_place");
  private static final Set<String> COLLECTIVES = WordLists.set("collectives");

  private Nouns() {}

  public static boolean isPerson(Token noun) {
    if (PEOPLE.contains(noun.lemma()) || PEOPLE.contains(Words.lower(noun))) {
      return true;
    }
    if (!Words.isNoun(noun)
        || Words.isLabel(noun)
        || isColour(noun)
        || CLOTHES.contains(noun.lemma())) {
      return false;
    }
    Thesaurus.Entry entry = Thesaurus.lookUp(noun.lemma());
    return entry.nounField().equals("person") && !NOT_PEOPLE.contains(noun.lemma());
  }

  public static boolean isAnimate(Token noun) {
    return isPerson(noun)
        || (Words.isNoun(noun) && Thesaurus.lookUp(noun.lemma()).kinds().contains("animal"));
  }

  public static boolean isClothing(Token noun) {
    return isAmong(noun, CLOTHES, Set.of("clothing"))
        || (Thesaurus.lookUp(noun.lemma()).broader().contains("garment") && !isPlace(noun));
  }

  public static boolean isVehicle(Token noun) {
    return isAmong(noun, Set.of(), Set.of("wheeled vehicle"));
  }

  public static boolean isColour(Token word) {
    return COLOURS.contains(Words.lower(word));
  }

  public static boolean isPlace(Token noun) {
    return isAmong(noun, PLACES, PLACE_KINDS)
        || (noun.tag().equals("NNP") && !Words.isLabel(noun) && !isPerson(noun));
  }

  public static boolean isTime(Token noun) {
    return Thesaurus.lookUp(noun.lemma()).nounField().equals("time")
        || noun.word().matches("[12]\\d{3}|\\d\\d?:\\d\\d|o'clock");
  }

  /** Whether one can touch it. */
  public static boolean isConcrete(Token noun) {
    return Thesaurus.lookUp(noun.lemma()).broader().contains("physical object");
  }

  public static boolean isAbstract(Token noun) {
    return Thesaurus.lookUp(noun.lemma()).nounField().matches("attribute|cognition|state|feeling");
  }

  public static boolean isOfTheBody(Token noun) {
    return Thesaurus.lookUp(noun.lemma()).nounField().equals("body");
  }

  /** Whether it counts what follows: "a group of people". */
  public static boolean isCollective(Token noun) {
    return COLLECTIVES.contains(noun.lemma());
  }

  private static boolean isAmong(Token noun, Set<String> words, Set<String> kinds) {
    return words.contains(noun.lemma())
        || words.contains(Words.lower(noun))
        || !Collections.disjoint(Thesaurus.lookUp(noun.lemma()).kinds(), kinds)
        || !Collections.disjoint(Thesaurus.lookUp(Words.lower(noun)).kinds(), kinds);
  }
}
