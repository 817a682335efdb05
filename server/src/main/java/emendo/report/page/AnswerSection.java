package emendo.report.page;

import emendo.report.Names;
import emendo.report.Numbers;
import emendo.report.ReviewedPair;
import emendo.review.AnswerFindings;
import emendo.review.AnswerFindings.Task;
import emendo.review.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A class's answers to one reference: each student's points, and then question by question.
 *
 * @param unsure how many verdicts wait for the tutor
 */
record AnswerSection(
    String title,
    List<String> students,
    long unsure,
    List<Total> totals,
    List<QuestionTable> questions) {

  record Answered(ReviewedPair pair, AnswerFindings findings) {}

  /** One student's points on each question and in all. */
  record Total(String student, List<Share> shares, String score) {}

  /** "2/3", with a question mark where more may be right. */
  record Share(String text, String style) {
    static final Share NONE = new Share("", "");

    static Share of(Task task) {
      Score score = task.score();
      String style = score.unsure() > 0 ? "unsure" : score.isFull() ? "covered" : "";
      return new Share(
          task.skipped()
              ? "∅"
              : score.covered() + "/" + score.total() + (score.unsure() > 0 ? "?" : ""),
          style);
    }
  }

  /**
   * The pairs have the same reference, unless it is sealed: then a question is known by its words.
   */
  static AnswerSection of(List<Answered> unsorted) {
    List<Answered> pairs =
        unsorted.stream()
            .sorted(Comparator.comparing(work -> work.pair.identity().student(), Names.ORDER))
            .toList();
    Map<String, List<QuestionTable.Answer>> byQuestion = new LinkedHashMap<>();
    for (Answered work : pairs) {
      for (Task task : work.findings.tasks()) {
        byQuestion
            .computeIfAbsent(QuestionTable.heading(task), unused -> new ArrayList<>())
            .add(QuestionTable.Answer.of(work.pair, task));
      }
    }
    return new AnswerSection(
        Names.assignment(pairs.get(0).pair.identity().assignment()),
        pairs.stream().map(work -> Names.student(work.pair.identity().student())).toList(),
        pairs.stream().mapToInt(work -> work.findings.score().unsure()).sum(),
        pairs.stream().map(work -> total(work, List.copyOf(byQuestion.keySet()))).toList(),
        byQuestion.values().stream()
            .map(answers -> QuestionTable.of(pairs.get(0).pair.partner(), answers))
            .toList());
  }

  boolean isWorksheet() {
    return questions.size() > 1;
  }

  String toConfirm() {
    return unsure == 0 ? "" : Numbers.count(unsure, "verdict") + (unsure == 1 ? " is" : " are");
  }

  private static Total total(Answered work, List<String> headings) {
    return new Total(
        Names.student(work.pair.identity().student()),
        headings.stream()
            .map(
                heading ->
                    work.findings.tasks().stream()
                        .filter(task -> QuestionTable.heading(task).equals(heading))
                        .findFirst()
                        .map(Share::of)
                        .orElse(Share.NONE))
            .toList(),
        work.findings.score().text());
  }
}
