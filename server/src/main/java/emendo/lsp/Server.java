package emendo.lsp;

import emendo.lsp.command.CommandRunner;
import emendo.lsp.protocol.Abilities;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Editor;
import emendo.lsp.result.Link;
import emendo.lsp.schedule.Downloads;
import emendo.lsp.schedule.ReviewScheduler;
import emendo.lsp.schedule.ServerState;
import emendo.lsp.thread.CommandQueue;
import emendo.lsp.thread.Loop;
import emendo.lsp.view.Actions;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server: the protocol's life cycle, and the parts that do the work. */
public final class Server implements LanguageServer {
  /** How long commands may take to finish when the editor has gone, and when it said to stop. */
  private static final int SECONDS_WHEN_LEFT = 3;

  private static final int SECONDS_AFTER_SHUTDOWN = 30;

  private final CompletableFuture<EmendoClient> client = new CompletableFuture<>();
  private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
  private final Loop loop = new Loop();
  private final CommandQueue commands = new CommandQueue();
  private final Editor editor = new Editor(client::join, commands);
  private final ServerState state;
  private final DocumentService documents;
  private final WorkspaceEvents workspace;
  private volatile boolean shutDown;

  private Server() {
    Downloads downloads = new Downloads(editor, this::askAgain);
    ReviewScheduler scheduler = new ReviewScheduler(editor, loop, downloads);
    scheduler.warmUp();
    state = new ServerState(loop, scheduler, editor);
    documents = new DocumentService(loop, state, editor);
    workspace =
        new WorkspaceEvents(
            loop,
            state,
            editor,
            new CommandRunner(loop, state, commands, editor, downloads, scheduler.reviewer()));
  }

  /** Serves until the editor says to exit, closes the pipe or dies, and gives the exit status. */
  @SuppressWarnings("FutureReturnValueIgnored") // LSP4J logs why it stopped listening.
  public static int serve(InputStream in, OutputStream out, @Nullable Long editorProcess) {
    Server server = new Server();
    ExecutorService reader = Executors.newSingleThreadExecutor(Loop.daemons("emendo-reader"));
    Launcher<EmendoClient> launcher =
        new LSPLauncher.Builder<EmendoClient>()
            .setLocalService(new LifeCycle(server))
            .setRemoteInterface(EmendoClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(reader)
            .configureGson(json -> json.registerTypeAdapterFactory(new RememberedJson()))
            .create();
    server.client.complete(launcher.getRemoteProxy());
    if (editorProcess != null) {
      server.follow(editorProcess);
    }
    launcher.startListening();
    // The reader is free for this only when the pipe has closed.
    reader.execute(server::exit);
    return server.exitStatus.join();
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    editor.learn(Abilities.of(params.getCapabilities()));
    if (params.getProcessId() != null) {
      follow(params.getProcessId());
    }
    workspace.initialize(params);
    ServerCapabilities capabilities = new ServerCapabilities();
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    capabilities.setTextDocumentSync(sync);
    capabilities.setPositionEncoding(PositionEncodingKind.UTF16);
    capabilities.setHoverProvider(true);
    capabilities.setCodeActionProvider(new CodeActionOptions(Actions.KINDS));
    capabilities.setCodeLensProvider(new CodeLensOptions(false));
    capabilities.setExecuteCommandProvider(
        new ExecuteCommandOptions(
            Arrays.stream(Commands.values()).map(command -> command.id).toList()));
    WorkspaceServerCapabilities files = new WorkspaceServerCapabilities();
    files.setFileOperations(FileRenames.capabilities());
    capabilities.setWorkspace(files);
    return CompletableFuture.completedFuture(
        new InitializeResult(
            capabilities,
            new ServerInfo("emendo", Server.class.getPackage().getImplementationVersion())));
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public void cancelProgress(WorkDoneProgressCancelParams params) {}

  /** The reply waits for the commands before it, so a note that is being written is not lost. */
  @Override
  public CompletableFuture<@Nullable Object> shutdown() {
    shutDown = true;
    return commands.drained().thenApply(done -> null);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // It ends the server, however the wait ends.
  public void exit() {
    commands
        .drained()
        .orTimeout(shutDown ? SECONDS_AFTER_SHUTDOWN : SECONDS_WHEN_LEFT, TimeUnit.SECONDS)
        .whenComplete((drained, late) -> exitStatus.complete(shutDown ? 0 : 1));
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return workspace;
  }

  private void askAgain() {
    loop.execute(() -> state.redo(Link::asksQuestions));
  }

  /**
   * It polls, because {@link ProcessHandle#onExit} slows to one look in five seconds. An editor
   * that is out of sight from the start, as from inside a container, is not followed.
   */
  private void follow(long process) {
    ProcessHandle.of(process)
        .ifPresent(
            handle ->
                loop.everySecond(
                    () -> {
                      if (!handle.isAlive()) {
                        exit();
                      }
                    }));
  }
}
