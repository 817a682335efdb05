package emendo.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;

/**
 * A hub on the loopback address that serves the same three files under any name, and the weights
 * behind a redirect, as the real one does. It also answers as a proxy would.
 */
public final class StandInHub implements AutoCloseable {
  public static final String NAME = "school/tiny";
  static final byte[] WEIGHTS = new byte[300_000];

  /** What {@code git hash-object} gives for "{}". */
  private static final String EMPTY_JSON_BLOB = "9e26dfeeb6e641a33dae4961196235bdb965b21b";

  /** How to answer one request for the weights. */
  public interface Reply {
    void send(HttpExchange exchange, int from) throws IOException;
  }

  static final Reply WELL = (exchange, from) -> send(exchange, WEIGHTS, from, WEIGHTS.length);
  public static final Reply CUT_SHORT = (exchange, from) -> send(exchange, WEIGHTS, from, 100_000);
  static final Reply IGNORING_RANGE = (exchange, from) -> WELL.send(exchange, 0);
  static final Reply CORRUPT =
      (exchange, from) -> send(exchange, new byte[WEIGHTS.length], from, WEIGHTS.length);

  static {
    new Random(1).nextBytes(WEIGHTS);
  }

  /** Every address asked for. */
  public final List<String> requests = new CopyOnWriteArrayList<>();

  /** Where each request for the weights began. */
  final List<Integer> offsets = new CopyOnWriteArrayList<>();

  /** The Authorization header of each request, or "". */
  final List<String> credentials = new CopyOnWriteArrayList<>();

  /** Where the weights are, if not on this server. */
  volatile String storage = "";

  volatile long listedSize = WEIGHTS.length;
  volatile String proxyPassword = "";
  private final Queue<Reply> planned = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  public StandInHub() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public static Reply status(int code) {
    return (exchange, from) -> exchange.sendResponseHeaders(code, -1);
  }

  static Reply status(int code, String header, String value) {
    return (exchange, from) -> {
      exchange.getResponseHeaders().add(header, value);
      exchange.sendResponseHeaders(code, -1);
    };
  }

  /** Holds a reply back. */
  static void waitUntil(BooleanSupplier condition) throws IOException {
    try {
      while (!condition.getAsBoolean()) {
        Thread.sleep(20);
      }
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  /** The next requests for the weights get these replies, and later ones go well. */
  public void plan(Reply... replies) {
    planned.clear();
    planned.addAll(Arrays.asList(replies));
  }

  /** Gives a process this hub, a cache of its own, and none of the machine's proxies. */
  public ProcessBuilder serve(ProcessBuilder emendo, Path cache) {
    emendo
        .environment()
        .keySet()
        .removeIf(name -> name.toUpperCase(Locale.ROOT).matches(".*_PROXY|HF_.*"));
    emendo.environment().put("EMENDO_CACHE", cache.toString());
    emendo.environment().put("HF_ENDPOINT", address());
    return emendo;
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      requests.add(exchange.getRequestURI().toString());
      String path = exchange.getRequestURI().getPath();
      Map<String, List<String>> headers = exchange.getRequestHeaders();
      credentials.add(headers.getOrDefault("Authorization", List.of("")).get(0));
      if (!headers
          .getOrDefault("Proxy-authorization", List.of(""))
          .get(0)
          .endsWith(proxyPassword)) {
        exchange.getResponseHeaders().add("Proxy-Authenticate", "Basic realm=\"school\"");
        exchange.sendResponseHeaders(407, -1);
      } else if (path.endsWith("/tree/main")) {
        send(exchange, listing());
      } else if (path.endsWith(".json")) {
        send(exchange, "{}");
      } else if (path.endsWith("/model.safetensors")) {
        exchange.getResponseHeaders().add("Location", storage + "/storage/weights");
        exchange.sendResponseHeaders(302, -1);
      } else {
        String range = headers.getOrDefault("Range", List.of("0")).get(0);
        int from = Integer.parseInt(range.replaceAll("\\D", ""));
        offsets.add(from);
        (planned.isEmpty() ? WELL : planned.remove()).send(exchange, from);
      }
    }
  }

  private String listing() {
    try {
      String digest =
          HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(WEIGHTS));
      return """
          [{"path": "config.json", "size": 2, "oid": "%1$s"},
           {"path": "tokenizer.json", "size": 2, "oid": "%1$s"},
           {"path": "pytorch_model.bin", "size": 9, "oid": "0"},
           {"path": "model.safetensors", "size": %2$d, "oid": "0", "lfs": {"oid": "%3$s"}}]
          """
          .formatted(EMPTY_JSON_BLOB, listedSize, digest);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  private static void send(HttpExchange exchange, String text) throws IOException {
    send(exchange, text.getBytes(UTF_8), 0, Integer.MAX_VALUE);
  }

  private static void send(HttpExchange exchange, byte[] bytes, int from, int atMost)
      throws IOException {
    exchange.sendResponseHeaders(from == 0 ? 200 : 206, bytes.length - from);
    exchange.getResponseBody().write(bytes, from, Math.min(atMost, bytes.length - from));
    exchange.getResponseBody().flush();
    if (atMost < bytes.length - from) {
      throw new IOException("This drops the connection.");
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
