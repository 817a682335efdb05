package emendo.correction.grammar;

import emendo.text.WordLists;
import java.util.Locale;
import java.util.Set;

/** The {@link WordLists} that rules and patterns name. Each has its list's name in capitals. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are unmodifiable.
public enum WordList {
  ARTICLES,
  DEMONSTRATIVES,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
  OBJECT_PRONOUNS,
  INDEFINITE_PRONOUNS,
  PRONOUNS,
  QUANTIFIERS,
  PREPOSITIONS,
  CONJUNCTIONS,
  PART_TIME_CONJUNCTIONS,
  SUBORDINATORS,
  LINKING_ADVERBS,
  MID_POSITION_ADVERBS,
  NEGATIVES,
  QUESTION_WORDS,
  MODALS,
  AUXILIARIES,
  SINGULAR_DETERMINERS,
  PLURAL_DETERMINERS,
  UNCOUNTABLE,
  MOSTLY_UNCOUNTABLE,
  DAYS,
  MONTHS,
  PERIODS,
  SEASONS,
  SET_PHRASES,
  NATIONALITIES,
  TRANSPORT,
  PEOPLE,
  INSTRUMENTS,
  UNIQUE_THINGS,
  VERBS_OF_FEELING,
  VERBS_OF_MOVEMENT,
  VERBS_OF_STATE,
  VERBS_OF_REPORTING,
  COLLOCATIONS,
  VERBS_BEFORE_ING,
  VERBS_BEFORE_TO,
  VERBS_BEFORE_OBJECT_AND_TO,
  VERBS_WITHOUT_PREPOSITION,
  VERBS_BEFORE_ADJECTIVE,
  DEPENDENT_PREPOSITIONS;

  private final Set<String> words = WordLists.set(name().toLowerCase(Locale.ROOT));
  private final String written = String.join(" ", words);

  /** False if none of its words and phrases can hold this term. */
  boolean mayHold(Term term) {
    return written.contains(term.lower());
  }

  public boolean has(String lowerCaseWords) {
    return words.contains(lowerCaseWords);
  }
}
