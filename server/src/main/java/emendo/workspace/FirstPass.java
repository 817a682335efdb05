package emendo.workspace;

import static java.util.Objects.requireNonNull;

import emendo.suggestion.SuggestionKey;
import emendo.text.BadInputException;
import emendo.text.Bisection;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Suggestions that wait in a revision. In a text file each is written {@code ⟦old→new⟧}, and in a
 * Word file it is a tracked change by Emendo. Either way the revision is read without them, so one
 * that nobody accepted cannot pass for the tutor's.
 */
@Internal
public final class FirstPass {
  private static final Pattern WAITING = Pattern.compile("⟦([^⟦⟧→]*)→([^⟦⟧]*)⟧");
  private static final Pattern BRACKET = Pattern.compile("[⟦⟧]");
  private static final Pattern UNWRITABLE = Pattern.compile("[⟦⟧→\\r\\n]");

  private FirstPass() {}

  /** A suggestion in a text file. Its span takes in the brackets. */
  public record Bracketed(Span span, String original, String replacement) {
    public Edit accept() {
      return new Edit(span, replacement);
    }

    public Edit reject() {
      return new Edit(span, original);
    }
  }

  public static List<Bracketed> in(String source) {
    return WAITING
        .matcher(source)
        .results()
        .map(it -> new Bracketed(new Span(it.start(), it.end()), it.group(1), it.group(2)))
        .toList();
  }

  static int countIn(Document revision) {
    return revision.source().isWord()
        ? Documents.openWord(requireNonNull(revision.source().path())).suggestionCount()
        : in(revision.prose().source()).size();
  }

  /** Those in a revision as {@link #read} gives it. */
  public static List<Bracketed> waitingIn(Document revision) {
    return revision.prose() instanceof FirstPassProse prose ? prose.waiting() : List.of();
  }

  /** How many wait in a pair's revision; none if it cannot be read, which its review will say. */
  public static int countIn(Pair pair) {
    Source revision = Source.file(pair.partner());
    try {
      if (pair.mode() != Pair.Mode.REVISION || revision.isSealed()) {
        return 0;
      }
      return revision.isWord()
          ? Documents.openWord(pair.partner()).suggestionCount()
          : in(TextFiles.read(pair.partner())).size();
    } catch (BadInputException unreadable) {
      return 0;
    }
  }

  /** A revision without the suggestions. Brackets that the draft has too are the student's own. */
  public static Document read(Document draft, Document revision) {
    String source = revision.prose().source();
    if (!BRACKET.matcher(source).find() || BRACKET.matcher(draft.prose().source()).find()) {
      return revision;
    }
    Matcher stray =
        BRACKET.matcher(WAITING.matcher(source).replaceAll(it -> " ".repeat(it.group().length())));
    if (stray.find()) {
      throw new BadInputException(
          "%s, line %d: half of a suggestion is left. Write it as ⟦old→new⟧, or delete its bracket and its arrow."
              .formatted(
                  revision.source().name(), source.substring(0, stray.end()).lines().count()));
    }
    return without(revision);
  }

  /** Any text without the suggestions that wait in it. */
  public static Document without(Document text) {
    String source = text.prose().source();
    List<Bracketed> waiting = in(source);
    if (waiting.isEmpty() || text.source().isWord()) {
      return text;
    }
    Prose rejected = settled(text.source(), source, Bracketed::reject);
    return new Document(text.source(), new FirstPassProse(source, rejected, waiting));
  }

  /** The revision's prose as it would be if all that waits were accepted. */
  static String accepted(Document revision) {
    Source source = revision.source();
    return source.isWord()
        ? Documents.openWord(requireNonNull(source.path())).textWithSuggestions()
        : settled(source, revision.prose().source(), Bracketed::accept).text();
  }

  /** What a waiting suggestion does to the prose of its revision, as {@link #read} gives it. */
  public static Edit editOf(Bracketed waiting, Document revision) {
    Prose prose = revision.prose();
    Span span = waiting.span();
    return new Edit(
        new Span(inProse(prose, span.start()), inProse(prose, span.end())), waiting.replacement());
  }

  /** In text order. One that the tutor has made reach across sentences has no key. */
  public static Map<Bracketed, SuggestionKey> keysIn(Document revision) {
    List<Bracketed> waiting = waitingIn(revision);
    List<Edit> edits = waiting.stream().map(each -> editOf(each, revision)).toList();
    Map<Edit, SuggestionKey> byEdit = SuggestionKey.of(revision.prose().text(), edits);
    Map<Bracketed, SuggestionKey> keys = new LinkedHashMap<>();
    for (int i = 0; i < waiting.size(); i++) {
      SuggestionKey key = byEdit.get(edits.get(i));
      if (key != null) {
        keys.put(waiting.get(i), key);
      }
    }
    return keys;
  }

  /** The edits of a revision's source that write suggestions into it, where none waits yet. */
  public static List<Edit> write(Document draft, Prose revision, List<Edit> suggestions) {
    if (BRACKET.matcher(draft.prose().source()).find()) {
      throw new BadInputException(
          draft.source().name() + " holds ⟦ or ⟧, which mark suggestions, so none can be written.");
    }
    List<Edit> written = new ArrayList<>();
    for (Edit edit : inSource(revision, suggestions)) {
      String original = edit.span().of(revision.source());
      if (!UNWRITABLE.matcher(original + edit.replacement()).find()) {
        written.add(new Edit(edit.span(), "⟦" + original + "→" + edit.replacement() + "⟧"));
      }
    }
    return written;
  }

  /** Edits of the prose as edits of the source, without those that meet another suggestion. */
  public static List<Edit> inSource(Prose revision, List<Edit> suggestions) {
    List<Bracketed> waiting = in(revision.source());
    List<Edit> edits = new ArrayList<>();
    for (Edit edit :
        suggestions.stream().flatMap(it -> revision.safelyToSource(it).stream()).toList()) {
      if (waiting.stream().noneMatch(other -> other.span.touches(edit.span()))
          && (edits.isEmpty() || edits.get(edits.size() - 1).span().end() <= edit.span().start())) {
        edits.add(edit);
      }
    }
    return edits;
  }

  /** How many characters of the prose come from before an offset of the source. */
  private static int inProse(Prose prose, int offset) {
    return Bisection.first(
        prose.text().length(), at -> prose.toSource(new Span(at, at + 1)).start() >= offset);
  }

  private static Prose settled(Source file, String source, Function<Bracketed, Edit> decision) {
    String text = Edit.applyAll(source, in(source).stream().map(decision).toList());
    return Documents.read(new Source(file.name(), file.path(), text, file.markdown())).prose();
  }
}
