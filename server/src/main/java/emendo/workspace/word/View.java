package emendo.workspace.word;

import java.util.Set;

/**
 * One reading of a file that may hold tracked changes.
 *
 * @param chosen the authors whose marking counts; everyone's where it is empty
 * @param undone the authors whose changes are rejected; all other changes are accepted
 * @param numbered whether the numbers of automatic lists are part of the text
 */
public record View(Set<String> chosen, Set<String> undone, boolean numbered) {
  /** The text with every change accepted. */
  public static final View FINAL = new View(Set.of(), Set.of(), false);

  /** The same, with the numbers that tell a worksheet's answers apart. */
  public static final View NUMBERED = new View(Set.of(), Set.of(), true);

  boolean counts(String author) {
    return chosen.isEmpty() || chosen.contains(author);
  }
}
