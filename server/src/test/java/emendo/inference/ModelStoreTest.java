package emendo.inference;

import static emendo.inference.StandInHub.CORRUPT;
import static emendo.inference.StandInHub.CUT_SHORT;
import static emendo.inference.StandInHub.IGNORING_RANGE;
import static emendo.inference.StandInHub.NAME;
import static emendo.inference.StandInHub.WEIGHTS;
import static emendo.inference.StandInHub.status;
import static emendo.text.Cancellation.NEVER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelStoreTest {
  @TempDir private Path cache;
  private StandInHub hub;
  private Path weights;
  private final Map<String, String> environment = new HashMap<>();
  private ModelSettings settings = only(NAME);

  @BeforeEach
  void startHub() throws IOException {
    hub = new StandInHub();
    environment.put("EMENDO_CACHE", cache.toString());
    environment.put("HF_ENDPOINT", hub.address() + "/");
    weights = cache.resolve("models").resolve(NAME).resolve("model.safetensors");
  }

  @AfterEach
  void stopHub() {
    hub.close();
  }

  @Test
  void downloadsOnceWithProgress() {
    List<Double> shares = new ArrayList<>();
    assertThat(store().needsDownload()).isTrue();
    store().pull((task, done, total) -> shares.add((double) done / total), NEVER);
    hub.requests.clear();
    pull();

    assertThat(weights).hasBinaryContent(WEIGHTS);
    assertThat(shares).isSorted().hasSizeGreaterThan(2).endsWith(1.0);
    assertThat(store().needsDownload()).isFalse();
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void showsOneFigureForAllTheModelsFromTheFirstMessage() {
    settings = ModelSettings.DEFAULT;
    long all = store().bytesToDownload();
    List<Long> totals = new ArrayList<>();
    assertThatThrownBy(() -> store().pull((task, done, total) -> totals.add(total), NEVER))
        .hasMessageContaining("config.json");
    assertThat(totals).containsOnly(all);

    settings = only(NAME).withEmbedder("school/other");
    List<Long> bytes = new ArrayList<>();
    store().pull((task, done, total) -> bytes.add(done), NEVER);
    assertThat(bytes).isSorted().startsWith(0L).endsWith(2 * (WEIGHTS.length + 4L));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          429 | Retry-After | 95                                       | 95 s
          503 | Retry-After | 300                                      | 5 minutes
          429 | Retry-After | Thu, 01 Jan 1970 00:00:00 GMT            | 1 s
          429 | RateLimit   | "api";r=40;t=200, "resolvers";r=0;t=55   | 55 s
          429 | Retry-After | soon                                     | 30 s
          """)
  void aWaitIsAsLongAsToldAndCanBeCancelled(int code, String header, String value, String wait) {
    hub.plan(status(code, header, value));
    List<String> news = new ArrayList<>();

    assertThatThrownBy(
            () ->
                store()
                    .pull(
                        (task, done, total) -> news.add(task),
                        () -> news.toString().contains("busy")))
        .isInstanceOf(CancellationException.class);
    assertThat(news).last().asString().endsWith("Trying again in " + wait);
    assertThat(hub.offsets).hasSize(1);
  }

  @Test
  void waitingIsNoFailureUnlessItWouldTakeTooLong() {
    hub.plan(status(429, "Retry-After", "7200"));
    pullFails().hasMessageContaining("it asks for a pause of 120 minutes");

    hub.plan(status(500), status(500), status(429, "Retry-After", "1"));
    pull();
    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  void onlyTheHubGetsTheTokenAndARefusalNamesItsHost() throws IOException {
    try (StandInHub storage = new StandInHub()) {
      hub.storage = storage.address().replace("127.0.0.1", "localhost");
      environment.put("HF_TOKEN", "made-up\n");
      storage.plan(status(403));

      pullFails()
          .hasMessageContaining("come from localhost, which refused (HTTP 403)")
          .hasMessageNotContaining("Check the name");
      pull();
      assertThat(hub.credentials).containsOnly("Bearer made-up");
      assertThat(storage.credentials).containsOnly("");
    }
  }

  @Test
  void neverRepeatsATokenThatIsWrong() {
    environment.put("HF_TOKEN", "made\nup");
    pullFails().hasMessageContaining("HF_TOKEN").hasMessageNotContaining("made");

    environment.put("HF_TOKEN", "made-up");
    hub.plan(status(401));
    pullFails().hasMessageContaining("Check HF_TOKEN").hasMessageNotContaining("made");
  }

  @Test
  void resumesADownloadThatIsCutShort() {
    hub.plan(CUT_SHORT, status(503), CUT_SHORT);
    pull();

    assertThat(weights).hasBinaryContent(WEIGHTS);
    assertThat(hub.offsets).containsExactly(0, 100_000, 100_000, 200_000);
  }

  @Test
  void startsAgainWhenTheServerCannotResume() {
    hub.plan(CUT_SHORT, IGNORING_RANGE);
    pull();

    assertThat(weights).hasBinaryContent(WEIGHTS);
    assertThat(hub.offsets).containsExactly(0, 100_000);
  }

  @Test
  void reportsAFailingServerAndGoesOnLater() {
    hub.plan(CUT_SHORT, status(500), status(500), status(500));

    pullFails().hasMessageContainingAll(NAME, hub.address(), "HTTP 500", "emendo models pull");
    assertThat(weights).doesNotExist();
    assertThat(store().bytesToDownload()).isEqualTo(200_000);
    pull();
    assertThat(weights).hasBinaryContent(WEIGHTS);
    assertThat(hub.offsets).endsWith(100_000);
  }

  @Test
  void triesAgainWhenTheServerFallsSilent() {
    environment.put("HF_HUB_DOWNLOAD_TIMEOUT", "1");
    hub.plan((exchange, from) -> StandInHub.waitUntil(() -> hub.offsets.size() > 1));
    pull();

    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  void neverKeepsACorruptDownload() {
    hub.plan(CORRUPT, CORRUPT, CORRUPT);

    pullFails().hasMessageContaining("model.safetensors does not match its checksum");
    assertThat(weights.getParent()).isDirectoryNotContaining("glob:**/model.safetensors*");
  }

  @Test
  void trustsItsOwnChecksumsAndNotTheHubsForAPinnedModel() {
    settings = only("google/flan-t5-small");
    assertThat(store().bytesToDownload()).isEqualTo(310_292_513);
    assertThat(hub.requests).isEmpty();

    pullFails().hasMessageContaining("config.json");
    assertThat(hub.requests)
        .isNotEmpty()
        .allMatch(
            path -> path.matches("/google/flan-t5-small/resolve/\\p{XDigit}{40}/config.json"));
  }

  @Test
  void keepsWhatItHasWhenCancelled() {
    AtomicLong done = new AtomicLong();

    assertThatThrownBy(
            () -> store().pull((task, now, total) -> done.set(now), () -> done.get() > 9))
        .isInstanceOf(CancellationException.class);
    pull();
    assertThat(weights).hasBinaryContent(WEIGHTS);
    assertThat(hub.offsets.get(1)).isPositive();
  }

  @Test
  void replacesAFileThatWasDamagedOrDeleted() throws IOException {
    pull();
    Files.setLastModifiedTime(
        Files.write(weights, new byte[WEIGHTS.length]), FileTime.fromMillis(0));
    assertThat(store().fault(NAME).orElseThrow()).contains("does not match its checksum");
    store().fetch(NAME, Progress.NONE, NEVER);
    assertThat(weights).hasBinaryContent(WEIGHTS);

    Files.delete(weights);
    store().fetch(NAME, Progress.NONE, NEVER);
    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  void hashesAnUnchangedFileOnlyWhenAskedToPull() throws IOException {
    pull();
    FileTime time = Files.getLastModifiedTime(weights);
    Files.setLastModifiedTime(Files.write(weights, new byte[WEIGHTS.length]), time);

    assertThat(store().fault(NAME)).isEmpty();
    pull();
    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  void downloadsOnceForManyThreads() {
    IntStream.range(0, 4).parallel().forEach(i -> pull());

    assertThat(hub.offsets).containsExactly(0);
  }

  @Test
  void reportsNoNetwork() {
    hub.close();

    pullFails().hasMessageContainingAll("Cannot download", "Connection refused");
  }

  @Test
  void doesNotInsistOnAModelThatIsNotThere() {
    hub.plan(status(404));

    pullFails().hasMessageContaining("does not offer school/tiny (HTTP 404)");
    assertThat(hub.offsets).hasSize(1);
  }

  @Test
  void seesThatTheDiskIsTooSmallBeforeItStarts() {
    hub.listedSize = 1L << 60;

    pullFails().hasMessageContainingAll("the disk has", "EMENDO_CACHE");
    assertThat(hub.offsets).isEmpty();
  }

  @Test
  void staysOfflineWhenTold() {
    settings = only("google/flan-t5-small").withDownload(false);
    pullFails().hasMessageContainingAll("downloads are turned off", "311 MB");
    settings = only(NAME);
    environment.put("HF_HUB_OFFLINE", "1");
    pullFails().hasMessageContaining("HF_HUB_OFFLINE is set");

    assertThatThrownBy(() -> store().pullCuda(Progress.NONE)).hasMessageContaining("OFFLINE");
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void goesThroughAProxyWithAPassword() throws IOException {
    try (StandInHub proxy = new StandInHub()) {
      proxy.proxyPassword = Base64.getEncoder().encodeToString("ana:p@ss".getBytes(UTF_8));
      environment.put("HTTP_PROXY", proxy.address().replace("//", "//ana:p%40ss@"));
      environment.put("no_proxy", "example.org, 0.0.11");
      pull();

      assertThat(weights).hasBinaryContent(WEIGHTS);
      assertThat(proxy.requests).isNotEmpty().allMatch(asked -> asked.startsWith(hub.address()));
      assertThat(hub.requests).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"*", "localhost,127.0.0.1"})
  void passesTheProxyByForAnExemptHost(String exempt) throws IOException {
    try (StandInHub proxy = new StandInHub()) {
      environment.put("http_proxy", proxy.address());
      environment.put("NO_PROXY", exempt);
      pull();

      assertThat(proxy.requests).isEmpty();
    }
  }

  @Test
  void takesALocalFolderInPlaceOfTheHub() {
    settings = only("tiny/t5").withFolder(Checkpoints.RESOURCES);
    assertThat(store().fetch("tiny/t5", Progress.NONE, NEVER))
        .isEqualTo(Checkpoints.RESOURCES.resolve("tiny/t5"));

    settings = ModelSettings.DEFAULT.withFolder(Checkpoints.RESOURCES);
    pullFails().hasMessageContainingAll("config.json is missing", "Copy its files to");
    assertThat(store().needsDownload()).isFalse();
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void theSmallModelsStandInWhereTheDefaultsCannotBeHad() throws IOException {
    ModelSettings usual = ModelSettings.DEFAULT;
    settings = usual.withDownload(false);
    assertThat(store().choose(usual.generator(), Progress.NONE, NEVER))
        .isEqualTo(usual.generator());
    assertThat(store().atHand()).isEqualTo(settings);

    Checkpoints.linkSmallModels(cache.resolve("models"));
    for (ModelSettings each : List.of(settings, usual.withFolder(cache.resolve("models")), usual)) {
      settings = each;
      assertThat(hub.requests).isEmpty();
      ModelStore store = store();
      List<String> news = new ArrayList<>();
      Progress progress = (task, done, total) -> news.add(task);

      assertThat(store.choose(usual.generator(), progress, NEVER)).isEqualTo(Checkpoints.GENERATOR);
      assertThat(store.choose(usual.entailer(), progress, NEVER)).isEqualTo(Checkpoints.CLASSIFIER);
      assertThat(news).last().asString().startsWith("Using the smaller " + Checkpoints.CLASSIFIER);
      assertThat(store.atHand().generator()).isEqualTo(Checkpoints.GENERATOR);
    }
    assertThat(hub.requests).isNotEmpty().allMatch(path -> path.contains(usual.generator()));
    pullFails().hasMessageContaining("Cannot download " + usual.generator());
  }

  @Test
  void refusesAListFromANewerVersion() throws IOException {
    pull();
    Files.writeString(weights.resolveSibling("emendo-files.json"), "{\"version\": 2}");

    pullFails().hasMessageContaining("A newer Emendo wrote");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../secrets", "a/../../b", "/etc", "a/b?c", "C:\\models"})
  void refusesANameThatLeadsElsewhere(String name) {
    assertThatThrownBy(() -> only(name)).isInstanceOf(BadInputException.class);
  }

  private static ModelSettings only(String name) {
    return ModelSettings.DEFAULT
        .withGenerator(name)
        .withAnswerer(name)
        .withEntailer(name)
        .withEmbedder(name);
  }

  private ModelStore store() {
    return new ModelStore(settings, environment);
  }

  private void pull() {
    store().pull(Progress.NONE, NEVER);
  }

  private AbstractThrowableAssert<?, ? extends Throwable> pullFails() {
    return assertThatThrownBy(this::pull).isInstanceOf(UnavailableException.class);
  }
}
