package emendo.correction;

import emendo.correction.align.Document;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import java.util.ArrayList;
import java.util.List;

/**
 * Shows contractions and hyphenated words whole: "don't -> doesn't", where the analysis saw "do ->
 * does", and "self driving -> self-driving", where it saw a missing hyphen.
 */
final class WrittenWords {
  private static final int MOST_PARTS = 6;

  private WrittenWords() {}

  static List<CorrectionByWords> complete(Revision revision, List<CorrectionByWords> findings) {
    List<CorrectionByWords> completed = new ArrayList<>();
    int floor = 0;
    for (int i = 0; i < findings.size(); i++) {
      Region region = findings.get(i).region();
      int ceiling =
          i + 1 < findings.size() ? findings.get(i + 1).region().from() : revision.draft().size();
      int before = rest(revision, region.start(), -1, region.from() - floor);
      int after = rest(revision, region.end(), 1, ceiling - region.to());
      Region whole = region.widen(before, after);
      completed.add(findings.get(i).at(whole));
      floor = whole.to();
    }
    return completed;
  }

  /** How many of the unchanged words in one direction belong to the word that an edge cuts. */
  private static int rest(Revision revision, Region edge, int direction, int room) {
    int words = 0;
    while (words < Math.min(room, MOST_PARTS)
        && (isInsideWord(revision.draft(), edge.from() + direction * words)
            || isInsideWord(revision.revised(), edge.revisedFrom() + direction * words))) {
      words++;
    }
    return words;
  }

  private static boolean isInsideWord(Document document, int gap) {
    return !document.isSpaced(gap) && isPart(document, gap - 1) && isPart(document, gap);
  }

  private static boolean isPart(Document document, int index) {
    String word = document.word(index);
    return word.equals("-")
        ? !document.isSpaced(index) && !document.isSpaced(index + 1)
        : Character.isLetter(word.charAt(word.length() - 1));
  }
}
