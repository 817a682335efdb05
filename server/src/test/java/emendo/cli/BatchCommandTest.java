package emendo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Emendo;
import emendo.Emendo.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each reply is read before the next line is written, so a batch that did not stream would hang.
 */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchCommandTest {
  private static final String SWIM =
      "{\"id\": \"1\", \"draft\": \"She enjoys to swim.\", \"revised\": \"She enjoys swimming.\"}";
  private static final String GUITAR =
      "{\"id\": \"2\", \"reference\": \"A man in a blue hat plays a guitar.\", \"answer\": \"A man plays a guitar.\", \"prompt\": \"Describe the picture.\"}";

  @TempDir private Path folder;
  private Process process;
  private BufferedReader replies;

  @AfterEach
  void stop() {
    if (process != null) {
      process.destroyForcibly();
    }
  }

  @Test
  void answersBothKindsOfLineAsTheyCome() throws Exception {
    start();
    assertThat(ask("\uFEFF" + SWIM + "\r"))
        .startsWith(
            "{\"id\":\"1\",\"corrections\":[{\"kind\":\"error\",\"start\":11,\"end\":18,\"original\":\"to swim\",\"replacement\":\"swimming\",\"code\":\"FV\",\"title\":\"Verb form\",\"explanation\":\"");
    assertThat(
            ask("\n \n" + SWIM.replace("\"1\"", "12345678901234567890").replace("She", "😀 Zoé")))
        .startsWith("{\"id\":12345678901234567890,")
        .contains("\"start\":14,\"end\":21");
    assertThat(ask("{\"draft\": \"\", \"revised\": \"\"}"))
        .isEqualTo("{\"id\":null,\"corrections\":[]}");
    assertThat(
            ask("{\"id\": \"\\ud83d\\u009b##[error]\", \"draft\": \"Hi.\", \"revised\": \"Hi.\"}"))
        .isEqualTo("{\"id\":\"\\ud83d\\u009b#\\u0023[error]\",\"corrections\":[]}");

    JsonObject reply = JsonParser.parseString(ask(GUITAR)).getAsJsonObject();
    JsonObject question = reply.getAsJsonArray("questions").get(0).getAsJsonObject();
    assertThat(reply.keySet()).containsExactly("id", "coverage", "points", "questions");
    assertThat(reply.get("coverage").getAsDouble()).isStrictlyBetween(0.0, 1.0);
    assertThat(question.keySet()).containsExactly("kind", "question", "expected", "start", "end");
    assertThat(question.get("expected").getAsString()).contains("hat");
    assertThat(finish()).isZero();
  }

  @Test
  void answersThatShareBatchesKeepTheirOrderAndTheirReplies() throws Exception {
    String drum = GUITAR.replace("\"2\"", "3").replace("A man plays a guitar", "He plays a drum");
    String hat = GUITAR.replace("\"2\"", "4").replace("A man plays a guitar", "A man has a hat");
    List<String> lines = List.of(GUITAR, drum, SWIM, "[]", hat);
    start();
    List<String> oneByOne = new ArrayList<>();
    for (String line : lines) {
      oneByOne.add(ask(line));
    }
    finish();

    Result together = Emendo.run(Emendo.process(folder, "batch"), String.join("\n", lines));

    assertThat(together.out().lines()).isEqualTo(oneByOne);
    assertThat(together.status()).isEqualTo(2);
  }

  @Test
  void aBadLineGetsAnErrorAndTheRestGoOn() throws Exception {
    start();
    assertThat(ask("{\"id\": 1"))
        .isEqualTo("{\"id\":null,\"error\":\"Line 1 is not valid JSON.\"}");
    assertThat(ask("[1]")).contains("Line 2 is not a JSON object");
    assertThat(ask(SWIM + SWIM)).contains("Line 3 is not valid JSON");
    assertThat(ask("[".repeat(100_000))).contains("Line 4 is not valid JSON");
    assertThat(ask(SWIM.replace("She", "Zoé").getBytes(ISO_8859_1)))
        .contains("Line 5 is not UTF-8");
    assertThat(ask("x".repeat(40 << 20))).contains("Line 6 holds more than 2 MB");
    assertThat(ask("{\"id\": \"a\"}")).startsWith("{\"id\":\"a\",\"error\":\"A line needs either");
    assertThat(ask("{\"draft\": \"a\", \"answer\": \"b\"}")).contains("A line needs either");
    assertThat(ask("{\"draft\": \"a\", \"revised\": 7}")).contains("revised\\\" must be a string");
    assertThat(ask("{\"reference\": \" \", \"answer\": \"b\"}")).contains("holds no answer");
    assertThat(ask(SWIM.replace("to swim", "a ".repeat(1 << 20))))
        .startsWith("{\"id\":\"1\",\"error\":\"The draft holds more than 2 MB");
    assertThat(ask(GUITAR.replace("blue ", "blue ".repeat(5000)))).contains("the limit is 5,000");
    assertThat(ask(SWIM)).contains("swimming");
    assertThat(finish()).isEqualTo(2);
  }

  @Test
  void missingQuestionModelsStopNoCorrection() {
    ProcessBuilder offline = Emendo.process(folder, "batch", "--no-download", "--reveal", "type");
    offline.environment().put("EMENDO_CACHE", folder.toString());
    Result result = Emendo.run(offline, GUITAR + "\nbad\n" + SWIM);
    assertThat(result.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("{\"id\":\"2\",\"error\":").contains("models pull"),
            line -> assertThat(line).contains("Line 2"),
            line -> assertThat(line).contains("\"replacement\":null").doesNotContain("swimming"));
    assertThat(result.status()).isEqualTo(3);
  }

  private void start() throws IOException {
    process = Emendo.process(folder, "batch").redirectError(folder.resolve("err").toFile()).start();
    replies = process.inputReader(UTF_8);
  }

  private String ask(String line) throws IOException {
    return ask(line.getBytes(UTF_8));
  }

  private String ask(byte[] line) throws IOException {
    OutputStream input = process.getOutputStream();
    input.write(line);
    input.write('\n');
    input.flush();
    return replies.readLine();
  }

  private int finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    assertThat(replies.readLine()).isNull();
    return process.waitFor();
  }
}
