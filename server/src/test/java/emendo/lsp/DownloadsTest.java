package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.inference.Checkpoints;
import emendo.inference.StandInHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The question models are missing, and the hub is a stand-in. */
class DownloadsTest {
  private static final String MODELS =
      """
      {"models": {"download": "%1$s", "generator": "%2$s", "answerer": "%2$s", "entailer": "%2$s", "embedder": "%2$s"}}
      """;

  @TempDir private Path folder;
  private StandInHub hub;

  @BeforeEach
  void startHub() throws IOException {
    hub = new StandInHub();
  }

  @AfterEach
  void stopHub() {
    hub.close();
  }

  @Test
  void aFailedDownloadIsShownCorrectionsGoOnAndARetryFetches() throws IOException {
    hub.plan(Collections.nCopies(20, StandInHub.status(404)).toArray(StandInHub.Reply[]::new));
    try (Client editor = start("auto")) {
      Tab answer = answer(editor);
      assertThat(answer.diagnostics())
          .extracting(Diagnostic::getSeverity)
          .containsExactly(DiagnosticSeverity.Error);
      assertThat(answer.messages().get(0)).contains("was not checked", StandInHub.NAME);
      assertThat(editor.messages()).hasSize(1);
      Files.writeString(folder.resolve("b.revised.md"), ServerFixture.REVISED);
      assertThat(
              editor.open(Files.writeString(folder.resolve("b.md"), ServerFixture.DRAFT)).marked())
          .isEqualTo(ServerFixture.MARKED);

      hub.plan();
      answer.choose("woman", "Try again");
      editor.server.await(() -> assertThat(weights()).exists());
      editor.server.await(
          () ->
              assertThat(editor.server.received("$/progress").toString())
                  .contains("begin", "Downloading the question models (1 MB): 100%", "\"end\""));
      // The stand-in's files are no model, which is again a failure and no clean text.
      assertThat(answer.messages())
          .singleElement()
          .asString()
          .contains("was not checked", StandInHub.NAME);
    }
  }

  @Test
  void itAsksFirstWhereTheSettingsSaySo() throws IOException {
    try (Client editor = start("ask")) {
      editor.willReply("Not now");
      Tab answer = answer(editor);
      assertThat(answer.status().get("state").getAsString()).isEqualTo("needsModels");
      assertThat(editor.server.received("window/showMessageRequest")).hasSize(1);
      assertThat(hub.requests).isEmpty();
      answer.choose("woman", "Download the question models");
      editor.server.await(() -> assertThat(weights()).exists());
    }
  }

  @Test
  void itNeverDownloadsWhereTheSettingsSaySo() throws IOException {
    try (Client editor = start("never")) {
      assertThat(answer(editor).messages())
          .singleElement()
          .asString()
          .contains("emendo models pull");
      assertThat(hub.requests).isEmpty();
    }
  }

  @Test
  void closedItemsNeedNoDownload() throws IOException {
    try (Client editor = start("auto")) {
      editor.open(Files.writeString(folder.resolve("a.reference.md"), "1. T\n2. NG\n"));
      Tab answer =
          editor.open(Files.writeString(folder.resolve("a.answer.md"), "1. true\n2. maybe\n"));
      assertThat(answer.summary()).startsWith("1 of 2 points");
      assertThat(hub.requests).isEmpty();
    }
  }

  @Test
  void theSmallModelsAskWhenTheLargerOnesAreRefusedOrFail() throws IOException {
    Checkpoints.linkSmallModels(folder.resolve("cache/models"));
    for (String reply : List.of("Not now", "Download")) {
      assertThat(hub.requests).isEmpty();
      try (Client editor =
          new Client(
              hub.serve(Client.process(), folder.resolve("cache")),
              Client.FULL,
              "{\"models\": {\"download\": \"ask\"}}")) {
        editor.willReply(reply);
        Tab answer = answer(editor);

        assertThat(answer.status().get("state").getAsString()).isEqualTo("ready");
        assertThat(answer.messages()).anyMatch(message -> message.contains("?"));
        assertThat(editor.server.received("window/showMessageRequest").toString())
            .contains("Larger language models");
        if (reply.equals("Download")) {
          editor.server.await(
              () -> assertThat(editor.messages().toString()).contains("smaller models stay"));
        }
      }
    }
  }

  private Client start(String download) throws IOException {
    return new Client(
        hub.serve(Client.process(), folder.resolve("cache")),
        Client.FULL,
        MODELS.formatted(download, StandInHub.NAME));
  }

  private Tab answer(Client editor) throws IOException {
    Files.writeString(folder.resolve("a.reference.md"), ServerFixture.REFERENCE);
    return editor.open(Files.writeString(folder.resolve("a.answer.md"), "A woman is shopping."));
  }

  private Path weights() {
    return folder.resolve("cache/models").resolve(StandInHub.NAME).resolve("model.safetensors");
  }
}
