package emendo.review;

import emendo.text.BareProse;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a tutor wrote into a revision that is no part of the text: a note on the essay, a remark in
 * square brackets, and the signs around {@code ==marked words==}.
 */
@Internal
public final class Remarks {
  private static final Pattern BRACKETS = Pattern.compile("\\[([^\\[\\]]{1,1000})]");
  private static final Pattern CITATION =
      Pattern.compile("(?i)[\\d\\s,.…–-]*|\\^.*|sic|.*\\p{L}.*\\b\\d{4}");
  private static final Pattern HIGHLIGHT =
      Pattern.compile("(?<!=)==(?=[^\\s=])([^=]{1,1000})(?<=\\S)==(?!=)");

  private final String draft;
  private final String whole;
  private final List<Span> cuts = new ArrayList<>();
  private final List<Placed> placed = new ArrayList<>();
  private String note = "";
  private String text;
  private @Nullable Counterparts inDraft;

  /** A comment at a place in the whole revision, or a mark with no text on words there. */
  private record Placed(Note.Type type, Span span, String text) {}

  private Remarks(String draft, String whole) {
    this.draft = draft;
    this.whole = whole;
    text = whole;
  }

  public static Remarks in(Submission.Revision pair, Cancellation cancellation) {
    Remarks remarks = new Remarks(pair.draft().text(), pair.revision().text());
    if (pair.settings().remarks()) {
      remarks.find(pair.revision(), pair.settings().criteria(), cancellation);
    }
    return remarks;
  }

  /** The revision with spaces in their place, so that its offsets hold. */
  public String blankedOut() {
    StringBuilder blanked = new StringBuilder(whole);
    cuts.forEach(
        cut -> blanked.replace(cut.start(), cut.end(), cut.of(whole).replaceAll("[^\\r\\n]", " ")));
    return blanked.toString();
  }

  /** The revision without them. */
  String text() {
    return text;
  }

  /** The same as prose, which still knows where its code and addresses are. */
  Prose takenOutOf(Prose revision) {
    return new BareProse() {
      @Override
      public String text() {
        return text;
      }

      @Override
      public boolean isVerbatim(Span span) {
        return revision.isVerbatim(inWhole(span));
      }
    };
  }

  boolean says(String comment) {
    return placed.stream().anyMatch(each -> each.text.equals(comment));
  }

  /** On the whole essay, or empty. */
  String note() {
    return note;
  }

  /** Gives each comment and highlight with the words of {@link #text} that it is about. */
  void forEach(Visitor visitor) {
    List<Word> words = placed.isEmpty() ? List.of() : Tokenizer.words(text);
    for (Placed each : placed) {
      Span span = inText(each.span);
      visitor.visit(each.type, span.isEmpty() ? wordAt(span.start(), words) : span, each.text);
    }
  }

  /** Hears of one remark. */
  interface Visitor {
    void visit(Note.Type type, Span words, String text);
  }

  /** Where a span of the whole revision stands in {@link #text}. */
  Span inText(Span span) {
    return new Span(span.start() - cutBefore(span.start()), span.end() - cutBefore(span.end()));
  }

  /** Where a span of {@link #text} stands in the whole revision. */
  Span inWhole(Span span) {
    int start = span.start();
    int end = span.end();
    for (Span cut : cuts) {
      start += cut.start() < start || (cut.start() == start && !span.isEmpty()) ? cut.length() : 0;
      end += cut.start() < end ? cut.length() : 0;
    }
    return new Span(start, end);
  }

  private int cutBefore(int offset) {
    return cuts.stream()
        .mapToInt(cut -> Math.max(0, Math.min(offset, cut.end()) - cut.start()))
        .sum();
  }

  /** The word before a remark or, where that starts its line, the word after it. */
  private Span wordAt(int offset, List<Word> words) {
    boolean startsLine = offset == 0 || text.charAt(offset - 1) == '\n';
    List<Span> spans =
        words.stream()
            .filter(word -> Character.isLetterOrDigit(word.text().codePointAt(0)))
            .map(Word::span)
            .toList();
    Optional<Span> before =
        spans.stream().filter(span -> span.start() < offset).reduce((first, next) -> next);
    Optional<Span> after = spans.stream().filter(span -> span.start() >= offset).findFirst();
    return (startsLine && offset < text.length() && !Tokenizer.isSpace(text.charAt(offset))
            ? after.or(() -> before)
            : before.or(() -> after))
        .orElse(Span.at(0));
  }

  private void find(Prose revision, List<Criterion> criteria, Cancellation cancellation) {
    List<Span> notes = new EssayNotes(draft, revision, criteria).find(cancellation);
    note =
        String.join(
            "\n\n", notes.stream().map(span -> EssayNotes.wording(span.of(whole))).toList());
    cuts.addAll(notes);
    for (MatchResult match : BRACKETS.matcher(whole).results().toList()) {
      if (isNew(match, revision, cancellation)
          && !CITATION.matcher(match.group(1)).matches()
          && !isOld(match, cancellation)) {
        Span span = withSpace(new Span(match.start(), match.end()));
        cuts.add(span);
        placed.add(
            new Placed(Note.Type.COMMENT, span, match.group(1).strip().replaceAll("\\s+", " ")));
      }
    }
    for (MatchResult match : HIGHLIGHT.matcher(whole).results().toList()) {
      if (isNew(match, revision, cancellation)) {
        cuts.add(new Span(match.start(), match.start(1)));
        cuts.add(new Span(match.end(1), match.end()));
        placed.add(0, new Placed(Note.Type.MARK, new Span(match.start(1), match.end(1)), ""));
      }
    }
    cuts.sort(Comparator.naturalOrder());
    StringBuilder kept = new StringBuilder();
    int from = 0;
    for (Span cut : cuts) {
      kept.append(whole, from, cut.start());
      from = cut.end();
    }
    text = kept.append(whole, from, whole.length()).toString();
  }

  /** Whether its signs are the tutor's, and not the student's around words that were corrected. */
  private boolean isNew(MatchResult match, Prose revision, Cancellation cancellation) {
    Span sign = new Span(match.start(), match.start(1));
    Span last = new Span(match.end(1), match.end());
    return !draft.contains(match.group())
        && !revision.isVerbatim(sign)
        && cuts.stream().noneMatch(cut -> cut.overlaps(sign) || cut.overlaps(last))
        && (!draft.contains(sign.of(whole)) || inDraft(cancellation).of(sign).isEmpty());
  }

  /** Brackets that were put around the student's own words are a correction. */
  private boolean isOld(MatchResult match, Cancellation cancellation) {
    return draft.contains(match.group(1))
        && inDraft(cancellation)
            .of(new Span(match.start(1), match.end(1)))
            .filter(words -> words.of(draft).equals(match.group(1)))
            .isPresent();
  }

  /** A remark takes along the space that was typed to set it apart. */
  private Span withSpace(Span span) {
    int limit =
        cuts.stream().mapToInt(Span::end).filter(end -> end <= span.start()).max().orElse(0);
    int start = span.start();
    int end = span.end();
    while (start > limit && isBlank(start - 1)) {
      start--;
    }
    if (start == 0 || whole.charAt(start - 1) == '\n') {
      int next =
          cuts.stream()
              .mapToInt(Span::start)
              .filter(at -> at >= span.end())
              .min()
              .orElse(whole.length());
      while (end < next && isBlank(end)) {
        end++;
      }
      return new Span(span.start(), end);
    }
    return end < whole.length() && Character.isLetterOrDigit(whole.charAt(end))
        ? span
        : new Span(start, end);
  }

  private boolean isBlank(int offset) {
    return Tokenizer.isSpace(whole.charAt(offset)) && "\r\n".indexOf(whole.charAt(offset)) < 0;
  }

  private Counterparts inDraft(Cancellation cancellation) {
    if (inDraft == null) {
      inDraft = new Counterparts(whole, draft, cancellation);
    }
    return inDraft;
  }
}
