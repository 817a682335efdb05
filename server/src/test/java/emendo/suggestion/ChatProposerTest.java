package emendo.suggestion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import emendo.inference.ModelSettings;
import emendo.inference.Progress;
import emendo.inference.UnavailableException;
import emendo.text.Cancellation;
import emendo.text.Edit;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatProposerTest {
  private static final Map<String, String> REPLIES =
      Map.of(
          "Our teacher learned us a song.",
          "Our teacher taught us a song.",
          "The film was long.",
          "Sure! Here is a much better way to say that.",
          "The film was short.",
          "The film was short.",
          "We all liked the film very much",
          "We all liked the film");

  private final List<String> asked = new CopyOnWriteArrayList<>();

  @Test
  void onlyNewSentencesAreSentAndAFailureIsNoCleanText() throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/v1/chat/completions", this::answer);
    server.start();
    try (Suggester suggester = new Suggester(Progress.NONE)) {
      ChatServer chat =
          ChatServer.at("http://127.0.0.1:" + server.getAddress().getPort(), "", false);

      for (String second : List.of("The film was long.", "The film was short.")) {
        assertThat(revised("Our teacher learned us a song. " + second, suggester, chat))
            .isEqualTo("Our teacher taught us a song. " + second);
      }
      assertThat(asked).hasSize(3);
      assertThat(revised("We all liked the film very much", suggester, chat))
          .as("cut off")
          .endsWith("very much");
      assertThatThrownBy(() -> revised("It fails.", suggester, chat))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("answered 500");
    } finally {
      server.stop(0);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Sure! Here is the corrected sentence: He goes to school by bus every day.",
        "Every day a bus takes him to school.",
        "He goes to school by bus every day. I changed the verb to agree with its subject."
      })
  void aReplyThatRewritesOrTalksIsDropped(String reply) {
    assertThat(ChatProposer.changes(new PlainSentence("He go to school by bus every day."), reply))
        .isEmpty();
  }

  @Test
  void aMovedWordIsOneChange() {
    assertThat(
            ChatProposer.changes(
                new PlainSentence("Could you tell me where is the station?"),
                "Could you tell me where the station is?"))
        .containsExactly(new WordChange(5, 8, "the station is"));
  }

  /** Only the address is read here. Nothing is sent. */
  @Test
  void anotherMachineNeedsConsent() {
    for (String address : List.of("http://models.invalid/v1", "http://127.0.0.1.invalid")) {
      assertThatThrownBy(() -> ChatServer.at(address, "", false))
          .hasMessageContaining("another machine");
      assertThat(ChatServer.at(address, "", true).address()).hasPath("/v1");
    }
    assertThatThrownBy(() -> ChatServer.at("localhost:11434", "", false))
        .hasMessageContaining("must look like");
  }

  private void answer(HttpExchange exchange) throws IOException {
    JsonArray messages =
        JsonParser.parseString(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
            .getAsJsonObject()
            .getAsJsonArray("messages");
    String sentence =
        messages.get(messages.size() - 1).getAsJsonObject().get("content").getAsString();
    asked.add(sentence);
    exchange.sendResponseHeaders(REPLIES.containsKey(sentence) ? 200 : 500, 0);
    String body =
        "{\"choices\": [{\"message\": {\"content\": \"%s\"}, \"finish_reason\": \"%s\"}]}";
    exchange
        .getResponseBody()
        .write(
            body.formatted(REPLIES.get(sentence), sentence.endsWith(".") ? "stop" : "length")
                .getBytes(UTF_8));
    exchange.close();
  }

  private static String revised(String draft, Suggester suggester, ChatServer chat) {
    Suggester.Sources sources =
        new Suggester.Sources(
            new SuggestionSettings(Variety.BOTH, true, false, chat),
            ModelSettings.DEFAULT,
            Precedents.NONE,
            TutorHistory.NONE);
    List<Suggestion> made = suggester.suggest(draft, sources, Cancellation.NEVER).suggestions();
    return Edit.applyAll(draft, made.stream().map(Suggestion::edit).toList());
  }
}
