package emendo.report;

import static java.util.stream.Collectors.groupingBy;

import emendo.review.AnswerFindings;
import emendo.review.RevisionFindings;
import emendo.workspace.Project.Identity;
import emendo.workspace.Roster;
import emendo.workspace.Submitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one student stands in one assignment.
 *
 * @param path empty if they have handed nothing in
 * @param work null unless it is marked
 */
record GradeRow(Identity identity, String path, String status, @Nullable WorkCopies work) {

  /** By assignment, and then by student. */
  static List<GradeRow> all(Report report) {
    List<GradeRow> rows = new ArrayList<>();
    for (WorkCopies work :
        WorkCopies.among(report.pairs().stream().filter(pair -> !pair.isPractice()).toList())) {
      ReviewedPair pair = work.marked();
      boolean marked = pair.whyNotMarked().isEmpty();
      String status =
          pair.findings() instanceof AnswerFindings ? "checked" : marked ? "marked" : "not marked";
      rows.add(new GradeRow(pair.identity(), pair.shown().path(), status, marked ? work : null));
    }
    for (Report.Unchecked file : report.unchecked()) {
      if (file.identity() != null) {
        rows.add(new GradeRow(file.identity(), file.path(), "not marked", null));
      }
    }
    for (Report.Failure failure : report.failures()) {
      if (failure.identity() != null) {
        rows.add(new GradeRow(failure.identity(), failure.path(), "could not be reviewed", null));
      }
    }
    rows.addAll(missing(rows));
    rows.sort(
        Comparator.comparing((GradeRow row) -> row.identity.assignment(), Names.ORDER)
            .thenComparing(row -> row.identity.student(), Names.ORDER));
    return rows;
  }

  Optional<RevisionFindings> essay() {
    return work != null && work.marked().findings() instanceof RevisionFindings essay
        ? Optional.of(essay)
        : Optional.empty();
  }

  Optional<AnswerFindings> answer() {
    return work != null && work.marked().findings() instanceof AnswerFindings answer
        ? Optional.of(answer)
        : Optional.empty();
  }

  /** A student is missing from whatever a classmate has handed in. */
  private static List<GradeRow> missing(List<GradeRow> rows) {
    Set<String> assignments = new HashSet<>();
    rows.forEach(row -> assignments.add(row.identity.assignment()));
    List<GradeRow> missing = new ArrayList<>();
    for (List<GradeRow> members : classes(rows)) {
      Set<List<String>> present = new HashSet<>();
      members.forEach(row -> present.add(List.of(row.student(), row.identity.assignment())));
      Collection<List<GradeRow>> students =
          members.stream().collect(groupingBy(GradeRow::student)).values();
      members.stream()
          .map(row -> row.identity.assignment())
          .distinct()
          .filter(assignment -> !isFurtherFile(assignment, assignments))
          .forEach(
              assignment ->
                  students.stream()
                      .map(own -> own.get(0))
                      .filter(row -> !present.contains(List.of(row.student(), assignment)))
                      .forEach(row -> missing.add(row.absentFrom(assignment))));
    }
    return missing;
  }

  /** "Essay (plan)" is one student's second file, and was set for nobody. */
  private static boolean isFurtherFile(String assignment, Set<String> all) {
    int bracket = assignment.lastIndexOf(" (");
    return bracket > 0 && all.contains(assignment.substring(0, bracket));
  }

  /** Work is of one class if it is by one student, or lies in one folder or in two side by side. */
  private static Collection<List<GradeRow>> classes(List<GradeRow> rows) {
    Map<Object, Object> joined = new HashMap<>();
    UnaryOperator<Object> root =
        member ->
            Stream.iterate(member, Objects::nonNull, joined::get)
                .reduce((below, above) -> above)
                .orElseThrow();
    for (GradeRow row : rows) {
      Object student = root.apply(row.student());
      Object folder = root.apply(row.classFolder());
      if (!student.equals(folder)) {
        joined.put(student, folder);
      }
    }
    return rows.stream().collect(groupingBy(row -> root.apply(row.student()))).values();
  }

  private Path classFolder() {
    Path file = Path.of(path).toAbsolutePath();
    Path folder =
        Submitter.of(file).map(Submitter::folder).orElse(Objects.requireNonNull(file.getParent()));
    boolean isAssignments =
        Roster.key(String.valueOf(folder.getFileName())).equals(Roster.key(identity.assignment()));
    return isAssignments && Submitter.of(file).isEmpty()
        ? Objects.requireNonNull(folder.getParent())
        : folder;
  }

  private String student() {
    return Roster.key(identity.student());
  }

  private GradeRow absentFrom(String assignment) {
    return new GradeRow(
        new Identity(identity.student(), assignment), "", "nothing handed in", null);
  }
}
