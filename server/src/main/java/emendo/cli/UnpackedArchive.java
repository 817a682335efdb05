package emendo.cli;

import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.NotesFile;
import emendo.workspace.Submitter;
import emendo.workspace.school.Archive;
import emendo.workspace.school.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A zip's files in a temporary folder, which messages call by the zip's own name. */
final class UnpackedArchive implements AutoCloseable {
  private final Path scratch;
  private final Path folder;

  UnpackedArchive(Path zip, Messages messages) throws IOException {
    if (!Files.isRegularFile(zip)) {
      throw new BadInputException(zip + " does not exist.");
    }
    scratch = Files.createTempDirectory("emendo").toRealPath();
    // Drive adds the time of the download and the number of the part.
    String title =
        String.valueOf(zip.getFileName())
            .replaceFirst("(?i)(?:-\\d{8}T\\d{6}Z[-\\d]*)?\\.zip$", "");
    folder = scratch.resolve(FileName.safe(title));
    messages.call(folder, zip);
    try {
      Files.createDirectory(folder);
      new Archive(zip)
          .unpack(folder, UnpackedArchive::isReadable)
          .forEach(
              (name, reason) ->
                  messages.fail(
                      ExitStatus.BAD_INPUT, zip + "/" + name + " was passed over. " + reason));
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  Path folder() {
    return folder;
  }

  List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /**
   * Below the class's folder: in its own folder if it has one, and else in one named as the zip.
   */
  Path placeOf(Path file) {
    return folder.equals(file.getParent()) ? scratch.relativize(file) : folder.relativize(file);
  }

  private static boolean isReadable(Path file) {
    return FileName.of(file).isPresent()
        || Table.isOne(file)
        || Submitter.isOnlineText(file)
        || (Submitter.isPicture(file) && Submitter.inDownload(file).isPresent())
        || NotesFile.isOne(file);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(scratch)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
