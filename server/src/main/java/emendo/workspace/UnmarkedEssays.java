package emendo.workspace;

import emendo.text.Internal;
import emendo.workspace.word.OtherFormat;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The essays that suggestions are for, and where their revisions go. */
@Internal
public final class UnmarkedEssays {
  private UnmarkedEssays() {}

  /** Those that have no partner, and are not a second copy of one that has. */
  public static List<Path> in(Pairing.Found found) {
    Set<List<?>> taken = new HashSet<>();
    found.pairs().forEach(pair -> taken.add(work(pair.subject())));
    found.warnings().forEach(warning -> taken.add(work(warning.file())));
    return found.unpaired().stream()
        .filter(file -> !FileName.isNobodysEssay(file) && revisionOf(file).isPresent())
        .sorted(Comparator.comparing(file -> FileName.of(file).orElseThrow().rank()))
        .filter(file -> taken.add(work(file)))
        .sorted()
        .toList();
  }

  /** By a rule of {@code emendo.toml}, or else by its name. Empty for what is no draft. */
  public static Optional<Path> revisionOf(Path draft) {
    FileName name = FileName.of(draft).orElse(null);
    if (name == null
        || Source.file(draft).isSealed()
        || OtherFormat.of(draft.toString()).isPresent()) {
      return Optional.empty();
    }
    Project project = Project.of(draft);
    String path = project.relative(draft);
    for (PairingRule rule : project.rules()) {
      if (rule.isSubject(path) || rule.isPartner(path)) {
        return rule.subject()
            .match(path)
            .filter(parts -> rule.mode() == Pair.Mode.REVISION && rule.isSubject(path))
            .map(parts -> project.folder().resolve(rule.partner().filled(parts)).normalize());
      }
    }
    return Optional.of(draft.resolveSibling(name.stem() + ".revised." + name.extension()))
        .filter(it -> name.role() == FileName.Role.PLAIN || name.role() == FileName.Role.DRAFT);
  }

  private static List<?> work(Path file) {
    return List.of(Folders.of(file), FileName.fold(FileName.stemOf(file)));
  }
}
