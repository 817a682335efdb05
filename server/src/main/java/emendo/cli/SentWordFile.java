package emendo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import emendo.text.BadInputException;
import emendo.workspace.Documents;
import emendo.workspace.Overlap;
import emendo.workspace.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A Word file that lies where {@code annotate} would write, and may hold anyone's edits. */
record SentWordFile(Path file) {
  private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z");

  /** Whether it is what an earlier run made of this text, whatever has happened to it since. */
  boolean isCopyOf(String text) {
    try {
      return Overlap.isSameText(Documents.read(Source.file(file)).prose().text(), text)
          || Documents.openWord(file).isFeedback();
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  /** Whether it differs from a new one in nothing but the time at which it was written. */
  boolean isSameAs(byte[] fresh) {
    try {
      return parts(Files.readAllBytes(file)).equals(parts(fresh));
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static Map<String, String> parts(byte[] archive) throws IOException {
    Map<String, String> parts = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive), ISO_8859_1)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        String content = new String(zip.readAllBytes(), ISO_8859_1);
        parts.put(entry.getName(), TIME.matcher(content).replaceAll(""));
      }
    }
    return parts;
  }
}
