package emendo.lsp.schedule;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import emendo.lsp.thread.Loop;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches folders itself, because many editors report no change to a file that is closed. */
final class FolderWatcher {
  private static final Logger LOG = LoggerFactory.getLogger(FolderWatcher.class);

  private final Consumer<Path> listener;
  private final Map<Path, WatchKey> keys = new HashMap<>();
  private final @Nullable FolderPoller poller;
  private @Nullable WatchService service;

  /**
   * The listener hears, on another thread, of a file that changed or a folder in which any may
   * have.
   */
  FolderWatcher(Consumer<Path> listener) {
    this.listener = listener;
    // Windows lets nobody rename a folder while one inside it is watched.
    poller = System.getProperty("os.name").startsWith("Windows") ? polling(listener) : null;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the process ends.
  private static FolderPoller polling(Consumer<Path> listener) {
    FolderPoller poller = new FolderPoller(listener);
    Executors.newSingleThreadScheduledExecutor(Loop.daemons("emendo-watcher"))
        .scheduleWithFixedDelay(poller::poll, 1, 1, TimeUnit.SECONDS);
    return poller;
  }

  /**
   * Watches these folders, and those above them in which the user could make or rename one, or save
   * a project file.
   */
  void watch(Set<Path> folders) {
    Set<Path> wanted =
        folders.stream()
            .flatMap(
                folder ->
                    Stream.iterate(folder, Objects::nonNull, Path::getParent)
                        .filter(Files::isDirectory)
                        .filter(each -> each.equals(folder) || Files.isWritable(each)))
            .collect(Collectors.toSet());
    if (poller != null) {
      poller.watch(wanted);
      return;
    }
    keys.forEach(
        (folder, key) -> {
          if (!wanted.contains(folder)) {
            key.cancel();
          }
        });
    keys.clear();
    for (Path folder : wanted) {
      try {
        keys.put(folder, folder.register(service(), ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY));
      } catch (IOException e) {
        LOG.warn("Changes to closed files in {} will go unnoticed: {}", folder, e.toString());
      }
    }
  }

  private WatchService service() throws IOException {
    if (service == null) {
      WatchService started = FileSystems.getDefault().newWatchService();
      Loop.daemons("emendo-watcher").newThread(() -> listen(started)).start();
      service = started;
    }
    return service;
  }

  private void listen(WatchService events) {
    try {
      while (true) {
        WatchKey key = events.take();
        Path folder = (Path) key.watchable();
        for (WatchEvent<?> event : key.pollEvents()) {
          listener.accept(event.context() instanceof Path name ? folder.resolve(name) : folder);
        }
        if (!key.reset()) {
          listener.accept(folder);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
