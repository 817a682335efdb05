package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonNull;
import emendo.Emendo;
import emendo.text.Span;
import emendo.workspace.NotesFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The server leaves nothing behind, however its editor behaves. */
class LifeCycleTest {
  private static final String LONG_REFERENCE =
      IntStream.range(2, 10)
          .mapToObj(
              day ->
                  "On day "
                      + day
                      + " a farmer sold "
                      + 3 * day
                      + " green apples to a baker in the old town.")
          .collect(Collectors.joining(" "));

  @TempDir private Path folder;

  @Test
  void requestsOutOfTurnOrIncompleteGetTheProtocolsErrors() throws Exception {
    Map<String, Object> about = Map.of("textDocument", Map.of("uri", "untitled:1"));
    Map<String, Object> hello = Map.of("capabilities", Map.of());
    try (Connection server = new Connection(Client.process(), (method, params) -> null)) {
      new Tab(server, "untitled:1", "Too early.");
      assertThat(server.errorCode("textDocument/codeLens", about)).isEqualTo(-32002);
      assertThat(server.errorCode("shutdown", JsonNull.INSTANCE)).isEqualTo(-32002);
      server.request("initialize", hello);
      assertThat(server.errorCode("initialize", hello)).isEqualTo(-32600);
      assertThat(server.errorCode("textDocument/nothing", about)).isEqualTo(-32601);
      assertThat(server.errorCode("textDocument/hover", about)).isEqualTo(-32602);
      assertThat(server.errorCode("textDocument/codeAction", about)).isEqualTo(-32602);
      assertThat(server.errorCode("textDocument/codeLens", Map.of())).isEqualTo(-32602);
      assertThat(server.request("textDocument/codeLens", about).getAsJsonArray()).isEmpty();
      assertThat(server.received("textDocument/publishDiagnostics")).isEmpty();

      assertThat(server.request("shutdown", JsonNull.INSTANCE).isJsonNull()).isTrue();
      assertThat(server.errorCode("textDocument/codeLens", about)).isEqualTo(-32600);
      server.notify("exit", JsonNull.INSTANCE);
      assertThat(server.process.waitFor()).isZero();
    }
  }

  @Test
  void commandsKeepTheirOrderAndTheirSelectionsAndEndBeforeShutdown() throws Exception {
    try (Client editor = new Client(Client.FULL)) {
      Tab draft = draft(editor, "essay");
      editor.start("emendo.commentOnEssay", Map.of("uri", draft.uri));
      for (int i = 0; i < 20; i++) {
        editor.start("emendo.commentOnEssay", Map.of("uri", draft.uri, "value", "Comment " + i));
      }
      List<String> selected = List.of("brother", "dog", "airport");
      for (String words : selected) {
        editor.start(
            "emendo.note",
            Map.of(
                "uri", draft.uri, "type", "praise", "range", draft.selection(words), "value", ""));
        draft.edit(Span.at(0), "Hello there. ");
      }
      editor.server.start("shutdown", JsonNull.INSTANCE);
      editor.server.notify("exit", JsonNull.INSTANCE);
      assertThat(editor.server.process.waitFor()).isZero();
      assertThat(new NotesFile(folder.resolve("essay/a.emendo.json")).read().all())
          .extracting(note -> note.at() == null ? note.value() : note.at().text())
          .containsExactly("Comment 19", "brother", "dog", "airport");
    }
  }

  @Test
  void itGoesWhenThePipeClosesDuringInference() throws Exception {
    try (Client editor = new Client(Client.FULL)) {
      startLongInference(editor);
      editor.server.process.getOutputStream().close();
      assertGone(editor);
    }
  }

  @Test
  void correctionsComeDuringInferenceAndTheServerGoesWhenItsEditorDies() throws Exception {
    Process parent = Emendo.process(folder, "batch").start();
    try (Client editor =
        new Client(Client.process("--clientProcessId=" + parent.pid()), Client.FULL, "{}")) {
      Tab answer = startLongInference(editor);
      assertThat(draft(editor, "essay").marked()).isEqualTo(ServerFixture.MARKED);
      assertThat(lastState(editor, answer)).isEqualTo("working");
      parent.destroyForcibly();
      assertGone(editor);
    } finally {
      parent.destroyForcibly();
    }
  }

  @Test
  void twoHundredQuickChangesStartFewAnalyses() throws IOException {
    try (Client editor = new Client(Client.process(), Client.BARE, "{}")) {
      Tab draft = draft(editor, "essay");
      draft.lenses();
      for (int i = 0; i < 100; i++) {
        draft.append("x");
        draft.replace("x", "");
      }
      draft.replace("have", "has");
      assertThat(draft.marked()).isEqualTo(ServerFixture.MARKED.replace("[have|AGV]", "has"));
      assertThat(editor.server.log().lines().filter(line -> line.contains("Reviewing")))
          .hasSizeBetween(2, 10);
      assertThat(draft.published())
          .last()
          .extracting(PublishDiagnosticsParams::getVersion)
          .isEqualTo(202);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aHundredPairsLeaveNoWatcherThreadOrObjectAndNeverLoadPyTorch() throws IOException {
    try (Client editor = new Client(Client.FULL)) {
      Path process = Path.of("/proc", String.valueOf(editor.server.process.pid()));
      Tab first = draft(editor, "first");
      first.lenses();
      assertThat(lines(process.resolve("fdinfo"), "", "inotify wd:")).isPositive();
      assertThat(heap(editor)).contains("emendo.lsp.schedule.PairAnalysis\n");
      long threads = lines(process.resolve("task"), "comm", "emendo-");
      first.close();
      for (int i = 0; i < 100; i++) {
        Tab draft = draft(editor, "essay" + i);
        assertThat(draft.diagnostics()).hasSize(3);
        draft.close();
        assertThat(draft.diagnostics()).isEmpty();
      }
      assertThat(lines(process.resolve("task"), "comm", "emendo-")).isEqualTo(threads);
      editor.server.await(
          () -> assertThat(lines(process.resolve("fdinfo"), "", "inotify wd:")).isZero());
      assertThat(heap(editor))
          .doesNotContain(
              "emendo.lsp.schedule.PairAnalysis\n",
              "emendo.lsp.protocol.Buffer\n",
              "emendo.review.Mark\n",
              "CodeLens\n");
      assertThat(process.resolve("maps")).content().doesNotContain("libtorch");
    }
  }

  @Test
  void idleModelsAreFreedAndComeBack() throws IOException {
    try (Client editor = new Client(Client.process("-Demendo.idleSeconds=0"), Client.BARE, "{}")) {
      Files.writeString(folder.resolve("a.reference.md"), ServerFixture.REFERENCE);
      Tab answer =
          editor.open(
              folder.resolve("a.answer.md").toUri().toString(), "A woman is buying oranges.");
      int questions = answer.diagnostics().size();
      editor.server.await(
          () -> assertThat(editor.server.log()).contains("Freed the question models."));
      answer.replace("oranges", "oranges at a street market");
      assertThat(answer.messages())
          .hasSize(questions - 1)
          .allMatch(message -> message.endsWith("?"));
    }
  }

  private Tab draft(Client editor, String name) throws IOException {
    Path own = Files.createDirectory(folder.resolve(name));
    Files.writeString(own.resolve("a.revised.md"), ServerFixture.REVISED);
    return editor.open(Files.writeString(own.resolve("a.md"), ServerFixture.DRAFT));
  }

  /**
   * Returns when the first of a class's answers has a question, and the models work on the rest.
   */
  private Tab startLongInference(Client editor) throws IOException {
    Path reference = Files.writeString(folder.resolve("farm.reference.md"), LONG_REFERENCE);
    for (int student = 0; student < 200; student++) {
      Files.writeString(
          folder.resolve("farm.answer.s" + student + ".md"),
          "A man gave away " + student + " pears.");
    }
    Tab tab = editor.open(reference);
    editor.server.await(() -> assertThat(tab.published()).isNotEmpty());
    assertThat(lastState(editor, tab)).isEqualTo("working");
    return tab;
  }

  private static String lastState(Client editor, Tab tab) {
    return editor.server.received("emendo/status").stream()
        .filter(status -> status.get("uri").getAsString().equals(tab.uri))
        .map(status -> status.get("state").getAsString())
        .reduce("", (earlier, later) -> later);
  }

  /** Five seconds is the promise to editors, and far more than the server needs. */
  private static void assertGone(Client editor) throws InterruptedException {
    assertThat(editor.server.process.waitFor(5, TimeUnit.SECONDS)).isTrue();
    assertThat(editor.server.process.exitValue()).as(editor.server.log()).isEqualTo(1);
  }

  /** The classes of the objects that are alive. */
  private static String heap(Client editor) {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    return Emendo.run(
            new ProcessBuilder(
                jcmd.toString(), String.valueOf(editor.server.process.pid()), "GC.class_histogram"),
            "")
        .out();
  }

  /** How many lines start so, in the file of this name in each entry of a folder. */
  private static long lines(Path entries, String name, String start) {
    long count = 0;
    for (File entry : entries.toFile().listFiles()) {
      try {
        count +=
            Files.readAllLines(entry.toPath().resolve(name)).stream()
                .filter(line -> line.startsWith(start))
                .count();
      } catch (IOException gone) {
        continue;
      }
    }
    return count;
  }
}
