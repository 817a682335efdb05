package emendo.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import emendo.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about settings, files and commands. */
final class WorkspaceEvents implements WorkspaceService {
  private final Loop loop;
  private final Desk desk;
  private final Editor editor;
  private final CommandRunner commands;
  private final Executor dialogues = Executors.newCachedThreadPool(Loop.daemons("emendo-command"));
  private Path root = Path.of("").toAbsolutePath();

  WorkspaceEvents(Loop loop, Desk desk, Editor editor, CommandRunner commands) {
    this.loop = loop;
    this.desk = desk;
    this.editor = editor;
    this.commands = commands;
  }

  void initialize(InitializeParams params) {
    Stream.ofNullable(params.getWorkspaceFolders())
        .flatMap(List::stream)
        .flatMap(folder -> Stream.ofNullable(folder.getUri()))
        .findFirst()
        .map(uri -> DocumentId.of(uri).path())
        .ifPresent(folder -> root = folder);
    configure(params.getInitializationOptions());
    if (params.getInitializationOptions() instanceof JsonObject options
        && options.get("pairs") instanceof JsonArray pairs) {
      pairs.forEach(pair -> loop.execute(() -> desk.pair(Link.chosen(Arguments.read(pair)))));
    }
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    configure(params == null ? null : params.getSettings());
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    loop.execute(
        () ->
            params.getChanges().stream()
                .flatMap(change -> Stream.ofNullable(DocumentId.of(change.getUri()).path()))
                .forEach(desk::fileChanged));
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {}

  /** A command may wait for the user, so it has a thread of its own. */
  @Override
  public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
    List<Object> sent = Objects.requireNonNullElse(params.getArguments(), List.of());
    return CompletableFuture.runAsync(
            () ->
                commands.run(
                    Commands.withId(params.getCommand()),
                    Arguments.read(sent.isEmpty() ? null : sent.get(0))),
            dialogues)
        .exceptionally(
            failure -> {
              throw refusal(Objects.requireNonNullElse(failure.getCause(), failure));
            })
        .thenApply(done -> null);
  }

  private RuntimeException refusal(Throwable cause) {
    String message =
        Markup.plain(
            cause instanceof BadInputException
                ? String.valueOf(cause.getMessage())
                : "The command failed: " + cause);
    // Some editors keep a failed request to their log.
    if (!editor.abilities().status()) {
      editor.tell(MessageType.Error, message);
    }
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, message, null));
  }

  private void configure(@Nullable Object sent) {
    EditorSettings.read(sent, root)
        .ifPresent(
            settings -> {
              settings.mistakes().forEach(mistake -> editor.tell(MessageType.Warning, mistake));
              loop.execute(() -> desk.configure(settings));
            });
  }
}
