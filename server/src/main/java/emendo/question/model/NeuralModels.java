package emendo.question.model;

import emendo.inference.Decoding;
import emendo.inference.Embedder;
import emendo.inference.Job;
import emendo.inference.ModelSettings;
import emendo.inference.Models;
import emendo.inference.PairClassifier;
import emendo.inference.SpanReader;
import emendo.inference.TextGenerator;
import emendo.inference.TextPair;
import emendo.inference.UnavailableException;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Puts the pipeline's requests to the checkpoints, and remembers the recent replies. */
public final class NeuralModels implements Generator, Answerer, Entailer, Encoder {
  private static final Decoding DECODING = new Decoding(5, 24, 3);

  private final Models models;
  private final ModelSettings settings;
  private final RecentReplies<List<String>, Object> recent = new RecentReplies<>();

  public NeuralModels(Models models, ModelSettings settings) {
    this.models = models;
    this.settings = settings;
  }

  /**
   * The models, with their adapters where they have any. The cache never holds a student's text.
   */
  public Toolkit toolkit(StepOneCache cache) {
    Toolkit plain = untrained(cache);
    return plain.with(
        Job.JUDGE.hasAdapterFor(settings.entailer())
            ? new TrainedJudge(models, settings.entailer(), cache)
            : plain.judge(),
        Job.WRITER.hasAdapterFor(settings.generator())
            ? new TrainedWriter(models, settings.generator())
            : plain.writer());
  }

  private Toolkit untrained(StepOneCache cache) {
    return new Toolkit(
        (sentence, answer, cancellation) ->
            List.of(
                cache.get(
                    List.of(
                        models.fingerprint(settings.generator(), cancellation),
                        DECODING.toString(),
                        prompt(sentence, answer)),
                    String[].class,
                    () -> generate(sentence, answer, cancellation).toArray(String[]::new))),
        (question, text, cancellation) ->
            cache.get(
                List.of(models.fingerprint(settings.answerer(), cancellation), question, text),
                Reply.class,
                () -> answer(question, text, cancellation)),
        this,
        this,
        this);
  }

  @Override
  public List<String> generate(String sentence, Span answer, Cancellation cancellation) {
    return generate(prompt(sentence, answer), cancellation);
  }

  /** The finished beams for a prompt. */
  public List<String> generate(String prompt, Cancellation cancellation) {
    TextGenerator generator = models.generator(settings.generator(), cancellation);
    if (!generator.fits(prompt)) {
      return List.of();
    }
    return generator.generate(List.of(prompt), DECODING, cancellation).get(0).stream()
        .filter(TextGenerator.Output::complete)
        .map(TextGenerator.Output::text)
        .toList();
  }

  @Override
  public Reply answer(String question, String text, Cancellation cancellation) {
    return remembered(
        List.of("answer", question, text),
        Reply.class,
        () -> {
          SpanReader reader = models.reader(settings.answerer(), cancellation);
          SpanReader.Answer answer =
              reader.answer(List.of(new TextPair(question, text)), cancellation).get(0);
          return new Reply(answer.span(), 1 - answer.noAnswer());
        });
  }

  @Override
  public Verdict judge(String premise, String hypothesis, Cancellation cancellation) {
    return remembered(
        List.of("judge", premise, hypothesis),
        Verdict.class,
        () -> {
          PairClassifier classifier = models.classifier(settings.entailer(), cancellation);
          TextPair pair = new TextPair(premise, hypothesis);
          if (!classifier.fits(pair)) {
            return Verdict.UNREAD;
          }
          Map<String, Double> labels = classifier.classify(List.of(pair), cancellation).get(0);
          return new Verdict(
              probability(labels, "entailment"), probability(labels, "contradiction"));
        });
  }

  @Override
  public double[] encode(String text, Cancellation cancellation) {
    return remembered(
        List.of("encode", text),
        double[].class,
        () -> {
          Embedder embedder = models.embedder(settings.embedder(), cancellation);
          return embedder.fits(text)
              ? embedder.embed(List.of(text), cancellation).get(0)
              : new double[0];
        });
  }

  private static String prompt(String sentence, Span answer) {
    return Prompt.DEFAULT.fill(sentence, answer.of(sentence));
  }

  private double probability(Map<String, Double> labels, String label) {
    Double probability = labels.get(label);
    if (probability == null) {
      throw new UnavailableException(
          "The model %s cannot be the entailer: it has no label \"%s\"."
              .formatted(settings.entailer(), label));
    }
    return probability;
  }

  private <T> T remembered(List<String> key, Class<T> type, Supplier<T> compute) {
    return type.cast(recent.get(key, compute::get));
  }
}
