package emendo.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Pairs files whose wildcards match the same text, such as {@code drafts/*} with {@code marked/*}.
 */
record PairingRule(Pair.Mode mode, Glob subject, Glob partner) {

  List<Pair> among(Collection<Path> files, Project project) {
    Map<String, List<Path>> partners = new HashMap<>();
    for (Path file : files) {
      String path = project.relative(file);
      if (isPartner(path)) {
        partners.computeIfAbsent(fold(key(partner, path)), key -> new ArrayList<>()).add(file);
      }
    }
    List<Pair> pairs = new ArrayList<>();
    for (Path file : files) {
      String path = project.relative(file);
      if (isSubject(path)) {
        String key = key(subject, path);
        partners.getOrDefault(fold(key), List.of()).stream()
            .min(
                Comparator.comparing(
                        (Path other) -> !key(partner, project.relative(other)).equals(key))
                    .thenComparing(other -> !extension(other).equals(extension(file)))
                    .thenComparingInt(other -> FileName.of(other).orElseThrow().rank())
                    .thenComparing(other -> other))
            .ifPresent(other -> pairs.add(new Pair(mode, file, other)));
      }
    }
    return pairs;
  }

  /** A file that fits both sides, as "a-old.md" fits "*-old.md" and "*.md", takes the narrower. */
  boolean isSubject(String path) {
    return subject.match(path).isPresent()
        && (partner.match(path).isEmpty()
            || subject.fixedText().length() > partner.fixedText().length());
  }

  boolean isPartner(String path) {
    return partner.match(path).isPresent() && !isSubject(path);
  }

  /** Extensions are left out, so that a draft in plain text finds its revision in Word. */
  private String key(Glob side, String path) {
    Map<String, String> parts = side.match(path).orElseThrow();
    return String.join(
        "\0",
        partner.names().stream()
            .map(name -> FileName.withoutExtension(parts.getOrDefault(name, "")))
            .toList());
  }

  private static String fold(String key) {
    return key.toLowerCase(Locale.ROOT);
  }

  private static String extension(Path file) {
    return FileName.of(file).map(FileName::extension).orElse("");
  }
}
