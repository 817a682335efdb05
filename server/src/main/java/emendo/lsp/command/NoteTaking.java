package emendo.lsp.command;

import static emendo.text.LearnerText.EDITOR;

import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import emendo.lsp.EmendoClient.Item;
import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.Ranges;
import emendo.lsp.protocol.Selections;
import emendo.lsp.protocol.User;
import emendo.lsp.result.Link;
import emendo.lsp.result.Outcome;
import emendo.lsp.view.FixVerdicts;
import emendo.lsp.view.MarkTexts;
import emendo.review.Anchor;
import emendo.review.AnswerFindings;
import emendo.review.Criterion;
import emendo.review.Gap;
import emendo.review.Grade;
import emendo.review.Mark;
import emendo.review.Note;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.review.Worksheet;
import emendo.review.WrittenGrades;
import emendo.text.BadInputException;
import emendo.text.LineIndex;
import emendo.text.Prose;
import emendo.text.Span;
import emendo.workspace.NotesFile;
import emendo.workspace.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MessageType;

/** Makes one note: finds the place that the user means, asks for any words, and stores it. */
record NoteTaking(CommandContext context, Editor editor) {
  private static final Set<Note.Type> AFTER_HANDING_BACK =
      Set.of(Note.Type.ONE_MORE, Note.Type.ACCEPT_CHANGE, Note.Type.REJECT_CHANGE);

  void take(Note.Type type, Arguments arguments) {
    switch (type) {
      case CODE, COMMENT, SPLIT, JOIN, DISMISS, ONE_MORE, ACCEPT_CHANGE, REJECT_CHANGE ->
          onMark(type, arguments);
      case MARK, PRAISE -> onDraft(type, arguments);
      case REWORD_QUESTION, DROP_QUESTION, SET_ASIDE, SHOW_HINT, SHOW_ANSWER ->
          onQuestion(type, arguments);
      case ADD_QUESTION, OPTIONAL -> onReference(type, arguments);
      case ACCEPT_ANSWER -> onAnswer(arguments);
      case POINT_COVERED, POINT_MISSING -> new PointVerdicts(context, editor).rule(type, arguments);
      case MARKS -> giveMarks(arguments);
      case FOCUS, COMMENT_IN_REVISION, COMMENT_ON_PASSAGE, STUDENT_COMMENT ->
          throw new BadInputException(
              "This command makes no note of type " + arguments.type() + ".");
    }
  }

  void commentOnEssay(Arguments arguments) {
    Outcome.OfDraft reviewed = context.corrections(arguments.document());
    DocumentId id = arguments.document();
    User user = context.user();
    boolean byStudent =
        user == User.STUDENT
            ? reviewed.link().subject().equals(id)
            : !user.isTutor() && context.isHiddenIn(reviewed, id);
    if (byStudent) {
      String earlier =
          reviewed.submission().notes().ofType(Note.Type.STUDENT_COMMENT).stream()
              .map(Note::value)
              .reduce("", (first, later) -> later);
      write(
          reviewed.link(),
          Note.of(Note.Type.STUDENT_COMMENT, null, earlier),
          EDITOR.of("tutor.write.prompt"),
          arguments);
    } else {
      write(
          reviewed.link(),
          Note.of(Note.Type.COMMENT, null, ownComment(reviewed)),
          "What is your comment on the whole essay?",
          arguments);
    }
  }

  /** The note stands at the start of its task's reference, and holds the words that it accepts. */
  static Note acceptance(Outcome.OfAnswer reviewed, AnswerFindings.Task task) {
    String reference = reviewed.submission().reference().text();
    Span span =
        Worksheet.of(reference).tasks().stream()
            .filter(each -> each.number().equals(task.number()))
            .findFirst()
            .orElseThrow()
            .reference();
    Prose answer = reviewed.subject().prose();
    return new Note(
        Note.Type.ACCEPT_ANSWER,
        Anchor.at(reference, Span.at(span.start())),
        answer.toText(task.answer()).of(answer.text()),
        reviewed.subject().source().name());
  }

  /** A closing note in the revision is shown with the comment, and is not copied into it. */
  private static String ownComment(Outcome.OfDraft reviewed) {
    return reviewed.link().isSealed()
        ? reviewed.findings().comment()
        : reviewed.submission().notes().overall(Note.Type.COMMENT, "");
  }

  private void giveMarks(Arguments arguments) {
    Outcome.OfDraft reviewed = context.corrections(arguments.document());
    context.requireTutor(reviewed, arguments.document());
    if (reviewed.link().isSealed()) {
      throw frozen();
    }
    List<Criterion> criteria = reviewed.submission().settings().criteria();
    String prompt =
        criteria.isEmpty()
            ? "What are your marks? Write TR 6 CC 5 LR 6 GRA 5 for IELTS or C 4 CA 3 O 4 L 3 for B2 First, or name your own marks.criteria in emendo.toml."
            : criteria.stream()
                .map(Criterion::named)
                .collect(
                    Collectors.joining(
                        ", ",
                        "What are your marks for ",
                        "? Type them in that order, or each after its code."));
    Note note = Note.of(Note.Type.MARKS, null, Grade.inShort(reviewed.findings().grades()));
    if (arguments.value() == null && !editor.abilities().prompts()) {
      write(reviewed.link(), note, prompt, arguments);
      return;
    }
    Optional<String> typed =
        Optional.ofNullable(arguments.value()).or(() -> editor.input(prompt, note.value()));
    while (typed.isPresent()) {
      WrittenGrades read = WrittenGrades.typed(typed.get(), criteria);
      if (read.problems().isEmpty()) {
        store(reviewed.link(), note.withValue(Grade.inShort(read.grades())));
        return;
      }
      if (arguments.value() != null) {
        throw new BadInputException(read.problems().get(0));
      }
      typed = editor.input(read.problems().get(0) + " " + prompt, typed.get());
    }
  }

  private void onMark(Note.Type type, Arguments arguments) {
    Outcome.OfDraft reviewed = context.corrections(arguments.document());
    if (type != Note.Type.ONE_MORE) {
      context.requireTutor(reviewed, arguments.document());
    }
    if (reviewed.link().isSealed() && !AFTER_HANDING_BACK.contains(type)) {
      throw frozen();
    }
    RevisionFindings findings = reviewed.forTutor();
    Mark mark =
        findings.marks().stream()
            .filter(each -> each.id().equals(arguments.finding()) && each.kind() != Mark.Kind.NEW)
            .findFirst()
            .orElseThrow(NoteTaking::gone);
    Note note = Note.of(type, Anchor.at(findings.marked(), mark.origin()), "");
    switch (type) {
      case CODE ->
          Optional.ofNullable(arguments.value())
              .or(() -> pickCode(reviewed, mark))
              .ifPresent(code -> store(reviewed.link(), note.withValue(code)));
      case COMMENT ->
          write(
              reviewed.link(),
              note.withValue(mark.comment()),
              "What is your comment on " + MarkTexts.change(mark) + "?",
              arguments);
      case ACCEPT_CHANGE, REJECT_CHANGE ->
          store(reviewed.link(), new FixVerdicts(reviewed).note(type, mark));
      default -> store(reviewed.link(), note);
    }
  }

  private Optional<String> pickCode(Outcome.OfDraft reviewed, Mark mark) {
    List<CodeEntry> entries =
        Objects.requireNonNullElseGet(
                reviewed.submission().settings().corrections().codes(), CodeSheet::cambridge)
            .entries();
    return editor
        .pickOne(
            "The type of " + MarkTexts.change(mark),
            entries.stream()
                .map(entry -> new Item(entry.code() + ": " + entry.title(), entry.example(), false))
                .toList())
        .map(index -> entries.get(index).code());
  }

  private void onDraft(Note.Type type, Arguments arguments) {
    Outcome.OfDraft reviewed = context.corrections(arguments.document());
    if (!(reviewed.submission() instanceof Submission.Revision pair)) {
      throw frozen();
    }
    context.requireTutor(reviewed, arguments.document());
    boolean inDraft = reviewed.link().subject().equals(arguments.document());
    Prose own = context.selectedIn(arguments, inDraft ? pair.draft() : pair.revision());
    Prose draft = inDraft ? own : pair.draft();
    Span words =
        inDraft
            ? selected(own, arguments)
            : Selections.inDraft(own, selected(own, arguments), draft)
                .orElseThrow(() -> new BadInputException("Select words that the student wrote."));
    String prompt =
        (type == Note.Type.PRAISE ? "What is good about " : "What should the student see in ")
            + Markup.quote(words.of(draft.text()))
            + "? You may leave this empty.";
    write(reviewed.link(), Note.of(type, Anchor.at(draft.text(), words), ""), prompt, arguments);
  }

  private void onQuestion(Note.Type type, Arguments arguments) {
    List<Outcome.OfAnswer> reviews = new ArrayList<>(context.questions(arguments.document()));
    if (type == Note.Type.REWORD_QUESTION || type == Note.Type.DROP_QUESTION) {
      context
          .ask(state -> state.preview(arguments.document()))
          .ifPresent(preview -> reviews.add(0, preview));
    }
    for (Outcome.OfAnswer reviewed : reviews) {
      for (Gap gap : reviewed.findings().questions()) {
        if (gap.id().equals(arguments.finding())) {
          if (type == Note.Type.REWORD_QUESTION || type == Note.Type.DROP_QUESTION) {
            context.requireTutor(reviewed, arguments.document());
          }
          switch (type) {
            case REWORD_QUESTION ->
                write(
                    reviewed.link(),
                    Note.of(
                        type, Anchor.at(reference(reviewed).text(), gap.origin()), gap.question()),
                    "How would you word the question?",
                    arguments);
            case DROP_QUESTION ->
                store(
                    reviewed.link(),
                    Note.of(type, Anchor.at(reference(reviewed).text(), gap.origin()), ""));
            // A student's request is kept by the question's id, since its place would quote the
            // answer.
            default ->
                store(
                    reviewed.link(),
                    new Note(type, null, gap.id(), reviewed.subject().source().name()));
          }
          return;
        }
      }
    }
    throw gone();
  }

  private void onReference(Note.Type type, Arguments arguments) {
    Outcome.OfAnswer reviewed = context.questions(arguments.document()).get(0);
    Prose latest = reference(reviewed);
    // The list of parts would show the reference.
    if (context.isHiddenIn(reviewed, arguments.document())) {
      throw CommandContext.forTutors();
    }
    boolean selects =
        reviewed.link().partner().equals(arguments.document()) && arguments.range() != null;
    Prose reference = selects ? context.selectedIn(arguments, latest) : latest;
    Optional<Span> words =
        selects ? Optional.of(selected(reference, arguments)) : pickPart(reviewed);
    words.ifPresent(
        span -> {
          Note note = Note.of(type, Anchor.at(reference.text(), span), "");
          if (type == Note.Type.OPTIONAL) {
            store(reviewed.link(), note);
          } else {
            write(
                reviewed.link(),
                note,
                "What would you ask, to get the answer "
                    + Markup.quote(span.of(reference.text()))
                    + "?",
                arguments);
          }
        });
  }

  private Optional<Span> pickPart(Outcome.OfAnswer reviewed) {
    List<AnswerFindings.Part> parts =
        reviewed.findings().tasks().stream().flatMap(task -> task.parts().stream()).toList();
    return editor
        .pickOne(
            "About which part of the reference?",
            parts.stream().map(part -> new Item(part.text(), "", false)).toList())
        .map(index -> reference(reviewed).toText(parts.get(index).span()));
  }

  private void onAnswer(Arguments arguments) {
    Outcome.OfAnswer reviewed = context.questions(arguments.document()).get(0);
    reference(reviewed);
    context.requireTutor(reviewed, arguments.document());
    AnswerFindings.Task task =
        reviewed.findings().tasks().stream()
            .filter(
                each ->
                    each.number().equals(Objects.requireNonNullElse(arguments.finding(), ""))
                        && reviewed.link().subject().equals(arguments.document()))
            .findFirst()
            .orElseThrow(NoteTaking::gone);
    store(reviewed.link(), acceptance(reviewed, task));
  }

  /** The protocol has no text box, so in a bare editor the tutor types into the notes file. */
  private void write(Link link, Note note, String prompt, Arguments arguments) {
    if (arguments.value() != null) {
      store(link, note.withValue(arguments.value()));
    } else if (editor.abilities().prompts()) {
      editor
          .input(prompt, note.value())
          .ifPresent(words -> store(link, note.withValue(words.strip())));
    } else {
      NotesFile file =
          link.notesFile()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "Save "
                              + link.notesOwner().name()
                              + " first: notes are kept beside it."));
      store(link, note);
      editor.show(
          DocumentId.of(file.path()).uri(),
          Ranges.range(new LineIndex(TextFiles.read(file.path())), file.lastValue()));
      editor.tell(
          MessageType.Info,
          prompt
              + " Type it as the \"value\" of the last note in "
              + file.path().getFileName()
              + ", and save.");
    }
  }

  private void store(Link link, Note note) {
    context.update(link, notes -> notes.with(note));
  }

  /** The tutor's notes quote the reference, so none is made beside a sealed one. */
  static Prose reference(Outcome.OfAnswer reviewed) {
    if (reviewed.link().isSealed()) {
      throw new BadInputException(
          "The reference is sealed. The tutor makes this note beside their own copy.");
    }
    return reviewed.partner().prose();
  }

  private static Span selected(Prose prose, Arguments arguments) {
    return Optional.ofNullable(arguments.range())
        .flatMap(range -> Selections.words(prose, range))
        .orElseThrow(() -> new BadInputException("Select some words first."));
  }

  private static BadInputException frozen() {
    return new BadInputException("This draft was handed back, and its marks are frozen.");
  }

  static BadInputException gone() {
    return new BadInputException("The text has changed, and that finding is no longer there.");
  }
}
