package emendo.lsp.schedule;

import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.EditorSettings;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.User;
import emendo.lsp.result.Link;
import emendo.lsp.result.Outcome;
import emendo.lsp.result.ReviewState;
import emendo.lsp.thread.Loop;
import emendo.lsp.thread.Timer;
import emendo.lsp.view.DocumentView;
import emendo.lsp.view.DocumentViews;
import emendo.lsp.view.PreviewView;
import emendo.lsp.view.Publisher;
import emendo.review.Notes;
import emendo.text.Internal;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.NotesFile;
import emendo.workspace.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The open documents, their pairs and the analysis of each. Only the loop touches it, and it reads
 * no file.
 */
@Internal
public final class ServerState implements LinkSearch.Owner {
  /** Saving by replacing a file takes several steps, and only the last one counts. */
  private static final Duration DISK_SETTLES = Duration.ofMillis(60);

  /** Notes look orphaned in the middle of a rename, so a warning waits to see if it lasts. */
  private static final Duration WARNING_LASTS = Duration.ofSeconds(2);

  /** A student who pauses within a word should not be asked about it. */
  private static final int QUESTIONS_PATIENCE = 3;

  private final Loop loop;
  private final ReviewScheduler scheduler;
  private final Publisher publisher;
  private final Buffers buffers = new Buffers();
  private final Map<DocumentId, Link> chosen = new LinkedHashMap<>();
  private final Map<Link, PairAnalysis> analyses = new HashMap<>();
  private final Map<DocumentId, Notes> unsavedNotes = new HashMap<>();
  private final Set<Path> changedFiles = new HashSet<>();
  private final LinkSearch search;
  private final SuggestionRuns suggestions;
  private final Timer warning;
  private final Timer diskSettled;
  private boolean hasMarked;
  private Links links = Links.NONE;
  private @Nullable DocumentId lastEdited;
  private EditorSettings settings = EditorSettings.DEFAULT;

  public ServerState(Loop loop, ReviewScheduler scheduler, Editor editor) {
    this.loop = loop;
    this.scheduler = scheduler;
    publisher = new Publisher(editor);
    suggestions = new SuggestionRuns(loop, editor, this, publisher);
    search = new LinkSearch(loop, this);
    warning = new Timer(loop, () -> links.warnings().forEach(publisher::warnOnce));
    diskSettled = new Timer(loop, this::readDisk);
  }

  public void configure(EditorSettings changed) {
    settings = changed;
    redo(link -> true);
  }

  public void open(DocumentId id, Buffer buffer) {
    if (id.holdsProse()) {
      buffers.put(id, buffer);
      search.request(Set.of(id), () -> {});
      redo(link -> link.holds(id));
    }
  }

  public void change(DocumentId id, UnaryOperator<Buffer> edit) {
    buffers
        .get(id)
        .ifPresent(
            buffer -> {
              buffers.put(id, edit.apply(buffer));
              lastEdited = id;
              suggestions.outdate();
              analyses.forEach(
                  (link, analysis) -> {
                    if (link.holds(id)) {
                      analysis.redo(
                          settings
                              .debounce()
                              .multipliedBy(link.asksQuestions() ? QUESTIONS_PATIENCE : 1));
                    }
                  });
            });
  }

  public void close(DocumentId id) {
    buffers
        .remove(id)
        .ifPresent(
            buffer -> {
              publisher.clear(buffer.uri());
              unsavedNotes.remove(id);
              suggestions.forget(id);
              search.request(links.around(id), () -> redo(link -> link.holds(id)));
              found(links, Set.of());
            });
  }

  public void pair(Link link) {
    chosen.put(link.subject(), link);
    Set<DocumentId> awaited = new HashSet<>(links.around(link.subject()));
    awaited.add(link.partner());
    search.request(awaited, () -> {});
  }

  public void unpair(DocumentId id) {
    chosen.values().removeIf(link -> link.holds(id));
    search.request(links.around(id), () -> {});
  }

  /** A search starts to watch a folder before its result says that the folder matters. */
  @Override
  public void fileChanged(Path path, boolean isFolder) {
    search.afterRunning(
        () -> {
          if (matters(path, isFolder)) {
            changedFiles.add(path);
            diskSettled.restart(DISK_SETTLES);
          }
        });
  }

  private boolean matters(Path path, boolean isFolder) {
    boolean mayBePaired =
        links.folders().stream().anyMatch(folder -> folder.equals(path.getParent()))
            && (FileName.of(path).isPresent() || NotesFile.isOne(path) || isFolder);
    return mayBePaired
        || path.endsWith(Project.FILE_NAME)
        || links.folders().stream().anyMatch(folder -> folder.startsWith(path))
        || chosen.values().stream().anyMatch(link -> link.holds(DocumentId.of(path)));
  }

  /** The notes of a pair live here for as long as their document is unsaved. */
  public Notes unsavedNotes(Link link) {
    return unsavedNotes.getOrDefault(link.notesOwner(), Notes.NONE);
  }

  public void updateUnsavedNotes(Link link, UnaryOperator<Notes> change) {
    unsavedNotes.put(link.notesOwner(), change.apply(unsavedNotes(link)));
  }

  public void redo(Predicate<Link> which) {
    suggestions.outdate();
    analyses.forEach(
        (link, analysis) -> {
          if (which.test(link)) {
            analysis.redo(Duration.ZERO);
          }
        });
  }

  public void retry() {
    search.request(buffers.ids(), () -> redo(link -> true));
  }

  public SuggestionRuns suggestions() {
    return suggestions;
  }

  public Choices choices() {
    return settings.choices();
  }

  public User user() {
    return settings.user() == User.UNKNOWN && hasMarked ? User.TUTOR : settings.user();
  }

  /** Whoever starts a revision is a tutor, unless the editor says otherwise. */
  public void noteTutor() {
    hasMarked = true;
    redo(link -> true);
  }

  @Override
  public Buffers buffers() {
    return buffers.copy();
  }

  @Override
  public Map<DocumentId, Link> chosen() {
    return new LinkedHashMap<>(chosen);
  }

  /** What an open document shows now. */
  public Optional<DocumentView> view(DocumentId id) {
    return buffers
        .get(id)
        .map(
            buffer -> {
              DocumentView view =
                  suggestions.addTo(
                      DocumentViews.of(id, buffer, reviewState(id), buffers(), user()), id, buffer);
              return preview(id)
                  .<DocumentView>map(
                      preview ->
                          new PreviewView(
                              view, new ShownText(buffer, preview.partner().prose()), preview))
                  .orElse(view);
            });
  }

  /** The questions that an open reference's points will get, as far as they are written. */
  public Optional<Outcome.OfAnswer> preview(DocumentId id) {
    return Optional.ofNullable(analyses.get(Link.preview(id)))
        .flatMap(PairAnalysis::outcome)
        .filter(Outcome.OfAnswer.class::isInstance)
        .map(Outcome.OfAnswer.class::cast);
  }

  private boolean isReference(DocumentId id) {
    return links.of(id).isEmpty()
        ? Optional.ofNullable(id.path())
            .flatMap(FileName::of)
            .filter(name -> name.role() == FileName.Role.REFERENCE)
            .isPresent()
        : links.of(id).stream().allMatch(link -> link.asksQuestions() && link.partner().equals(id));
  }

  public ReviewState reviewState(DocumentId id) {
    List<PairAnalysis> own = analysesOf(id);
    return new ReviewState(
        links.of(id),
        Stream.concat(
                Stream.ofNullable(links.problems().get(id)).map(Outcome.Held::failure),
                own.stream().flatMap(analysis -> analysis.outcome().stream()))
            .toList(),
        search.pending(id).isEmpty() && own.stream().allMatch(PairAnalysis::isSettled));
  }

  /** Completes on the loop when a document's pairs are known. */
  public CompletableFuture<ReviewState> whenLinked(DocumentId id) {
    return search
        .pending(id)
        .map(pending -> pending.thenCompose(ended -> whenLinked(id)))
        .orElseGet(() -> CompletableFuture.completedFuture(reviewState(id)));
  }

  /** Completes on the loop when every review that a document shows has caught up with its texts. */
  public CompletableFuture<ReviewState> whenSettled(DocumentId id) {
    return whenLinked(id)
        .thenCompose(
            reviewState ->
                analysesOf(id).stream()
                    .filter(analysis -> !analysis.isSettled())
                    .findFirst()
                    .map(analysis -> analysis.whenSettled().thenCompose(ended -> whenSettled(id)))
                    .orElseGet(() -> CompletableFuture.completedFuture(reviewState)));
  }

  private List<PairAnalysis> analysesOf(DocumentId id) {
    return links.of(id).stream().flatMap(link -> Stream.ofNullable(analyses.get(link))).toList();
  }

  private void readDisk() {
    List<Path> changed = List.copyOf(changedFiles);
    changedFiles.clear();
    search.request(
        Set.of(), () -> redo(link -> changed.stream().anyMatch(path -> reads(link, path))));
  }

  private boolean reads(Link link, Path changed) {
    Path owner = link.notesOwner().path();
    return changed.endsWith(Project.FILE_NAME)
        || (owner != null
            && (NotesFile.isOne(changed)
                ? Objects.equals(owner.getParent(), changed.getParent())
                : owner.startsWith(changed) && !owner.equals(changed)))
        || Stream.of(link.subject(), link.partner())
            .filter(id -> !buffers.isOpen(id))
            .flatMap(id -> Stream.ofNullable(id.path()))
            .anyMatch(file -> file.startsWith(changed));
  }

  @Override
  public void found(Links found, Set<DocumentId> awaited) {
    Links before = links;
    links = found.among(buffers);
    suggestions.outdate();
    if (!links.warnings().equals(before.warnings())) {
      warning.restart(WARNING_LASTS);
    }
    Set<Link> wanted = new LinkedHashSet<>(links.all());
    buffers.ids().stream().filter(this::isReference).map(Link::preview).forEach(wanted::add);
    for (Link link : List.copyOf(analyses.keySet())) {
      if (!wanted.contains(link)) {
        Objects.requireNonNull(analyses.remove(link)).close();
      }
    }
    for (Link link : wanted) {
      if (!analyses.containsKey(link)) {
        PairAnalysis analysis =
            new PairAnalysis(link, scheduler.reviewer().open(), loop, this::start, this::publish);
        analyses.put(link, analysis);
        analysis.redo(Duration.ZERO);
      }
    }
    for (DocumentId id : buffers.ids()) {
      if (awaited.contains(id)
          || !links.of(id).equals(before.of(id))
          || !Objects.equals(links.problems().get(id), before.problems().get(id))) {
        // A document that waits for the next search would look unpaired until then.
        view(id).filter(view -> search.pending(id).isEmpty()).ifPresent(publisher::publish);
      }
    }
  }

  private void start(PairAnalysis.Run run) {
    Link link = run.link();
    if (link.asksQuestions() && !link.isPreview()) {
      view(link.subject()).ifPresent(publisher::publishStatus);
    }
    scheduler.start(
        new ReviewScheduler.Job(
            run,
            buffers.source(link.subject()).orElseThrow(),
            buffers.source(link.partner()).orElseThrow(),
            settings.choices(),
            unsavedNotes(link),
            buffers.isOpen(link.subject())));
  }

  /** The document that the user is typing in comes first. */
  private void publish(Link link) {
    List<DocumentId> both = Arrays.asList(link.subject(), link.partner());
    if (link.partner().equals(lastEdited)) {
      Collections.reverse(both);
    }
    both.stream().distinct().forEach(id -> view(id).ifPresent(publisher::publish));
  }
}
