package emendo.lsp.command;

import emendo.lsp.EmendoClient.Item;
import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.User;
import emendo.lsp.result.JudgedPoint;
import emendo.lsp.result.Outcome;
import emendo.question.Point.Status;
import emendo.review.Note;
import emendo.review.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MessageType;

/** The commands with which a tutor says whether an answer has a point. */
record PointVerdicts(CommandContext context, Editor editor) {

  /** One verdict, given in the answer itself. */
  void rule(Note.Type type, Arguments arguments) {
    DocumentId id = arguments.document();
    JudgedPoint point =
        points(id).stream()
            .filter(each -> each.id().equals(arguments.finding()))
            .filter(each -> each.reviewed().link().subject().equals(id))
            .findFirst()
            .orElseThrow(NoteTaking::gone);
    context.update(point.reviewed().link(), notes -> notes.with(point.note(type)));
  }

  /** Goes through the points that some answer leaves unsure, or the one that is named. */
  void confirm(Arguments arguments) {
    List<List<JudgedPoint>> wanted =
        JudgedPoint.byPoint(points(arguments.document())).stream()
            .filter(
                answers ->
                    arguments.finding() == null
                        ? answers.stream().anyMatch(each -> each.status() == Status.UNSURE)
                        : answers.get(0).id().equals(arguments.finding()))
            .toList();
    if (wanted.isEmpty() && arguments.finding() != null) {
      throw NoteTaking.gone();
    }
    if (wanted.isEmpty()) {
      editor.tell(MessageType.Info, "No point is unsure.");
    }
    for (int i = 0; i < wanted.size(); i++) {
      String step = wanted.size() == 1 ? "" : " (" + (i + 1) + " of " + wanted.size() + ")";
      if (!confirm(wanted.get(i), step)) {
        return;
      }
    }
  }

  /** False if the tutor breaks off. An unsure answer that stays unticked lacks the point. */
  private boolean confirm(List<JudgedPoint> answers, String step) {
    JudgedPoint first = answers.get(0);
    List<List<JudgedPoint>> groups = JudgedPoint.likeTogether(answers);
    Optional<List<Integer>> ticked =
        editor.pickMany(
            (first.task().number().isEmpty() ? "" : "Question " + first.task().number() + ". ")
                + "Tick the answers that give "
                + Markup.quote(first.words())
                + step,
            groups.stream().map(PointVerdicts::item).toList());
    List<Note> verdicts = new ArrayList<>();
    for (int i = 0; ticked.isPresent() && i < groups.size(); i++) {
      boolean has = ticked.get().contains(i);
      JudgedPoint judged = groups.get(i).get(0);
      if (judged.status() == Status.UNSURE || has != (judged.status() == Status.COVERED)) {
        verdicts.add(judged.note(has ? Note.Type.POINT_COVERED : Note.Type.POINT_MISSING));
      }
    }
    if (!verdicts.isEmpty()) {
      context.update(
          first.reviewed().link(),
          notes -> verdicts.stream().reduce(notes, Notes::with, Notes::followedBy));
    }
    return ticked.isPresent();
  }

  private static Item item(List<JudgedPoint> same) {
    JudgedPoint first = same.get(0);
    return new Item(
        first.answer(),
        first.verdict()
            + ": "
            + same.stream().map(JudgedPoint::student).collect(Collectors.joining(", ")),
        first.status() == Status.COVERED);
  }

  /** A verdict quotes the reference, so it is made only beside one that the user may read. */
  private List<JudgedPoint> points(DocumentId id) {
    List<Outcome.OfAnswer> reviews = context.questions(id);
    NoteTaking.reference(reviews.get(0));
    if (context.isHiddenIn(reviews.get(0), id)
        || (context.user() == User.STUDENT && reviews.get(0).link().subject().equals(id))) {
      throw CommandContext.forTutors();
    }
    return reviews.stream()
        .flatMap(reviewed -> JudgedPoint.all(reviewed).stream())
        .filter(point -> !point.answer().isBlank())
        .toList();
  }
}
