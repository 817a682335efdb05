package emendo.report.page;

import static emendo.text.LearnerText.REPORTS;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import emendo.report.Inert;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/**
 * Fills the Mustache templates beside this class. Every value is escaped, and a {@code say} section
 * gives wording.
 */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .withFormatter(value -> Inert.withoutControls(String.valueOf(value)))
          .withLoader(name -> new StringReader(read(name)));

  private Templates() {}

  static String fill(String template, Object view) {
    StringWriter page = new StringWriter();
    Mustache.Lambda say = (words, out) -> out.write(say(words.execute()));
    COMPILER.compile(read(template)).execute(view, Map.of("say", say), page);
    return page.toString();
  }

  /** A key of the reports' wording, and after a space any value for its slot, already escaped. */
  private static String say(String keyAndValue) {
    String[] parts = keyAndValue.split(" ", 2);
    String text =
        REPORTS.of(parts[0]).replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    return parts.length == 1 ? text : text.replace("{0}", parts[1]);
  }

  /** What a page's security policy must name for this script, and no other, to run. */
  static String policyFor(String script) {
    try {
      byte[] text = read(script).replace("\r\n", "\n").getBytes(UTF_8);
      return "sha256-"
          + Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String read(String name) {
    try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).stripTrailing();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
