package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Emendo;
import emendo.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.WorkspaceEdit;

/** An editor with a real server behind it. */
final class Client implements AutoCloseable {
  /** Nothing beyond what the protocol requires. */
  static final String BARE = "{}";

  /** What the VS Code extension announces, but for refreshing lenses. */
  static final String FULL =
      """
      {"textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]}},
       "workspace": {"workspaceEdit": {"documentChanges": true}},
       "window": {"workDoneProgress": true, "showDocument": {"support": true}},
       "experimental": {"emendoStatus": true, "emendoPrompts": true}}
      """;

  final Connection server;
  private final List<Tab> tabs = new ArrayList<>();
  private final Queue<String> userReplies = new ConcurrentLinkedQueue<>();

  Client(String capabilities) throws IOException {
    this(process(), capabilities, "{\"debounce\": 0, \"tutor\": true}");
  }

  Client(ProcessBuilder process, String capabilities, String settings) throws IOException {
    server = new Connection(process, this::answer);
    server.request(
        "initialize",
        JsonParser.parseString(
            "{\"processId\": null, \"capabilities\": %s, \"initializationOptions\": {\"settings\": %s}}"
                .formatted(capabilities, settings)));
    server.notify("initialized", Map.of());
  }

  /** The server's command. Options that start with -D go to Java. */
  static ProcessBuilder process(String... options) {
    ProcessBuilder process = Emendo.process(Repository.ROOT, "lsp", "--stdio");
    process.command().add(1, "-Dorg.slf4j.simpleLogger.log.emendo=debug");
    for (String option : options) {
      process.command().add(option.startsWith("-D") ? 1 : process.command().size(), option);
    }
    return process;
  }

  Tab open(Path file) throws IOException {
    return open(file.toUri().toString(), Files.readString(file));
  }

  Tab open(String uri, String text) {
    Tab tab = new Tab(server, uri, text);
    tabs.add(tab);
    return tab;
  }

  /**
   * What the user will say to the next prompts: the text to type, or a pattern for the items to
   * choose.
   */
  void willReply(String... replies) {
    userReplies.addAll(List.of(replies));
  }

  void run(String command, Map<String, Object> argument) {
    server.request(
        "workspace/executeCommand", new ExecuteCommandParams(command, List.of(argument)));
  }

  /** Does not wait for the command to end. */
  void start(String command, Map<String, Object> argument) {
    server.start("workspace/executeCommand", new ExecuteCommandParams(command, List.of(argument)));
  }

  void rename(Path from, Path to) throws IOException {
    Files.move(from, to);
    server.notify(
        "workspace/didRenameFiles",
        Map.of(
            "files",
            List.of(Map.of("oldUri", from.toUri().toString(), "newUri", to.toUri().toString()))));
  }

  void configure(String settings) {
    server.notify(
        "workspace/didChangeConfiguration",
        JsonParser.parseString("{\"settings\": " + settings + "}"));
  }

  /** The editor starts as a tutor's. Null makes it one that does not say. */
  void setTutor(Boolean tutor) {
    configure("{\"emendo\": {\"debounce\": 0, \"tutor\": " + tutor + "}}");
  }

  List<String> messages() {
    return strings(server.received("window/showMessage"), "message");
  }

  List<String> documentsShown() {
    return strings(server.received("window/showDocument"), "uri");
  }

  /** Leaves the server as it was at the start, and checks that it logged no error. */
  void closeTabs() {
    tabs.forEach(Tab::close);
    // A reply comes after all that was published for the tabs while they closed.
    tabs.stream().findFirst().ifPresent(Tab::lenses);
    tabs.clear();
    userReplies.clear();
    setTutor(true);
    server.forget();
    assertThat(server.log()).doesNotContain("ERROR", "SEVERE");
  }

  private Object answer(String method, JsonObject params) {
    return switch (method) {
      case "window/showDocument" -> Map.of("success", true);
      case "workspace/applyEdit" -> {
        WorkspaceEdit edit = Connection.JSON.fromJson(params.get("edit"), WorkspaceEdit.class);
        String uri = edit.getDocumentChanges().get(0).getLeft().getTextDocument().getUri();
        tabs.stream().filter(tab -> tab.uri.equals(uri)).forEach(tab -> tab.apply(edit));
        yield Map.of("applied", true);
      }
      case "emendo/input" -> userReplies.isEmpty() ? Connection.NO_REPLY : userReplies.poll();
      case "emendo/pick" -> chosen(params.getAsJsonArray("items"), "label");
      case "window/showMessageRequest" -> {
        List<Integer> chosen = chosen(params.getAsJsonArray("actions"), "title");
        yield chosen == null ? null : params.getAsJsonArray("actions").get(chosen.get(0));
      }
      default -> null;
    };
  }

  private List<Integer> chosen(JsonArray items, String field) {
    String wanted = userReplies.poll();
    List<String> labels = strings(items.asList(), field);
    return wanted == null
        ? null
        : IntStream.range(0, labels.size())
            .filter(index -> Pattern.compile(wanted).matcher(labels.get(index)).find())
            .boxed()
            .toList();
  }

  static List<String> strings(List<? extends JsonElement> objects, String field) {
    return objects.stream().map(each -> each.getAsJsonObject().get(field).getAsString()).toList();
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
