package emendo.inference.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Gives a folder to one thread of one process. The system frees it if the process dies. */
final class FolderLock implements AutoCloseable {
  /** A file lock belongs to the whole process, and closing any channel to the file drops it. */
  private static final Set<Path> CLAIMED = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Runs {@code wait} as often as the folder is found taken. */
  static FolderLock take(Path folder, Runnable wait) throws IOException {
    Path file = Files.createDirectories(folder).toRealPath().resolve(".lock");
    while (!CLAIMED.add(file)) {
      wait.run();
    }
    FileChannel channel = null;
    try {
      channel = FileChannel.open(file, CREATE, WRITE);
      while (channel.tryLock() == null) {
        wait.run();
      }
      return new FolderLock(file, channel);
    } catch (IOException | RuntimeException e) {
      if (channel != null) {
        channel.close();
      }
      CLAIMED.remove(file);
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      CLAIMED.remove(file);
    }
  }
}
