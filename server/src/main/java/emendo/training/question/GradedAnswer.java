package emendo.training.question;

import com.google.gson.Gson;
import emendo.question.Exercise;
import emendo.question.Pipeline;
import emendo.question.coverage.Submission;
import emendo.question.model.Toolkit;
import emendo.question.verdict.Verdict;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A request of {@code emendo batch} with the label that people gave its answer. */
record GradedAnswer(String prompt, String reference, String answer, String label) {
  GradedAnswer {
    prompt = prompt == null ? "" : prompt;
    if (reference == null || answer == null || label == null) {
      throw new IllegalArgumentException("A field is missing.");
    }
  }

  /** The lines of a file, shuffled in the same way every time. */
  static List<GradedAnswer> read(Path file) throws IOException {
    Gson gson = new Gson();
    List<GradedAnswer> answers = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      try {
        if (!line.isBlank()) {
          answers.add(gson.fromJson(line, GradedAnswer.class));
        }
      } catch (RuntimeException e) {
        throw new BadInputException(
            "%s: record %d is not a JSON object with a reference, an answer and a label."
                .formatted(file, answers.size() + 1),
            e);
      }
    }
    return shuffled(answers);
  }

  static <T> List<T> shuffled(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, new Random(1));
    return shuffled;
  }

  List<Verdict> verdicts(Toolkit models) {
    return new Pipeline(models)
        .verdicts(Exercise.of(reference, prompt), answer, Cancellation.NEVER);
  }

  Submission submission() {
    return Submission.of(reference, List.of(), prompt, answer);
  }
}
