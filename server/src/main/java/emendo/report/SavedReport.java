package emendo.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Tells a report of Emendo's, which may be replaced, from any other file, which may not. */
@Internal
public final class SavedReport {
  private static final int MOST_BYTES = 64 << 20;
  private static final int HEAD_BYTES = 2048;
  private static final String PAGE = "<meta name=\"generator\" content=\"Emendo\">";
  private static final String SIGNATURE = "\n<!-- Unedited while its CRC-32 is ";

  /** How the spreadsheets, JSON and SARIF start. A spreadsheet program saves them otherwise. */
  private static final Pattern START =
      Pattern.compile(
          "\uFEFF\"student\",\"assignment\",\""
              + "|\uFEFF(?:\"[^\"\n]*\",){6,}\"[^\"\n]*\"\r\n\"\\D+\\d+\",\""
              + "|\\{\\s+\"version\": \\d+,\\s+\"pairs\": \\["
              + "|\\{[^{]*sarif[^{]*\\{\\s+\"tool\": \\{\\s+\"driver\": \\{\\s+\"name\": \"Emendo\"");

  private static final Pattern SUMMARY =
      Pattern.compile(
          "[\\d,]+ suggestions? in [\\d,]+ drafts?\\. Emendo .*|"
              + "(?:[\\d,]+ [a-z \\d,]+ in [\\d,]+ pairs?|No changed prose to review|Nothing was reviewed)\\.(?: [\\d,]+ files? [a-z ]+\\.)*");
  private static final Pattern TEXT_LINE = Pattern.compile("$|  [|=]|::\\w+ |.+\\.\\w+:[ \\d]");

  /** Who wrote what a file holds. */
  public enum Origin {
    /** It is absent or empty, or a device. */
    NONE,
    EMENDO,
    /** It was a page of Emendo's, and has been changed. */
    EDITED,
    OTHER
  }

  private SavedReport() {}

  public static Origin originOf(Path file) {
    if (!Files.isRegularFile(file)) {
      return Files.isDirectory(file) ? Origin.OTHER : Origin.NONE;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES);
      String head = new String(bytes, 0, Math.min(HEAD_BYTES, bytes.length), UTF_8);
      if (head.isEmpty()) {
        return Origin.NONE;
      }
      if (START.matcher(head).lookingAt()) {
        return Origin.EMENDO;
      }
      String text = new String(bytes, UTF_8).replace("\r\n", "\n");
      if (head.startsWith("<!doctype html>") && head.contains(PAGE)) {
        return isEdited(text) ? Origin.EDITED : Origin.EMENDO;
      }
      return isTextReport(text) ? Origin.EMENDO : Origin.OTHER;
    } catch (IOException unreadable) {
      return Origin.OTHER;
    }
  }

  /** The page with a last line by which a later change to it shows. */
  public static String signed(String page) {
    CRC32 sum = new CRC32();
    sum.update(page.replace("\r", "").getBytes(UTF_8));
    return page + SIGNATURE + Long.toHexString(sum.getValue()) + " -->\n";
  }

  public static BadInputException refuse(Path file) {
    return new BadInputException(
        file
            + " exists already, and is not a report as Emendo wrote it. It was not changed. Choose another name, or delete it.");
  }

  /** The first release signed no page. */
  private static boolean isEdited(String page) {
    int end = page.lastIndexOf(SIGNATURE);
    return end >= 0 && !signed(page.substring(0, end)).equals(page);
  }

  private static boolean isTextReport(String text) {
    List<String> lines = text.replaceAll("\033\\[[\\d;]*m", "").lines().toList();
    return !lines.isEmpty()
        && SUMMARY.matcher(lines.get(lines.size() - 1)).matches()
        && lines.stream()
            .limit(lines.size() - 1)
            .allMatch(line -> TEXT_LINE.matcher(line).lookingAt());
  }
}
