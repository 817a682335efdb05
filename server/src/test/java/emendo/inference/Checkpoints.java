package emendo.inference;

import static emendo.text.Cancellation.NEVER;

import com.google.gson.Gson;
import emendo.Repository;
import emendo.inference.torch.Backend;
import emendo.inference.torch.Batching;
import emendo.inference.torch.Bert;
import emendo.inference.torch.Decoder;
import emendo.inference.torch.Decoder.Next;
import emendo.inference.torch.Decoder.Node;
import emendo.inference.torch.Precision;
import emendo.inference.torch.T5;
import emendo.inference.torch.Tokens;
import emendo.inference.torch.Torch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Real and tiny checkpoints on a backend of the test's choice, and what transformers made of them.
 */
public final class Checkpoints {
  static final Path RESOURCES =
      Repository.ROOT.resolve("server/src/test/resources/emendo/inference");
  static final String GENERATOR = "google/flan-t5-small";
  static final String READER = "deepset/tinyroberta-squad2";
  static final String CLASSIFIER = "cross-encoder/nli-MiniLM2-L6-H768";
  static final String DEBERTA = "cross-encoder/nli-deberta-v3-base";
  static final String EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2";
  static final ModelSettings ON_CPU = ModelSettings.DEFAULT.withDevice(Device.CPU);
  static final Backend FP32 = new Backend(false, Precision.FP32, Batching.EXACT, "a test");

  /** One case of record.py. What the numbers are depends on the model's job. */
  record Recorded(
      String checkpoint,
      String first,
      String second,
      List<Integer> ids,
      double[] numbers,
      List<String> beams,
      double[] beamScores,
      String greedy) {
    /** The root mean square of the differences. */
    double typicalError(double[] actual) {
      return Math.sqrt(
          IntStream.range(0, Math.max(actual.length, numbers.length))
              .mapToDouble(i -> Math.pow(actual[i] - numbers[i], 2))
              .average()
              .orElseThrow());
    }

    TextPair pair() {
      return new TextPair(first, second);
    }
  }

  private record Recording(List<Recorded> cases) {}

  private Checkpoints() {}

  static List<Recorded> recorded(String checkpoint) throws IOException {
    String json = Files.readString(RESOURCES.resolve("recorded.json"));
    List<Recorded> cases =
        new Gson()
            .fromJson(json, Recording.class).cases().stream()
                .filter(recorded -> recorded.checkpoint().equals(checkpoint))
                .toList();
    if (cases.isEmpty()) {
      throw new AssertionError("Nothing is recorded for " + checkpoint);
    }
    return cases;
  }

  static T5 t5(String name, Backend backend) throws IOException {
    return T5.load(prepare(name), backend, NEVER);
  }

  static Bert bert(String name, Bert.Head head, Backend backend) throws IOException {
    return Bert.load(prepare(name), head, backend, NEVER);
  }

  /** The log-probabilities of the likeliest tokens at each place in the case's second text. */
  static double[] bestLogProbabilities(T5 network, Recorded recorded) {
    Tokens target = network.tokenizer().encode(recorded.second());
    List<Node> nodes =
        IntStream.range(0, target.size())
            .mapToObj(i -> new Node(i == 0 ? network.startToken() : target.id(i - 1), i - 1))
            .toList();
    try (Decoder decoder = network.read(List.of(network.tokenizer().encode(recorded.first())))) {
      return decoder.likeliest(List.of(nodes), 5).stream()
          .flatMap(List::stream)
          .mapToDouble(Next::logProbability)
          .toArray();
    }
  }

  /** Puts into a folder just the models that the first release downloaded. */
  public static void linkSmallModels(Path root) throws IOException {
    for (String name : List.of(GENERATOR, READER, CLASSIFIER, EMBEDDER)) {
      Path copy = Files.createDirectories(root.resolve(name));
      Path folder = new ModelStore(ON_CPU).fetch(name, Progress.NONE, NEVER);
      for (String file : List.of("config.json", "tokenizer.json", "model.safetensors")) {
        Files.createSymbolicLink(copy.resolve(file), folder.resolve(file));
      }
    }
  }

  static Path prepare(String name) {
    Torch.start(ModelSettings.DEFAULT, ModelStore.cacheFolder());
    ModelSettings settings = name.startsWith("tiny/") ? ON_CPU.withFolder(RESOURCES) : ON_CPU;
    return new ModelStore(settings).fetch(name, Progress.NONE, NEVER);
  }
}
