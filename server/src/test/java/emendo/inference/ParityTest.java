package emendo.inference;

import static emendo.inference.Checkpoints.CLASSIFIER;
import static emendo.inference.Checkpoints.DEBERTA;
import static emendo.inference.Checkpoints.EMBEDDER;
import static emendo.inference.Checkpoints.FP32;
import static emendo.inference.Checkpoints.GENERATOR;
import static emendo.inference.Checkpoints.READER;
import static emendo.inference.Checkpoints.recorded;
import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import emendo.inference.Checkpoints.Recorded;
import emendo.inference.TextGenerator.Output;
import emendo.inference.torch.Backend;
import emendo.inference.torch.Batching;
import emendo.inference.torch.Bert;
import emendo.inference.torch.Bert.Head;
import emendo.inference.torch.Config;
import emendo.inference.torch.Precision;
import emendo.inference.torch.T5;
import emendo.inference.torch.Tokens;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Our batches against what transformers gave for each case alone. */
class ParityTest {
  @ParameterizedTest
  @CsvSource({GENERATOR + ", EXACT", "tiny/t5, EXACT", "tiny/t5, PADDED"})
  void generatesTheSameBeams(String name, Batching batching) throws IOException {
    List<Recorded> cases = recorded(name);
    List<String> prompts = cases.stream().map(Recorded::first).toList();
    try (T5 network = Checkpoints.t5(name, new Backend(false, Precision.FP32, batching, ""))) {
      TextGenerator generator = new TextGenerator(network);
      List<List<Output>> beams = generator.generate(prompts, new Decoding(5, 20, 3), NEVER);
      List<List<Output>> greedy = generator.generate(prompts, Decoding.greedy(20), NEVER);
      for (int i = 0; i < cases.size(); i++) {
        Recorded expected = cases.get(i);
        assertThat(network.tokenizer().encode(expected.first()).ids()).isEqualTo(expected.ids());
        assertThat(beams.get(i)).map(Output::text).isEqualTo(expected.beams());
        assertThat(beams.get(i).stream().mapToDouble(Output::score).toArray())
            .containsExactly(expected.beamScores(), within(1e-3));
        assertThat(greedy.get(i)).map(Output::text).containsExactly(expected.greedy());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    GENERATOR + ", FP32, EXACT, 0.0002",
    GENERATOR + ", INT8, EXACT, 0.15",
    GENERATOR + ", BF16, PADDED, 0.1",
    "tiny/t5, FP32, EXACT, 0.0002",
    "tiny/t5, INT8, EXACT, 0.1"
  })
  void givesTheSameLogProbabilities(
      String name, Precision precision, Batching batching, double tolerance) throws IOException {
    try (T5 network = Checkpoints.t5(name, new Backend(false, precision, batching, ""))) {
      for (Recorded expected : recorded(name)) {
        double[] scores = Checkpoints.bestLogProbabilities(network, expected);
        assertThat(expected.typicalError(scores)).isLessThan(tolerance);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    READER + ", FP32, EXACT, 0.001",
    READER + ", INT8, EXACT, 0.6",
    "tiny/roberta, FP32, PADDED, 0.001",
    "tiny/roberta, BF16, PADDED, 0.05"
  })
  void givesTheSameSpanLogits(String name, Precision precision, Batching batching, double tolerance)
      throws IOException {
    List<Recorded> cases = recorded(name);
    Backend backend = new Backend(false, precision, batching, "");
    try (Bert network = Checkpoints.bert(name, Head.SPAN, backend)) {
      List<Tokens> inputs =
          cases.stream().map(one -> network.tokenizer().encode(one.first(), one.second())).toList();
      List<List<float[]>> logits =
          network.run(inputs, input -> IntStream.range(0, input.size()), NEVER);
      for (int i = 0; i < cases.size(); i++) {
        List<float[]> pairs = logits.get(i);
        assertThat(inputs.get(i).ids()).isEqualTo(cases.get(i).ids());
        assertThat(
                IntStream.range(0, 2 * pairs.size())
                    .mapToDouble(at -> pairs.get(at / 2)[at % 2])
                    .toArray())
            .containsExactly(cases.get(i).numbers(), within(tolerance));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    CLASSIFIER + ", FP32, EXACT, 0.0001",
    DEBERTA + ", FP32, EXACT, 0.0001",
    DEBERTA + ", INT8, EXACT, 0.02",
    "tiny/bert, FP32, EXACT, 0.0001",
    "tiny/deberta, FP32, EXACT, 0.0001",
    "tiny/deberta, FP32, PADDED, 0.0001",
    "tiny/deberta, BF16, PADDED, 0.01"
  })
  void givesTheSameLabels(String name, Precision precision, Batching batching, double tolerance)
      throws IOException {
    List<Recorded> cases = recorded(name);
    Backend backend = new Backend(false, precision, batching, "");
    try (Bert network = Checkpoints.bert(name, Head.CLASSES, backend)) {
      List<Map<String, Double>> labels =
          new PairClassifier(network, new Config(Checkpoints.prepare(name)).labels())
              .classify(cases.stream().map(Recorded::pair).toList(), NEVER);
      for (int i = 0; i < cases.size(); i++) {
        Recorded expected = cases.get(i);
        assertThat(network.tokenizer().encode(expected.first(), expected.second()).ids())
            .isEqualTo(expected.ids());
        assertThat(labels.get(i)).containsKey("entailment");
        assertThat(labels.get(i).values().stream().mapToDouble(Double::doubleValue).toArray())
            .containsExactly(expected.numbers(), within(tolerance));
      }
    }
  }

  @Test
  void givesTheSameEmbeddings() throws IOException {
    List<Recorded> cases = recorded(EMBEDDER);
    try (Bert network = Checkpoints.bert(EMBEDDER, Head.NONE, FP32)) {
      List<double[]> vectors =
          new Embedder(network).embed(cases.stream().map(Recorded::first).toList(), NEVER);
      for (int i = 0; i < cases.size(); i++) {
        assertThat(vectors.get(i)).containsExactly(cases.get(i).numbers(), within(1e-4));
      }
    }
  }
}
