package emendo.correction.explanation;

import static emendo.text.LearnerText.EXPLANATIONS;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every code that Emendo has words for: Cambridge's, the kinds of sentence, the classroom's. */
public final class Catalogue {
  static final List<CodeEntry> CAMBRIDGE = read("codes.cambridge");
  static final List<CodeEntry> CLASSROOM = read("codes.classroom");
  private static final List<CodeEntry> ENTRIES =
      Stream.of(CAMBRIDGE, read("codes.sentences"), CLASSROOM).flatMap(List::stream).toList();
  private static final Map<String, CodeEntry> BY_CODE =
      ENTRIES.stream().collect(Collectors.toMap(CodeEntry::code, Function.identity()));

  private Catalogue() {}

  public static List<CodeEntry> entries() {
    return ENTRIES;
  }

  /** Whether an entry is one of these, and not a school's own. */
  public static boolean contains(CodeEntry entry) {
    return entry.equals(BY_CODE.get(entry.code()));
  }

  /** The entry of a code, or the nearest to another corpus's label: FV for NUCLE's "Vform". */
  public static Optional<CodeEntry> find(String label) {
    return Optional.ofNullable(BY_CODE.get(label))
        .or(() -> CorpusLabels.nearestCode(label).map(BY_CODE::get));
  }

  /** Whether two codes are one, or fall under one code of the classroom sheet. */
  static boolean areAkin(String code, String cambridge) {
    return CLASSROOM.stream()
        .anyMatch(
            group -> group.isFor(cambridge) && (group.isFor(code) || group.code().equals(code)));
  }

  private static List<CodeEntry> read(String list) {
    return ExplanationData.list(list).stream()
        .map(
            code ->
                new CodeEntry(
                    code,
                    EXPLANATIONS.of(code + ".title"),
                    EXPLANATIONS.of(code + ".rule"),
                    EXPLANATIONS.of(code + ".example"),
                    EXPLANATIONS.of(code + ".hint"),
                    ExplanationData.list(code + ".covers")))
        .toList();
  }
}
