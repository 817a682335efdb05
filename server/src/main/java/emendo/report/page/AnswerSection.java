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
  static AnswerSection of(List<ReviewedPair> unsorted) {
    List<ReviewedPair> pairs =
        unsorted.stream()
            .sorted(Comparator.comparing(pair -> pair.identity().student(), Names.ORDER))
            .toList();
    Map<String, List<QuestionTable.Answer>> byQuestion = new LinkedHashMap<>();
    for (ReviewedPair pair : pairs) {
      for (Task task : findings(pair).tasks()) {
        byQuestion
            .computeIfAbsent(QuestionTable.heading(task), unused -> new ArrayList<>())
            .add(QuestionTable.Answer.of(pair, task));
      }
    }
    return new AnswerSection(
        Names.assignment(pairs.get(0).identity().assignment()),
        pairs.stream().map(pair -> Names.student(pair.identity().student())).toList(),
        pairs.stream().mapToInt(pair -> findings(pair).score().unsure()).sum(),
        pairs.stream().map(pair -> total(pair, List.copyOf(byQuestion.keySet()))).toList(),
        byQuestion.values().stream()
            .map(answers -> QuestionTable.of(pairs.get(0).partner(), answers))
            .toList());
  }

  boolean isWorksheet() {
    return questions.size() > 1;
  }

  String toConfirm() {
    return unsure == 0 ? "" : Numbers.count(unsure, "verdict") + (unsure == 1 ? " is" : " are");
  }

  private static Total total(ReviewedPair pair, List<String> headings) {
    return new Total(
        Names.student(pair.identity().student()),
        headings.stream()
            .map(
                heading ->
                    findings(pair).tasks().stream()
                        .filter(task -> QuestionTable.heading(task).equals(heading))
                        .findFirst()
                        .map(Share::of)
                        .orElse(Share.NONE))
            .toList(),
        findings(pair).score().text());
  }

  private static AnswerFindings findings(ReviewedPair pair) {
    return (AnswerFindings) pair.findings();
  }
}
