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
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a reference sets: one task, or several numbered ones. Spans are in the reference's prose.
 *
 * @param heading what stands before the first numbered question
 */
public record Worksheet(String heading, List<Task> tasks) {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?im)^\\h*+(?:(?:Q|Question)\\.?\\h?(\\d{1,3})(?!\\d)[.):]?|\\(?(\\d{1,3})[.):](?!\\d))\\h*+");
  private static final Pattern PROMPT = Pattern.compile("(?im)^\\h*+(?:Question|Prompt):\\h*+");
  private static final Pattern ANSWER =
      Pattern.compile("(?im)(?:^|(?<=[.?!]\\h))\\h*+Answer:\\h*+");
  private static final Pattern ALTERNATIVE = Pattern.compile("(?im)^\\h*+Also accept:\\h*+");
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern TWO_PARTS = Pattern.compile("[.:!]\\h*+\\R");
  private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{N}]");

  /** Where a question may end and its answer begin, the surest sign first. */
  private static final List<Pattern> PROMPT_ENDS =
      Stream.of(
              "\\?[\"”’']?\\h*+\\R",
              "[.:!)\\]][\"”’']?\\h*+\\R",
              PARAGRAPH_END.pattern(),
              "\\?",
              "\\R")
          .map(Pattern::compile)
          .toList();

  /** One question that was set; {@code number} is empty outside a worksheet. */
  public record Task(String number, String prompt, Span reference, List<String> alternatives) {}

  public static Worksheet of(String reference) {
    Map<String, Span> items = numberedItems(reference);
    if (setsQuestions(reference, items.values())) {
      List<Task> tasks = new ArrayList<>();
      items.forEach(
          (number, item) -> tasks.add(task(reference, number, item, promptEnd(reference, item))));
      checkNumbering(reference, items);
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

  /** A question whose number is taken would pass for a part of the answer before it. */
  private static void checkNumbering(String text, Map<String, Span> items) {
    String style = styleOf(NUMBER.matcher(text).results().findFirst().orElseThrow());
    for (Span item : items.values()) {
      Matcher again =
          NUMBER.matcher(text).region(item.start(), item.end()).useAnchoringBounds(false);
      while (again.find()) {
        if (styleOf(again).equals(style)
            && text.substring(again.end(), item.end())
                .lines()
                .limit(1)
                .anyMatch(line -> line.contains("?"))) {
          throw new BadInputException(
              "The reference has two questions numbered "
                  + numberOf(again)
                  + ". Give each its own number.");
        }
      }
    }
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
    OptionalInt copied = endOfCopy(prompt, text, answer);
    Span rest = trim(text, copied.orElse(answer.start()), answer.end());
    Matcher label = ANSWER.matcher(text).region(rest.start(), rest.end());
    if (label.find()) {
      Span below = trim(text, label.end(), rest.end());
      rest =
          saysSomething(text, below) || copied.isEmpty()
              ? below
              : trim(text, rest.start(), label.start());
    }
    return saysSomething(text, rest) ? rest : Span.at(answer.end());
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

  /** The text under each number. A number that comes again belongs to a list inside an item. */
  private static Map<String, Span> numberedItems(String text) {
    List<MatchResult> all = NUMBER.matcher(text).results().toList();
    List<MatchResult> marks = new ArrayList<>();
    Set<Integer> taken = new HashSet<>();
    for (int i = 0; i < all.size(); ) {
      if (taken.add(numberOf(all.get(i)))) {
        marks.add(all.get(i++));
      } else {
        i = endOfInnerList(all, i, marks.get(marks.size() - 1));
      }
    }
    Map<String, Span> items = new LinkedHashMap<>();
    for (int i = 0; i < marks.size(); i++) {
      items.put(
          String.valueOf(numberOf(marks.get(i))),
          trim(
              text,
              marks.get(i).end(),
              i + 1 < marks.size() ? marks.get(i + 1).start() : text.length()));
    }
    return items;
  }

  /**
   * An inner list counts on in one style. If that is the style of the {@code outer} list, the outer
   * must be seen to resume, since its next number may follow on from the inner's last.
   */
  private static int endOfInnerList(List<MatchResult> all, int first, MatchResult outer) {
    String style = styleOf(all.get(first));
    int end = first + 1;
    while (end < all.size()
        && styleOf(all.get(end)).equals(style)
        && numberOf(all.get(end)) == numberOf(all.get(end - 1)) + 1) {
      end++;
    }
    boolean resumes = end < all.size() && numberOf(all.get(end)) == numberOf(outer) + 1;
    return resumes || !style.equals(styleOf(outer)) ? end : first + 1;
  }

  private static int numberOf(MatchResult mark) {
    return Integer.parseInt(mark.group(1) != null ? mark.group(1) : mark.group(2));
  }

  /** What surrounds the digits. One space in front only lines "9." up with "10.". */
  private static String styleOf(MatchResult number) {
    return number.group().replaceFirst("^(\\t|\\h{2})", ">").replaceAll("[\\d\\h]", "");
  }

  /** Without an "Answer:" label, the question ends within its first paragraph. */
  private static int promptEnd(String text, Span item) {
    Matcher label = ANSWER.matcher(text).region(item.start(), item.end());
    if (label.find()) {
      return label.start();
    }
    Matcher alternative = ALTERNATIVE.matcher(text).region(item.start(), item.end());
    int last =
        alternative.find() ? trim(text, item.start(), alternative.start()).end() : item.end();
    Matcher paragraph = PARAGRAPH_END.matcher(text).region(item.start(), last);
    int limit = paragraph.find() ? paragraph.end() : last;
    for (Pattern pattern : PROMPT_ENDS) {
      Matcher end = pattern.matcher(text).region(item.start(), limit);
      if (end.find() && end.end() < last) {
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
