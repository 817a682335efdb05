package emendo.workspace;

import static java.util.Objects.requireNonNull;

import emendo.suggestion.SuggestionKey;
import emendo.text.BadInputException;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    List<Bracketed> waiting = in(source);
    Matcher stray =
        BRACKET.matcher(WAITING.matcher(source).replaceAll(it -> " ".repeat(it.group().length())));
    if (stray.find()) {
      throw new BadInputException(
          "%s, line %d: half of a suggestion is left. Write it as ⟦old→new⟧, or delete its bracket and its arrow."
              .formatted(
                  revision.source().name(), source.substring(0, stray.end()).lines().count()));
    }
    Prose rejected = settled(revision.source(), source, Bracketed::reject);
    return new Document(revision.source(), new FirstPassProse(source, rejected, waiting));
  }

  /** The revision's prose as it would be if all that waits were accepted. */
  static String accepted(Document revision) {
    Source source = revision.source();
    return source.isWord()
        ? Documents.openWord(requireNonNull(source.path())).textWithSuggestions()
        : settled(source, revision.prose().source(), Bracketed::accept).text();
  }

  /** What a waiting suggestion does to the prose of its revision, as {@link #read} gives it. */
  public static Optional<Edit> editOf(Bracketed waiting, Document revision) {
    String before = revision.prose().text();
    String source = Edit.applyAll(revision.prose().source(), List.of(waiting.accept()));
    String after = settled(revision.source(), source, Bracketed::reject).text();
    int shorter = Math.min(before.length(), after.length());
    int head = 0;
    while (head < shorter && before.charAt(head) == after.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    Edit edit =
        new Edit(
            new Span(head, before.length() - tail), after.substring(head, after.length() - tail));
    return Optional.of(edit).filter(it -> !before.equals(after));
  }

  /** A waiting suggestion in its context; none if the tutor has made it reach across sentences. */
  public static List<SuggestionKey> offersOf(Bracketed waiting, Document revision) {
    return SuggestionKey.allIn(
        revision.prose().text(), editOf(waiting, revision).stream().toList());
  }

  public static List<SuggestionKey> offersIn(Document revision) {
    return waitingIn(revision).stream()
        .flatMap(waiting -> offersOf(waiting, revision).stream())
        .toList();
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

  private static Prose settled(Source file, String source, Function<Bracketed, Edit> decision) {
    String text = Edit.applyAll(source, in(source).stream().map(decision).toList());
    return Documents.read(new Source(file.name(), file.path(), text, file.markdown())).prose();
  }
}
