import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import emendo.inference.Decoding;
import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.Models;
import emendo.inference.Progress;
import emendo.inference.SpanReader;
import emendo.inference.TextGenerator;
import emendo.inference.TextPair;
import emendo.text.Cancellation;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Emendo's side of models.py: does the work on standard input, and prints times and outputs. */
final class ModelsBenchmark {
  private static final Cancellation NEVER = Cancellation.NEVER;

  private record Work(
      String generator,
      String answerer,
      Decoding decoding,
      int warmUp,
      List<String> prompts,
      List<TextPair> questions) {}

  private record Timed(double seconds, List<String> outputs) {}

  public static void main(String[] arguments) {
    Work work = new Gson().fromJson(new InputStreamReader(System.in, UTF_8), Work.class);
    try (Models models = new Models(ModelSettings.DEFAULT.withDevice(Device.CPU), Progress.NONE)) {
      TextGenerator generator = models.generator(work.generator(), NEVER);
      SpanReader reader = models.reader(work.answerer(), NEVER);
      Timed generation =
          time(work.prompts(), work.warmUp(), all -> generate(generator, all, work.decoding()));
      Timed answering = time(work.questions(), work.warmUp(), all -> answer(reader, all));
      System.out.println(
          new Gson().toJson(Map.of("generation", generation, "answering", answering)));
    }
  }

  private static List<String> generate(TextGenerator model, List<String> prompts, Decoding how) {
    return model.generate(prompts, how, NEVER).stream().map(all -> all.get(0).text()).toList();
  }

  private static List<String> answer(SpanReader model, List<TextPair> questions) {
    List<SpanReader.Answer> answers = model.answer(questions, NEVER);
    return IntStream.range(0, answers.size())
        .mapToObj(
            i ->
                answers.get(i).noAnswer() > 0.5
                    ? ""
                    : answers.get(i).span().of(questions.get(i).second()))
        .toList();
  }

  private static <T> Timed time(List<T> inputs, int warmUp, Function<List<T>, List<String>> job) {
    job.apply(inputs.subList(0, Math.min(warmUp, inputs.size())));
    long start = System.nanoTime();
    List<String> outputs = job.apply(inputs);
    return new Timed((System.nanoTime() - start) / 1e9, outputs);
  }
}
