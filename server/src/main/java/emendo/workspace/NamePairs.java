package emendo.workspace;

import emendo.workspace.FileName.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Pairs the files of one folder by their names, in whatever case they were typed. */
final class NamePairs {
  private record Named(Path path, FileName name) {}

  private NamePairs() {}

  static List<Pair> among(Collection<Path> files) {
    Map<String, List<Named>> byStem = new TreeMap<>();
    for (Path file : files) {
      FileName.of(file)
          .ifPresent(
              name ->
                  byStem
                      .computeIfAbsent(
                          name.stem().toLowerCase(Locale.ROOT), stem -> new ArrayList<>())
                      .add(new Named(file, name)));
    }
    List<Pair> pairs = new ArrayList<>();
    for (List<Named> family : byStem.values()) {
      for (Named file : family) {
        if (file.name.role() == Role.ANSWER) {
          closest(file, family, Role.REFERENCE)
              .ifPresent(
                  reference -> pairs.add(new Pair(Pair.Mode.ANSWER, file.path, reference.path)));
        } else if (file.name.role() == Role.REVISED) {
          draftOf(file, family.stream().filter(other -> isWord(file) && isWord(other)).toList())
              .or(() -> draftOf(file, family))
              .filter(draft -> closest(draft, family, Role.REVISED).equals(Optional.of(file)))
              .ifPresent(draft -> pairs.add(new Pair(Pair.Mode.REVISION, draft.path, file.path)));
        }
      }
    }
    return pairs;
  }

  private static Optional<Named> draftOf(Named revision, List<Named> family) {
    return closest(revision, family, Role.DRAFT).or(() -> closest(revision, family, Role.PLAIN));
  }

  /** Two Word files stay a pair once their imported copies lie beside them. */
  private static boolean isWord(Named file) {
    return file.name.extension().equals("docx");
  }

  /** A sealed file comes first, since it holds the marks that the student was given. */
  private static Optional<Named> closest(Named file, List<Named> family, Role role) {
    return family.stream()
        .filter(other -> other.name.role() == role)
        .min(
            Comparator.comparing((Named other) -> !other.name.stem().equals(file.name.stem()))
                .thenComparing(other -> !other.name.extension().equals(FileName.SEALED))
                .thenComparing(other -> !other.name.extension().equals(file.name.extension()))
                .thenComparingInt(other -> other.name.rank())
                .thenComparing(Named::path));
  }
}
