package emendo.workspace.git;

import emendo.workspace.Overlap;
import emendo.workspace.git.History.Kept;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Finds the renames that git misses. Git compares lines, and a corrected essay may keep none of
 * them, so these are found by the pairs of neighbouring words that two texts share.
 */
final class Renames {
  private record Candidate(Kept rename, double likeness) {}

  private Renames() {}

  static List<Kept> find(
      List<Path> deleted,
      Function<Path, String> textBefore,
      List<Path> added,
      Function<Path, String> textNow) {
    if (deleted.isEmpty() || added.isEmpty()) {
      return List.of();
    }
    Map<Path, Set<String>> earlier = new TreeMap<>();
    deleted.forEach(file -> earlier.put(file, Overlap.wordPairs(textBefore.apply(file))));
    List<Candidate> candidates = new ArrayList<>();
    for (Path now : added) {
      Set<String> pairs = Overlap.wordPairs(textNow.apply(now));
      earlier.forEach(
          (before, its) -> {
            double likeness = Overlap.of(pairs, its);
            if (likeness > Overlap.SAME_TEXT) {
              candidates.add(new Candidate(new Kept(before, now), likeness));
            }
          });
    }
    candidates.sort(Comparator.comparingDouble(Candidate::likeness).reversed());
    List<Kept> renames = new ArrayList<>();
    Set<Path> taken = new HashSet<>();
    for (Candidate candidate : candidates) {
      Kept rename = candidate.rename;
      if (!taken.contains(rename.before()) && taken.add(rename.now())) {
        taken.add(rename.before());
        renames.add(rename);
      }
    }
    return renames;
  }
}
