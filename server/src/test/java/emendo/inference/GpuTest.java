package emendo.inference;

import static emendo.inference.Checkpoints.FP32;
import static emendo.inference.Checkpoints.GENERATOR;
import static emendo.inference.Checkpoints.READER;
import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import emendo.inference.Checkpoints.Recorded;
import emendo.inference.SpanReader.Answer;
import emendo.inference.torch.Backend;
import emendo.inference.torch.Bert;
import emendo.inference.torch.Bert.Head;
import emendo.inference.torch.T5;
import emendo.inference.torch.Torch;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs where there is an NVIDIA GPU and {@code emendo models pull --cuda} has been run. */
class GpuTest {
  private Backend gpu;

  @BeforeEach
  void findGpu() {
    gpu = Torch.start(ModelSettings.DEFAULT, ModelStore.cacheFolder());
    assumeTrue(gpu.cuda(), () -> "No GPU test, because " + gpu.reason());
  }

  @Test
  void generatesAsTheProcessorDoes() throws IOException {
    List<Recorded> cases = Checkpoints.recorded(GENERATOR);
    try (T5 network = Checkpoints.t5(GENERATOR, gpu)) {
      TextGenerator generator = new TextGenerator(network);
      for (Recorded expected : cases) {
        List<String> prompt = List.of(expected.first());
        double[] scores = Checkpoints.bestLogProbabilities(network, expected);
        assertThat(expected.typicalError(scores)).isLessThan(0.1);
        assertThat(generator.generate(prompt, new Decoding(5, 20, 3), NEVER).get(0).get(0).text())
            .isIn(expected.beams());
      }
    }
  }

  @Test
  void answersAsTheProcessorDoes() throws IOException {
    List<TextPair> questions = Checkpoints.recorded(READER).stream().map(Recorded::pair).toList();
    List<TextPair> many =
        Collections.nCopies(2000, questions).stream().flatMap(List::stream).toList();
    try (Bert onCpu = Checkpoints.bert(READER, Head.SPAN, FP32);
        Bert onGpu = Checkpoints.bert(READER, Head.SPAN, gpu)) {
      List<Answer> expected = new SpanReader(onCpu).answer(questions, NEVER);
      SpanReader reader = new SpanReader(onGpu);
      reader.answer(many, NEVER);
      long start = System.nanoTime();
      List<Answer> answers = reader.answer(many, NEVER);
      System.out.printf(
          "%.0f answers a second on %s%n",
          many.size() * 1e9 / (System.nanoTime() - start), gpu.description());

      for (int i = 0; i < answers.size(); i++) {
        Answer wanted = expected.get(i % questions.size());
        assertThat(answers.get(i).noAnswer()).isCloseTo(wanted.noAnswer(), within(0.05));
        assertThat(wanted.noAnswer() > 0.5 || answers.get(i).span().equals(wanted.span())).isTrue();
      }
    }
  }
}
