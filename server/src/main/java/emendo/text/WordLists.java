package emendo.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The lists of English words and phrases in {@code words.properties}, by name. */
@Internal
public final class WordLists {
  private static final ResourceBundle LISTS =
      ResourceBundle.getBundle("emendo.text.words", Locale.ROOT);
  private static final Map<String, Set<String>> SETS = new ConcurrentHashMap<>();

  private WordLists() {}

  /** In the order in which they are written. */
  public static List<String> list(String name) {
    List<String> phrases = new ArrayList<>();
    for (String written : LISTS.getString(name).split(",")) {
      String phrase = written.strip();
      phrases.addAll(phrase.startsWith("@") ? list(phrase.substring(1)) : List.of(phrase));
    }
    return List.copyOf(phrases);
  }

  public static Set<String> set(String name) {
    return SETS.computeIfAbsent(name, unused -> Set.copyOf(list(name)));
  }

  public static boolean has(String name, String phrase) {
    return set(name).contains(phrase);
  }

  /** Each phrase of the lists whose names start so, with the rest of its list's name. */
  public static Map<String, String> table(String prefix) {
    Map<String, String> table = new TreeMap<>();
    LISTS.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .forEach(
            name -> list(name).forEach(each -> table.put(each, name.substring(prefix.length()))));
    return table;
  }
}
