package emendo.report.page;

import emendo.report.Names;
import emendo.report.Numbers;
import emendo.report.Report;
import emendo.report.Report.Unchecked;
import emendo.report.ReviewedPair;
import emendo.report.WorkCopies;
import emendo.review.AnswerFindings;
import emendo.review.RevisionFindings;
import emendo.workspace.Project.Identity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tutor's page: how a class is doing, and what to teach again. */
public final class ClassPage {
  private ClassPage() {}

  private record View(
      String title,
      List<Figure> figures,
      List<String> notices,
      @Nullable StudentTable byStudent,
      @Nullable TypeTable byType,
      List<AnswerSection> answers,
      boolean hasNotMarked,
      List<Waiting> notMarked,
      boolean hasFailures,
      List<Report.Failure> failures) {}

  private record Figure(String value, String label) {}

  /** Work that is in no figure: by its student and assignment, or else by its path alone. */
  private record Waiting(String work, String reason, String path) {
    static Waiting of(Unchecked file) {
      Identity identity = file.identity();
      return identity == null
          ? new Waiting(file.path(), file.reason(), "")
          : new Waiting(Names.work(identity), file.reason(), file.path());
    }
  }

  public static String write(Report report) {
    List<CountedEssay> essays = new ArrayList<>();
    List<Unchecked> notMarked = new ArrayList<>(report.unchecked());
    notMarked.removeIf(Unchecked::warning);
    Map<String, List<AnswerSection.Answered>> byReference = new LinkedHashMap<>();
    List<ReviewedPair> work = report.pairs().stream().filter(pair -> !pair.isPractice()).toList();
    List<ReviewedPair> pairs = WorkCopies.among(work).stream().map(WorkCopies::marked).toList();
    for (ReviewedPair pair : pairs) {
      if (pair.findings() instanceof RevisionFindings findings) {
        String reason = pair.whyNotMarked();
        if (reason.isEmpty()) {
          essays.add(CountedEssay.of(pair, findings));
        } else {
          notMarked.add(new Unchecked(pair.shown().path(), pair.identity(), reason));
        }
      } else if (pair.findings() instanceof AnswerFindings findings) {
        byReference
            .computeIfAbsent(
                pair.identity().assignment() + "\n" + pair.partner().prose().source(),
                key -> new ArrayList<>())
            .add(new AnswerSection.Answered(pair, findings));
      }
    }
    notMarked.sort(Comparator.comparing(Unchecked::path, Names.ORDER));
    List<AnswerSection> answers =
        byReference.values().stream()
            .map(AnswerSection::of)
            .sorted(Comparator.comparing(AnswerSection::title, Names.ORDER))
            .toList();
    StudentTable students =
        essays.isEmpty()
            ? null
            : StudentTable.of(
                essays,
                notMarked.stream().map(Unchecked::identity).filter(Objects::nonNull).toList());
    TypeTable types = TypeTable.of(essays);
    return Templates.fill(
        "class.html",
        new View(
            "Class report",
            figures(essays, answers, notMarked),
            notices(essays, work.size() - pairs.size(), report),
            students,
            types.rows().isEmpty() ? null : types,
            answers,
            !notMarked.isEmpty(),
            notMarked.stream().map(Waiting::of).toList(),
            !report.failures().isEmpty(),
            report.failures()));
  }

  private static List<Figure> figures(
      List<CountedEssay> essays, List<AnswerSection> answers, List<Unchecked> waiting) {
    int notMarked = waiting.size();
    long students =
        essays.isEmpty() && answers.isEmpty()
            ? waiting.stream()
                .flatMap(file -> Stream.ofNullable(file.identity()))
                .map(identity -> Names.student(identity.student()))
                .distinct()
                .count()
            : Stream.concat(
                    essays.stream().map(CountedEssay::student),
                    answers.stream().flatMap(table -> table.students().stream()))
                .distinct()
                .count();
    int answered = answers.stream().mapToInt(table -> table.students().size()).sum();
    List<Figure> figures = new ArrayList<>(List.of(counted(students, "student", "")));
    if (!essays.isEmpty()) {
      figures.add(counted(essays.size(), "essay", " marked"));
      figures.add(
          new Figure(Numbers.oneDecimal(CountedEssay.rate(essays)), "errors per 100 words"));
    }
    if (answered > 0) {
      figures.add(counted(answered, "answer", " checked"));
    }
    if (notMarked > 0) {
      figures.add(new Figure(String.valueOf(notMarked), "not marked"));
    }
    return figures;
  }

  private static Figure counted(long number, String noun, String rest) {
    String[] parts = Numbers.count(number, noun).split(" ", 2);
    return new Figure(parts[0], parts[1] + rest);
  }

  private static List<String> notices(List<CountedEssay> essays, int copies, Report report) {
    int outOfFocus = essays.stream().mapToInt(essay -> essay.findings().outOfFocus()).sum();
    long untyped =
        CountedEssay.errorsIn(essays).stream().filter(mark -> mark.code().isEmpty()).count();
    List<String> notices = new ArrayList<>();
    if (outOfFocus > 0) {
      notices.add(
          "A focus is set, and the figures leave out "
              + Numbers.count(outOfFocus, "correction")
              + " of other types.");
    }
    if (untyped > 0) {
      notices.add(
          "The tables of types leave out "
              + Numbers.count(untyped, "error")
              + " whose type is hidden or that a student has changed.");
    }
    if (copies > 0) {
      notices.add(
          "The figures leave out "
              + Numbers.count(copies, "duplicate")
              + " of work that is here twice, as it is after handing back.");
    }
    report.unchecked().stream()
        .filter(Unchecked::warning)
        .forEach(file -> notices.add(file.path() + ": " + file.reason()));
    return notices;
  }
}
