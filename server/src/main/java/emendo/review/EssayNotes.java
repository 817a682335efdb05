package emendo.review;

import emendo.correction.Correction;
import emendo.correction.align.Document;
import emendo.correction.align.Passage;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.text.Cancellation;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the new sentences of a revision that speak to the student about the essay, and so are no
 * part of it. Most stand at its end. A conclusion that the tutor added there is still a correction.
 */
final class EssayNotes {
  private static final double MOST_SHARED = 0.34;
  private static final Pattern LABEL =
      RemarkPhrases.pattern("^\\W{0,5}%s\\h*(?::|\\R)\\s*", "note.label");
  private static final Pattern OPENING = RemarkPhrases.pattern("\\W{0,5}%s", "note.opening");
  private static final Pattern START = RemarkPhrases.pattern("\\W{0,5}%s", "note.start");
  private static final Pattern WORD = RemarkPhrases.pattern("%s", "note.word");
  private static final Pattern ADDRESS = RemarkPhrases.pattern("%s", "note.address");
  private static final Pattern STUDENTS_VOICE = RemarkPhrases.pattern("\\W{0,5}%s", "note.not");
  private static final Pattern IN_BRACKETS = Pattern.compile("\\[([^\\[\\]]*\\p{L}[^\\[\\]]*)]");

  private final String draft;
  private final Prose revision;
  private final String text;
  private final List<Criterion> criteria;

  EssayNotes(String draft, Prose revision, List<Criterion> criteria) {
    this.draft = draft;
    this.revision = revision;
    this.criteria = criteria;
    text = revision.text();
  }

  /** A note as the student should read it, without its label or brackets. */
  static String wording(String note) {
    String bare =
        IN_BRACKETS.matcher(note.strip()).matches()
            ? note.strip().replaceAll("[\\[\\]]", "")
            : note;
    return LABEL.matcher(bare.strip()).replaceFirst("").replaceAll("\\R", "\n").strip();
  }

  /** Each with the space before it. */
  List<Span> find(Cancellation cancellation) {
    if (draft.isBlank() || !mayHoldOne()) {
      return List.of();
    }
    Revision texts = Revision.of(draft, text);
    Document revised = texts.revised();
    BitSet added = addedWords(texts, cancellation);
    int last = revised.wordsEndedBy(revision.bodyEnd());
    List<Span> notes = new ArrayList<>();
    for (int from = added.nextSetBit(0);
        from >= 0;
        from = added.nextSetBit(added.nextClearBit(from))) {
      int to = added.nextClearBit(from);
      to = from < last ? Math.min(to, last) : to;
      while (to > from && to < revised.size() && !revised.breaksLine(to)) {
        to = revised.sentenceStart(to - 1);
      }
      int start = startOfNote(revised, from, to, to == last || to == revised.size());
      if (start < to && to - start < revised.size()) {
        notes.add(new Span(revised.gap(start).start(), revised.gap(to).start()));
      }
    }
    return notes;
  }

  /** Spares the alignment where the text ends as it did, and no other line starts like a note. */
  private boolean mayHoldOne() {
    Set<String> old = draft.lines().collect(Collectors.toSet());
    String body = text.substring(0, revision.bodyEnd()).strip();
    String ending = body.substring(body.lastIndexOf('\n') + 1);
    return !old.contains(ending)
        || !text.stripTrailing()
            .endsWith(draft.strip().substring(draft.strip().lastIndexOf('\n') + 1))
        || text.lines().anyMatch(line -> !old.contains(line) && isSurely(line + "\n"));
  }

  private int startOfNote(Document revised, int from, int to, boolean atEnd) {
    for (int start = from; start < to; start++) {
      boolean startsLine = start == 0 || revised.breaksLine(start);
      if (startsLine || (atEnd && revised.startsSentence(start))) {
        String rest = revised.span(start, to).of(text);
        if (isSurely(rest) || (atEnd && startsLine && isLikely(rest))) {
          return start;
        }
      }
    }
    return to;
  }

  private boolean isSurely(String note) {
    String line = note.lines().findFirst().orElse("");
    return LABEL.matcher(note).lookingAt()
        || OPENING.matcher(note).lookingAt()
        || (!WrittenGrades.in(line, criteria).isEmpty() && startsWithMarks(line));
  }

  private boolean startsWithMarks(String line) {
    String rest = WrittenGrades.in(line, criteria).rest();
    return rest.equals(line.strip())
        ? line.length() < 80
        : !line.strip().startsWith(rest) || rest.isEmpty();
  }

  /** By its first paragraph, so that a new conclusion above a note stays in the essay. */
  private boolean isLikely(String note) {
    String first = note.split("\\R\\s*\\R", 2)[0];
    if (STUDENTS_VOICE.matcher(first).lookingAt() && !WORD.matcher(first).find()) {
      return false;
    }
    String own = draft.toLowerCase(Locale.ROOT);
    return IN_BRACKETS.matcher(first.strip()).matches()
        || START.matcher(first).lookingAt()
        || OPENING.matcher(first).find()
        || !WrittenGrades.in(first, criteria).isEmpty()
        || (ADDRESS.matcher(first).find() && !ADDRESS.matcher(draft).find())
        || WORD.matcher(first)
            .results()
            .map(MatchResult::group)
            .anyMatch(word -> !own.contains(word.toLowerCase(Locale.ROOT)))
        // A greeting, as in "Dear Bo,", goes with what follows it.
        || (first.length() < note.length()
            && first.matches("(?:\\p{L}+ ){0,2}\\p{L}+[,:]")
            && isLikely(note.substring(first.length()).strip()));
  }

  /**
   * A note may face a sentence that the tutor deleted, with which it has next to no words in
   * common.
   */
  private static BitSet addedWords(Revision texts, Cancellation cancellation) {
    BitSet added = new BitSet();
    for (Passage passage : texts.allChangedPassages(cancellation)) {
      Region region = passage.region();
      Set<String> old = Set.copyOf(stems(texts.draft().words(region.from(), region.to())));
      List<String> own = stems(texts.revised().words(region.revisedFrom(), region.revisedTo()));
      long shared = old.stream().filter(own::contains).count();
      if (passage.kind() != Correction.Kind.MOVED && shared <= MOST_SHARED * old.size()) {
        added.set(region.revisedFrom(), region.revisedTo());
      }
    }
    return added;
  }

  private static List<String> stems(List<String> words) {
    return words.stream()
        .filter(word -> Character.isLetterOrDigit(word.codePointAt(0)))
        .map(word -> word.substring(0, Math.min(word.length(), 4)).toLowerCase(Locale.ROOT))
        .toList();
  }
}
