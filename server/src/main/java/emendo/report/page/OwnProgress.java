package emendo.report.page;

import static emendo.text.LearnerText.REPORTS;

import emendo.report.Names;
import emendo.report.Numbers;
import emendo.report.ReviewedPair;
import emendo.report.WorkCopies;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.workspace.Roster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How an essay stands beside the same student's earlier ones.
 *
 * @param rates errors per 100 words in each essay, the present one last
 * @param returned the types that are in this essay and in an earlier one
 * @param gone the types of the essay before that are not in this one, or empty
 */
record OwnProgress(
    String summary,
    List<Rate> rates,
    boolean hasReturned,
    List<Returned> returned,
    String gone,
    boolean inFocus,
    List<CountedEssay> earlier) {
  private static final int MOST_ESSAYS = 8;
  private static final int MOST_TYPES = 5;

  record Rate(String assignment, boolean present, Bar bar) {}

  record Returned(ErrorType type, String before) {}

  /** Empty for a first essay. Of {@code others}, only the student's own earlier essays are read. */
  static Optional<OwnProgress> of(ReviewedPair pair, List<ReviewedPair> others) {
    List<CountedEssay> own =
        WorkCopies.among(
                Stream.concat(others.stream(), Stream.of(pair))
                    .filter(other -> studentOf(other).equals(studentOf(pair)))
                    .toList())
            .stream()
            .map(WorkCopies::marked)
            .flatMap(OwnProgress::asEssay)
            .sorted(Comparator.comparing(CountedEssay::assignment, Names.ORDER))
            .toList();
    String assignment = pair.identity().assignment();
    List<CountedEssay> earlier =
        own.stream()
            .filter(each -> Names.ORDER.compare(each.assignment(), assignment) < 0)
            .toList();
    return own.stream()
        .filter(each -> each.assignment().equals(assignment) && !earlier.isEmpty())
        .findFirst()
        .map(present -> of(present, earlier, shownTypes(pair)));
  }

  private static OwnProgress of(
      CountedEssay present, List<CountedEssay> earlier, List<String> shownTypes) {
    List<CountedEssay> essays =
        new ArrayList<>(
            earlier.subList(Math.max(0, earlier.size() - MOST_ESSAYS + 1), earlier.size()));
    essays.add(present);
    double highest = essays.stream().mapToDouble(OwnProgress::rate).max().orElseThrow();
    List<Returned> returned =
        ErrorType.tally(present.errors()).stream()
            .filter(type -> shownTypes.contains(type.code()))
            .map(type -> new Returned(type, placesOf(type, earlier)))
            .filter(each -> !each.before.isEmpty())
            .limit(MOST_TYPES)
            .toList();
    CountedEssay last = earlier.get(earlier.size() - 1);
    boolean inFocus = essays.stream().anyMatch(each -> each.findings().outOfFocus() > 0);
    // What is hidden or out of focus may be of any type, so no type is known to be gone.
    boolean allKnown =
        !inFocus && present.errors().stream().allMatch(mark -> shownTypes.contains(mark.code()));
    return new OwnProgress(
        summary(rate(present), rate(last)),
        essays.stream()
            .map(
                each ->
                    new Rate(
                        Names.assignment(each.assignment()),
                        each.equals(present),
                        Bar.of(Numbers.oneDecimal(rate(each)), rate(each), highest)))
            .toList(),
        !returned.isEmpty(),
        returned,
        ErrorType.tally(last.errors()).stream()
            .filter(type -> allKnown && !shownTypes.contains(type.code()))
            .limit(MOST_TYPES)
            .map(ErrorType::title)
            .collect(Collectors.joining(" · ")),
        inFocus,
        earlier);
  }

  /** The last essay in which the same words had the same kind of mistake, or empty. */
  String repeats(Mark mark) {
    return earlier.stream()
        .filter(essay -> essay.errors().stream().anyMatch(old -> isSameMistake(old, mark)))
        .map(essay -> Names.assignment(essay.assignment()))
        .reduce("", (older, newer) -> newer);
  }

  /** Every missing word has the same words, which are none. */
  private static boolean isSameMistake(Mark old, Mark mark) {
    return mark.isError()
        && mark.original().codePoints().anyMatch(Character::isLetter)
        && !mark.code().isEmpty()
        && old.code().equals(mark.code())
        && old.original().strip().equalsIgnoreCase(mark.original().strip());
  }

  private static String summary(double now, double last) {
    String key =
        Trend.isSteady(last, now)
            ? "progress.same"
            : now < last ? "progress.fewer" : "progress.more";
    return REPORTS.of(key, Numbers.oneDecimal(now), Numbers.oneDecimal(last));
  }

  private static String placesOf(ErrorType type, List<CountedEssay> earlier) {
    return earlier.stream()
        .flatMap(
            essay ->
                ErrorType.tally(essay.errors()).stream()
                    .filter(old -> old.code().equals(type.code()))
                    .map(old -> Names.assignment(essay.assignment()) + " (" + old.count() + ")"))
        .collect(Collectors.joining(", "));
  }

  /** The tutor's copy knows the types that the student's own may hide. */
  private static List<String> shownTypes(ReviewedPair pair) {
    return pair.findings() instanceof RevisionFindings essay
        ? ErrorType.tally(essay.marks()).stream().map(ErrorType::code).toList()
        : List.of();
  }

  private static Stream<CountedEssay> asEssay(ReviewedPair pair) {
    return pair.findings() instanceof RevisionFindings essay
            && pair.whyNotMarked().isEmpty()
            && !pair.isPractice()
        ? Stream.of(CountedEssay.of(pair, essay))
        : Stream.empty();
  }

  private static double rate(CountedEssay essay) {
    return CountedEssay.rate(List.of(essay));
  }

  private static String studentOf(ReviewedPair pair) {
    return Roster.key(pair.identity().studentFileName());
  }
}
