package emendo.inference;

import static emendo.inference.Checkpoints.FP32;
import static emendo.inference.Checkpoints.ON_CPU;
import static emendo.inference.Checkpoints.RESOURCES;
import static emendo.inference.Checkpoints.recorded;
import static emendo.text.Cancellation.NEVER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import emendo.Repository;
import emendo.inference.Checkpoints.Recorded;
import emendo.inference.TokenTagger.Tagged;
import emendo.inference.torch.Adapter;
import emendo.inference.torch.Backend;
import emendo.inference.torch.Batching;
import emendo.inference.torch.Bert;
import emendo.inference.torch.Bert.Head;
import emendo.inference.torch.Config;
import emendo.inference.torch.Precision;
import emendo.inference.torch.T5;
import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Merged adapters against the same ones as peft applies them, unmerged. */
class AdapterTest {
  private static final ModelSettings TINY = ON_CPU.withFolder(RESOURCES);
  private static final String DEBERTA = "tiny/deberta";

  @Test
  void theWriterGivesTheSameLogProbabilities() throws IOException {
    Adapter adapter = Job.WRITER.adapterFor("tiny/t5");
    try (T5 network = T5.load(Checkpoints.prepare("tiny/t5"), adapter, FP32, NEVER)) {
      for (Recorded expected : recorded("tiny/t5 writer")) {
        double[] scores = Checkpoints.bestLogProbabilities(network, expected);
        assertThat(expected.typicalError(scores)).isLessThan(0.0002);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "tiny/bert, FP32, EXACT, 0.0001",
    "tiny/roberta, FP32, PADDED, 0.0001",
    "tiny/deberta, FP32, EXACT, 0.0001",
    "tiny/deberta, FP32, PADDED, 0.0001",
    "tiny/deberta, INT8, EXACT, 0.05"
  })
  void theTaggerGivesTheSameLabelsAndTags(
      String name, Precision precision, Batching batching, double tolerance) throws IOException {
    List<Recorded> cases = recorded(name + " judge");
    Path folder = Checkpoints.prepare(name);
    Adapter adapter = Job.JUDGE.adapterFor(name);
    Backend backend = new Backend(false, precision, batching, "");
    try (Bert network = Bert.load(folder, adapter, Head.TAGS, backend, NEVER)) {
      boolean pairs = cases.get(0).second() != null;
      TokenTagger tagger =
          new TokenTagger(network, adapter.tags(), pairs ? new Config(folder).labels() : List.of());
      List<Tagged> results =
          pairs
              ? tagger.tagPairs(cases.stream().map(Recorded::pair).toList(), NEVER)
              : tagger.tagTexts(cases.stream().map(Recorded::first).toList(), NEVER);
      for (int i = 0; i < cases.size(); i++) {
        Stream<Double> numbers =
            Stream.concat(
                results.get(i).labels().values().stream(),
                results.get(i).tokens().stream().flatMap(token -> token.logits().stream()));
        assertThat(numbers.mapToDouble(Double::doubleValue).toArray())
            .containsExactly(cases.get(i).numbers(), within(tolerance));
      }
    }
  }

  @Test
  void onlyAJobGetsAnAdapter() {
    try (Models models = new Models(TINY, Progress.NONE)) {
      List<String> prompt = List.of("A man sings.");
      TextGenerator plain = models.generator("tiny/t5", NEVER);
      TextGenerator writer = models.generator("tiny/t5", Job.WRITER, NEVER);

      assertThat(Job.WRITER.hasAdapterFor("tiny/t5")).isTrue();
      assertThat(Job.JUDGE.hasAdapterFor("tiny/t5")).isFalse();
      assertThat(models.generator("tiny/t5", Job.JUDGE, NEVER)).isSameAs(plain);
      assertThat(writer.generate(prompt, Decoding.greedy(3), NEVER))
          .isNotEqualTo(plain.generate(prompt, Decoding.greedy(3), NEVER));
      assertThat(models.fingerprint("tiny/t5", Job.WRITER, NEVER))
          .isNotEqualTo(models.fingerprint("tiny/t5", NEVER));
      assertThat(models.tagger("tiny/roberta", Job.JUDGE, NEVER).tags())
          .containsExactly("kept", "missing", "wrong");
    }
  }

  @Test
  void withoutAnAdapterTheTaggerLabelsAndFindsTheTokens() {
    try (Models models = new Models(ON_CPU, Progress.NONE)) {
      TokenTagger tagger = models.tagger(Checkpoints.DEBERTA, Job.WRITER, NEVER);
      List<String> texts = List.of("  🎸 Zoë lent\r\nthem\u00a0money.", "They lent Zoë money.");
      TextPair pair = new TextPair(texts.get(0), texts.get(1));
      TextPair other = new TextPair(texts.get(0), "She lent Zoë money.");
      Tagged tagged = tagger.tagPairs(List.of(pair), NEVER).get(0);

      assertThat(tagged.labels()).containsOnlyKeys("contradiction", "entailment", "neutral");
      assertThat(tagged.tokens())
          .filteredOn(token -> !token.span().isEmpty())
          .map(token -> token.text() + token.span().of(texts.get(token.text())))
          .startsWith("0🎸")
          .containsSequence("0lent", "0them", "0money", "0.", "1They", "1lent");
      assertThat(tagger.tagPairs(List.of(other, pair, new TextPair("", "")), NEVER).get(1))
          .isEqualTo(tagged);

      TextPair tooLong = new TextPair("word ".repeat(600), "Yes.");
      assertThat(tagger.fits(tooLong)).isFalse();
      assertThatThrownBy(() -> tagger.tagPairs(List.of(pair, tooLong), NEVER))
          .isInstanceOf(BadInputException.class);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format":"1"      | "format":"2"      | adapter's format is 2, and must be 1
          layer.1.output    | layer.7.output    | no linear layer for its adapter's deberta.encoder.layer.7
          classifier.lora_B | classifier.lora_C | no weights named classifier.lora_B
          """)
  void refusesAnAdapterThatDoesNotFit(String right, String wrong, String message)
      throws IOException {
    Path file = RESOURCES.resolveSibling("models/adapters/judge/tiny--deberta.safetensors");
    byte[] bytes = Files.readString(file, ISO_8859_1).replace(right, wrong).getBytes(ISO_8859_1);

    assertThatThrownBy(
            () ->
                Bert.load(Checkpoints.prepare(DEBERTA), new Adapter(bytes), Head.TAGS, FP32, NEVER))
        .hasMessageContaining(message);
  }

  @Test
  void everyBundledAdapterIsMadeForItsPinnedModel() throws IOException {
    for (Path root : List.of(Repository.ROOT, RESOURCES.getParent())) {
      try (Stream<Path> files = Files.walk(root.resolve("models"))) {
        List<Path> adapters =
            files
                .filter(
                    path ->
                        path.toString().contains("adapters")
                            && path.toString().endsWith(".safetensors"))
                .toList();
        assertThat(adapters).as(root.toString()).isNotEmpty();
        for (Path file : adapters) {
          Job job = Job.valueOf(file.getParent().getFileName().toString().toUpperCase(Locale.ROOT));
          String name =
              file.getFileName().toString().replace(".safetensors", "").replace("--", "/");
          assertThat(job.adapterFor(name)).as(file.toString()).isNotNull();
        }
      }
    }
  }
}
