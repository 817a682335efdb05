package emendo.question.model;

import emendo.text.Cancellation;
import java.util.Collections;
import java.util.List;

/** Stands in for the trained writer where the generator has no adapter. It sees no answer. */
record PromptedWriter(Generator generator) implements Writer {
  @Override
  public List<List<Draft>> write(List<Situation> situations, Cancellation cancellation) {
    return situations.stream()
        .map(
            situation ->
                generator.generate(situation.reference(), situation.gap(), cancellation).stream()
                    .map(text -> new Draft(text, 0))
                    .toList())
        .toList();
  }

  @Override
  public List<String> begin(
      List<String> questions, List<String> answers, Cancellation cancellation) {
    return Collections.nCopies(questions.size(), "");
  }
}
