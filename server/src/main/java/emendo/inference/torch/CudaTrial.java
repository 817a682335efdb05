package emendo.inference.torch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import emendo.inference.Device;
import emendo.inference.UnavailableException;
import emendo.io.SafeFiles;
import emendo.io.WriteFailedException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Tries a CUDA libtorch in a process of its own. One that fails halfway through loading cannot be
 * unloaded, and would leave this process unable to load the bundled one.
 */
final class CudaTrial {
  private static final String FOLDER = "EMENDO_TRIAL_LIBTORCH";
  private static final String VERDICT = "Verdict: ";
  private static final String WORKS = "it works";
  private static final int MAX_SECONDS = 120;

  private CudaTrial() {}

  /** What goes wrong, if anything. A success is remembered, since a trial takes seconds. */
  static Optional<String> fault(DeviceChoice choice, Path receipts) {
    Path folder = requireNonNull(choice.library()).folder();
    String facts = choice + " " + folder.toFile().lastModified();
    Path receipt = receipts.resolve(UUID.nameUUIDFromBytes(facts.getBytes(UTF_8)).toString());
    if (Files.exists(receipt)) {
      return Optional.empty();
    }
    String verdict = run(folder, choice.backend().precision());
    if (!verdict.equals(WORKS)) {
      return Optional.of(verdict);
    }
    try {
      SafeFiles.replace(receipt, "");
    } catch (WriteFailedException e) {
      LoggerFactory.getLogger(CudaTrial.class).debug("{} will be tried again", folder, e);
    }
    return Optional.empty();
  }

  private static String run(Path folder, Precision precision) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-cp",
            System.getProperty("java.class.path"),
            CudaTrial.class.getName(),
            precision.name());
    builder.environment().put(FOLDER, folder.toString());
    try {
      Process child = builder.redirectErrorStream(true).start();
      CompletableFuture.delayedExecutor(MAX_SECONDS, TimeUnit.SECONDS)
          .execute(child::destroyForcibly);
      child.getOutputStream().close();
      List<String> lines =
          new String(child.getInputStream().readAllBytes(), UTF_8).lines().toList();
      int status = child.waitFor();
      return lines.stream()
          .filter(line -> line.startsWith(VERDICT))
          .map(line -> line.substring(VERDICT.length()))
          .findFirst()
          .orElse("the libtorch in %s crashes or hangs (status %d)".formatted(folder, status));
    } catch (IOException e) {
      return "the libtorch in %s cannot be tried: %s".formatted(folder, e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  public static void main(String[] arguments) {
    Libtorch library = new Libtorch(Path.of(System.getenv(FOLDER)), true);
    Backend backend = new Backend(true, Precision.valueOf(arguments[0]), Batching.PADDED, "");
    String verdict;
    try {
      Torch.load(library);
      Backend working = Torch.working(backend, Device.AUTO);
      verdict = working.cuda() ? WORKS : working.reason();
    } catch (UnavailableException e) {
      verdict =
          "the libtorch in %s cannot be loaded: %s".formatted(library.folder(), Torch.gist(e));
    }
    new PrintStream(System.out, true, UTF_8).println("\n" + VERDICT + verdict);
    Runtime.getRuntime().halt(0);
  }
}
