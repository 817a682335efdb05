package emendo.question.model;

import emendo.text.Span;
import java.util.List;

/** What the adapters read. {@code training/inputs.py} built the very same texts to train them. */
final class Inputs {
  static final String CUT = "Cut into points.";

  private static final int PROMPT_WORDS = 60;

  private Inputs() {}

  static String answerLead(String prompt) {
    return prompt.isBlank() ? "Answer: " : "Question: " + endOf(prompt) + " Answer: ";
  }

  static String situation(Situation situation) {
    return "%sText: %s Student: %s"
        .formatted(
            situation.prompt().isBlank() ? "" : "Task: " + endOf(situation.prompt()) + " ",
            marked(situation.reference(), List.of(situation.gap()), '*'),
            marked(situation.answer(), situation.wrong(), '#'))
        .strip();
  }

  static String ask(Situation situation) {
    return "Ask the student for the part in stars. " + situation(situation);
  }

  static String begin(String question, String answer) {
    return "Begin a reply. Student: " + endOf(answer) + " Question: " + question;
  }

  private static String endOf(String text) {
    List<String> words = List.of(text.strip().split("\\s+"));
    return String.join(" ", words.subList(Math.max(0, words.size() - PROMPT_WORDS), words.size()));
  }

  private static String marked(String text, List<Span> spans, char mark) {
    StringBuilder marked = new StringBuilder(text.replace(mark, ' '));
    for (int i = spans.size() - 1; i >= 0; i--) {
      marked.insert(spans.get(i).end(), " " + mark).insert(spans.get(i).start(), mark + " ");
    }
    return marked.toString();
  }
}
