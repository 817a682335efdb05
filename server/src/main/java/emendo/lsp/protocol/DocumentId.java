package emendo.lsp.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.text.Internal;
import emendo.workspace.FileName;
import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A document, however an editor spells its URI.
 *
 * @param uri one spelling for each file; for any other scheme, the editor's own
 * @param path null for a document that is no file
 */
@Internal
public record DocumentId(String uri, @Nullable Path path) {
  private static final Pattern FILE =
      Pattern.compile("(?is)file:(?://(?:localhost|([^/]*)))?(/.*)");
  private static final Pattern DRIVE = Pattern.compile("^/[a-z]:");

  public static DocumentId of(Path path) {
    Path normal = path.toAbsolutePath().normalize();
    return new DocumentId(normal.toUri().toString(), normal);
  }

  public static DocumentId of(String uri) {
    Matcher file = FILE.matcher(uri);
    if (!file.matches()) {
      return new DocumentId(uri, null);
    }
    try {
      String path =
          DRIVE
              .matcher(decode(file.group(2)))
              .replaceFirst(drive -> drive.group().toUpperCase(Locale.ROOT));
      String host = Objects.requireNonNullElse(file.group(1), "");
      return of(new File(host.isEmpty() ? path : "//" + host + path).toPath());
    } catch (IllegalArgumentException noPath) {
      return new DocumentId(uri, null);
    }
  }

  public String name() {
    return path != null ? String.valueOf(path.getFileName()) : uri.replaceFirst(".*[/:]", "");
  }

  /** An editor that opens a Word file or a sealed one holds no prose. */
  public boolean holdsProse() {
    return path == null
        || !(FileName.hasExtension(path, "docx") || FileName.hasExtension(path, FileName.SEALED));
  }

  private static String decode(String escaped) {
    return URLDecoder.decode(escaped.replace("+", "%2B"), UTF_8);
  }
}
