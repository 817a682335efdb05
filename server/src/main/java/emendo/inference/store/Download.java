package emendo.inference.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import emendo.inference.Progress;
import emendo.inference.UnavailableException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;

/**
 * Fetches files of one checkpoint. Each grows under another name, where a later try finds it, and
 * takes its own only when its checksum is right. An {@code IOException} is the disk's fault.
 */
final class Download {
  private static final int TRIES = 3;
  private static final int MAX_WAITS = 10;
  private static final int MAX_WAIT_SECONDS = 15 * 60;
  private static final int PAUSE_MILLIS = 250;

  private interface Request<T> {
    T send() throws IOException;
  }

  /** The network or the server failed, and may do better next time. */
  private static final class TransferException extends IOException {
    private static final long serialVersionUID = 1L;

    TransferException(String message) {
      super(message);
    }

    TransferException(IOException cause) {
      super(String.valueOf(cause.getMessage()), cause);
    }
  }

  private final Hub hub;
  private final String name;
  private final Path folder;
  private final Progress progress;
  private final Cancellation cancellation;
  private long bytesAfterThisFile;
  private long totalBytes;

  Download(Hub hub, String name, Path folder, Progress progress, Cancellation cancellation) {
    this.hub = hub;
    this.name = name;
    this.folder = folder;
    this.progress = progress;
    this.cancellation = cancellation;
  }

  static long bytesLeft(ModelFile file, Path folder) {
    return Math.max(0, file.size() - partOf(file, folder).toFile().length());
  }

  FolderLock lock() throws IOException {
    return FolderLock.take(
        folder,
        () -> {
          progress.report("Waiting for another download of " + name, 0, 0);
          pause();
        });
  }

  Checkpoint describe() throws IOException {
    return retry(() -> remote(() -> hub.describe(name)), () -> 0);
  }

  void fetch(String revision, List<ModelFile> files, Receipts receipts) throws IOException {
    long needed = files.stream().mapToLong(file -> bytesLeft(file, folder)).sum();
    long free = Files.getFileStore(folder).getUsableSpace();
    if (needed > free) {
      throw new IOException(
          "the disk has %s free, and %s is needed".formatted(Bytes.show(free), Bytes.show(needed)));
    }
    totalBytes = needed;
    bytesAfterThisFile = needed;
    report(needed);
    for (ModelFile file : files) {
      bytesAfterThisFile -= bytesLeft(file, folder);
      Path part = partOf(file, folder);
      Path whole = retry(() -> complete(revision, file, part), part.toFile()::length);
      receipts.add(file, whole);
    }
  }

  private static Path partOf(ModelFile file, Path folder) {
    return folder.resolve(file.name() + ".part");
  }

  private Path complete(String revision, ModelFile file, Path part) throws IOException {
    try (FileChannel out = FileChannel.open(part, CREATE, WRITE)) {
      long had = out.size();
      if (had < file.size()) {
        Hub.Body body = remote(() -> hub.open(name, revision, file, had));
        try (InputStream in = body.content()) {
          copy(in, out.truncate(body.offset()).position(body.offset()), file);
        }
        out.force(false);
      }
    }
    if (!file.matches(part, cancellation)) {
      Files.delete(part);
      throw new TransferException(file.name() + " does not match its checksum");
    }
    return Files.move(part, folder.resolve(file.name()), ATOMIC_MOVE);
  }

  private void copy(InputStream in, FileChannel out, ModelFile file) throws IOException {
    byte[] buffer = new byte[1 << 16];
    while (out.position() < file.size()) {
      cancellation.check();
      int count = remote(() -> in.read(buffer));
      if (count < 0) {
        throw new TransferException(file.name() + " was cut short");
      }
      ByteBuffer chunk = ByteBuffer.wrap(buffer, 0, count);
      while (chunk.hasRemaining()) {
        out.write(chunk);
      }
      report(bytesAfterThisFile + file.size() - out.position());
    }
  }

  private void report(long bytesLeft) {
    if (totalBytes > 0) {
      progress.report("Downloading " + name, Math.max(0, totalBytes - bytesLeft), totalBytes);
    }
  }

  /** A try that gets further than any before it is not counted. */
  private <T> T retry(Request<T> request, LongSupplier reached) throws IOException {
    long furthest = reached.getAsLong();
    int failures = 0;
    int waits = 0;
    while (true) {
      try {
        return request.send();
      } catch (TransferException e) {
        if (e.getCause() instanceof BusyException busy) {
          if (busy.seconds > MAX_WAIT_SECONDS || ++waits > MAX_WAITS) {
            throw failure("it asks for a pause of " + show(busy.seconds), e);
          }
          waitAsTold(busy.seconds);
        } else if (reached.getAsLong() > furthest) {
          furthest = reached.getAsLong();
        } else if (++failures == TRIES) {
          throw failure(String.valueOf(e.getMessage()), e);
        }
      }
      pause();
    }
  }

  private void waitAsTold(long seconds) {
    progress.report("The download server is busy. Trying again in " + show(seconds), 0, 0);
    for (long waited = 0; waited < 1000 * seconds; waited += PAUSE_MILLIS) {
      pause();
    }
  }

  private static String show(long seconds) {
    return seconds < 120 ? seconds + " s" : (seconds + 59) / 60 + " minutes";
  }

  private UnavailableException failure(String reason, Exception cause) {
    return new UnavailableException(
        "Cannot download %s from %s: %s. Run \"emendo models pull\" to go on where it stopped."
            .formatted(name, hub.place(), reason),
        cause);
  }

  private static <T> T remote(Request<T> request) throws TransferException {
    try {
      return request.send();
    } catch (UnknownHostException e) {
      throw new TransferException("the network does not know " + e.getMessage());
    } catch (IOException e) {
      throw new TransferException(e);
    }
  }

  private void pause() {
    cancellation.check();
    try {
      Thread.sleep(PAUSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
