package emendo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.report.Inert;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or error, through which no text can act on a terminal, whoever prints it. It
 * takes whole characters in UTF-8, as a writer gives them.
 */
final class TerminalStream extends OutputStream {
  private final OutputStream out;
  private volatile boolean colour;
  private volatile @Nullable IOException failure;

  TerminalStream(OutputStream out) {
    this.out = out;
  }

  /** Lets everything through, for a printer that has made users' text inert by itself. */
  void allowColour() {
    colour = true;
  }

  /** What a {@code PrintWriter} keeps quiet about. */
  Optional<IOException> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    String text = new String(bytes, start, length, UTF_8);
    try {
      out.write((colour ? text : Inert.withoutControls(text)).getBytes(UTF_8));
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }
}
