package emendo.lsp.view;

import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Buffer;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.ShownText;
import emendo.lsp.protocol.Status;
import emendo.lsp.protocol.User;
import emendo.lsp.result.JudgedPoint;
import emendo.lsp.result.Outcome;
import emendo.lsp.result.ReviewState;
import emendo.question.Point;
import emendo.review.Note;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;

/** A reference: the tutor sees which answers cover, miss or contradict each point of it. */
final class ReferenceView extends ReviewedView {
  private static final int MOST_NAMES = 8;
  private static final List<Point.Status> MOST_PRESSING_FIRST =
      List.of(
          Point.Status.UNSURE,
          Point.Status.CONTRADICTED,
          Point.Status.MISSING,
          Point.Status.COVERED);

  private final ReviewState reviewState;
  private final List<Outcome.OfAnswer> answers;
  private final List<JudgedPoint> judged;

  /** Shows the reviews that are of the text as it is now or, while there is none, an older one. */
  static ReferenceView of(Buffer buffer, Status.State state, ReviewState reviewState, User user) {
    List<Outcome.OfAnswer> all = Outcome.among(reviewState.outcomes(), Outcome.OfAnswer.class);
    List<Outcome.OfAnswer> current =
        all.stream().filter(each -> each.partner().prose().source().equals(buffer.text())).toList();
    List<Outcome.OfAnswer> answers = current.isEmpty() ? all.subList(0, 1) : current;
    ShownText page = new ShownText(buffer, answers.get(0).partner().prose());
    return new ReferenceView(new Context(page, state, null, user), reviewState, answers);
  }

  private ReferenceView(Context context, ReviewState reviewState, List<Outcome.OfAnswer> answers) {
    super(context);
    this.reviewState = reviewState;
    this.answers = answers;
    judged = answers.stream().flatMap(answer -> JudgedPoint.all(answer).stream()).toList();
  }

  @Override
  List<Annotation> annotate() {
    return Stream.concat(
            JudgedPoint.byPoint(judged).stream().map(this::annotation),
            Annotation.notices(
                page,
                reviewState.held().stream()
                    .map(held -> "An answer was not checked. " + held.message())
                    .toList()))
        .toList();
  }

  @Override
  public Headline headline() {
    long open =
        JudgedPoint.byPoint(judged).stream()
            .filter(point -> point.stream().anyMatch(each -> each.status() != Point.Status.COVERED))
            .count();
    return new Headline(
        "reference",
        reviewState.links().size() == 1 ? reviewState.links().get(0).subject().uri() : null,
        (open == 0 ? "All points covered" : Markup.count(open, "point") + " not covered by all")
            + (unsure() == 0 ? "" : ", " + unsure() + " unsure"),
        "An estimate from "
            + answers.size()
            + " of "
            + Markup.count(reviewState.links().size(), "answer")
            + ".",
        unsure() == 0 ? null : confirmUnsure());
  }

  @Override
  public List<CodeLens> lenses() {
    return unsure() == 0
        ? List.of()
        : List.of(new CodeLens(page.range(Span.at(0)), confirmUnsure(), null));
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    page.pointedAt(judged, JudgedPoint::span, pointer).stream()
        .limit(1)
        .forEach(
            point ->
                actions.run(
                    Actions.ON_FINDING,
                    Commands.CONFIRM_POINTS.titled(
                        "Tutor: choose who has the point " + Markup.quote(point.words()) + "…",
                        Arguments.on(page.uri()).withFinding(point.id()))));
    offerOnWords(page, judged, pointer, actions);
    Set<String> offered = new HashSet<>();
    for (Outcome.OfAnswer answer : answers) {
      answer.findings().questions().stream()
          .filter(
              gap ->
                  page.isPointedAt(answer.partner().prose().toSource(gap.origin()), pointer)
                      && offered.add(gap.id()))
          .forEach(gap -> AnswerView.offerToTutor(gap, actions));
    }
    if (unsure() > 0) {
      actions.run(Actions.ON_DOCUMENT, confirmUnsure());
    }
    actions.onDocument("Tutor: accept an answer…", Commands.ACCEPT_ANSWER);
    TutorActions.offerUndo(answers.get(0), actions);
    actions.onDocument("Open an answer", Commands.OPEN_PARTNER);
  }

  /** What the tutor can say of the words that they selected, or of the point that they are in. */
  static void offerOnWords(
      ShownText page, List<JudgedPoint> points, Range pointer, Actions actions) {
    Optional<Range> words =
        page.selectsWords(pointer)
            ? Optional.of(pointer)
            : page.pointedAt(points, JudgedPoint::span, pointer).stream()
                .findFirst()
                .map(point -> page.range(point.span()));
    words.ifPresent(
        range -> {
          actions.note("Tutor: add a question about these words…", Note.Type.ADD_QUESTION, range);
          actions.note("Tutor: make these words optional", Note.Type.OPTIONAL, range);
        });
  }

  private Annotation annotation(List<JudgedPoint> judged) {
    JudgedPoint first = judged.get(0);
    Map<Point.Status, List<String>> students = new LinkedHashMap<>();
    for (Point.Status status : MOST_PRESSING_FIRST) {
      judged.stream()
          .filter(each -> each.status() == status)
          .forEach(
              each ->
                  students
                      .computeIfAbsent(status, unused -> new ArrayList<>())
                      .add(each.student()));
    }
    Point.Status pressing = students.keySet().iterator().next();
    boolean covered = pressing == Point.Status.COVERED;
    String message =
        students.entrySet().stream()
            .filter(each -> covered || each.getKey() != Point.Status.COVERED)
            .map(each -> describe(each.getKey(), each.getValue()))
            .collect(Collectors.joining(" "));
    String words = Markup.quote(first.words());
    return new Annotation(
            first.span(),
            Annotation.diagnostic(
                page.range(first.span()),
                covered ? DiagnosticSeverity.Hint : DiagnosticSeverity.Information,
                pressing.name().toLowerCase(Locale.ROOT),
                message),
            null,
            () -> {
              Markup hover = new Markup().heading(words, "");
              students.forEach(
                  (status, names) ->
                      hover.labelled(JudgedPoint.nameOf(status), String.join(", ", names)));
              return hover;
            })
        .listed(page, first.id(), JudgedPoint.nameOf(pressing), words, !covered);
  }

  private String describe(Point.Status status, List<String> students) {
    String names =
        students.stream()
            .limit(MOST_NAMES)
            .collect(Collectors.joining(", ", "", students.size() > MOST_NAMES ? ", …" : "."));
    return JudgedPoint.nameOf(status)
        + (answers.size() == 1
            ? " in the answer."
            : " in " + students.size() + " of " + answers.size() + " answers: " + names);
  }

  private long unsure() {
    return judged.stream().filter(each -> each.status() == Point.Status.UNSURE).count();
  }

  private Command confirmUnsure() {
    return Commands.CONFIRM_POINTS.titled(
        "Confirm the unsure points (" + unsure() + ")", Arguments.on(page.uri()));
  }
}
