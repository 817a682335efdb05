package emendo.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import emendo.report.Inert;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Fills the Mustache templates beside this class. Every value is escaped. */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .withFormatter(value -> Inert.withoutControls(String.valueOf(value)))
          .withLoader(name -> new StringReader(read(name)));

  private Templates() {}

  static String fill(String template, Object view) {
    return COMPILER.compile(read(template)).execute(view);
  }

  private static String read(String name) {
    try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).stripTrailing();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
