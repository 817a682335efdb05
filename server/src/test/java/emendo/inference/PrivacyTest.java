package emendo.inference;

import static emendo.text.Cancellation.NEVER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import emendo.Emendo;
import emendo.Emendo.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Watches the real process under strace, which also makes every attempt to connect fail. */
class PrivacyTest {
  private static final String STRACE =
      "/usr/bin/strace -f --seccomp-bpf -o trace -e inject=connect:error=ENETUNREACH"
          + " -e trace=connect,bind,sendto,sendmsg,sendmmsg,openat";
  private static final String INTERNET = "AF_INET";
  private static final String ANSWER = "A man plays a guitar.";

  @TempDir private Path folder;

  @BeforeAll
  static void fetchModels() {
    assumeTrue(Files.exists(Path.of("/usr/bin/strace")), "strace is absent");
    new ModelStore(ModelSettings.DEFAULT).pull(Progress.NONE, NEVER);
  }

  @BeforeEach
  void writePairs() throws IOException {
    Files.writeString(folder.resolve("essay.draft.md"), "She enjoys to swim.");
    Files.writeString(folder.resolve("essay.revised.md"), "She enjoys swimming.");
    Files.writeString(folder.resolve("hat.reference.md"), "A man in a blue hat plays a guitar.");
    Files.writeString(folder.resolve("hat.answer.md"), ANSWER);
  }

  @Test
  void aDownloadShowsInTheTrace() throws IOException {
    try (StandInHub hub = new StandInHub()) {
      ProcessBuilder pull = traced("models", "pull", "--generator", StandInHub.NAME);
      pull.environment().put("HF_ENDPOINT", hub.address());
      pull.environment().put("EMENDO_CACHE", folder.resolve("cache").toString());

      assertThat(Emendo.run(pull, "").status()).isEqualTo(3);
      assertThat(calls(INTERNET)).isNotEmpty();
    }
  }

  @Test
  void aReviewOpensNoConnection() throws IOException {
    Result result = Emendo.run(traced("check", "--format=json"), "");

    assertThat(result.out()).as(result.err()).contains("\"replacement\"", "\"question\"");
    assertThat(calls("libtorch")).isNotEmpty();
    assertThat(calls(INTERNET)).isEmpty();
  }

  @Test
  void suggestionsOpenNoConnection() throws IOException {
    ModelStore.forSuggestions(ModelSettings.DEFAULT).pull(Progress.NONE, NEVER);
    Files.writeString(
        folder.resolve("alone.md"), "I stayed becuase it rained. See www.example.org.");

    Result result = Emendo.run(traced("suggest", "alone.md"), "");

    assertThat(result.out()).as(result.err()).contains("1 suggestion");
    assertThat(calls("roberta-base")).isNotEmpty();
    assertThat(calls(INTERNET)).isEmpty();
  }

  @Test
  @Timeout(300)
  void theLanguageServerOpensNoConnection() throws Exception {
    Path out = folder.resolve("replies");
    Process server =
        traced("lsp").redirectOutput(out.toFile()).redirectError(Redirect.INHERIT).start();
    try (OutputStream in = server.getOutputStream()) {
      send(in, "{'id': 1, 'method': 'initialize', 'params': {'capabilities': {}}}");
      send(
          in,
          """
          {'method': 'textDocument/didOpen', 'params': {'textDocument':
            {'uri': '%s', 'languageId': 'markdown', 'version': 1, 'text': '%s'}}}"""
              .formatted(folder.resolve("hat.answer.md").toUri(), ANSWER));
      StandInHub.waitUntil(() -> !server.isAlive() || read(out).contains("\"severity\""));
    }
    server.waitFor();

    assertThat(read(out)).contains("\"code\":\"missing\"");
    assertThat(calls(INTERNET)).isEmpty();
  }

  @Test
  void doctorAndPullOpenNoConnection() throws IOException {
    for (String command : List.of("doctor", "models pull")) {
      assertThat(Emendo.run(traced(command.split(" ")), "").status()).isZero();
      assertThat(calls(INTERNET)).isEmpty();
    }
  }

  @Test
  void correctionsTouchNeitherPyTorchNorTheModels() throws IOException {
    Result result = Emendo.run(traced("check", "--only=corrections"), "");

    assertThat(result.out()).contains("swimming");
    assertThat(calls(INTERNET, "libtorch", ".safetensors")).isEmpty();
  }

  private ProcessBuilder traced(String... arguments) {
    ProcessBuilder builder = Emendo.process(folder, arguments);
    builder.command().addAll(0, List.of(STRACE.split(" ")));
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.toUpperCase(Locale.ROOT).matches(".*_PROXY|HF_.*"));
    return builder;
  }

  private List<String> calls(String... mentions) {
    return read(folder.resolve("trace"))
        .lines()
        .filter(call -> Stream.of(mentions).anyMatch(call::contains))
        .toList();
  }

  private static void send(OutputStream in, String message) throws IOException {
    byte[] body =
        message.replace('\'', '"').replaceFirst("\\{", "{\"jsonrpc\": \"2.0\", ").getBytes(UTF_8);
    in.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    in.write(body);
    in.flush();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
