package emendo.correction.explanation;

import emendo.text.BadInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The codes that a tutor marks with, each standing for some of the model's. */
public record CodeSheet(List<CodeEntry> entries) {

  /**
   * @throws BadInputException if an entry is incomplete, or two compete for a code
   */
  public CodeSheet {
    entries = List.copyOf(entries);
    if (entries.isEmpty()) {
      throw new BadInputException("a code sheet needs at least one code.");
    }
    Set<String> codes = new HashSet<>();
    Map<String, String> coveredBy = new HashMap<>();
    for (CodeEntry entry : entries) {
      requireComplete(entry);
      if (!codes.add(entry.code())) {
        throw new BadInputException("the code " + entry.code() + " is on the sheet twice.");
      }
      for (String covered : entry.covers()) {
        String rival = coveredBy.put(covered.toLowerCase(Locale.ROOT), entry.code());
        if (rival != null && !rival.equals(entry.code())) {
          throw new BadInputException(
              "both " + rival + " and " + entry.code() + " cover " + covered + ". Choose one.");
        }
      }
    }
  }

  public static CodeSheet cambridge() {
    return new CodeSheet(Catalogue.CAMBRIDGE);
  }

  public static CodeSheet classroom() {
    return new CodeSheet(Catalogue.CLASSROOM);
  }

  /**
   * The entry that covers a model's code, or else is that code. Failing both, the one for the
   * catalogue's nearest code, and then for the classroom code that covers it.
   */
  public Optional<CodeEntry> entryFor(String code) {
    String nearest = Catalogue.find(code).map(CodeEntry::code).orElse(code);
    return named(code)
        .or(() -> named(nearest))
        .or(() -> covering(Catalogue.CLASSROOM, nearest).flatMap(e -> covering(entries, e.code())));
  }

  /** Whether a finding of the built-in model can have this code, in any case, under this sheet. */
  public boolean canShow(String code) {
    Stream<String> kept =
        Stream.concat(
                ExplanationData.list("codes.cambridge").stream(),
                ExplanationData.list("codes.sentences").stream())
            .filter(own -> entryFor(own).isEmpty());
    return Stream.concat(entries.stream().map(CodeEntry::code), kept)
        .anyMatch(code::equalsIgnoreCase);
  }

  private Optional<CodeEntry> named(String code) {
    return covering(entries, code)
        .or(() -> entries.stream().filter(entry -> entry.code().equals(code)).findFirst());
  }

  private static Optional<CodeEntry> covering(List<CodeEntry> entries, String code) {
    return entries.stream().filter(entry -> entry.isFor(code)).findFirst();
  }

  private static void requireComplete(CodeEntry entry) {
    String code = entry.code();
    if (code.isBlank()) {
      throw new BadInputException("a code cannot be empty.");
    }
    // A bar or a line break would end its field in an M2 export.
    if (!code.equals(code.strip()) || code.chars().anyMatch(c -> c == '|' || c < ' ')) {
      throw new BadInputException(
          "the code \"" + code + "\" cannot hold a | or a line break, or start or end in a space.");
    }
    if (entry.title().isBlank()) {
      throw new BadInputException("the code " + code + " needs a title.");
    }
  }
}
