package emendo.lsp;

import emendo.review.Notes;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.NotesFile;
import emendo.workspace.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open documents, their pairs and the analysis of each. Only the loop touches it. */
final class Desk {
  /** Saving by replacing a file takes several steps, and only the last one counts. */
  private static final Duration DISK_SETTLES = Duration.ofMillis(60);

  /** A student who pauses within a word should not be asked about it. */
  private static final int QUESTIONS_PATIENCE = 3;

  private final Loop loop;
  private final Analyst analyst;
  private final Publisher publisher;
  private final Buffers buffers = new Buffers();
  private final Map<DocumentId, Link> chosen = new LinkedHashMap<>();
  private final Map<Link, Analysis> analyses = new HashMap<>();
  private final Map<DocumentId, Notes> unsavedNotes = new HashMap<>();
  private final Set<Path> changedFiles = new HashSet<>();
  private final FolderWatcher watcher;
  private final Timer diskSettled;
  private boolean hasMarked;
  private Links links = Links.NONE;
  private @Nullable DocumentId lastEdited;
  private EditorSettings settings = EditorSettings.DEFAULT;

  Desk(Loop loop, Analyst analyst, Publisher publisher) {
    this.loop = loop;
    this.analyst = analyst;
    this.publisher = publisher;
    watcher = new FolderWatcher(path -> loop.execute(() -> fileChanged(path)));
    diskSettled = new Timer(loop, this::readDisk);
  }

  void configure(EditorSettings changed) {
    settings = changed;
    redo(link -> true);
  }

  void open(DocumentId id, Buffer buffer) {
    if (id.holdsProse()) {
      buffers.put(id, buffer);
      relink(Set.of(id));
      redo(link -> link.holds(id));
    }
  }

  void change(DocumentId id, UnaryOperator<Buffer> edit) {
    buffers
        .get(id)
        .ifPresent(
            buffer -> {
              buffers.put(id, edit.apply(buffer));
              lastEdited = id;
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

  void close(DocumentId id) {
    buffers
        .remove(id)
        .ifPresent(
            buffer -> {
              publisher.clear(buffer.uri());
              unsavedNotes.remove(id);
              relink(Set.of());
              redo(link -> link.holds(id));
            });
  }

  void pair(Link link) {
    chosen.put(link.subject(), link);
    relink(Set.of());
  }

  void unpair(DocumentId id) {
    chosen.values().removeIf(link -> link.holds(id));
    relink(Set.of());
  }

  void fileChanged(Path path) {
    String name = String.valueOf(path.getFileName());
    boolean mayBePaired =
        links.folders().stream().anyMatch(folder -> folder.equals(path.getParent()))
            && (FileName.of(path).isPresent()
                || name.endsWith(NotesFile.SUFFIX)
                || Files.isDirectory(path));
    if (mayBePaired
        || name.equals(Project.FILE_NAME)
        || links.folders().stream().anyMatch(folder -> folder.startsWith(path))
        || chosen.values().stream().anyMatch(link -> link.holds(DocumentId.of(path)))) {
      changedFiles.add(path);
      diskSettled.restart(DISK_SETTLES);
    }
  }

  /** Changes the notes of a pair, which live here for as long as their document is unsaved. */
  void updateNotes(Link link, UnaryOperator<Notes> change) {
    link.notesFile()
        .ifPresentOrElse(
            file -> file.update(change),
            () -> unsavedNotes.put(link.notesOwner(), change.apply(unsavedNotes(link))));
    redo(other -> other.notesOwner().equals(link.notesOwner()));
  }

  Notes unsavedNotes(Link link) {
    return unsavedNotes.getOrDefault(link.notesOwner(), Notes.NONE);
  }

  void redo(Predicate<Link> which) {
    analyses.forEach(
        (link, analysis) -> {
          if (which.test(link)) {
            analysis.redo(Duration.ZERO);
          }
        });
  }

  void retry() {
    relink(Set.of());
    redo(link -> true);
  }

  boolean hidesPartner(Link link) {
    Choices project =
        Optional.ofNullable(link.subject().path())
            .map(Project::of)
            .map(Project::choices)
            .orElse(Choices.NONE);
    return link.hidesPartner(project.over(settings.choices()).toSettings(), user());
  }

  User user() {
    return settings.user() == User.UNKNOWN && hasMarked ? User.TUTOR : settings.user();
  }

  /** Whoever starts a revision is a tutor, unless the editor says otherwise. */
  void noteTutor() {
    hasMarked = true;
    redo(link -> true);
  }

  Buffers buffers() {
    return buffers;
  }

  /** What an open document shows now. */
  Optional<View> view(DocumentId id) {
    return buffers.get(id).map(buffer -> Views.of(id, buffer, standing(id), buffers, user()));
  }

  Standing standing(DocumentId id) {
    List<Analysis> own = analysesOf(id);
    return new Standing(
        links.of(id),
        Stream.concat(
                Stream.ofNullable(links.problems().get(id)).map(Outcome.Held::failure),
                own.stream().flatMap(analysis -> analysis.outcome().stream()))
            .toList(),
        own.stream().allMatch(Analysis::isSettled));
  }

  /** Goes on when every review that a document shows has caught up with its texts. */
  void whenSettled(DocumentId id, Runnable then) {
    analysesOf(id).stream()
        .filter(analysis -> !analysis.isSettled())
        .findFirst()
        .ifPresentOrElse(analysis -> analysis.whenSettled(() -> whenSettled(id, then)), then);
  }

  private List<Analysis> analysesOf(DocumentId id) {
    return links.of(id).stream().flatMap(link -> Stream.ofNullable(analyses.get(link))).toList();
  }

  private void readDisk() {
    relink(Set.of());
    redo(link -> changedFiles.stream().anyMatch(path -> reads(link, path)));
    changedFiles.clear();
  }

  private boolean reads(Link link, Path changed) {
    Stream<Path> closedTexts =
        Stream.of(link.subject(), link.partner())
            .filter(id -> !buffers.isOpen(id))
            .flatMap(id -> Stream.ofNullable(id.path()));
    return changed.endsWith(Project.FILE_NAME)
        || Stream.concat(closedTexts, link.notesFile().map(NotesFile::path).stream())
            .anyMatch(file -> file.startsWith(changed));
  }

  private void relink(Set<DocumentId> opened) {
    Links before = links;
    links = Links.find(buffers, chosen);
    watcher.watch(links.folders());
    for (Link link : before.all()) {
      if (!links.all().contains(link)) {
        Objects.requireNonNull(analyses.remove(link)).close();
      }
    }
    for (Link link : links.all()) {
      if (!analyses.containsKey(link)) {
        Analysis analysis =
            new Analysis(link, analyst.reviewer().open(), loop, this::start, this::publish);
        analyses.put(link, analysis);
        analysis.redo(Duration.ZERO);
      }
    }
    for (DocumentId id : buffers.ids()) {
      if (opened.contains(id)
          || !links.of(id).equals(before.of(id))
          || !Objects.equals(links.problems().get(id), before.problems().get(id))) {
        view(id).ifPresent(publisher::publish);
      }
    }
  }

  private void start(Analysis.Run run) {
    Link link = run.link();
    if (link.asksQuestions()) {
      view(link.subject()).ifPresent(publisher::publishStatus);
    }
    analyst.start(
        new Analyst.Job(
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
    both.forEach(id -> view(id).ifPresent(publisher::publish));
  }
}
