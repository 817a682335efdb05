package emendo.review;

import emendo.question.Assessment;
import emendo.question.Assessment.State;
import emendo.question.Dialogue;
import emendo.question.Exercise;
import emendo.question.Question;
import emendo.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A question with lettered options, where a choice is right or wrong and needs no model. */
final class MultipleChoice {
  private static final Pattern OPTION =
      Pattern.compile("(?i)(?<=\\s)\\(?([a-h])\\)\\s*(.*?)(?=\\s\\(?[a-h]\\)|$)");
  private static final Pattern CHOICE = Pattern.compile("(?is)\\(?([a-h])(?:[).].*)?");

  private MultipleChoice() {}

  /** Empty unless the prompt has options, and the reference and the answer each name one. */
  static Optional<Assessment> assess(Exercise exercise, String answer, Dialogue dialogue) {
    List<MatchResult> options = OPTION.matcher(exercise.prompt()).results().toList();
    Optional<String> right = chosen(exercise.reference(), options);
    Optional<String> given = chosen(answer, options);
    if (options.size() < 2 || right.isEmpty() || given.isEmpty()) {
      return Optional.empty();
    }
    Span whole = new Span(0, exercise.reference().length());
    if (given.equals(right)
        || exercise.alternatives().stream().anyMatch(each -> chosen(each, options).equals(given))) {
      return Optional.of(Assessment.uniform(exercise.reference(), State.COVERED));
    }
    Question again =
        new Question(
            Question.Kind.CONFLICT,
            exercise.prompt().substring(0, options.get(0).start()).strip(),
            new Span(0, answer.length()),
            exercise.reference(),
            whole,
            "");
    return Optional.of(
        new Assessment(
            0,
            dialogue.setAside().isEmpty() ? List.of(again) : List.of(),
            List.of(new Assessment.Part(whole, State.CONTRADICTED)),
            List.of()));
  }

  /** The letter of the option that a text gives, by that letter or by its words. */
  private static Optional<String> chosen(String text, List<MatchResult> options) {
    Matcher letter = CHOICE.matcher(text);
    String words = text.replaceFirst("\\.$", "");
    return options.stream()
        .filter(
            option ->
                letter.matches()
                    ? option.group(1).equalsIgnoreCase(letter.group(1))
                    : option.group(2).replaceFirst("\\.$", "").equalsIgnoreCase(words))
        .map(option -> option.group(1).toLowerCase(Locale.ROOT))
        .findFirst();
  }
}
