package emendo.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The one way to write a file: whole or not at all, with the folders above it. A failure leaves
 * nothing behind, and is a {@link WriteFailedException}, or bad input where a name is taken.
 */
@Internal
public final class SafeFiles {
  private static final int MOST_LINKS = 40;

  private SafeFiles() {}

  /** Writes a file that must not exist yet. */
  public static void create(Path file, String text) {
    create(file, text.getBytes(UTF_8));
  }

  public static void create(Path file, byte[] bytes) {
    createAll(Map.of(file, bytes));
  }

  /** Writes all of some new files, or none. */
  public static void createAll(Map<Path, byte[]> files) {
    Path current = Path.of("");
    try (Staging staging = new Staging()) {
      Map<Path, Path> staged = new LinkedHashMap<>();
      for (Map.Entry<Path, byte[]> file : files.entrySet()) {
        current = file.getKey();
        if (Files.exists(current, NOFOLLOW_LINKS)) {
          throw new FileAlreadyExistsException(current.toString());
        }
        staged.put(current, staging.writeBeside(current, file.getValue()));
      }
      for (Map.Entry<Path, Path> file : staged.entrySet()) {
        current = file.getKey();
        staging.add(Files.move(file.getValue(), current));
      }
      staging.keep();
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(e.getFile() + " exists already, and was not changed.", e);
    } catch (IOException e) {
      throw new WriteFailedException(current, e);
    }
  }

  /** Writes a file that may exist. It keeps its mode, and links to it lead to the new content. */
  public static void replace(Path file, String text) {
    replace(file, text.getBytes(UTF_8));
  }

  public static void replace(Path file, byte[] bytes) {
    try (Staging staging = new Staging()) {
      boolean exists = Files.exists(file);
      if (exists && !Files.isRegularFile(file)) {
        // A pipe or a device, such as /dev/stdout, has no content to lose.
        Files.write(file, bytes, StandardOpenOption.WRITE);
        return;
      }
      if (exists && !Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      Path target = followLinks(file);
      Path staged = staging.writeBeside(target, bytes);
      if (exists && hasHardLinks(target)) {
        Files.delete(staged);
        overwrite(target, bytes);
      } else {
        Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
      }
      staging.keep();
    } catch (IOException e) {
      throw new WriteFailedException(file, e);
    }
  }

  /** Renames a file, and never over another. */
  public static void move(Path from, Path to) {
    try (Staging staging = new Staging()) {
      staging.makeFoldersFor(to);
      if (Files.exists(to) && Files.isSameFile(from, to) && !Files.isSymbolicLink(to)) {
        // Where case does not count, a plain move takes the two names for one and does nothing.
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.move(from, to);
      }
      staging.keep();
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(to + " exists already, so " + from + " was not moved.", e);
    } catch (IOException e) {
      throw new WriteFailedException(to, e);
    }
  }

  /** Runs work that reads a file and writes it again, while no other Emendo does so. */
  public static void whileLocked(Path file, Runnable work) {
    try {
      WriteLock.hold(folderOf(followLinks(file)), work);
    } catch (IOException e) {
      throw new WriteFailedException(file, e);
    }
  }

  /** Fails as writing the file would, so that long work need not come first. */
  public static void checkWritable(Path file) {
    try (Staging staging = new Staging()) {
      if (Files.exists(file) && !Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      if (!Files.exists(file) || Files.isRegularFile(file)) {
        staging.writeBeside(followLinks(file), new byte[1]);
      }
    } catch (IOException e) {
      throw new WriteFailedException(file, e);
    }
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().getParent());
  }

  /** Unlike a real path, this is also there for a link whose target is still to be written. */
  private static Path followLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "it is a link that leads to itself");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static boolean hasHardLinks(Path file) throws IOException {
    return file.getFileSystem().supportedFileAttributeViews().contains("unix")
        && (int) Files.getAttribute(file, "unix:nlink") > 1;
  }

  /** A rename would leave the file's other names with the old content. */
  private static void overwrite(Path file, byte[] bytes) throws IOException {
    byte[] before = Files.readAllBytes(file);
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      try {
        fill(channel, bytes);
      } catch (IOException e) {
        fill(channel, before);
        throw e;
      }
    }
  }

  static void fill(FileChannel channel, byte[] bytes) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    while (buffer.hasRemaining()) {
      channel.write(buffer, buffer.position());
    }
    channel.truncate(bytes.length).force(false);
  }
}
