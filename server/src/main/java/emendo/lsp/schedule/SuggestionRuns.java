package emendo.lsp.schedule;

import emendo.inference.UnavailableException;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Status;
import emendo.lsp.protocol.WorkProgress;
import emendo.lsp.result.Link;
import emendo.lsp.result.Suggested;
import emendo.lsp.schedule.SuggestionFinder.Snapshot;
import emendo.lsp.thread.Loop;
import emendo.lsp.thread.Timer;
import emendo.lsp.view.DocumentView;
import emendo.lsp.view.DraftCheckView;
import emendo.lsp.view.FirstPassView;
import emendo.lsp.view.Publisher;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Internal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps suggestions in step with the open documents that the user asked about. It lives on the
 * loop, and loads no source of suggestions until then.
 */
@Internal
public final class SuggestionRuns {
  private static final Logger LOG = LoggerFactory.getLogger(SuggestionRuns.class);
  private static final Duration PAUSE = Duration.ofMillis(250);

  private final Loop loop;
  private final ServerState state;
  private final Publisher publisher;
  private final WorkProgress progress;
  private final EncoderDownload download;
  private final Timer pause;
  private final Timer idle;
  private final Executor models =
      Executors.newSingleThreadExecutor(Loop.daemons("emendo-suggestions"));
  private final Executor lessons =
      Executors.newSingleThreadExecutor(Loop.daemons("emendo-lessons"));
  private final AtomicInteger generation = new AtomicInteger();
  private final Map<DocumentId, Suggested> results = new HashMap<>();

  /**
   * The drafts that a student is checking, each with the suggestions whose answers they asked for.
   */
  private final Map<DocumentId, Set<String>> checked = new HashMap<>();

  private final Set<DocumentId> upToDate = new HashSet<>();
  private Path root = Path.of("");
  private @Nullable SuggestionFinder finder;

  SuggestionRuns(Loop loop, Editor editor, ServerState state, Publisher publisher) {
    this.loop = loop;
    this.state = state;
    this.publisher = publisher;
    progress = new WorkProgress(editor);
    pause = new Timer(loop, this::start);
    idle = new Timer(loop, () -> models.execute(() -> finder().freeModels()));
    download = new EncoderDownload(editor, () -> loop.execute(this::outdate));
  }

  public void setRoot(Path workspace) {
    root = workspace;
  }

  /** A text, a file or a setting has changed. A correction in one essay bears on all the others. */
  public void outdate() {
    generation.incrementAndGet();
    upToDate.clear();
    pause.restart(PAUSE);
  }

  public void startChecking(DocumentId id) {
    download.forgetFailure();
    checked.putIfAbsent(id, new HashSet<>());
    show(id);
    outdate();
  }

  public void forget(DocumentId id) {
    checked.remove(id);
    results.remove(id);
    show(id);
    outdate();
  }

  public void showAnswer(DocumentId id, String finding) {
    Optional.ofNullable(checked.get(id)).ifPresent(asked -> asked.add(finding));
    show(id);
  }

  DocumentView addTo(DocumentView base, DocumentId id, Buffer buffer) {
    Suggested result = results.get(id);
    Set<String> asked = checked.get(id);
    if (asked != null && base.state() == Status.State.UNPAIRED) {
      return new DraftCheckView(base, buffer, result, Set.copyOf(asked));
    }
    return result == null || asked != null ? base : new FirstPassView(base, buffer, result);
  }

  public Snapshot snapshot() {
    return new Snapshot(state.buffers(), state.choices(), root);
  }

  /** What a revision shows, unless anything has changed since. */
  public Optional<Suggested.ForTutor> shownIn(DocumentId id) {
    return upToDate.contains(id) && results.get(id) instanceof Suggested.ForTutor shown
        ? Optional.of(shown)
        : Optional.empty();
  }

  /** The pair in which a document is the revision. */
  public Optional<Link> revisedIn(DocumentId id) {
    return state.reviewState(id).links().stream()
        .filter(link -> !link.asksQuestions() && link.partner().equals(id))
        .findFirst();
  }

  private synchronized SuggestionFinder finder() {
    if (finder == null) {
      finder = new SuggestionFinder(progress, download);
    }
    return finder;
  }

  /** Does work that needs the models, on their thread. Any thread may call this. */
  public <T> CompletableFuture<T> withModels(boolean slow, Function<SuggestionFinder, T> work) {
    return CompletableFuture.supplyAsync(
        () -> {
          idle.stop();
          if (slow) {
            progress.mention("Looking for mistakes");
          }
          try {
            return work.apply(finder());
          } finally {
            progress.finish();
            idle.restart(ReviewScheduler.IDLE);
          }
        },
        models);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Each run reports its own failure.
  private void start() {
    int begunAt = generation.get();
    Cancellation outdated = () -> generation.get() != begunAt;
    Snapshot now = snapshot();
    for (DocumentId id : now.buffers().ids()) {
      if (!state.reviewState(id).links().isEmpty()) {
        checked.remove(id);
      }
      Link link = revisedIn(id).orElse(null);
      if (link != null) {
        lessons.execute(
            () -> report(id, outdated, () -> findIn(link, now).map(Suggested.class::cast)));
      } else if (checked.containsKey(id)) {
        boolean first = !(results.get(id) instanceof Suggested.ForStudent);
        withModels(
            first,
            worker -> {
              if (first) {
                report(id, outdated, () -> Optional.of(worker.check(id, now, true, outdated)));
              }
              report(id, outdated, () -> Optional.of(worker.check(id, now, false, outdated)));
              return id;
            });
      } else {
        put(id, Optional.empty());
      }
    }
  }

  /** Nothing for a revision that has had no first pass. Any thread but the loop may call this. */
  public Optional<Suggested.ForTutor> findIn(Link link, Snapshot now) {
    return SuggestionFinder.wasAskedFor(link, now)
        ? Optional.of(finder().open(link, now))
        : Optional.empty();
  }

  private void report(DocumentId id, Cancellation outdated, Supplier<Optional<Suggested>> work) {
    Optional<Suggested> result;
    try {
      outdated.check();
      result = work.get();
    } catch (CancellationException stopped) {
      return;
    } catch (BadInputException | UnavailableException e) {
      result = Optional.of(new Suggested.Failed(String.valueOf(e.getMessage())));
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      LOG.error("Suggestions for {} failed.", id.name(), e);
      result = Optional.of(new Suggested.Failed("Emendo failed: " + e));
    }
    Optional<Suggested> found = result;
    loop.execute(
        () -> {
          if (!outdated.isCancelled()) {
            upToDate.add(id);
            put(id, found);
          }
        });
  }

  private void put(DocumentId id, Optional<Suggested> result) {
    Suggested before = result.isPresent() ? results.put(id, result.get()) : results.remove(id);
    if (!result.equals(Optional.ofNullable(before))) {
      show(id);
    }
  }

  private void show(DocumentId id) {
    state.view(id).ifPresent(publisher::publish);
  }
}
