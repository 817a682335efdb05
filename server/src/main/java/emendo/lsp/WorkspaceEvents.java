package emendo.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import emendo.io.WriteFailedException;
import emendo.lsp.command.CommandRunner;
import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.EditorSettings;
import emendo.lsp.protocol.Markup;
import emendo.lsp.result.Link;
import emendo.lsp.schedule.ServerState;
import emendo.lsp.thread.Loop;
import emendo.text.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about settings, files and commands. */
final class WorkspaceEvents implements WorkspaceService {
  private final Loop loop;
  private final ServerState state;
  private final Editor editor;
  private final CommandRunner commands;
  private Path root = Path.of("").toAbsolutePath();

  WorkspaceEvents(Loop loop, ServerState state, Editor editor, CommandRunner commands) {
    this.loop = loop;
    this.state = state;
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
    loop.execute(() -> state.suggestions().setRoot(root));
    configure(params.getInitializationOptions());
    if (params.getInitializationOptions() instanceof JsonObject options
        && options.get("pairs") instanceof JsonArray pairs) {
      pairs.forEach(pair -> loop.execute(() -> state.pair(Link.chosen(Arguments.read(pair)))));
    }
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    configure(params == null ? null : params.getSettings());
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    for (FileEvent change : params.getChanges()) {
      Path path = DocumentId.of(change.getUri()).path();
      if (path != null) {
        boolean isFolder = Files.isDirectory(path);
        loop.execute(() -> state.fileChanged(path, isFolder));
      }
    }
  }

  /** It waits its turn, so that notes which are still being written move too. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A notification has no reply.
  public void didRenameFiles(RenameFilesParams params) {
    commands
        .queue()
        .submit(() -> params.getFiles().forEach(rename -> FileRenames.follow(rename, editor)))
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                editor.tell(MessageType.Error, explain(failure));
              }
            });
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {}

  @Override
  public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
    List<Object> sent = Objects.requireNonNullElse(params.getArguments(), List.of());
    return commands
        .submit(params.getCommand(), sent.isEmpty() ? null : sent.get(0))
        .exceptionally(
            failure -> {
              throw refusal(explain(failure));
            })
        .thenApply(done -> null);
  }

  private static String explain(Throwable failure) {
    Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
    return Markup.plain(
        cause instanceof BadInputException || cause instanceof WriteFailedException
            ? String.valueOf(cause.getMessage())
            : "The command failed: " + cause);
  }

  private RuntimeException refusal(String message) {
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
              loop.execute(() -> state.configure(settings));
            });
  }
}
