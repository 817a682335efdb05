package emendo.workspace.markdown;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import emendo.text.Edit;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.workspace.markdown.Segment.Context;
import emendo.workspace.markdown.Segment.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Carries one edit of the prose over to the source. Words that stay keep their markup, and a new
 * word takes that of the word it replaces.
 */
final class Fix {
  /** How far around the edit its markup may have to move. */
  private static final int MARGIN = 48;

  /** Longer changes are not compared word by word, which takes quadratic time. */
  private static final int MOST_COMPARED = 1000;

  private static final Pattern TOKEN = Pattern.compile("(?sU)\\w++|\\s++|&#?\\w++;|.");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\h*+\\r?\\n");
  private static final String BLOCK_BREAK = "\n\n";

  private final MarkdownProse prose;
  private final List<String> replacement;
  private final List<Piece> before = new ArrayList<>();
  private final List<Piece> inside = new ArrayList<>();
  private final List<Piece> after = new ArrayList<>();

  Fix(MarkdownProse prose, Edit edit) {
    this.prose = prose;
    replacement =
        TOKEN
            .matcher(edit.replacement())
            .results()
            .map(MatchResult::group)
            .map(Fix::comparable)
            .toList();
    Span span = edit.span();
    int from = Math.max(0, span.start() - MARGIN);
    int to = span.end() + MARGIN;
    List<Segment> segments = prose.segments();
    for (Segment segment :
        segments.subList(from == 0 ? 0 : prose.indexAt(from), prose.indexAt(to) + 1)) {
      if (segment.kind().isLiteral()) {
        cut(segment, from, span.start(), before);
        cut(segment, span.start(), span.end(), inside);
        cut(segment, span.end(), to, after);
      } else {
        sideOf(segment, span)
            .add(
                new Piece(
                    segment.kind(),
                    segment.text().of(prose.text()),
                    segment.source().of(prose.source()),
                    segment.source().start(),
                    segment.context()));
      }
    }
  }

  Edit inSource() {
    List<Piece> pieces = new ArrayList<>(before);
    rewrite(pieces);
    int end = pieces.size();
    pieces.addAll(after);
    new Repairs(pieces, before.size(), end).apply();

    List<Piece> old = new ArrayList<>(before);
    old.addAll(inside);
    old.addAll(after);
    int head = 0;
    while (head < Math.min(before.size(), pieces.size())
        && old.get(head).equals(pieces.get(head))) {
      head++;
    }
    int tail = 0;
    while (tail < Math.min(after.size(), pieces.size() - head)
        && old.get(old.size() - 1 - tail).equals(pieces.get(pieces.size() - 1 - tail))) {
      tail++;
    }
    int start = old.get(0).offset() + sourceOf(old.subList(0, head)).length();
    int length = sourceOf(old.subList(head, old.size() - tail)).length();
    return new Edit(
        new Span(start, start + length), sourceOf(pieces.subList(head, pieces.size() - tail)));
  }

  /** An insertion goes after what closes and before what opens; a replaced word keeps both. */
  private List<Piece> sideOf(Segment segment, Span span) {
    Span own = segment.text();
    if (!own.isEmpty()) {
      return own.end() <= span.start() ? before : own.start() >= span.end() ? after : inside;
    }
    if (own.start() != span.start()) {
      return own.start() < span.start() ? before : own.start() >= span.end() ? after : inside;
    }
    boolean leads = segment.kind() == Kind.CLOSER || segment.kind() == Kind.BOUNDARY;
    if (leads && after.isEmpty() && inside.isEmpty()) {
      return before;
    }
    return span.isEmpty() ? after : inside.isEmpty() ? before : inside;
  }

  private void cut(Segment segment, int from, int to, List<Piece> pieces) {
    int start = Math.max(from, segment.text().start());
    int end = Math.min(to, segment.text().end());
    if (start < end) {
      Matcher token = TOKEN.matcher(prose.text()).region(start, end);
      while (token.find()) {
        pieces.add(
            new Piece(
                segment.kind(),
                token.group(),
                token.group(),
                segment.sourceOffset(token.start()),
                segment.context()));
      }
    }
  }

  private void rewrite(List<Piece> result) {
    List<String> old =
        inside.stream().filter(Piece::isProse).map(piece -> comparable(piece.text())).toList();
    List<AbstractDelta<String>> changes =
        old.size() + replacement.size() > MOST_COMPARED
            ? List.of(new ChangeDelta<>(new Chunk<>(0, old), new Chunk<>(0, replacement)))
            : DiffUtils.diff(old, replacement).getDeltas();
    int next = 0;
    int words = 0;
    int[] places = IntStream.range(0, inside.size()).filter(i -> inside.get(i).isProse()).toArray();
    for (AbstractDelta<String> whole : changes) {
      AbstractDelta<String> change = withinMarkup(whole, places);
      Chunk<String> removed = change.getSource();
      int end = removed.getPosition() + removed.size();
      int target = placeOfNewWords(removed, places);
      while (next < inside.size()
          && (words < removed.getPosition() || goesFirst(inside.get(next), removed))) {
        words += inside.get(next).isProse() ? 1 : 0;
        result.add(inside.get(next++));
      }
      if (removed.size() == 0) {
        insert(change.getTarget().getLines(), result);
      }
      while (words < end) {
        if (next == target) {
          insert(change.getTarget().getLines(), result);
        }
        Piece piece = inside.get(next++);
        words += piece.isProse() ? 1 : 0;
        if (!piece.isProse() || piece.kind() == Kind.BOUNDARY) {
          result.add(piece);
        }
      }
    }
    result.addAll(inside.subList(next, inside.size()));
  }

  /** Of a word with markup inside it, the parts that stay the same are no part of the change. */
  private AbstractDelta<String> withinMarkup(AbstractDelta<String> change, int[] places) {
    int from = change.getSource().getPosition();
    List<String> old = new ArrayList<>(change.getSource().getLines());
    List<String> fresh = new ArrayList<>(change.getTarget().getLines());
    while (old.size() > 1
        && !fresh.isEmpty()
        && isOneWord(places[from], places[from + 1])
        && fresh.get(0).startsWith(old.get(0))) {
      fresh.set(0, fresh.get(0).substring(old.remove(0).length()));
      fresh.remove("");
      from++;
    }
    while (old.size() > 1
        && !fresh.isEmpty()
        && isOneWord(places[from + old.size() - 2], places[from + old.size() - 1])
        && fresh.get(fresh.size() - 1).endsWith(old.get(old.size() - 1))) {
      String last = fresh.remove(fresh.size() - 1);
      fresh.add(last.substring(0, last.length() - old.remove(old.size() - 1).length()));
      fresh.remove("");
    }
    return new ChangeDelta<>(new Chunk<>(from, old), new Chunk<>(0, fresh));
  }

  private boolean isOneWord(int piece, int next) {
    return inside.get(piece).isWord() && inside.get(next).isWord();
  }

  /** New words stand for the first that they replace, unless a link would then be left empty. */
  private int placeOfNewWords(Chunk<String> removed, int[] places) {
    if (removed.size() == 0) {
      return -1;
    }
    int first = places[removed.getPosition()];
    return IntStream.range(removed.getPosition(), removed.getPosition() + removed.size())
        .map(word -> places[word])
        .filter(at -> at > 0 && inside.get(at - 1).opensLink())
        .filter(at -> !lastBefore(first).opensLink())
        .findFirst()
        .orElse(first);
  }

  private Piece lastBefore(int piece) {
    return piece > 0 ? inside.get(piece - 1) : before.get(before.size() - 1);
  }

  private static boolean goesFirst(Piece piece, Chunk<String> removed) {
    return removed.size() == 0 ? piece.kind() == Kind.CLOSER : !piece.isProse();
  }

  private static void insert(List<String> tokens, List<Piece> pieces) {
    Context context = pieces.get(pieces.size() - 1).context();
    for (String token : tokens) {
      if (token.equals(BLOCK_BREAK)) {
        pieces.add(
            new Piece(
                context.blockBreak().equals(" ") ? Kind.TEXT : Kind.JOINT,
                token,
                context.blockBreak(),
                Piece.NEW,
                context));
      } else {
        String source =
            context.inCode() ? token.replace("`", "") : Escapes.apply(token, context.inTable());
        pieces.add(new Piece(Kind.TEXT, token, source, Piece.NEW, context));
      }
    }
  }

  /** How the revision wraps its lines is no part of a fix. */
  private static String comparable(String token) {
    if (!Tokenizer.isSpace(token.charAt(0)) || Tokenizer.withoutInvisible(token).isEmpty()) {
      return token;
    }
    return BLANK_LINE.matcher(token).find() ? BLOCK_BREAK : " ";
  }

  private static String sourceOf(List<Piece> pieces) {
    return pieces.stream().map(Piece::source).collect(Collectors.joining());
  }
}
