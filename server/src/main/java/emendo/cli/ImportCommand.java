package emendo.cli;

import emendo.io.WriteFailedException;
import emendo.report.Inert;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.Import;
import emendo.workspace.Pairing;
import emendo.workspace.Submitter;
import emendo.workspace.school.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Brings a class's work in, as it arrives. */
@Command(
    name = "import",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Write a download or Word files out as a class's files.",
      "It takes Moodle's or Google Drive's zip, a form's CSV or XLSX, Word files and folders.",
      "An essay gives X.draft.txt and X.revised.txt, and its comments become notes. With --reference, each text is an answer to it. New work is added, and no file is replaced."
    })
final class ImportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The class's folder (default: beside what is imported).")
  private @Nullable Path output;

  @Option(
      names = "--assignment",
      paramLabel = "NAME",
      description = "What to call the work from Moodle or a form (default: the download's name).")
  private @Nullable String assignment;

  @Option(names = "--keep-word", description = "Copy Word files as they are, to mark them in Word.")
  private boolean keepWord;

  @Mixin private FormOptions form;

  private final List<Import> imports = new ArrayList<>();

  @Override
  public Integer call() {
    Messages messages = new Messages(spec.commandLine().getErr());
    List<Path> downloads = pairs.paths().stream().filter(ImportCommand::isDownload).toList();
    for (Path given : downloads) {
      Path file = given.toAbsolutePath().normalize();
      if (Table.isOne(file)) {
        importForm(file, folderOf(file), messages);
      } else {
        messages.attempt(file, () -> importArchive(file, messages));
      }
    }
    if (downloads.size() < pairs.paths().size()) {
      importFiles(
          pairs.paths().stream().filter(path -> !downloads.contains(path)).toList(), messages);
    }
    List<Path> written = imports.stream().flatMap(each -> each.written().stream()).toList();
    boolean anyWork = imports.stream().anyMatch(Import::hasMetWork);
    PrintWriter out = spec.commandLine().getOut();
    written.forEach(file -> out.println(Inert.line(WorkingFolder.show(file))));
    if (written.isEmpty() && messages.status() == ExitStatus.OK) {
      messages.fail(
          anyWork ? ExitStatus.OK : ExitStatus.BAD_INPUT,
          anyWork
              ? "There is no new work to import."
              : "No Word (.docx) file, Moodle submission or response found to import.");
    }
    return messages.status();
  }

  private static boolean isDownload(Path path) {
    return !Files.isDirectory(path) && (Table.isOne(path) || FileName.hasExtension(path, "zip"));
  }

  private void importForm(Path file, Path beside, Messages messages) {
    ImportTarget target = target(UnaryOperator.identity());
    messages.attempt(file, () -> new FormImport(form, target, messages).run(file, beside));
  }

  private void importFiles(List<Path> paths, Messages messages) {
    UnaryOperator<Path> destination = file -> destination(file, paths);
    ImportTarget target = target(destination);
    Pairing.Found found = pairs.findForImport(paths, output);
    List<Path> files =
        paths.stream()
            .filter(path -> Files.isDirectory(path) && !pairs.namesPairs())
            .flatMap(folder -> Pairing.everyFileIn(folder, pairs.excludedOutside(output)).stream())
            .toList();
    new FolderImport(pairs.reader(Choices::toSettings), target, destination, keepWord, messages)
        .run(found, files, folderOf(paths.get(0)), false);
  }

  /** The zip is unpacked elsewhere first, so that one past a limit leaves nothing in the class. */
  private void importArchive(Path zip, Messages messages) {
    try (UnpackedArchive archive = new UnpackedArchive(zip, messages)) {
      List<Path> files = archive.files();
      if (files.size() == 1
          && Table.isOne(files.get(0))
          && Submitter.inDownload(files.get(0)).isEmpty()) {
        importForm(files.get(0), folderOf(zip), messages);
        return;
      }
      Path root = Objects.requireNonNullElse(output, folderOf(zip)).toAbsolutePath().normalize();
      UnaryOperator<Path> destination = file -> root.resolve(archive.placeOf(file));
      ImportTarget target = target(destination);
      new FolderImport(pairs.reader(Choices::toSettings), target, destination, keepWord, messages)
          .run(
              Pairing.search(List.of(archive.folder()), pairs.excluded()),
              files,
              folderOf(zip),
              true);
    } catch (IOException e) {
      throw new WriteFailedException("A temporary folder", e);
    }
  }

  private ImportTarget target(UnaryOperator<Path> destination) {
    Import copies = new Import(destination);
    imports.add(copies);
    return new ImportTarget(copies, output, assignment, pairs.referenceAlone());
  }

  /** The folders below the one that was searched are kept, since they name the assignments. */
  private Path destination(Path file, List<Path> paths) {
    if (output == null) {
      return file;
    }
    Path below =
        paths.stream()
            .map(path -> path.toAbsolutePath().normalize())
            .filter(path -> !pairs.namesPairs() && Files.isDirectory(path) && file.startsWith(path))
            .map(folder -> folder.relativize(file))
            .findFirst()
            .orElse(file.getFileName());
    return output.toAbsolutePath().normalize().resolve(below);
  }

  private static Path folderOf(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return Objects.requireNonNullElse(absolute.getParent(), absolute);
  }
}
