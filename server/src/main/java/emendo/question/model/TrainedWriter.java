package emendo.question.model;

import emendo.inference.Decoding;
import emendo.inference.Job;
import emendo.inference.Models;
import emendo.inference.TextGenerator;
import emendo.text.Cancellation;
import java.util.List;
import java.util.stream.IntStream;

/** A T5 model whose adapter asks for a gap. */
final class TrainedWriter implements Writer {
  private static final Decoding QUESTIONS = new Decoding(5, 28, 3);
  private static final Decoding BEGINNINGS = Decoding.greedy(16);

  private final Models models;
  private final String checkpoint;
  private final RecentReplies<String, List<Draft>> recent = new RecentReplies<>();

  TrainedWriter(Models models, String checkpoint) {
    this.models = models;
    this.checkpoint = checkpoint;
  }

  @Override
  public List<List<Draft>> write(List<Situation> situations, Cancellation cancellation) {
    return generate(situations.stream().map(Inputs::ask).toList(), QUESTIONS, cancellation);
  }

  @Override
  public List<String> begin(
      List<String> questions, List<String> answers, Cancellation cancellation) {
    List<String> inputs =
        IntStream.range(0, questions.size())
            .mapToObj(i -> Inputs.begin(questions.get(i), answers.get(i)))
            .toList();
    return generate(inputs, BEGINNINGS, cancellation).stream()
        .map(drafts -> drafts.isEmpty() ? "" : drafts.get(0).text())
        .toList();
  }

  private List<List<Draft>> generate(
      List<String> inputs, Decoding decoding, Cancellation cancellation) {
    return recent.getAll(
        inputs,
        unknown -> {
          TextGenerator generator = models.generator(checkpoint, Job.WRITER, cancellation);
          List<String> fitting =
              unknown.stream().map(Accents::strip).filter(generator::fits).toList();
          List<List<TextGenerator.Output>> beams =
              generator.generate(fitting, decoding, cancellation);
          return unknown.stream()
              .map(
                  input -> {
                    int index = fitting.indexOf(Accents.strip(input));
                    return index < 0 ? List.<Draft>of() : drafts(beams.get(index), input);
                  })
              .toList();
        });
  }

  private static List<Draft> drafts(List<TextGenerator.Output> beams, String input) {
    return beams.stream()
        .filter(TextGenerator.Output::complete)
        .map(beam -> new Draft(Accents.restore(beam.text(), input), beam.score()))
        .toList();
  }
}
