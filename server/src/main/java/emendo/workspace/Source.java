package emendo.workspace;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where one text of a pair comes from.
 *
 * @param path null for a buffer that was never saved
 * @param text what an editor or a git revision holds, which wins over the disk; or null
 */
public record Source(String name, @Nullable Path path, @Nullable String text, boolean markdown) {
  public static Source file(Path path) {
    return of(path, null);
  }

  public static Source of(Path path, @Nullable String text) {
    return new Source(
        String.valueOf(path.getFileName()),
        path,
        text,
        FileName.hasExtension(path, "md") || FileName.hasExtension(path, "markdown"));
  }

  public boolean isWord() {
    return text == null && path != null && FileName.hasExtension(path, "docx");
  }

  public boolean isSealed() {
    return path != null && FileName.hasExtension(path, FileName.SEALED);
  }
}
