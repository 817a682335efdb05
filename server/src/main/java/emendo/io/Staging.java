package emendo.io;

import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/** The files and folders that one write has made, which go again unless it reaches its end. */
final class Staging implements AutoCloseable {
  private final Deque<Path> made = new ArrayDeque<>();

  /** Puts the content on the disk under a hidden name, with the mode of the file it is for. */
  Path writeBeside(Path file, byte[] bytes) throws IOException {
    makeFoldersFor(file);
    Path hidden = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try (FileChannel channel =
        FileChannel.open(hidden, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      add(hidden);
      if (Files.exists(file)) {
        copyAccess(file, hidden);
      }
      SafeFiles.fill(channel, bytes);
    }
    return hidden;
  }

  void makeFoldersFor(Path file) throws IOException {
    Path folder = SafeFiles.folderOf(file);
    if (Files.isDirectory(folder)) {
      return;
    }
    if (Files.exists(folder)) {
      throw new BadInputException(folder + " is no folder, so nothing can be written in it.");
    }
    makeFoldersFor(folder);
    add(Files.createDirectories(folder));
  }

  void add(Path path) {
    made.push(path);
  }

  void keep() {
    made.clear();
  }

  @Override
  public void close() {
    for (Path path : made) {
      try {
        Files.deleteIfExists(path);
      } catch (IOException e) {
        LoggerFactory.getLogger(Staging.class).debug("{} stays behind", path, e);
      }
    }
  }

  private static void copyAccess(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes access = Files.readAttributes(from, PosixFileAttributes.class);
    try {
      view.setPermissions(access.permissions());
      view.setGroup(access.group());
      view.setOwner(access.owner());
    } catch (FileSystemException e) {
      // Only root may give a file away, and a memory stick has no modes at all.
      LoggerFactory.getLogger(Staging.class).debug("{} changes its owner or mode", from, e);
    }
  }
}
