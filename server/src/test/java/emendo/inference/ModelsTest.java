package emendo.inference;

import static emendo.inference.Checkpoints.CLASSIFIER;
import static emendo.inference.Checkpoints.EMBEDDER;
import static emendo.inference.Checkpoints.GENERATOR;
import static emendo.inference.Checkpoints.ON_CPU;
import static emendo.inference.Checkpoints.READER;
import static emendo.inference.Checkpoints.RESOURCES;
import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import emendo.inference.SpanReader.Answer;
import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real models as the product runs them. */
class ModelsTest {
  private static final Models MODELS = new Models(ON_CPU, Progress.NONE);
  private static final String FILLER = "The committee met again and discussed the budget. ";

  @AfterAll
  static void free() {
    MODELS.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "🎸🎸 Look! ", "\uD83C \0 ", "e\u0301 “so”\r\n", "</s> <s> "})
  void answersAtUtf16Offsets(String before) {
    String passage = before + "Maria bought a violin in Lisbon.";
    Answer answer = answer("Where did Maria buy a violin?", passage);

    assertThat(answer.span().of(passage)).isEqualTo("Lisbon");
    assertThat(answer.noAnswer()).isLessThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Maria bought a violin in Lisbon.", "", " \n "})
  void findsNoAnswerWhereThereIsNone(String passage) {
    assertThat(answer("What colour is the dog?", passage).noAnswer()).isGreaterThan(0.9);
  }

  @ParameterizedTest
  @CsvSource({"0, 60", "55, 10", "100, 0"})
  void readsAllOfALongPassage(int sentencesBefore, int sentencesAfter) {
    String passage =
        FILLER.repeat(sentencesBefore)
            + "Maria bought a violin in Lisbon. "
            + FILLER.repeat(sentencesAfter);

    assertThat(answer("Where did Maria buy a violin?", passage).span().of(passage))
        .isIn("Lisbon", "in Lisbon");
  }

  @Test
  void refusesWhatItCouldOnlyCut() {
    String tooLong = FILLER.repeat(70);
    TextGenerator generator = MODELS.generator(GENERATOR, NEVER);
    PairClassifier classifier = MODELS.classifier(CLASSIFIER, NEVER);

    assertThat(generator.fits(FILLER)).isTrue();
    assertThat(generator.fits(tooLong)).isFalse();
    assertThat(classifier.fits(new TextPair(tooLong, "Yes."))).isFalse();
    Stream.<Runnable>of(
            () -> generator.generate(List.of(tooLong), Decoding.greedy(5), NEVER),
            () -> classifier.classify(List.of(new TextPair(tooLong, "Yes.")), NEVER),
            () -> MODELS.embedder(EMBEDDER, NEVER).embed(List.of(tooLong), NEVER),
            () -> answer(tooLong, FILLER))
        .forEach(
            work ->
                assertThatThrownBy(work::run)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("too long"));
  }

  @Test
  void noResultDependsOnItsBatch() {
    TextGenerator generator = MODELS.generator(GENERATOR, NEVER);
    SpanReader reader = MODELS.reader(READER, NEVER);
    PairClassifier classifier = MODELS.classifier(CLASSIFIER, NEVER);
    Embedder embedder = MODELS.embedder(EMBEDDER, NEVER);

    checkAloneAndTogether(texts -> generator.generate(texts, new Decoding(3, 10, 2), NEVER));
    checkAloneAndTogether(texts -> reader.answer(pairs(texts), NEVER));
    checkAloneAndTogether(texts -> classifier.classify(pairs(texts), NEVER));
    checkAloneAndTogether(
        texts -> embedder.embed(texts, NEVER).stream().map(Arrays::toString).toList());
  }

  @Test
  void stopsBetweenStepsWhenCancelledAndWorksAfterwards() {
    TextGenerator generator = MODELS.generator(GENERATOR, NEVER);
    List<String> prompt = List.of("Translate to German: The house is wonderful.");
    AtomicInteger asked = new AtomicInteger();

    assertThatThrownBy(
            () -> generator.generate(prompt, Decoding.greedy(20), () -> asked.addAndGet(1) > 3))
        .isInstanceOf(CancellationException.class);
    assertThat(generator.generate(prompt, Decoding.greedy(20), NEVER).get(0).get(0).text())
        .startsWith("Das Haus ist");
    assertThat(generator.generate(prompt, Decoding.greedy(2), NEVER).get(0).get(0).complete())
        .isFalse();
  }

  @Test
  void closingFreesTheMemoryAndAskingAgainReloads() throws IOException {
    Models models = new Models(ON_CPU, Progress.NONE);
    SpanReader reader = models.reader(READER, NEVER);
    List<TextPair> question = List.of(new TextPair("Who sings?", "Tom sings."));
    List<Answer> before = reader.answer(question, NEVER);
    long loaded = residentMegabytes();
    models.close();

    assertThat(loaded - residentMegabytes()).isGreaterThan(90);
    assertThatThrownBy(() -> reader.answer(question, NEVER))
        .isInstanceOf(CancellationException.class);
    try (models) {
      assertThat(models.reader(READER, NEVER).answer(question, NEVER)).isEqualTo(before);
    }
  }

  @Test
  void aFingerprintFollowsTheFiles(@TempDir Path folder) throws IOException {
    Path model = Files.createDirectory(folder.resolve("mine"));
    List<String> prints = new ArrayList<>();
    for (String file : List.of("config.json", "tokenizer.json", "model.safetensors")) {
      Files.createFile(model.resolve(file));
    }
    for (String added : List.of("", "retrained")) {
      Files.writeString(model.resolve("model.safetensors"), added);
      prints.add(new Models(ON_CPU.withFolder(folder), Progress.NONE).fingerprint("mine", NEVER));
      prints.add(new Models(ON_CPU.withFolder(folder), Progress.NONE).fingerprint("mine", NEVER));
    }

    assertThat(prints.get(0)).isEqualTo(prints.get(1)).isNotEqualTo(prints.get(2));
  }

  @Test
  void namesWhatIsWrongWithAModelForItsJob() {
    try (Models tiny = new Models(ON_CPU.withFolder(RESOURCES), Progress.NONE)) {
      assertThatThrownBy(() -> tiny.generator("tiny/bert", NEVER))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("its model_type is bert, and this job needs t5");
      assertThatThrownBy(() -> tiny.reader("tiny/bert", NEVER))
          .hasMessageContaining("no weights named qa_outputs.weight");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.json", "tokenizer.json", "model.safetensors"})
  void reportsADamagedFileInTheUsersOwnModel(String damaged, @TempDir Path folder)
      throws IOException {
    Path model = Files.createDirectory(folder.resolve("mine"));
    for (String file : List.of("config.json", "tokenizer.json", "model.safetensors")) {
      byte[] bytes = Files.readAllBytes(RESOURCES.resolve("tiny/t5").resolve(file));
      int kept = file.equals(damaged) ? bytes.length / 2 : bytes.length;
      Files.write(model.resolve(file), Arrays.copyOf(bytes, kept));
    }

    try (Models models = new Models(ON_CPU.withFolder(folder), Progress.NONE)) {
      assertThatThrownBy(() -> models.generator("mine", NEVER))
          .isInstanceOf(UnavailableException.class)
          .hasMessageStartingWith("The model mine in " + model + " cannot be used: ");
    }
  }

  private static Answer answer(String question, String passage) {
    return MODELS
        .reader(READER, NEVER)
        .answer(List.of(new TextPair(question, passage)), NEVER)
        .get(0);
  }

  private static List<TextPair> pairs(List<String> texts) {
    return texts.stream().map(text -> new TextPair("Who plays?", text)).toList();
  }

  /** The single texts come from several threads at once, as they do in a folder's review. */
  private static void checkAloneAndTogether(Function<List<String>, List<?>> model) {
    Random random = new Random(7);
    String[] words = "a man in the blue hat plays guitar while two dogs sleep outside".split(" ");
    List<String> texts = new ArrayList<>();
    for (int length : new int[] {9, 1, 40, 9, 9, 17, 4}) {
      texts.add(
          String.join(" ", random.ints(length, 0, words.length).mapToObj(i -> words[i]).toList()));
    }

    assertThat(model.apply(texts))
        .isEqualTo(texts.parallelStream().map(text -> model.apply(List.of(text)).get(0)).toList());
  }

  private static long residentMegabytes() throws IOException {
    Path status = Path.of("/proc/self/status");
    assumeTrue(Files.exists(status), "Resident memory is read from /proc");
    String line =
        Files.readAllLines(status).stream().filter(l -> l.startsWith("VmRSS")).findAny().get();
    return Long.parseLong(line.replaceAll("\\D", "")) >> 10;
  }
}
