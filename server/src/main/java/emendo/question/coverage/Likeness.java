package emendo.question.coverage;

import emendo.question.model.Encoder;
import emendo.text.Cancellation;
import emendo.text.Internal;

/**
 * How alike an answer is to other texts in meaning, as cosines.
 *
 * @param beyondPrompt its likeness to the reference once what each shares with the prompt is taken
 *     out, so that repeating the question earns nothing
 */
public record Likeness(double toReference, double toPrompt, double beyondPrompt) {
  static Likeness measure(
      String answer, String reference, String prompt, Encoder encoder, Cancellation cancellation) {
    double[] said = encoder.encode(answer, cancellation);
    double[] expected = encoder.encode(reference, cancellation);
    double[] asked = prompt.isEmpty() ? new double[0] : encoder.encode(prompt, cancellation);
    double toReference = dot(said, expected);
    double toPrompt = dot(said, asked);
    double given = dot(expected, asked);
    double rest = Math.sqrt(Math.max(1e-6, (1 - toPrompt * toPrompt) * (1 - given * given)));
    return new Likeness(toReference, toPrompt, (toReference - toPrompt * given) / rest);
  }

  @Internal
  public static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < Math.min(first.length, second.length); i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }
}
