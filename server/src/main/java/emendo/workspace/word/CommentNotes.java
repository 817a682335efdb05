package emendo.workspace.word;

import emendo.review.Anchor;
import emendo.review.Counterparts;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the comments in a pair's Word files into the tutor's notes. */
public final class CommentNotes {
  /** A comment on more words than this is about the passage, and not about a correction in it. */
  private static final int MOST_WORDS_ON_A_CORRECTION = 8;

  private final String draft;
  private final String revision;

  /** By type and place, so that a comment and its replies make one note. */
  private final Map<Note, String> texts = new LinkedHashMap<>();

  private @Nullable Counterparts inDraft;

  private CommentNotes(String draft, String revision) {
    this.draft = draft;
    this.revision = revision;
  }

  public static Notes of(Prose draft, Prose revision) {
    CommentNotes notes = new CommentNotes(draft.text(), revision.text());
    Map<List<String>, Comment> inRevision = new LinkedHashMap<>();
    commentsOf(revision).forEach(comment -> inRevision.put(identity(comment), comment));
    for (Comment comment : commentsOf(draft)) {
      Comment twin = inRevision.get(identity(comment));
      if (twin == null || holdsWords(comment.span(), notes.draft)) {
        inRevision.remove(identity(comment));
        notes.addInDraft(comment.text(), comment.span());
      }
    }
    inRevision.values().forEach(comment -> notes.addInRevision(comment.text(), comment.span()));
    return notes.notes();
  }

  /** Those of the comments that the draft's own file does not hold. */
  public static Notes ofRevisionAlone(Prose draft, Prose revision) {
    CommentNotes notes = new CommentNotes(draft.text(), revision.text());
    List<List<String>> held = commentsOf(draft).stream().map(CommentNotes::identity).toList();
    commentsOf(revision).stream()
        .filter(comment -> !held.contains(identity(comment)))
        .forEach(comment -> notes.addInRevision(comment.text(), comment.span()));
    return notes.notes();
  }

  /**
   * Highlighted words that were not corrected are marked. Of two files, what the first has
   * highlighted is the student's own doing.
   */
  @Internal
  public static Notes ofHighlights(Prose draft, Prose revision, boolean inOneFile) {
    CommentNotes notes = new CommentNotes(draft.text(), revision.text());
    List<Span> students = inOneFile ? List.of() : highlightsOf(draft);
    for (Span words : highlightsOf(revision)) {
      notes
          .unchanged(words)
          .filter(at -> students.stream().noneMatch(at::overlaps))
          .ifPresent(at -> notes.add(Note.Type.MARK, Anchor.at(notes.draft, at), ""));
    }
    return notes.notes();
  }

  private static List<Span> highlightsOf(Prose prose) {
    return prose instanceof WordProse word ? word.highlights() : List.of();
  }

  private static List<Comment> commentsOf(Prose prose) {
    return prose instanceof WordProse word
        ? word.comments().stream().filter(comment -> !comment.text().isEmpty()).toList()
        : List.of();
  }

  private static List<String> identity(Comment comment) {
    return List.of(comment.id(), comment.text());
  }

  private static boolean holdsWords(@Nullable Span span, String text) {
    return span != null && !span.of(text).isBlank();
  }

  private void addInDraft(String text, @Nullable Span span) {
    Optional<Span> words = words(span, draft);
    boolean onPassage = words.filter(at -> isPassage(at.of(draft))).isPresent();
    add(
        onPassage ? Note.Type.COMMENT_ON_PASSAGE : Note.Type.COMMENT,
        words.map(at -> Anchor.at(draft, at)).orElse(null),
        text);
  }

  private void addInRevision(String text, @Nullable Span span) {
    Optional<Span> words = words(span, revision);
    Optional<Span> unchanged = words.flatMap(this::unchanged);
    if (words.isPresent() && unchanged.isEmpty()) {
      add(Note.Type.COMMENT_IN_REVISION, Anchor.at(revision, words.get()), text);
    } else {
      addInDraft(text, unchanged.orElse(null));
    }
  }

  /** Where the draft has these words of the revision; a passage may have been corrected. */
  private Optional<Span> unchanged(Span words) {
    String noted = words.of(revision).strip();
    return inDraft().of(words).filter(at -> isPassage(noted) || at.of(draft).contains(noted));
  }

  private static boolean isPassage(String words) {
    return Tokenizer.words(words).size() > MOST_WORDS_ON_A_CORRECTION;
  }

  /** A comment that was made at the cursor is about the word before it. */
  private static Optional<Span> words(@Nullable Span span, String text) {
    if (span == null || holdsWords(span, text)) {
      return Optional.ofNullable(span);
    }
    int end = Math.max(1, text.substring(0, span.start()).stripTrailing().length());
    return text.isEmpty() ? Optional.empty() : Optional.of(new Span(end - 1, end));
  }

  private void add(Note.Type type, @Nullable Anchor at, String text) {
    texts.merge(
        Note.of(type, at, ""),
        text,
        (first, reply) -> first.replaceFirst("(?<=\\p{L})$", ".") + " " + reply);
  }

  private Notes notes() {
    return new Notes(
        texts.entrySet().stream().map(note -> note.getKey().withValue(note.getValue())).toList());
  }

  private Counterparts inDraft() {
    if (inDraft == null) {
      inDraft = new Counterparts(revision, draft, Cancellation.NEVER);
    }
    return inDraft;
  }
}
