package emendo.lsp;

import emendo.question.Assessment.State;
import emendo.review.AnswerFindings;
import emendo.review.Note;
import emendo.text.Span;
import emendo.workspace.FileName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;

/** A reference: the tutor sees which answers cover, miss or contradict each part of it. */
final class ReferenceView implements View {
  private static final int MOST_NAMES = 8;

  private final Page page;
  private final Status.State state;
  private final Standing standing;
  private final List<Outcome.Reviewed> answers;
  private final List<Stretch> stretches;
  private final List<Annotation> annotations;

  /** Words of the reference, and the students by what their answers do with them. */
  private record Stretch(Span span, Map<State, List<String>> students) {}

  ReferenceView(Buffer buffer, Status.State state, Standing standing) {
    this.state = state;
    this.standing = standing;
    List<Outcome.Reviewed> current =
        standing.reviewed().stream()
            .filter(each -> each.partner().prose().source().equals(buffer.text()))
            .toList();
    answers = current.isEmpty() ? standing.reviewed().subList(0, 1) : current;
    page = new Page(buffer, answers.get(0).partner().prose());
    stretches = stretches();
    annotations =
        Stream.concat(
                stretches.stream().map(this::annotation),
                Annotation.notices(
                    page,
                    standing.held().stream()
                        .map(held -> "An answer was not checked. " + held.message())
                        .toList()))
            .toList();
  }

  @Override
  public Page page() {
    return page;
  }

  @Override
  public Status.State state() {
    return state;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  @Override
  public Headline headline() {
    long open = stretches.stream().filter(stretch -> worst(stretch) != State.COVERED).count();
    return new Headline(
        "reference",
        standing.links().size() == 1 ? standing.links().get(0).subject().uri() : null,
        open == 0 ? "All parts covered" : Markup.count(open, "part") + " not covered",
        "An estimate from "
            + answers.size()
            + " of "
            + Markup.count(standing.links().size(), "answer")
            + ".",
        null);
  }

  @Override
  public List<CodeLens> lenses() {
    return List.of();
  }

  @Override
  public void offer(Range pointer, Actions actions) {
    Optional<Range> words =
        page.selectsWords(pointer)
            ? Optional.of(pointer)
            : stretches.stream()
                .map(Stretch::span)
                .filter(span -> page.isPointedAt(span, pointer))
                .findFirst()
                .map(page::range);
    words.ifPresent(
        range -> {
          actions.note("Tutor: add a question about these words…", Note.Type.ADD_QUESTION, range);
          actions.note("Tutor: make these words optional", Note.Type.OPTIONAL, range);
        });
    Set<String> offered = new HashSet<>();
    for (Outcome.Reviewed answer : answers) {
      findingsOf(answer).questions().stream()
          .filter(
              gap ->
                  page.isPointedAt(answer.partner().prose().toSource(gap.origin()), pointer)
                      && offered.add(gap.id()))
          .forEach(gap -> AnswerView.offerToTutor(gap, actions));
    }
    actions.onDocument("Tutor: accept an answer…", Commands.ACCEPT_ANSWER);
    TutorActions.offerUndo(answers.get(0), actions);
    actions.onDocument("Open an answer", Commands.OPEN_PARTNER);
  }

  /** Answers divide the reference in different places, so it is cut wherever any of them does. */
  private List<Stretch> stretches() {
    List<Integer> cuts =
        answers.stream()
            .flatMap(ReferenceView::parts)
            .flatMap(part -> Stream.of(part.span().start(), part.span().end()))
            .distinct()
            .sorted()
            .toList();
    List<Stretch> found = new ArrayList<>();
    for (int i = 0; i + 1 < cuts.size(); i++) {
      Span between = new Span(cuts.get(i), cuts.get(i + 1));
      String text = between.of(page.source());
      Map<State, List<String>> students = new TreeMap<>();
      for (Outcome.Reviewed answer : answers) {
        parts(answer)
            .filter(part -> part.span().contains(between))
            .forEach(
                part ->
                    students
                        .computeIfAbsent(part.state(), unused -> new ArrayList<>())
                        .add(student(answer.link())));
      }
      if (!students.isEmpty() && text.codePoints().anyMatch(Character::isLetterOrDigit)) {
        found.add(
            new Stretch(
                new Span(
                    between.end() - text.stripLeading().length(),
                    between.start() + text.stripTrailing().length()),
                students));
      }
    }
    return found;
  }

  private Annotation annotation(Stretch stretch) {
    State worst = worst(stretch);
    Range range = page.range(stretch.span);
    String message =
        Stream.of(State.CONTRADICTED, State.MISSING, State.COVERED)
            .filter(
                each ->
                    stretch.students.containsKey(each)
                        && (each != State.COVERED || worst == State.COVERED))
            .map(each -> describe(each, stretch.students.getOrDefault(each, List.of())))
            .collect(Collectors.joining(" "));
    String words = Markup.quote(stretch.span.of(page.source()));
    return new Annotation(
        stretch.span,
        Annotation.diagnostic(
            range,
            worst == State.COVERED ? DiagnosticSeverity.Hint : DiagnosticSeverity.Information,
            worst.name().toLowerCase(Locale.ROOT),
            message),
        new Status.Finding(
            "part-" + stretch.span.start(), range, nameOf(worst), words, worst != State.COVERED),
        () -> {
          Markup hover = new Markup().heading(words, "");
          stretch.students.forEach(
              (each, students) -> hover.labelled(nameOf(each), String.join(", ", students)));
          return hover;
        });
  }

  private String describe(State each, List<String> students) {
    String names =
        students.stream()
            .limit(MOST_NAMES)
            .collect(Collectors.joining(", ", "", students.size() > MOST_NAMES ? ", …" : "."));
    return nameOf(each)
        + (answers.size() == 1
            ? " in the answer."
            : " in " + students.size() + " of " + answers.size() + " answers: " + names);
  }

  static String student(Link link) {
    return Optional.ofNullable(link.subject().path())
        .flatMap(FileName::of)
        .map(name -> name.student().isEmpty() ? name.stem() : name.student())
        .orElse(link.subject().name());
  }

  private static String nameOf(State state) {
    return switch (state) {
      case COVERED -> "Covered";
      case MISSING -> "Missing";
      case CONTRADICTED -> "Contradicted";
    };
  }

  private static State worst(Stretch stretch) {
    return Stream.of(State.CONTRADICTED, State.MISSING)
        .filter(stretch.students::containsKey)
        .findFirst()
        .orElse(State.COVERED);
  }

  private static Stream<AnswerFindings.Part> parts(Outcome.Reviewed answer) {
    return findingsOf(answer).tasks().stream().flatMap(task -> task.parts().stream());
  }

  private static AnswerFindings findingsOf(Outcome.Reviewed answer) {
    return (AnswerFindings) answer.findings();
  }
}
