package emendo.correction;

import emendo.correction.align.Document;
import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import java.util.ArrayList;
import java.util.List;

/** Shows contractions whole: "don't -> doesn't", where the analysis saw "do -> does". */
final class WrittenWords {
  private WrittenWords() {}

  static List<Finding> complete(Revision revision, List<Finding> findings) {
    List<Finding> completed = new ArrayList<>();
    int floor = 0;
    for (int i = 0; i < findings.size(); i++) {
      Region region = findings.get(i).region();
      int ceiling =
          i + 1 < findings.size() ? findings.get(i + 1).region().from() : revision.draft().size();
      boolean before =
          region.from() > floor && isInsideWord(revision, region.from(), region.revisedFrom());
      boolean after =
          region.to() < ceiling && isInsideWord(revision, region.to(), region.revisedTo());
      Region whole = region.widen(before ? 1 : 0, after ? 1 : 0);
      completed.add(findings.get(i).at(whole));
      floor = whole.to();
    }
    return completed;
  }

  private static boolean isInsideWord(Revision revision, int gap, int revisedGap) {
    return isInsideWord(revision.draft(), gap) || isInsideWord(revision.revised(), revisedGap);
  }

  private static boolean isInsideWord(Document document, int gap) {
    return !document.isSpaced(gap)
        && endsInLetter(document.word(gap - 1))
        && endsInLetter(document.word(gap));
  }

  private static boolean endsInLetter(String word) {
    return Character.isLetter(word.charAt(word.length() - 1));
  }
}
