package emendo.review;

import emendo.text.BadInputException;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a reference sets: one task, or several numbered ones. Spans are in the reference's prose.
 *
 * @param heading what stands before the first numbered question
 */
public record Worksheet(String heading, List<Task> tasks) {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?im)^\\h*+(?:(?:Q|Question)\\.?\\h?(\\d{1,3})(?!\\d)[.):]?|\\(?(\\d{1,3})[.)](?!\\d))\\h*+");
  private static final Pattern PROMPT = Pattern.compile("(?im)^\\h*+(?:Question|Prompt):\\h*+");
  private static final Pattern ANSWER = Pattern.compile("(?im)^\\h*+Answer:\\h*+");
  private static final Pattern ALTERNATIVE = Pattern.compile("(?im)^\\h*+Also accept:\\h*+");
  private static final Pattern PROMPT_END = Pattern.compile("(?m)\\?\\h*+$|\\R\\h*+\\R");
  private static final Pattern TWO_PARTS = Pattern.compile("[.:!]\\h*+\\R");
  private static final Pattern FIRST_LINE_END = Pattern.compile("\\?|\\R");

  /** One question that was set; {@code number} is empty outside a worksheet. */
  public record Task(String number, String prompt, Span reference, List<String> alternatives) {}

  public static Worksheet of(String reference) {
    Map<String, Span> items = numberedItems(reference);
    if (setsQuestions(reference, items.values())) {
      List<Task> tasks = new ArrayList<>();
      items.forEach(
          (number, item) -> tasks.add(task(reference, number, item, promptEnd(reference, item))));
      int headingEnd = NUMBER.matcher(reference).results().findFirst().orElseThrow().start();
      return new Worksheet(reference.substring(0, headingEnd).strip(), tasks);
    }
    Matcher prompt = PROMPT.matcher(reference);
    boolean hasPrompt = prompt.find();
    Span all = trim(reference, hasPrompt ? prompt.end() : 0, reference.length());
    return new Worksheet(
        "", List.of(task(reference, "", all, hasPrompt ? promptEnd(reference, all) : all.start())));
  }

  /** Tells questions with their answers from one answer that is a numbered list of points. */
  private static boolean setsQuestions(String text, Collection<Span> items) {
    Predicate<Span> asks =
        item -> item.of(text).contains("?") || ANSWER.matcher(item.of(text)).find();
    Predicate<Span> hasTwoParts = item -> TWO_PARTS.matcher(item.of(text)).find();
    return items.stream().anyMatch(asks.and(item -> promptEnd(text, item) < item.end()))
        || (items.size() > 1
            && !PROMPT.matcher(text).find()
            && items.stream().allMatch(hasTwoParts));
  }

  public boolean isNumbered() {
    return !tasks.get(0).number.isEmpty();
  }

  /** The questions with room for the answers, in a form that is plain text and Markdown alike. */
  public String blank() {
    Stream<String> questions =
        tasks.stream()
            .map(
                task ->
                    (isNumbered() ? "Q" + task.number + ". " : "Question: ")
                        + task.prompt
                        + "\n\nAnswer: \n");
    return Stream.concat(Stream.of(heading + "\n").filter(line -> !line.isBlank()), questions)
        .collect(Collectors.joining("\n"));
  }

  /**
   * Where each answer stands in a student's text, by number, without a question copied above it.
   */
  Map<String, Span> answersIn(String text) {
    Map<String, Span> answers =
        isNumbered()
            ? numberedItems(text)
            : new LinkedHashMap<>(Map.of("", trim(text, 0, text.length())));
    if (answers.isEmpty() && !text.isBlank()) {
      throw new BadInputException(
          "The reference has numbered questions, and the answer has no numbers. Start each answer on a new line with \"1.\", \"1)\" or \"Q1\".");
    }
    for (Task task : tasks) {
      answers.computeIfPresent(
          task.number, (number, answer) -> withoutPrompt(text, answer, task.prompt));
    }
    return answers;
  }

  private static Span withoutPrompt(String text, Span answer, String prompt) {
    List<String> asked = Places.wordsOf(prompt);
    int start = after(PROMPT, text, answer);
    List<Word> words = Tokenizer.words(text.substring(start, answer.end()));
    if (!asked.isEmpty()
        && words.size() >= asked.size()
        && words.subList(0, asked.size()).stream().map(Word::text).toList().equals(asked)) {
      start += words.get(asked.size() - 1).span().end();
    }
    Span rest = trim(text, start, answer.end());
    return trim(text, after(ANSWER, text, rest), rest.end());
  }

  /** A number that comes again belongs to a list inside an answer, as do those that follow it. */
  private static Map<String, Span> numberedItems(String text) {
    List<MatchResult> marks = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    Set<String> innerStyles = new HashSet<>();
    for (MatchResult mark : NUMBER.matcher(text).results().toList()) {
      int number = Integer.parseInt(mark.group(1) != null ? mark.group(1) : mark.group(2));
      if (!numbers.contains(number) && !innerStyles.contains(styleOf(mark))) {
        marks.add(mark);
        numbers.add(number);
      } else if (!styleOf(mark).equals(styleOf(marks.get(0)))) {
        innerStyles.add(styleOf(mark));
      }
    }
    Map<String, Span> items = new LinkedHashMap<>();
    for (int i = 0; i < marks.size(); i++) {
      items.put(
          numbers.get(i).toString(),
          trim(
              text,
              marks.get(i).end(),
              i + 1 < marks.size() ? marks.get(i + 1).start() : text.length()));
    }
    return items;
  }

  private static String styleOf(MatchResult number) {
    return number.group().replaceAll("[\\d\\h]", "");
  }

  private static int promptEnd(String text, Span item) {
    Matcher label = ANSWER.matcher(text).region(item.start(), item.end());
    if (label.find()) {
      return label.start();
    }
    for (Pattern pattern : List.of(PROMPT_END, FIRST_LINE_END)) {
      Matcher end = pattern.matcher(text).region(item.start(), item.end());
      if (end.find() && end.end() < item.end()) {
        return end.end();
      }
    }
    return item.end();
  }

  private static Task task(String text, String number, Span item, int promptEnd) {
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
    return new Task(
        number,
        text.substring(item.start(), promptEnd).strip().replaceAll("\\s+", " "),
        reference,
        alternatives);
  }

  private static int after(Pattern label, String text, Span span) {
    Matcher matcher = label.matcher(text).region(span.start(), span.end());
    return matcher.lookingAt() ? matcher.end() : span.start();
  }

  private static Span trim(String text, int from, int to) {
    int start = from;
    int end = to;
    while (end > start && Tokenizer.isSpace(text.charAt(end - 1))) {
      end--;
    }
    while (start < end && Tokenizer.isSpace(text.charAt(start))) {
      start++;
    }
    return new Span(start, end);
  }
}
