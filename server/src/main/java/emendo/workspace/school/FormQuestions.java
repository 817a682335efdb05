package emendo.workspace.school;

import emendo.review.Worksheet;
import emendo.text.BadInputException;
import emendo.text.Internal;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The columns that make up each student's text: an essay's, or one for each question of a
 * reference.
 *
 * @param labels what stands before each column's text, such as "Q2."; empty in an essay
 */
@Internal
public record FormQuestions(List<Integer> columns, List<String> labels) {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)\\s*(?:(?:Q|Question|Answer)\\.?\\h?(\\d{1,3})\\b[.):]?|(\\d{1,3})(?:[.):]|\\s*$))");
  private static final Pattern BEFORE_NUMBER =
      Pattern.compile(
          "(?i)\\s*\\R\\s*(?=\\(?\\d|Q(?:uestion)?\\.?\\h?\\d|(?:Part|Section|Exercise)\\h)");
  private static final double LEAST_LIKENESS = 0.6;

  /** The columns that were {@code given}, or else the one whose texts are by far the longest. */
  public static FormQuestions ofEssay(FormColumns form, List<Integer> given) {
    ToDoubleFunction<Integer> length =
        column -> form.table().values(column).stream().mapToInt(String::length).average().orElse(0);
    List<Integer> longest =
        form.answers().stream()
            .filter(column -> length.applyAsDouble(column) > 0)
            .sorted(Comparator.comparingDouble(length).reversed())
            .toList();
    if (given.isEmpty() && longest.isEmpty()) {
      throw new BadInputException(
          "It has no column with the students' writing. Name one with --column.");
    }
    if (given.isEmpty()
        && longest.size() > 1
        && length.applyAsDouble(longest.get(0)) < 4 * length.applyAsDouble(longest.get(1))) {
      throw new BadInputException(
          "It is not clear which column is the essay: %s. Name it with --column or, for a worksheet, give its answers with --reference."
              .formatted(form.describe(longest.stream().sorted().toList())));
    }
    List<Integer> columns = given.isEmpty() ? longest.subList(0, 1) : given;
    return new FormQuestions(columns, Collections.nCopies(columns.size(), ""));
  }

  /** The columns that were {@code given} in the questions' order, or else those headed by them. */
  public static FormQuestions of(Worksheet sheet, FormColumns form, List<Integer> given) {
    Map<Worksheet.Task, Integer> matched = byWords(sheet, form);
    if (!sheet.isNumbered()) {
      return ofEssay(form, given.isEmpty() ? List.copyOf(matched.values()) : given);
    }
    List<String> labels = sheet.tasks().stream().map(task -> "Q" + task.number() + ".").toList();
    if (!given.isEmpty()) {
      if (given.size() != labels.size()) {
        throw new BadInputException(
            "The reference has %d questions, so give --column as often, in their order."
                .formatted(labels.size()));
      }
      return new FormQuestions(given, labels);
    }
    for (Worksheet.Task task : sheet.tasks()) {
      form.answers().stream()
          .filter(column -> !matched.containsValue(column))
          .filter(column -> numberOf(form.table().header().get(column)).equals(task.number()))
          .findFirst()
          .ifPresent(column -> matched.putIfAbsent(task, column));
    }
    for (Worksheet.Task task : sheet.tasks()) {
      if (!matched.containsKey(task)) {
        throw new BadInputException(
            "No column is headed by question %s, \"%s\". Give --column once for each question, in their order. The columns are %s."
                .formatted(task.number(), task.prompt(), form.describe(form.answers())));
      }
    }
    return new FormQuestions(sheet.tasks().stream().map(matched::get).toList(), labels);
  }

  /** Whether the form asks most of a reference's questions. */
  public static boolean fit(Worksheet sheet, FormColumns form) {
    return 2 * byWords(sheet, form).size() > sheet.tasks().size();
  }

  /** Empty if the student wrote nothing. */
  String textIn(List<String> row) {
    if (columns.stream().allMatch(column -> row.get(column).isBlank())) {
      return "";
    }
    return IntStream.range(0, columns.size())
        .mapToObj(
            i -> labelled(labels.get(i), row.get(columns.get(i)).replaceAll("\\R", "\n").strip()))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  /** A line of an answer that starts with a number would pass for the next answer. */
  private static String labelled(String label, String text) {
    return label.isEmpty()
        ? text
        : (label + " " + BEFORE_NUMBER.matcher(text).replaceAll(" ")).strip();
  }

  /** The likest question and column are matched first. */
  private static Map<Worksheet.Task, Integer> byWords(Worksheet sheet, FormColumns form) {
    record Match(Worksheet.Task task, int column, double likeness) {}
    Map<Worksheet.Task, Integer> matched = new HashMap<>();
    sheet.tasks().stream()
        .flatMap(
            task ->
                form.answers().stream()
                    .map(
                        column ->
                            new Match(
                                task,
                                column,
                                likeness(task.prompt(), form.table().header().get(column)))))
        .filter(match -> match.likeness >= LEAST_LIKENESS)
        .sorted(Comparator.comparingDouble(Match::likeness).reversed())
        .forEachOrdered(
            match -> {
              if (!matched.containsValue(match.column)) {
                matched.putIfAbsent(match.task, match.column);
              }
            });
    return matched;
  }

  /**
   * A form shows a question's options apart, so a heading may be only the start of the question.
   */
  private static double likeness(String prompt, String heading) {
    Matcher number = NUMBER.matcher(heading);
    String asked =
        FormColumns.words(number.lookingAt() ? heading.substring(number.end()) : heading);
    String set = FormColumns.words(prompt);
    if (asked.isEmpty() || set.isEmpty()) {
      return 0;
    }
    Set<String> one = new HashSet<>(List.of(asked.split(" ")));
    Set<String> other = new HashSet<>(List.of(set.split(" ")));
    double shared =
        2.0 * one.stream().filter(other::contains).count() / (one.size() + other.size());
    boolean starts =
        Math.min(one.size(), other.size()) > 2
            && (set.startsWith(asked + " ") || asked.startsWith(set + " "));
    return asked.equals(set) ? 2 : starts ? 1 + shared / 2 : shared;
  }

  private static String numberOf(String heading) {
    Matcher number = NUMBER.matcher(heading);
    return number.lookingAt() ? Objects.requireNonNullElse(number.group(1), number.group(2)) : "";
  }
}
