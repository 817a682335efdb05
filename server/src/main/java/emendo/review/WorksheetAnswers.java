package emendo.review;

import static emendo.review.NumberedItems.trim;
import static emendo.review.WorksheetReader.ANSWER;
import static emendo.review.WorksheetReader.PROMPT;
import static emendo.review.WorksheetReader.beforeSection;

import emendo.review.Worksheet.Task;
import emendo.review.closed.ClosedItem;
import emendo.text.BadInputException;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a student's answers to a worksheet. */
final class WorksheetAnswers {
  private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{N}]");

  private static final String NO_LETTER = "[^\\p{L}\\p{N}]";

  private WorksheetAnswers() {}

  /**
   * Where each answer stands in a student's text, by number, without a question copied above it.
   */
  static Map<String, Span> in(String text, Worksheet sheet, String reference) {
    Map<String, Span> answers =
        sheet.isNumbered()
            ? NumberedItems.in(
                text,
                sheet.tasks().stream()
                    .collect(
                        Collectors.toMap(Task::number, task -> task.reference().of(reference))))
            : new LinkedHashMap<>(Map.of("", trim(text, 0, text.length())));
    if (answers.isEmpty() && !text.isBlank()) {
      throw new BadInputException(
          "The reference has numbered questions, and the answer has no numbers. Start each answer on a new line with \"1.\", \"1)\" or \"Q1\".");
    }
    for (Task task : sheet.tasks()) {
      answers.computeIfPresent(
          task.number(),
          (number, answer) ->
              withoutPrompt(
                  text, sheet.isNumbered() ? beforeSection(text, answer) : answer, task.prompt()));
    }
    return answers;
  }

  private static Span withoutPrompt(String text, Span answer, String prompt) {
    OptionalInt copied = endOfCopy(prompt, text, answer);
    Span rest = trim(text, copied.orElse(answer.start()), answer.end());
    Matcher label = ANSWER.matcher(text).region(rest.start(), rest.end());
    if (label.find()) {
      Span below = trim(text, label.end(), rest.end());
      rest =
          saysSomething(text, below)
                  || (copied.isEmpty()
                      && !fillsGap(text.substring(rest.start(), label.start()), prompt))
              ? below
              : trim(text, rest.start(), label.start());
    }
    return saysSomething(text, rest) ? rest : Span.at(answer.end());
  }

  /** A student may write in the gap itself, and leave the line for the answer empty. */
  private static boolean fillsGap(String copy, String prompt) {
    return ClosedItem.hasGap(prompt)
        && !copy.replaceAll(NO_LETTER, "").equalsIgnoreCase(prompt.replaceAll(NO_LETTER, ""));
  }

  private static OptionalInt endOfCopy(String prompt, String text, Span answer) {
    List<String> asked = Places.wordsOf(prompt);
    Matcher label = PROMPT.matcher(text).region(answer.start(), answer.end());
    int start = label.find() ? label.end() : answer.start();
    List<Word> words = Tokenizer.words(text.substring(start, answer.end()));
    boolean same =
        !asked.isEmpty()
            && words.size() >= asked.size()
            && IntStream.range(0, asked.size())
                .allMatch(i -> words.get(i).text().equalsIgnoreCase(asked.get(i)));
    return same
        ? OptionalInt.of(start + words.get(asked.size() - 1).span().end())
        : OptionalInt.empty();
  }

  /** A dash, a question mark or a line to write on is no answer. */
  private static boolean saysSomething(String text, Span span) {
    return LETTER.matcher(span.of(text)).find();
  }
}
