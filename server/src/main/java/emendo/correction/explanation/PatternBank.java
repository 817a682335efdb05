package emendo.correction.explanation;

import emendo.correction.explanation.Reason.Verdict;
import emendo.correction.grammar.Difference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reasons that are data: one line each, in the files under {@code patterns}. */
final class PatternBank {
  private static final Pattern SLOT = Pattern.compile("\\{([\\w.]+)}");

  static final List<Line> LINES = read();

  private static final Map<String, List<Line>> BY_CODE = new ConcurrentHashMap<>();

  private PatternBank() {}

  /**
   * What the lines under one heading share.
   *
   * @param codes the rules' codes that they are for; none if they are for any
   * @param general whether they wait until nothing more exact is found
   */
  record Section(Set<String> codes, String hint, boolean general, Verdict verdict) {
    static Section parse(List<String> fields) {
      String option = fields.size() > 2 ? fields.get(2) : "error";
      boolean general = option.equals("general");
      return new Section(
          fields.get(0).equals("any") ? Set.of() : Set.of(fields.get(0).split(" ")),
          fields.get(1),
          general,
          general ? Verdict.ERROR : Verdict.valueOf(option.toUpperCase(Locale.ROOT)));
    }
  }

  /** A pattern, the words for it, and a sentence in which it applies. */
  record Line(Section section, ChangePattern pattern, String text, String example) {
    Optional<Reason> reasonFor(Difference difference) {
      return pattern
          .slots(difference)
          .flatMap(
              slots ->
                  fill(text, slots)
                      .map(
                          said ->
                              new Reason(
                                  said, fill(section.hint, slots).orElse(""), section.verdict)));
    }
  }

  /** The first reason that rests on particular words of the sentence. */
  static Optional<Reason> exact(String code, Difference difference) {
    return first(code, difference, false);
  }

  /** The first that says what the new form means wherever it stands. */
  static Optional<Reason> general(String code, Difference difference) {
    return first(code, difference, true);
  }

  private static Optional<Reason> first(String code, Difference difference, boolean general) {
    for (Line line : BY_CODE.computeIfAbsent(code, PatternBank::linesFor)) {
      Optional<Reason> reason =
          line.section.general == general ? line.reasonFor(difference) : Optional.empty();
      if (reason.isPresent()) {
        return reason;
      }
    }
    return Optional.empty();
  }

  private static List<Line> linesFor(String code) {
    return LINES.stream()
        .filter(line -> line.section.codes.isEmpty() || line.section.codes.contains(code))
        .toList();
  }

  /** Nothing, if the text has a slot that the sentence leaves empty. */
  private static Optional<String> fill(String text, Map<String, String> slots) {
    if (SLOT.matcher(text).results().anyMatch(s -> slots.getOrDefault(s.group(1), "").isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        SLOT.matcher(text)
            .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), ""))));
  }

  private static List<Line> read() {
    Map<String, TermPattern> classes = new HashMap<>();
    for (List<String> fields : ExplanationData.table("patterns/classes.txt")) {
      classes.put(fields.get(0), TermPattern.parse(fields.get(1), classes));
    }
    List<Line> lines = new ArrayList<>();
    for (String file : ExplanationData.list("patterns")) {
      Section section = new Section(Set.of(), "", false, Verdict.ERROR);
      for (List<String> fields : ExplanationData.table("patterns/" + file + ".txt")) {
        if (fields.get(0).equals("==")) {
          section = Section.parse(fields.subList(1, fields.size()));
        } else {
          lines.add(
              new Line(
                  section,
                  ChangePattern.parse(fields.get(0), classes),
                  fields.get(1),
                  fields.get(2)));
        }
      }
    }
    return List.copyOf(lines);
  }
}
