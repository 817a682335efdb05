package emendo.cli;

import emendo.report.SavedReport;
import emendo.review.Settings;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which pairs a command works on. */
final class PairOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "Files or folders to find pairs in (default: the current folder).")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--draft",
      paramLabel = "FILE",
      description = "A student's draft, under any name.")
  private @Nullable Path draft;

  @Option(
      names = "--revised",
      paramLabel = "FILE",
      description = "The tutor's revision of that draft.")
  private @Nullable Path revised;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "A reference answer, under any name.")
  private @Nullable Path reference;

  @Option(
      names = "--answer",
      paramLabel = "FILE",
      description = "A student's answer to it; may repeat.")
  private List<Path> answers = new ArrayList<>();

  @Mixin private ExcludeOption exclude;

  @Option(
      names = "--author",
      paramLabel = "NAME",
      description = "In Word files, count only this person's changes and comments; may repeat.")
  private List<String> authors = new ArrayList<>();

  PairReader reader(Function<Choices, Settings> settings) {
    return new PairReader(settings, authors);
  }

  /** The pairs that were named, and those found under the paths. */
  Pairing.Found find() {
    return find(excluded());
  }

  /** The same without what an earlier run wrote to {@code output}, unless that is the input. */
  Pairing.Found findOutside(@Nullable Path output) {
    return find(excludedOutside(output));
  }

  /** In an import, {@code --reference} may stand alone. */
  Pairing.Found findForImport(List<Path> folders, @Nullable Path output) {
    return referenceAlone() != null || named().isEmpty()
        ? Pairing.search(folders, excludedOutside(output))
        : findOutside(output);
  }

  @Nullable Path referenceAlone() {
    return answers.isEmpty() ? reference : null;
  }

  boolean namesPairs() {
    return referenceAlone() == null && !named().isEmpty();
  }

  Predicate<Path> excludedOutside(@Nullable Path output) {
    if (output == null) {
      return excluded();
    }
    Path folder = output.toAbsolutePath().normalize();
    boolean isInput =
        paths().stream().anyMatch(path -> path.toAbsolutePath().normalize().startsWith(folder));
    return excluded().or(path -> !isInput && path.startsWith(folder));
  }

  private Pairing.Found find(Predicate<Path> excluded) {
    List<Pair> named = named();
    Pairing.Found found =
        Pairing.search(named.isEmpty() ? paths() : paths, excluded).withoutImportedDownloads();
    List<Pair> pairs = new ArrayList<>(named);
    pairs.addAll(found.pairs());
    List<Path> unpaired =
        found.unpaired().stream()
            .filter(
                file ->
                    named.stream()
                        .noneMatch(
                            pair -> pair.subject().equals(file) || pair.partner().equals(file)))
            .filter(file -> SavedReport.originOf(file) != SavedReport.Origin.EMENDO)
            .toList();
    return found.with(pairs.stream().distinct().toList(), unpaired);
  }

  List<Path> paths() {
    return paths.isEmpty() ? List.of(Path.of(".")) : paths;
  }

  Predicate<Path> excluded() {
    return exclude.exclusions();
  }

  List<Pair> named() {
    if ((draft == null) != (revised == null)) {
      throw new BadInputException("--draft and --revised go together: give both.");
    }
    if ((reference == null) != answers.isEmpty()) {
      throw new BadInputException("--reference and --answer go together: give both.");
    }
    List<Pair> pairs = new ArrayList<>();
    if (draft != null && revised != null) {
      pairs.add(new Pair(Pair.Mode.REVISION, draft, revised));
    }
    if (reference != null) {
      for (Path answer : answers) {
        pairs.add(new Pair(Pair.Mode.ANSWER, answer, reference));
      }
    }
    return pairs;
  }
}
