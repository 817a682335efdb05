package emendo.report.page;

import emendo.report.Names;
import emendo.report.ReviewedPair;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import java.util.List;

/**
 * An essay that counts in a class's figures.
 *
 * @param errors those that the student has since mended included
 * @param recast how many sentences the tutor rewrote, added, removed or moved
 * @param improvements how often the tutor chose better words for correct ones
 */
record CountedEssay(
    ReviewedPair pair,
    RevisionFindings findings,
    int words,
    List<Mark> errors,
    int recast,
    int improvements) {

  static CountedEssay of(ReviewedPair pair, RevisionFindings findings) {
    List<Mark> recast =
        findings.marks().stream()
            .filter(mark -> mark.isCorrection() && mark.kind() != Mark.Kind.ERROR)
            .toList();
    List<Mark> errors = findings.marks().stream().filter(Mark::isError).toList();
    // A move is two marks: where the sentence was, and where it went.
    int arrivals =
        (int)
            recast.stream()
                .filter(mark -> mark.kind() == Mark.Kind.MOVED && mark.origin().isEmpty())
                .count();
    return new CountedEssay(
        pair,
        findings,
        findings.words(),
        errors,
        recast.size() - arrivals,
        (int) findings.marks().stream().filter(Mark::isImprovement).count());
  }

  String student() {
    return Names.student(pair.identity().student());
  }

  String assignment() {
    return pair.identity().assignment();
  }

  static int wordsIn(List<CountedEssay> essays) {
    return essays.stream().mapToInt(CountedEssay::words).sum();
  }

  static List<Mark> errorsIn(List<CountedEssay> essays) {
    return essays.stream().flatMap(essay -> essay.errors.stream()).toList();
  }

  /** Errors per 100 words. */
  static double rate(List<CountedEssay> essays) {
    return rate(errorsIn(essays).size(), essays);
  }

  static double rate(long errors, List<CountedEssay> essays) {
    return 100.0 * errors / Math.max(1, wordsIn(essays));
  }
}
