package emendo.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of every command that searches folders. */
final class ExcludeOption {
  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Leave out the files and folders that match; may repeat.")
  private List<String> globs = new ArrayList<>();

  Exclusions exclusions() {
    return new Exclusions(globs);
  }
}
