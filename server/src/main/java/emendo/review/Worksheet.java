package emendo.review;

import static emendo.review.NumberedItems.trim;

import emendo.text.BadInputException;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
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
  private static final Pattern PROMPT = Pattern.compile("(?im)^\\h*+(?:Question|Prompt):\\h*+");
  private static final Pattern ANSWER =
      Pattern.compile("(?im)(?:^|(?<=[.?!]\\h))\\h*+Answer:\\h*+");
  private static final Pattern ALTERNATIVE = Pattern.compile("(?im)^\\h*+Also accept:\\h*+");
  private static final Pattern SECTION =
      Pattern.compile(
          "(?m)^\\h*+(?:Part|Section|Exercise)\\h(?:[A-H]|\\d\\d?)(?=\\h*+(?:[.:–-]|$))");
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "(?:\\s*+(?:Explain|Justify|Say why|Give (?:a reason|reasons)|Why\\?|Why or why not)\\V*+\\R)++");
  private static final Pattern NEW_LINE_OF_THOUGHT = Pattern.compile("\\R\\s*+\\p{Lu}");
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern TWO_PARTS = Pattern.compile("[.:!]\\h*+\\R");
  private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{N}]");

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

  /**
   * One question that was set.
   *
   * @param number empty outside a worksheet
   * @param section the heading and instructions that stand before it, or empty
   * @param sure false where the prompt may have taken in a line of the answer
   */
  public record Task(
      String number,
      String section,
      String prompt,
      boolean sure,
      Span reference,
      List<String> alternatives) {}

  /** What a paragraph of the blank sheet is for. */
  public enum Role {
    TITLE,
    TEXT,
    QUESTION,
    ANSWER
  }

  /** A paragraph of the blank sheet. */
  public record Line(Role role, String text) {}

  public static Worksheet of(String reference) {
    Map<String, Span> items = NumberedItems.in(reference);
    if (setsQuestions(reference, items.values())) {
      List<Task> tasks = new ArrayList<>();
      String section = "";
      for (Map.Entry<String, Span> entry : items.entrySet()) {
        Span item = beforeSection(reference, entry.getValue());
        tasks.add(task(reference, entry.getKey(), section, item, promptEnd(reference, item)));
        section = reference.substring(item.end(), entry.getValue().end()).strip();
      }
      NumberedItems.check(reference, items);
      return new Worksheet(NumberedItems.heading(reference), tasks);
    }
    Matcher prompt = PROMPT.matcher(reference);
    boolean hasPrompt = prompt.find();
    Span all = trim(reference, hasPrompt ? prompt.end() : 0, reference.length());
    return new Worksheet(
        "",
        List.of(task(reference, "", "", all, hasPrompt ? promptEnd(reference, all) : all.start())));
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
    return lines().stream().map(line -> line.text + "\n").collect(Collectors.joining("\n"));
  }

  /** The paragraphs of the blank sheet. */
  public List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    addParagraphs(heading, Role.TITLE, lines);
    for (Task task : tasks) {
      if (!task.sure) {
        throw new BadInputException(
            "It is not clear where "
                + (isNumbered() ? "question " + task.number : "the question")
                + " ends, so the sheet might show its answer. Write \"Answer:\" before the answer.");
      }
      addParagraphs(task.section, Role.TEXT, lines);
      lines.add(
          new Line(
              Role.QUESTION,
              (isNumbered() ? "Q" + task.number + ". " : "Question: ") + task.prompt));
      lines.add(new Line(Role.ANSWER, "Answer: "));
    }
    return lines;
  }

  private static void addParagraphs(String text, Role first, List<Line> lines) {
    List<String> paragraphs =
        PARAGRAPH_END
            .splitAsStream(text)
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList();
    for (int i = 0; i < paragraphs.size(); i++) {
      lines.add(new Line(i == 0 ? first : Role.TEXT, paragraphs.get(i)));
    }
  }

  /** "Part B" and what follows it belong to the next question. */
  private static Span beforeSection(String text, Span item) {
    Matcher section =
        SECTION.matcher(text).region(item.start(), item.end()).useAnchoringBounds(false);
    return section.find() ? trim(text, item.start(), section.start()) : item;
  }

  /**
   * Where each answer stands in a student's text, by number, without a question copied above it.
   */
  Map<String, Span> answersIn(String text, String reference) {
    Map<String, Span> answers =
        isNumbered()
            ? NumberedItems.in(
                text,
                tasks.stream()
                    .collect(Collectors.toMap(Task::number, task -> task.reference.of(reference))))
            : new LinkedHashMap<>(Map.of("", trim(text, 0, text.length())));
    if (answers.isEmpty() && !text.isBlank()) {
      throw new BadInputException(
          "The reference has numbered questions, and the answer has no numbers. Start each answer on a new line with \"1.\", \"1)\" or \"Q1\".");
    }
    for (Task task : tasks) {
      answers.computeIfPresent(
          task.number,
          (number, answer) ->
              withoutPrompt(
                  text, isNumbered() ? beforeSection(text, answer) : answer, task.prompt));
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
        Matcher instruction = INSTRUCTION.matcher(text).region(end.end(), last);
        return PromptSentences.endBeforeAnswer(
            text, new Span(item.start(), instruction.lookingAt() ? instruction.end() : end.end()));
      }
    }
    return item.end();
  }

  private static Task task(String text, String number, String section, Span item, int promptEnd) {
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
            || !(NEW_LINE_OF_THOUGHT.matcher(unlabelled).find()
                || PromptSentences.mayHoldAnswer(prompt)),
        reference,
        alternatives);
  }

  private static int after(Pattern label, String text, Span span) {
    Matcher matcher = label.matcher(text).region(span.start(), span.end());
    return matcher.lookingAt() ? matcher.end() : span.start();
  }
}
