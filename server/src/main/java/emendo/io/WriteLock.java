package emendo.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets one thread of one process at a time rewrite files in a user's folder. The lock's own file is
 * there only while it is held, and the system frees it if the process dies.
 */
final class WriteLock {
  private static final String NAME = ".emendo.lock";
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration PAUSE = Duration.ofMillis(2);

  /** The locks of the thread that is inside {@link #hold}, which may ask for them again. */
  private static final Set<Path> HELD = new HashSet<>();

  private WriteLock() {}

  /** Threads take turns first, since a file lock belongs to the whole process. */
  static synchronized void hold(Path folder, Runnable work) throws IOException {
    Path file = folder.toRealPath().resolve(NAME);
    if (!HELD.add(file)) {
      work.run();
      return;
    }
    try {
      Instant deadline = Instant.now().plus(PATIENCE);
      while (!tryToRun(file, work)) {
        if (Instant.now().isAfter(deadline)) {
          throw new IOException("another program keeps its folder locked");
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    } finally {
      HELD.remove(file);
    }
  }

  private static boolean tryToRun(Path file, Runnable work) throws IOException {
    try (FileChannel locked = FileChannel.open(file, CREATE, WRITE)) {
      if (locked.tryLock() == null) {
        return false;
      }
      // The last holder may have deleted the file since it was opened. The second channel stays
      // open to the end, because closing any channel to a file drops its lock.
      try (FileChannel named = FileChannel.open(file, CREATE, WRITE)) {
        if (!isLockedHere(named)) {
          return false;
        }
        try {
          work.run();
        } finally {
          Files.deleteIfExists(file);
        }
        return true;
      }
    }
  }

  private static boolean isLockedHere(FileChannel channel) throws IOException {
    try {
      channel.tryLock();
      return false;
    } catch (OverlappingFileLockException sameFile) {
      return true;
    }
  }
}
