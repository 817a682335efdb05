package emendo.review;

import static emendo.review.NumberedItems.trim;

import emendo.review.closed.ClosedItem;
import emendo.review.closed.Kind;
import emendo.text.BadInputException;
import emendo.text.Internal;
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
import org.jspecify.annotations.Nullable;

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
          "(?m)^\\h*+(?:(?:Part|Section|Exercise)\\h(?:[A-H]|\\d\\d?)|Questions\\h\\d++\\h?[–-]\\h?\\d++)(?=\\h*+(?:[.:–-]|$))");
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "(?:\\s*+(?:Explain|Justify|Say why|Give (?:a reason|reasons)|Why\\?|Why or why not)\\V*+\\R)++");
  private static final Pattern NEW_LINE_OF_THOUGHT = Pattern.compile("\\R\\s*+\\p{Lu}");
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern TWO_PARTS = Pattern.compile("[.:!]\\h*+\\R");
  private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{N}]");

  private static final String NO_LETTER = "[^\\p{L}\\p{N}]";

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
   * @param kind how the tutor said that it is marked; null where that is to be inferred
   */
  public record Task(
      String number,
      String section,
      String prompt,
      boolean sure,
      Span reference,
      List<String> alternatives,
      @Internal @Nullable Kind kind) {

    @Internal
    public Task {}

    public Task(
        String number,
        String section,
        String prompt,
        boolean sure,
        Span reference,
        List<String> alternatives) {
      this(number, section, prompt, sure, reference, alternatives, null);
    }
  }

  /** What a paragraph of the blank sheet is for. */
  public enum Role {
    TITLE,
    TEXT,
    QUESTION,
    ANSWER
  }

  /** A paragraph of the blank sheet. */
  public record Line(Role role, String text) {}

  public static Worksheet of(String written) {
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
