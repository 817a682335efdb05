package emendo.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pairs files whose wildcards match the same text, such as {@code drafts/*} with {@code marked/*}.
 */
record PairingRule(Pair.Mode mode, Glob subject, Glob partner) {

  List<Pair> among(Collection<Path> files, Project project) {
    int shared = partner.wildcards().size();
    Map<List<String>, List<Path>> partners = new HashMap<>();
    for (Path file : files) {
      key(partner, shared, project.relative(file))
          .ifPresent(key -> partners.computeIfAbsent(key, unused -> new ArrayList<>()).add(file));
    }
    List<Pair> pairs = new ArrayList<>();
    for (Path file : files) {
      String path = project.relative(file);
      if (partner.match(path).isEmpty() || isNarrower(subject, partner)) {
        key(subject, shared, path).stream()
            .flatMap(key -> partners.getOrDefault(key, List.of()).stream())
            .filter(other -> !other.equals(file))
            .min(
                Comparator.comparing((Path other) -> !extension(other).equals(extension(file)))
                    .thenComparing(other -> other))
            .ifPresent(other -> pairs.add(new Pair(mode, file, other)));
      }
    }
    return pairs;
  }

  /** A file that fits both sides, as "a-old.md" fits "*-old.md" and "*.md", takes the narrower. */
  private static boolean isNarrower(Glob one, Glob other) {
    return one.pattern().length() > other.pattern().length();
  }

  /** Extensions are left out, so that a draft in plain text finds its revision in Word. */
  private static Optional<List<String>> key(Glob glob, int shared, String path) {
    return glob.match(path)
        .map(
            parts ->
                parts.stream()
                    .limit(shared)
                    .map(part -> part.replaceFirst("(?i)\\.(md|markdown|txt|docx?|pdf)$", ""))
                    .toList());
  }

  private static String extension(Path file) {
    return FileName.of(file).map(FileName::extension).orElse("");
  }
}
