package emendo.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import emendo.lsp.thread.Loop;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;

/** JSON-RPC with a real server process. Anything but the protocol on its output is a failure. */
final class Connection implements AutoCloseable {
  static final Gson JSON = new MessageJsonHandler(Map.of()).getGson();

  /** What an answerer gives for a prompt that the user leaves open. */
  static final Object NO_REPLY = new Object();

  private static final Pattern HEADER = Pattern.compile("Content-Length: (\\d+)\r\n\r\n");

  final Process process;
  private final Path log;
  private final List<JsonObject> received = new CopyOnWriteArrayList<>();
  private final Map<Integer, CompletableFuture<JsonObject>> awaited = new ConcurrentHashMap<>();
  private final AtomicInteger ids = new AtomicInteger();
  private final BiFunction<String, JsonObject, Object> answerer;
  private volatile Throwable failure;

  /** {@code answerer} hears each message from the server, and gives the reply to a request. */
  Connection(ProcessBuilder server, BiFunction<String, JsonObject, Object> answerer)
      throws IOException {
    this.answerer = answerer;
    log = Files.createTempFile("emendo", ".log");
    process = server.redirectError(log.toFile()).start();
    Loop.daemons("test-reader").newThread(this::listen).start();
  }

  void notify(String method, Object params) {
    send(Map.of("method", method, "params", params));
  }

  /** The result of a request. An error reply is thrown, with its message. */
  JsonElement request(String method, Object params) {
    CompletableFuture<JsonObject> reply = start(method, params);
    await(() -> assertThat(reply).as(method).isDone());
    if (reply.join().get("error") instanceof JsonObject error) {
      throw new IllegalStateException(error.get("message").getAsString());
    }
    return reply.join().get("result");
  }

  /** Sends a request, and does not wait for the reply. */
  CompletableFuture<JsonObject> start(String method, Object params) {
    int id = ids.incrementAndGet();
    CompletableFuture<JsonObject> reply =
        awaited.computeIfAbsent(id, key -> new CompletableFuture<>());
    send(Map.of("id", id, "method", method, "params", params));
    return reply;
  }

  int errorCode(String method, Object params) {
    CompletableFuture<JsonObject> reply = start(method, params);
    await(() -> assertThat(reply).as(method).isDone());
    return reply.join().getAsJsonObject("error").get("code").getAsInt();
  }

  /** Waits until an assertion holds. The limit is there for a hang, and measures no speed. */
  void await(Runnable assertion) {
    long limit =
        System.nanoTime() + Duration.ofSeconds(Long.getLong("emendo.patience", 180)).toNanos();
    while (true) {
      assertThat(failure).isNull();
      boolean alive = process.isAlive();
      try {
        assertion.run();
        return;
      } catch (AssertionError notYet) {
        if (!alive || System.nanoTime() > limit) {
          throw new AssertionError(notYet.getMessage() + "\nThe server's log:\n" + log(), notYet);
        }
        LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
      }
    }
  }

  /** The parameters of every message of a kind that has come. */
  List<JsonObject> received(String method) {
    return received.stream()
        .filter(message -> new JsonPrimitive(method).equals(message.get("method")))
        .map(message -> message.getAsJsonObject("params"))
        .toList();
  }

  /** All that the server has said, replies included. */
  String transcript() {
    return received.toString();
  }

  void forget() {
    received.clear();
  }

  String log() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void send(Map<String, Object> fields) {
    JsonObject message = new JsonObject();
    message.addProperty("jsonrpc", "2.0");
    fields.forEach((name, value) -> message.add(name, JSON.toJsonTree(value)));
    byte[] body = message.toString().getBytes(UTF_8);
    try {
      OutputStream out = process.getOutputStream();
      out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
      out.write(body);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(log(), e);
    }
  }

  private void listen() {
    try {
      InputStream in = process.getInputStream();
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
          Matcher length = HEADER.matcher(header);
          assertThat(length.matches()).as("a header: %s", header).isTrue();
          byte[] body = in.readNBytes(Integer.parseInt(length.group(1)));
          handle(JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject());
          header.setLength(0);
        }
      }
    } catch (IOException | RuntimeException | AssertionError e) {
      failure = e;
    }
  }

  private void handle(JsonObject message) {
    if (!message.has("method")) {
      received.add(message);
      awaited.remove(message.get("id").getAsInt()).complete(message);
      return;
    }
    Object reply =
        answerer.apply(
            message.get("method").getAsString(),
            message.get("params") instanceof JsonObject params ? params : new JsonObject());
    received.add(message);
    if (message.has("id") && reply != NO_REPLY) {
      send(Map.of("id", message.get("id"), "result", reply == null ? JsonNull.INSTANCE : reply));
    }
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    Files.deleteIfExists(log);
  }
}
