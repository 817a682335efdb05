package emendo.lsp.command;

import static emendo.text.LearnerText.EDITOR;

import emendo.lsp.EmendoClient.Item;
import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Markup;
import emendo.lsp.result.JudgedPoint;
import emendo.lsp.result.Outcome;
import emendo.lsp.view.FixVerdicts;
import emendo.lsp.view.MarkTexts;
import emendo.review.AnswerFindings;
import emendo.review.Mark;
import emendo.review.Note;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.text.Span;
import emendo.workspace.NotesFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MessageType;

/** The commands in which the user chooses from a list, and the choice becomes notes. */
record NoteLists(CommandContext context, Editor editor, Reviewer reviewer) {
  private static final int COMMONEST = 3;
  private static final int CONTEXT_CHARACTERS = 35;

  private record Acceptable(Outcome.OfAnswer reviewed, AnswerFindings.Task task) {}

  void reviewChanges(DocumentId id) {
    Outcome.OfDraft reviewed = context.corrections(id);
    context.requireTutor(reviewed, id);
    FixVerdicts verdicts = new FixVerdicts(reviewed);
    boolean tutor = context.user().isTutor();
    List<Mark> changed =
        RevisionFindings.listed(marksOf(reviewed)).stream()
            .filter(mark -> mark.status() == Mark.Status.CHANGED)
            .toList();
    String text = reviewed.subject().prose().source();
    List<Item> items =
        changed.stream()
            .map(
                mark ->
                    new Item(
                        MarkTexts.before(mark)
                            + " → "
                            + MarkTexts.wordsOrNothing(mark.span().of(text))
                            + verdicts
                                .tutorsFix(mark)
                                .filter(fix -> tutor)
                                .map(fix -> " (your fix: " + fix + ")")
                                .orElse(""),
                        around(mark.span(), text),
                        false))
            .toList();
    if (hasAny(items, "No change waits for the tutor.")) {
      editor
          .pickMany(
              "Tutor: tick the changes that you accept. The others go back to the student.", items)
          .ifPresent(
              accepted ->
                  context.update(
                      reviewed.link(),
                      notes -> {
                        Notes judged = notes;
                        for (int i = 0; i < changed.size(); i++) {
                          judged =
                              judged.with(
                                  verdicts.note(
                                      accepted.contains(i)
                                          ? Note.Type.ACCEPT_CHANGE
                                          : Note.Type.REJECT_CHANGE,
                                      changed.get(i)));
                        }
                        return judged;
                      }));
    }
  }

  void focus(Arguments arguments) {
    Outcome.OfDraft reviewed = context.corrections(arguments.document());
    Optional.ofNullable(arguments.value())
        .or(() -> pickFocus(reviewed))
        .ifPresent(
            codes ->
                context.update(
                    reviewed.link(),
                    notes ->
                        codes.isBlank()
                            ? notes.without(note -> note.type() == Note.Type.FOCUS)
                            : notes.with(Note.of(Note.Type.FOCUS, null, codes))));
  }

  private Optional<String> pickFocus(Outcome.OfDraft reviewed) {
    List<List<Mark>> types =
        marksOf(reviewed).stream()
            .filter(mark -> mark.isCorrection() && !mark.code().isEmpty())
            .collect(Collectors.groupingBy(Mark::code, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .sorted(Comparator.comparingInt(marks -> -marks.size()))
            .toList();
    if (!hasAny(types, EDITOR.of("focus.no-types"))) {
      return Optional.empty();
    }
    List<String> now =
        reviewed.submission().notes().ofType(Note.Type.FOCUS).stream()
            .flatMap(note -> Stream.of(note.value().split("[,\\s]+")))
            .toList();
    List<String> codes =
        Stream.concat(
                Stream.of(String.valueOf(COMMONEST)),
                types.stream().map(marks -> marks.get(0).code()))
            .toList();
    List<Item> items =
        Stream.concat(
                Stream.of(
                    new Item(
                        EDITOR.of("focus.commonest", COMMONEST), "", now.contains(codes.get(0)))),
                types.stream()
                    .map(
                        marks ->
                            new Item(
                                marks.get(0).title(),
                                marks.get(0).code() + ", " + EDITOR.of("focus.times", marks.size()),
                                now.contains(marks.get(0).code()))))
            .toList();
    return editor
        .pickMany(EDITOR.of("focus.pick"), items)
        .map(chosen -> chosen.stream().map(codes::get).collect(Collectors.joining(", ")));
  }

  void acceptAnswer(DocumentId id) {
    List<Outcome.OfAnswer> reviews = context.questions(id);
    context.requireTutor(reviews.get(0), id);
    List<Acceptable> answers =
        reviews.stream()
            .filter(reviewed -> !reviewed.link().isSealed())
            .flatMap(
                reviewed ->
                    reviewed.findings().tasks().stream()
                        .filter(task -> !task.answer().isEmpty() && !task.score().isFull())
                        .map(task -> new Acceptable(reviewed, task)))
            .toList();
    List<Item> items =
        answers.stream()
            .map(
                each ->
                    new Item(
                        each.task.answer().of(each.reviewed.subject().prose().source()),
                        JudgedPoint.student(each.reviewed.link())
                            + (each.task.number().isEmpty()
                                ? ""
                                : ", question " + each.task.number()),
                        false))
            .toList();
    if (hasAny(items, "No answer waits to be accepted.")) {
      editor
          .pickOne("Accept which answer?", items)
          .map(answers::get)
          .ifPresent(
              each ->
                  context.update(
                      each.reviewed.link(),
                      notes -> notes.with(NoteTaking.acceptance(each.reviewed, each.task))));
    }
  }

  void removeNote(Arguments arguments) {
    DocumentId id = arguments.document();
    Outcome.Reviewed reviewed = context.reviews(id).get(0);
    context.requireTutor(reviewed, id);
    if (arguments.finding() != null) {
      removeVerdict(context.corrections(id), arguments.finding());
      return;
    }
    // The notes beside a sealed file quote nothing that is hidden.
    boolean hidden = context.isHiddenIn(reviewed, id) && !reviewed.link().isSealed();
    List<Note> all = new ArrayList<>(hidden ? List.of() : context.notes(reviewed.link()).all());
    Collections.reverse(all);
    List<Item> items =
        all.stream()
            .map(
                note ->
                    new Item(
                        NotesFile.nameOf(note.type())
                            + (note.at() == null ? "" : " " + Markup.quote(note.at().text())),
                        note.answer().isEmpty() ? note.value() : note.answer(),
                        false))
            .toList();
    if (hasAny(items, "There is no note to take back here.")) {
      editor
          .pickOne("Take back which note?", items)
          .map(all::get)
          .ifPresent(note -> context.update(reviewed.link(), notes -> notes.without(note::equals)));
    }
  }

  private void removeVerdict(Outcome.OfDraft reviewed, String finding) {
    List<Note> verdicts =
        marksOf(reviewed).stream()
            .filter(mark -> mark.id().equals(finding))
            .flatMap(mark -> new FixVerdicts(reviewed).on(mark).stream())
            .toList();
    if (hasAny(verdicts, "There is no note to take back here.")) {
      context.update(reviewed.link(), notes -> notes.without(verdicts::contains));
    }
  }

  void restoreQuestions(DocumentId id) {
    for (Outcome.OfAnswer reviewed : context.questions(id)) {
      String name = reviewed.subject().source().name();
      context.update(
          reviewed.link(),
          notes ->
              notes.without(
                  note -> note.type() == Note.Type.SET_ASIDE && note.answer().equals(name)));
    }
  }

  private List<Mark> marksOf(Outcome.OfDraft reviewed) {
    return ((RevisionFindings) reviewer.review(reviewed.submission().unfocused())).marks();
  }

  private boolean hasAny(List<?> choices, String otherwise) {
    if (choices.isEmpty()) {
      editor.tell(MessageType.Info, otherwise);
    }
    return !choices.isEmpty();
  }

  private static String around(Span span, String text) {
    int start = Math.max(0, text.lastIndexOf(' ', span.start() - CONTEXT_CHARACTERS));
    int end = text.indexOf(' ', span.end() + CONTEXT_CHARACTERS);
    return "…" + text.substring(start, end < 0 ? text.length() : end).strip() + "…";
  }
}
