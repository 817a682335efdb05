package emendo.review;

import static emendo.text.LearnerText.SUGGESTIONS;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import emendo.inference.Progress;
import emendo.suggestion.MarkedDraft;
import emendo.suggestion.Precedents;
import emendo.suggestion.PrecedentsFile;
import emendo.suggestion.Suggester;
import emendo.suggestion.Suggester.Sources;
import emendo.suggestion.Suggestion;
import emendo.suggestion.TutorHistory;
import emendo.text.BareProse;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.text.Prose;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Suggests a revision for a text that has none. The suggestions are then merged, typed and
 * explained as a tutor's corrections are.
 */
@Internal
public final class Proofreader {
  private final Reviewer reviewer;
  private final Suggester suggester;
  private final Cache<Trained, Optional<Precedents>> corpora =
      Caffeine.newBuilder().maximumSize(2).build();

  /** Suggested edits of a text's prose, in its order, and what must be said about them. */
  public record Proposed(List<Suggestion> suggestions, List<String> notices) {}

  private record Trained(Path model, long modified) {}

  Proofreader(Reviewer reviewer, Progress progress) {
    this.reviewer = reviewer;
    suggester = new Suggester(progress);
  }

  public Proposed propose(Submission.Unmarked draft, Cancellation cancellation) {
    Prose prose = draft.draft();
    Limits.checkWords("A text for suggestions", prose);
    List<String> notices = new ArrayList<>();
    Path model = draft.settings().corrections().model();
    Optional<Precedents> learnt = model == null ? Optional.of(Precedents.NONE) : learnt(model);
    Sources sources =
        new Sources(
            draft.suggestions(),
            draft.settings().models(),
            learnt.orElse(Precedents.NONE),
            draft.experience());
    Suggester.Suggestions result = suggester.suggest(prose.text(), sources, cancellation);
    if (learnt.isEmpty()) {
      notices.add(SUGGESTIONS.of("old-model"));
    }
    if (!result.whyNoEncoder().isEmpty()) {
      notices.add(SUGGESTIONS.of("no-encoder", result.whyNoEncoder()));
    }
    return new Proposed(outsideCode(prose, result.suggestions()), notices);
  }

  /** Only the tutor's own corrections, offered again. That loads no model, and takes no time. */
  public List<Suggestion> repeat(Prose prose, TutorHistory experience) {
    return outsideCode(prose, Suggester.repeat(prose.text(), experience));
  }

  /** The marks that some edits of a text amount to, with offsets in its prose. */
  public Marking describe(Prose draft, List<Edit> edits, Settings settings) {
    Prose revision = Prose.plain(Edit.applyAll(draft.text(), edits));
    Prose related = new Related(draft.text());
    Submission.Revision pair = new Submission.Revision(related, revision, Notes.NONE, settings);
    Marking whole = reviewer.mark(pair, Cancellation.NEVER);
    // Two suggestions can change most of a short sentence, and still do not rewrite it.
    List<Note> splits =
        whole.marks().stream()
            .filter(mark -> mark.kind() == Mark.Kind.REWRITTEN)
            .map(mark -> Note.of(Note.Type.SPLIT, Anchor.at(draft.text(), mark.origin()), ""))
            .toList();
    return splits.isEmpty()
        ? whole
        : reviewer.mark(pair.with(new Notes(splits), settings), Cancellation.NEVER);
  }

  /** What the tutor corrected in a pair; nothing where there is no revision of this draft. */
  public Optional<MarkedDraft> lesson(Submission pair, String title) {
    return reviewer
        .markingOf(pair)
        .filter(marked -> !marked.unrelated())
        .map(marked -> new MarkedDraft(title, marked.draft(), errorsIn(marked), true));
  }

  RevisionFindings review(Submission.Unmarked draft, Cancellation cancellation) {
    Proposed proposed = propose(draft, cancellation);
    List<Suggestion> suggestions = proposed.suggestions;
    Marking marking =
        describe(
            draft.draft(), suggestions.stream().map(Suggestion::edit).toList(), draft.settings());
    List<Mark> marks =
        marking.marks().stream()
            .map(mark -> mark.withComment(reminder(mark, suggestions)))
            .toList();
    Settings.Corrections settings = draft.settings().corrections();
    RevisionFindings shown =
        new Disclosure(marking, Notes.NONE, settings.reveal())
            .disclose(marks, settings.focus(), draft.draft(), null);
    List<String> notices = new ArrayList<>(proposed.notices);
    if (shown.marks().isEmpty()) {
      notices.add(0, SUGGESTIONS.of("none"));
    }
    return shown.asSuggested(notices);
  }

  void close() {
    suggester.close();
  }

  private Optional<Precedents> learnt(Path model) {
    long modified = model.resolve(PrecedentsFile.NAME).toFile().lastModified();
    return corpora.get(new Trained(model, modified), corpus -> PrecedentsFile.read(model));
  }

  private static List<Suggestion> outsideCode(Prose prose, List<Suggestion> suggestions) {
    return suggestions.stream().filter(each -> !prose.isVerbatim(each.edit().span())).toList();
  }

  private static List<Edit> errorsIn(Marking marking) {
    return marking.marks().stream()
        .filter(mark -> mark.kind() == Mark.Kind.ERROR)
        .flatMap(mark -> mark.fix().stream())
        .toList();
  }

  private static String reminder(Mark mark, List<Suggestion> suggestions) {
    return suggestions.stream()
        .filter(each -> !each.correctedIn().isEmpty() && each.edit().span().touches(mark.origin()))
        .map(each -> SUGGESTIONS.of("corrected-before", each.correctedIn()))
        .findFirst()
        .orElse("");
  }

  /** A draft that is known to belong to its revision, as one with tracked changes is. */
  private record Related(String text) implements BareProse {
    @Override
    public boolean isBeforeTrackedChanges() {
      return true;
    }
  }
}
