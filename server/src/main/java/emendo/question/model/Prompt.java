package emendo.question.model;

/** Ways to ask FLAN-T5 for a question, after the templates that it was trained with. */
public enum Prompt {
  PLOT(
      "Generate a question that has the following answer: \n%2$s \nfor the following movie plot: \n%1$s"),
  SCIENCE(
      "Given a scientific passage and an answer, generate a question for the given answer.\n\nPassage: %1$s Answer: %2$s"),
  PLAIN("%1$s\n\nAsk a question about this text whose answer is \"%2$s\".");

  static final Prompt DEFAULT = PLOT;

  private final String template;

  Prompt(String template) {
    this.template = template;
  }

  public String fill(String sentence, String answer) {
    return template.formatted(sentence, answer);
  }
}
