package emendo.suggestion;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import emendo.inference.UnavailableException;
import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Asks a language model to correct each sentence, and proposes what it changed, if that is little.
 */
final class ChatProposer implements Proposer {
  private static final double CONFIDENCE = 0.55;
  private static final int MOST_WORDS_IN_A_CHANGE = 3;
  private static final int WORDS_FOR_EACH_CHANGED = 3;
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final ResourceBundle PROMPT =
      ResourceBundle.getBundle("emendo.suggestion.prompt", Locale.ROOT);
  private static final Gson JSON = new Gson();

  private final ChatServer server;
  private final HttpClient client;

  private record Message(String role, @Nullable String content) {}

  private record ChatChoice(
      @Nullable Message message, @SerializedName("finish_reason") @Nullable String finishReason) {
    /** Blank where it was cut off, since its missing end would look like a correction. */
    Optional<String> text() {
      return Optional.ofNullable(message)
          .map(
              reply ->
                  "length".equals(finishReason)
                      ? ""
                      : Objects.requireNonNullElse(reply.content(), ""));
    }
  }

  private record ChatReply(@Nullable List<@Nullable ChatChoice> choices) {}

  ChatProposer(ChatServer server) {
    this.server = server;
    // Neither a proxy nor a redirect may carry a text further than the user agreed to.
    client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
  }

  @Override
  public List<List<Proposal>> propose(List<PlainSentence> sentences, Cancellation cancellation) {
    return sentences.stream()
        .map(
            sentence ->
                changes(sentence, ask(sentence, cancellation)).stream()
                    .map(change -> new Proposal(change, SourceKind.CHAT, CONFIDENCE))
                    .toList())
        .toList();
  }

  /** None for a reply that rewrites the sentence, or talks about it. */
  static List<WordChange> changes(PlainSentence sentence, String reply) {
    List<PlacedSentence> parts = PlacedSentence.allIn(reply.replaceFirst("(?s)^.*</think>", ""));
    PlainSentence corrected =
        new PlainSentence(parts.stream().map(part -> part.sentence().text()).collect(joining(" ")));
    List<WordChange> changes = new ArrayList<>();
    int changed = 0;
    for (AbstractDelta<String> delta :
        DiffUtils.diff(sentence.words(), corrected.words()).getDeltas()) {
      Chunk<String> old = delta.getSource();
      Chunk<String> fresh = delta.getTarget();
      int size = Math.max(old.size(), fresh.size());
      if (size > MOST_WORDS_IN_A_CHANGE) {
        return List.of();
      }
      changed += size;
      Span words = corrected.span(fresh.getPosition(), fresh.getPosition() + fresh.size());
      WordChange change =
          new WordChange(
              old.getPosition(), old.getPosition() + old.size(), words.of(corrected.text()));
      int last = changes.size() - 1;
      if (last >= 0 && isMove(sentence, changes.get(last), change)) {
        changes.set(last, joined(sentence, changes.get(last), change));
      } else {
        changes.add(change);
      }
    }
    int size = sentence.words().size();
    return changed <= Math.min(size / 2, 1 + size / WORDS_FOR_EACH_CHANGED) ? changes : List.of();
  }

  /** Half of a move would be worse than none. */
  private static boolean isMove(PlainSentence sentence, WordChange first, WordChange second) {
    return (first.isDeletion() && sentence.original(first).equalsIgnoreCase(second.replacement()))
        || (second.isDeletion() && sentence.original(second).equalsIgnoreCase(first.replacement()));
  }

  private static WordChange joined(PlainSentence sentence, WordChange first, WordChange second) {
    String between = sentence.span(first.to(), second.from()).of(sentence.text());
    String words = String.join(" ", first.replacement(), between, second.replacement()).strip();
    return new WordChange(first.from(), second.to(), words);
  }

  private String ask(PlainSentence sentence, Cancellation cancellation) {
    HttpResponse<String> response = send(request(sentence), cancellation);
    if (response.statusCode() != 200) {
      String said = response.body().replaceAll("[\\s\\p{Cc}]+", " ").strip();
      throw failure(
          "answered %d %s"
              .formatted(response.statusCode(), said.substring(0, Math.min(200, said.length())))
              .strip(),
          null);
    }
    try {
      return Optional.ofNullable(JSON.fromJson(response.body(), ChatReply.class))
          .map(ChatReply::choices)
          .filter(choices -> !choices.isEmpty())
          .map(choices -> choices.get(0))
          .flatMap(ChatChoice::text)
          .orElseThrow(() -> new JsonParseException("No message"));
    } catch (JsonParseException e) {
      throw failure("did not answer as a chat API does", e);
    }
  }

  private HttpRequest request(PlainSentence sentence) {
    List<Message> messages = new ArrayList<>();
    messages.add(new Message("system", PROMPT.getString("task")));
    for (int i = 1; PROMPT.containsKey("draft." + i); i++) {
      messages.add(new Message("user", PROMPT.getString("draft." + i)));
      messages.add(new Message("assistant", PROMPT.getString("corrected." + i)));
    }
    messages.add(new Message("user", sentence.text()));
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("model", server.model());
    body.put("messages", messages);
    body.put("temperature", 0);
    body.put("max_tokens", 20 + 3 * sentence.words().size());
    return HttpRequest.newBuilder(URI.create(server.address() + "/chat/completions"))
        .header("Content-Type", "application/json")
        .POST(HttpRequest.BodyPublishers.ofString(JSON.toJson(body)))
        .build();
  }

  private HttpResponse<String> send(HttpRequest request, Cancellation cancellation) {
    CompletableFuture<HttpResponse<String>> response =
        client
            .sendAsync(request, HttpResponse.BodyHandlers.ofString())
            .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    try {
      while (!response.isDone()) {
        cancellation.check();
        Thread.sleep(20);
      }
      return response.get();
    } catch (ExecutionException e) {
      boolean slow = e.getCause() instanceof TimeoutException;
      throw failure(slow ? "gave no answer in three minutes" : "cannot be reached", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      response.cancel(true);
    }
  }

  private UnavailableException failure(String what, @Nullable Exception cause) {
    String message =
        "The language model at %s %s. Check that it runs, and its address and name."
            .formatted(server.address(), what);
    return cause == null
        ? new UnavailableException(message)
        : new UnavailableException(message, cause);
  }
}
