package emendo.review;

import static emendo.review.NumberedItems.trim;

import emendo.review.Worksheet.Task;
import emendo.review.closed.Kind;
import emendo.text.BadInputException;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the questions that a reference sets, and where each ends and its answer begins. */
final class WorksheetReader {
  static final Pattern PROMPT = Pattern.compile("(?im)^\\h*+(?:Question|Prompt):\\h*+");
  static final Pattern ANSWER = Pattern.compile("(?im)(?:^|(?<=[.?!]\\h))\\h*+Answer:\\h*+");
  private static final Pattern ALTERNATIVE = Pattern.compile("(?im)^\\h*+Also accept:\\h*+");
  private static final Pattern SECTION =
      Pattern.compile(
          "(?m)^\\h*+(?:(?:Part|Section|Exercise)\\h(?:[A-H]|\\d\\d?)|Questions\\h\\d++\\h?[–-]\\h?\\d++)(?=\\h*+(?:[.:–-]|$))");
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "(?:\\s*+(?:Explain|Justify|Say why|Give (?:a reason|reasons)|Why\\?|Why or why not)\\V*+\\R)++");
  private static final Pattern NEW_LINE_OF_THOUGHT = Pattern.compile("\\R\\s*+\\p{Lu}");
  static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern TWO_PARTS = Pattern.compile("[.:!]\\h*+\\R");

  /** Where a question may end and its answer begin, the surest sign first. */
  private static final List<Pattern> PROMPT_ENDS =
      Stream.of(
              "\\?[\"”’']?\\h*+\\R",
              "[.:!)\\]][\"”’']?\\h*+\\R|\\p{L}\\h*+\\R(?=\\h*+\\p{Lu})",
              PARAGRAPH_END.pattern(),
              "\\?",
              "\\R")
          .map(Pattern::compile)
          .toList();

  private WorksheetReader() {}

  static Worksheet read(String written) {
    String reference = ClosedLayout.masked(written);
    Map<String, Span> items = NumberedItems.in(reference);
    boolean asks = setsQuestions(reference, items.values());
    if (asks
        || (!PROMPT.matcher(reference).find()
            && ClosedLayout.holdsKeysAlone(reference, items.values()))) {
      List<Task> tasks = new ArrayList<>();
      List<Span> spans = List.copyOf(items.values());
      String section = "";
      Kind ofSection = ClosedLayout.statedKind(written, 0, spans.get(0).start(), null);
      for (String number : items.keySet()) {
        Span whole = spans.get(tasks.size());
        Span item = beforeSection(reference, whole);
        int next =
            tasks.size() + 1 < spans.size()
                ? spans.get(tasks.size() + 1).start()
                : written.length();
        int nextSection =
            item.equals(whole) ? next : trim(reference, item.end(), whole.end()).start();
        Kind kind = ClosedLayout.statedKind(written, item.start(), nextSection, ofSection);
        tasks.add(
            task(
                reference,
                number,
                section,
                item,
                asks ? promptEnd(reference, item) : item.start(),
                kind));
        section = reference.substring(item.end(), whole.end()).strip();
        ofSection =
            section.isEmpty()
                ? ofSection
                : ClosedLayout.statedKind(written, nextSection, next, null);
      }
      NumberedItems.check(reference, items);
      return new Worksheet(NumberedItems.heading(reference), tasks);
    }
    Matcher prompt = PROMPT.matcher(reference);
    boolean hasPrompt = prompt.find();
    Span all = trim(reference, hasPrompt ? prompt.end() : 0, reference.length());
    return new Worksheet(
        "",
        List.of(
            task(
                reference,
                "",
                "",
                all,
                hasPrompt ? promptEnd(reference, all) : all.start(),
                ClosedLayout.statedKind(written, 0, written.length(), null))));
  }

  /** Tells questions with their answers from one answer that is a numbered list of points. */
  private static boolean setsQuestions(String text, Collection<Span> items) {
    Predicate<Span> asks =
        item ->
            item.of(text).contains("?")
                || ANSWER.matcher(item.of(text)).find()
                || closedPromptEnd(text, item).isPresent();
    Predicate<Span> hasTwoParts = item -> TWO_PARTS.matcher(item.of(text)).find();
    return items.stream().anyMatch(asks.and(item -> promptEnd(text, item) < item.end()))
        || (items.size() > 1
            && !PROMPT.matcher(text).find()
            && items.stream().allMatch(hasTwoParts));
  }

  /** "Part B" and what follows it belong to the next question. */
  static Span beforeSection(String text, Span item) {
    Matcher section =
        SECTION.matcher(text).region(item.start(), item.end()).useAnchoringBounds(false);
    return section.find() ? trim(text, item.start(), section.start()) : item;
  }

  /** Without an "Answer:" label, the question ends within its first paragraph. */
  private static int promptEnd(String text, Span item) {
    Matcher label = ANSWER.matcher(text).region(item.start(), item.end());
    if (label.find()) {
      return label.start();
    }
    OptionalInt closed = closedPromptEnd(text, item);
    if (closed.isPresent()) {
      return closed.getAsInt();
    }
    int last = withoutAlternatives(text, item).end();
    Matcher paragraph = PARAGRAPH_END.matcher(text).region(item.start(), last);
    int limit = paragraph.find() ? paragraph.end() : last;
    for (Pattern pattern : PROMPT_ENDS) {
      Matcher end = pattern.matcher(text).region(item.start(), limit);
      if (end.find() && end.end() < last) {
        Matcher instruction = INSTRUCTION.matcher(text).region(end.end(), last);
        return PromptSentences.endBeforeAnswer(
            text, new Span(item.start(), instruction.lookingAt() ? instruction.end() : end.end()));
      }
    }
    return item.end();
  }

  private static OptionalInt closedPromptEnd(String text, Span item) {
    return ClosedLayout.promptEnd(text, withoutAlternatives(text, beforeSection(text, item)));
  }

  private static Span withoutAlternatives(String text, Span item) {
    Matcher alternative = ALTERNATIVE.matcher(text).region(item.start(), item.end());
    return alternative.find() ? trim(text, item.start(), alternative.start()) : item;
  }

  private static Task task(
      String text, String number, String section, Span item, int promptEnd, @Nullable Kind kind) {
    String body = text.substring(promptEnd, item.end());
    String[] answers = ALTERNATIVE.split(body, -1);
    Span first = trim(text, promptEnd, promptEnd + answers[0].length());
    Span reference = trim(text, after(ANSWER, text, first), first.end());
    if (reference.isEmpty()) {
      throw new BadInputException(
          number.isEmpty()
              ? "The reference holds no answer."
              : "Question " + number + " of the reference has no answer.");
    }
    List<String> alternatives =
        List.of(answers).stream()
            .skip(1)
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList();
    String prompt = text.substring(item.start(), promptEnd).strip();
    boolean labelled = reference.start() > first.start();
    String unlabelled = INSTRUCTION.matcher(prompt + "\n").replaceAll("");
    return new Task(
        number,
        section,
        prompt.replaceAll("\\s+", " "),
        labelled
            || closedPromptEnd(text, item).equals(OptionalInt.of(promptEnd))
            || !(NEW_LINE_OF_THOUGHT.matcher(unlabelled).find()
                || PromptSentences.mayHoldAnswer(prompt)),
        reference,
        alternatives,
        kind);
  }

  private static int after(Pattern label, String text, Span span) {
    Matcher matcher = label.matcher(text).region(span.start(), span.end());
    return matcher.lookingAt() ? matcher.end() : span.start();
  }
}
