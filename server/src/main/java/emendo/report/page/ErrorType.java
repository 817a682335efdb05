package emendo.report.page;

import emendo.correction.explanation.Catalogue;
import emendo.correction.explanation.CodeEntry;
import emendo.review.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One type of error, and how often it was made. */
record ErrorType(String code, String title, int count) {

  /**
   * The types of the errors among some marks, commonest first. A mark whose type is hidden is left
   * out.
   */
  static List<ErrorType> tally(List<Mark> marks) {
    return marks.stream()
        .filter(mark -> mark.isError() && !mark.code().isEmpty())
        .collect(Collectors.groupingBy(Mark::code))
        .values()
        .stream()
        .map(same -> new ErrorType(same.get(0).code(), same.get(0).title(), same.size()))
        .sorted(
            Comparator.comparingInt(ErrorType::count)
                .reversed()
                .thenComparing(ErrorType::title)
                .thenComparing(ErrorType::code))
        .toList();
  }

  /** Its rule and an example; empty for a school's own code, whose meaning may differ. */
  Optional<CodeEntry> entry() {
    return Catalogue.find(code).filter(entry -> entry.title().equals(title));
  }
}
