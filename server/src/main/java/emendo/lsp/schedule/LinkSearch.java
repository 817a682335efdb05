package emendo.lsp.schedule;

import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.result.Link;
import emendo.lsp.thread.Loop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Looks for pairs and watches their folders on a thread of its own, since a disk may be slow. One
 * search runs at a time, and all requests made during it share the next. Only the loop calls it.
 */
final class LinkSearch {
  private static final Logger LOG = LoggerFactory.getLogger(LinkSearch.class);

  /** What a search reads and tells. Each call is made on the loop. */
  interface Owner {
    /** A copy of the open documents. */
    Buffers buffers();

    /** A copy of the user's own pairs, by their subjects. */
    Map<DocumentId, Link> chosen();

    void found(Links links, Set<DocumentId> awaited);

    void fileChanged(Path path, boolean isFolder);
  }

  private record Request(
      Set<DocumentId> awaited, List<Runnable> afterwards, CompletableFuture<Boolean> ended) {}

  private final Loop loop;
  private final Owner owner;
  private final FolderWatcher watcher;
  private final Executor thread = Executors.newSingleThreadExecutor(Loop.daemons("emendo-folders"));
  private @Nullable Request running;
  private @Nullable Request next;

  LinkSearch(Loop loop, Owner owner) {
    this.loop = loop;
    this.owner = owner;
    watcher =
        new FolderWatcher(
            path -> {
              boolean isFolder = Files.isDirectory(path);
              loop.execute(() -> owner.fileChanged(path, isFolder));
            });
  }

  /** {@code awaited} are the documents whose pairs are unknown until this search ends. */
  void request(Collection<DocumentId> awaited, Runnable afterwards) {
    if (next == null) {
      next = new Request(new HashSet<>(), new ArrayList<>(), new CompletableFuture<>());
    }
    next.awaited.addAll(awaited);
    next.afterwards.add(afterwards);
    startNext();
  }

  /** The last search that a document waits for. It completes on the loop. */
  Optional<CompletableFuture<Boolean>> pending(DocumentId id) {
    return Stream.concat(Stream.ofNullable(next), Stream.ofNullable(running))
        .filter(request -> request.awaited.contains(id))
        .findFirst()
        .map(Request::ended);
  }

  /** Runs now or, during a search, when that has ended. */
  void afterRunning(Runnable work) {
    if (running == null) {
      work.run();
    } else {
      running.afterwards.add(work);
    }
  }

  private void startNext() {
    Request request = next;
    if (running == null && request != null) {
      running = request;
      next = null;
      Buffers buffers = owner.buffers();
      Map<DocumentId, Link> chosen = owner.chosen();
      thread.execute(
          () -> {
            Links links = search(buffers, chosen);
            loop.execute(() -> end(request, links));
          });
    }
  }

  private Links search(Buffers buffers, Map<DocumentId, Link> chosen) {
    try {
      Links links = Links.find(buffers, chosen);
      watcher.watch(links.folders());
      return links;
    } catch (RuntimeException | VirtualMachineError e) {
      LOG.error("The search for pairs failed.", e);
      return Links.failed(buffers, "Emendo failed: " + e);
    }
  }

  private void end(Request request, Links links) {
    running = null;
    try {
      owner.found(links, request.awaited);
      request.afterwards.forEach(Runnable::run);
    } finally {
      request.ended.complete(true);
      startNext();
    }
  }
}
