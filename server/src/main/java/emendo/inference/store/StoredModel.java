package emendo.inference.store;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import emendo.inference.Progress;
import emendo.text.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One model's folder, in the cache or in a folder of the user's, whole or not. */
public final class StoredModel {
  private static final String MANIFEST = "emendo-files.json";

  private final String name;
  private final Path folder;
  private final Receipts receipts;

  public StoredModel(String name, Path root, Path receipts) {
    Checkpoint.checkName(name);
    this.name = name;
    folder = root.resolve(name);
    this.receipts = new Receipts(receipts);
  }

  public Path folder() {
    return folder;
  }

  /** Whether every file is there, by its size alone. */
  public boolean seemsPresent() {
    return expected()
        .map(known -> known.files().stream().allMatch(file -> file.hasSizeOf(path(file))))
        .orElseGet(() -> unlistedFiles().isPresent());
  }

  /** Zero also where the size is unknown, because the model is not pinned. */
  public long bytesToDownload() {
    return expected().stream()
        .flatMap(known -> known.files().stream())
        .filter(file -> !file.hasSizeOf(path(file)))
        .mapToLong(file -> Download.bytesLeft(file, folder))
        .sum();
  }

  /** What is wrong, if anything. Unless {@code thorough}, an unchanged file is not hashed again. */
  public Optional<String> fault(boolean thorough, Cancellation cancellation) throws IOException {
    Optional<Checkpoint> known = expected();
    if (known.isEmpty()) {
      return unlistedFiles().isPresent()
          ? Optional.empty()
          : Optional.of("it needs " + Checkpoint.describeNeeds());
    }
    return faulty(known.get(), thorough, cancellation).stream()
        .findFirst()
        .map(
            file ->
                file.name()
                    + (path(file).toFile().exists()
                        ? " does not match its checksum"
                        : " is missing"));
  }

  /** Downloads whatever is missing or damaged, once no other process is doing so. */
  @SuppressWarnings("try")
  public void complete(Hub hub, Progress progress, Cancellation cancellation) throws IOException {
    Download download = new Download(hub, name, folder, progress, cancellation);
    try (FolderLock lock = download.lock()) {
      Checkpoint checkpoint = expected().orElse(null);
      if (checkpoint == null || checkpoint.revision().equals(Hub.MAIN_BRANCH)) {
        // A branch moves, so what was noted of it may be there no longer.
        checkpoint = download.describe();
        Manifest.write(folder.resolve(MANIFEST), name, checkpoint);
      }
      download.fetch(checkpoint.revision(), faulty(checkpoint, false, cancellation), receipts);
    }
  }

  /** The checksums of the files or, where none are known, their sizes and times. */
  public String version() {
    return expected()
        .map(known -> known.files().stream().map(ModelFile::checksum))
        .orElseGet(
            () ->
                unlistedFiles().orElse(List.of()).stream()
                    .map(file -> folder.resolve(file).toFile())
                    .map(file -> file.length() + "@" + file.lastModified()))
        .collect(joining(" "));
  }

  private Optional<Checkpoint> expected() {
    return Checkpoint.pinned(name).or(() -> Manifest.read(folder.resolve(MANIFEST), name));
  }

  /** The files of a model that the user put here. */
  private Optional<List<String>> unlistedFiles() {
    return Optional.ofNullable(folder.toFile().listFiles())
        .flatMap(
            files -> Checkpoint.needed(Arrays.stream(files).map(File::getName).collect(toSet())));
  }

  private List<ModelFile> faulty(Checkpoint checkpoint, boolean thorough, Cancellation cancellation)
      throws IOException {
    List<ModelFile> faulty = new ArrayList<>();
    for (ModelFile file : checkpoint.files()) {
      boolean intact =
          thorough
              ? receipts.recheck(file, path(file), cancellation)
              : receipts.isIntact(file, path(file), cancellation);
      if (!intact) {
        faulty.add(file);
      }
    }
    return faulty;
  }

  private Path path(ModelFile file) {
    return folder.resolve(file.name());
  }
}
