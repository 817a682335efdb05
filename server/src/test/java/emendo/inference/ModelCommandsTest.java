package emendo.inference;

import static emendo.inference.StandInHub.NAME;
import static emendo.inference.StandInHub.WEIGHTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.pytorch.jni.LibUtils;
import emendo.Emendo;
import emendo.Emendo.Result;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code models pull} and {@code doctor}, as real processes. */
class ModelCommandsTest {
  @TempDir private Path folder;
  private StandInHub hub;
  private Path weights;

  @BeforeEach
  void startHub() throws IOException {
    hub = new StandInHub();
    weights = folder.resolve("cache/models").resolve(NAME).resolve("model.safetensors");
  }

  @AfterEach
  void stopHub() {
    hub.close();
  }

  @Test
  void doctorSaysWhatToDoUntilTheModelsArePulled() {
    Result offline = run("doctor", "--no-download", "--device=cpu");
    assertThat(offline.status()).isEqualTo(3);
    assertThat(offline.out())
        .containsPattern("fix +Model +The model school/tiny is not ready.*emendo models pull")
        .containsPattern("Questions run on the CPU in (int8|fp32): the device is set to cpu");
    assertThat(hub.requests).isEmpty();

    Result pull = run("models", "pull");
    assertThat(pull.out()).isEqualToIgnoringNewLines("school/tiny is ready.");
    assertThat(pull.err())
        .contains("Downloading the question models (1 MB): 100%")
        .doesNotContain("\r\r", "[");

    Result ready = run("doctor");
    assertThat(ready.status()).isZero();
    assertThat(ready.out()).contains("Corrections and questions are ready.");
    assertThat(ready.err()).isEmpty();
  }

  @Test
  void theFirstReleasesModelsKeepWorkingWithoutANetwork() throws IOException {
    Checkpoints.linkSmallModels(folder.resolve("cache/models"));
    Files.writeString(folder.resolve("hat.reference.md"), "A man in a blue hat plays a guitar.");
    Files.writeString(folder.resolve("hat.answer.md"), "A man is outside.");
    hub.close();
    Result check = Emendo.run(withHub("check", "--format=json"), "");
    Result doctor = Emendo.run(withHub("doctor", "--no-download"), "");

    assertThat(check.out()).as(check.err()).contains("\"question\"");
    assertThat(check.err()).contains("Cannot download", "Using the smaller");
    assertThat(doctor.status()).isZero();
    assertThat(doctor.out())
        .contains(
            "The smaller google/flan-t5-small is used in place of google/flan-t5-base.",
            "Corrections and questions are ready.");
  }

  /** Java asks GNOME through GIO, which here reads the desktop's settings from a file. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void goesThroughTheSystemsProxy() throws IOException {
    try (StandInHub proxy = new StandInHub()) {
      Files.writeString(
          Files.createDirectories(folder.resolve("glib-2.0/settings")).resolve("keyfile"),
          """
          [system/proxy]
          mode='manual'
          ignore-hosts=@as []
          [system/proxy/http]
          host='127.0.0.1'
          port=%d
          """
              .formatted(URI.create(proxy.address()).getPort()));
      ProcessBuilder pull = emendo("models", "pull");
      pull.environment().put("XDG_CURRENT_DESKTOP", "GNOME");
      pull.environment().put("XDG_CONFIG_HOME", folder.toString());
      pull.environment().put("GSETTINGS_BACKEND", "keyfile");

      assertThat(Emendo.run(pull, "").status()).isZero();
      assertThat(proxy.requests)
          .as("the proxy's requests; the test needs the package glib-networking")
          .isNotEmpty()
          .allMatch(asked -> asked.startsWith(hub.address()));
      assertThat(hub.requests).isEmpty();
    }
  }

  @Test
  void twoProcessesAtOnceDownloadOnce() throws Exception {
    Path log = Files.createFile(folder.resolve("second.log"));
    hub.plan(
        (exchange, from) -> {
          StandInHub.waitUntil(() -> log.toFile().length() > 0);
          StandInHub.WELL.send(exchange, from);
        });
    Process first = emendo("models", "pull").start();
    StandInHub.waitUntil(() -> !hub.offsets.isEmpty() || !first.isAlive());
    Process second = emendo("models", "pull").redirectError(log.toFile()).start();

    assertThat(List.of(first.waitFor(), second.waitFor())).containsOnly(0);
    assertThat(log).content(UTF_8).contains("Waiting for another download of school/tiny");
    assertThat(hub.offsets).containsExactly(0);
    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aDiskThatFillsUpLosesNothing() {
    ProcessBuilder limited = emendo("models", "pull");
    limited.command().addAll(0, List.of("bash", "-c", "ulimit -f 100; exec \"$@\"", "bash"));
    Result full = Emendo.run(limited, "");
    assertThat(full.status()).isEqualTo(3);
    assertThat(full.err()).contains("Cannot keep the model school/tiny", "Make room");

    assertThat(run("models", "pull").status()).isZero();
    assertThat(hub.offsets).containsExactly(0, 102_400);
    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void loadsTheLibtorchInANamedFolder() throws IOException {
    Checkpoints.prepare("tiny/t5");
    Path lib = Files.createDirectories(folder.resolve("my libtorch/lib"));
    try (Stream<Path> bundled = Files.list(Path.of(LibUtils.getLibtorchPath()))) {
      for (Path file : bundled.filter(path -> !path.toString().contains("/0.")).toList()) {
        Files.createSymbolicLink(lib.resolve(file.getFileName()), file);
      }
    }
    ProcessBuilder doctor = emendo("doctor", "--libtorch", "my libtorch");
    doctor.environment().put("DJL_CACHE_DIR", folder.resolve("djl").toString());
    Result result = Emendo.run(doctor, "");
    Stream.of(lib.toFile().listFiles()).forEach(File::delete);

    assertThat(result.out()).containsPattern("ok +Device +Questions run on");
    assertThat(folder.resolve("djl"))
        .isDirectoryRecursivelyContaining("glob:**libdjl_torch.so")
        .satisfies(
            djl -> assertThat(Files.walk(djl)).noneMatch(file -> file.endsWith("libtorch.so")));
  }

  @Test
  void aTokenizerThatDoesNotLoadIsNamedBeforeAnyDownload() throws IOException {
    Path library = Files.writeString(folder.resolve(System.mapLibraryName("tokenizers")), "No.");
    Files.writeString(folder.resolve("hat.reference.md"), "A man in a blue hat plays a guitar.");
    Files.writeString(folder.resolve("hat.answer.md"), "A man plays.");
    for (String command : List.of("doctor", "check")) {
      ProcessBuilder process = emendo(command);
      process.environment().put("RUST_LIBRARY_PATH", library.toString());
      Result result = Emendo.run(process, "");

      assertThat(result.status()).isEqualTo(3);
      assertThat(result.out() + result.err())
          .containsPattern("The tokenizer cannot be loaded: .* Questions need .* or later")
          .doesNotContain("\tat ");
    }
    assertThat(hub.requests).isEmpty();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void whatNativeLibrariesPrintStaysOutOfTheResults() {
    ProcessBuilder doctor = emendo("doctor", "--device=cpu");
    doctor.environment().put("MKL_VERBOSE", "1");
    Result result = Emendo.run(doctor, "");

    assertThat(result.err()).contains("MKL_VERBOSE");
    assertThat(result.out()).contains("Java", "Questions run on").doesNotContain("MKL");
  }

  @Test
  void reportsALibtorchThatDoesNotLoad() throws IOException {
    Files.writeString(folder.resolve(System.mapLibraryName("torch")), "Not a library.");
    Result result = run("doctor", "--libtorch", ".");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).containsPattern("fix +Device +The libtorch in .* cannot be loaded: ");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void downloadsTheCudaLibtorchOnRequest() throws Exception {
    try (StandInDjlSite site = new StandInDjlSite(folder)) {
      site.status = 503;
      Result failed = Emendo.run(site.receive(emendo("models", "pull", "--cuda")), "");
      assertThat(failed.status()).isEqualTo(3);
      assertThat(failed.err()).contains("Cannot download the CUDA libtorch", "503");

      site.status = 200;
      ProcessBuilder untrusting = site.receive(emendo("models", "pull", "--generator=a/b"));
      untrusting.environment().put("HF_ENDPOINT", "https://" + StandInDjlSite.HOST);
      untrusting.environment().remove("SSL_CERT_FILE");
      assertThat(Emendo.run(untrusting, "").err())
          .contains("The certificate of " + StandInDjlSite.HOST + " is not trusted");

      Result result = Emendo.run(site.receive(emendo("models", "pull", "--cuda")), "");
      Path library = folder.resolve("cache/pytorch/2.7.1-cu128-linux-x86_64");
      assertThat(result.out()).contains("The CUDA libtorch is in " + library);
      assertThat(library.resolve("libtorch_cuda.so"))
          .hasContent("/pytorch/2.7.1/cu128/linux-x86_64/native/lib/libtorch_cuda.so.gz");
      assertThat(site.requests).noneMatch(path -> path.contains("/cpu/"));
    }
  }

  @Test
  void pullsTheModelsThatTheProjectNames() throws IOException {
    Files.writeString(
        folder.resolve("emendo.toml"),
        """
        [models]
        download = "never"
        generator = "%1$s"
        answerer = "%1$s"
        entailer = "%1$s"
        embedder = "%1$s"
        """
            .formatted(NAME));

    assertThat(Emendo.run(withHub("doctor"), "").out()).contains("downloads are turned off", NAME);
    assertThat(Emendo.run(withHub("models", "pull"), "").status()).isZero();
    assertThat(weights).hasBinaryContent(WEIGHTS);
  }

  @Test
  void correctionsGoOnWhenADownloadFails() {
    hub.close();
    Result result =
        Emendo.run(
            emendo("batch"),
            """
            {"reference": "A man in a blue hat plays a guitar.", "answer": "A man plays."}
            {"draft": "She enjoys to swim.", "revised": "She enjoys swimming."}
            """);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("Cannot download " + NAME),
            line -> assertThat(line).contains("\"corrections\":[{"));
  }

  private Result run(String... arguments) {
    return Emendo.run(emendo(arguments), "");
  }

  private ProcessBuilder emendo(String... arguments) {
    List<String> all = new ArrayList<>(List.of(arguments));
    Stream.of("generator", "answerer", "entailer", "embedder")
        .filter(job -> all.stream().noneMatch(given -> given.startsWith("--" + job)))
        .forEach(job -> all.add("--" + job + "=" + NAME));
    return withHub(all.toArray(String[]::new));
  }

  private ProcessBuilder withHub(String... arguments) {
    return hub.serve(Emendo.process(folder, arguments), folder.resolve("cache"));
  }
}
