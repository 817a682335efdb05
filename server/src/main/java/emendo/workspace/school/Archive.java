package emendo.workspace.school;

import emendo.io.SafeFiles;
import emendo.text.BadInputException;
import emendo.text.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** A zip from a school's service. Neither the names nor the sizes that it states are trusted. */
@Internal
public final class Archive {
  private static final int MOST_ENTRIES = 5_000;
  private static final int MOST_FILE_BYTES = 50 << 20;
  private static final long MOST_BYTES = 500 << 20;
  private static final int LONGEST_NAME_BYTES = 250;
  private static final int DEEPEST = 20;

  private final Path zip;
  private final Map<String, String> passedOver = new LinkedHashMap<>();
  private long unpacked;

  public Archive(Path zip) {
    this.zip = zip;
  }

  /**
   * Writes the files below a folder. Those that are not {@code wanted} are left empty, so that a
   * film costs nothing and can still be named.
   *
   * @return why each of the other entries was not written, by its name
   */
  public Map<String, String> unpack(Path folder, Predicate<Path> wanted) {
    try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
      List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
      entries.removeIf(entry -> entry.getName().matches("(?s).*[/\\\\]"));
      if (entries.size() > MOST_ENTRIES) {
        throw new BadInputException(
            zip
                + " holds more than 5,000 files, which is the limit. Download one assignment at a time.");
      }
      for (ZipArchiveEntry entry : entries) {
        try {
          Path file = placeOf(entry, folder);
          SafeFiles.create(file, wanted.test(file) ? read(archive, entry) : new byte[0]);
        } catch (BadInputException e) {
          passedOver.put(entry.getName(), String.valueOf(e.getMessage()));
        }
        if (unpacked > MOST_BYTES) {
          throw new BadInputException(
              zip
                  + " unpacks to more than 500 MB of documents, which is the limit. Download it in parts.");
        }
      }
      return passedOver;
    } catch (IOException e) {
      throw new BadInputException(zip + " is no zip file, or is damaged. Download it again.", e);
    }
  }

  private static Path placeOf(ZipArchiveEntry entry, Path folder) {
    List<String> steps = List.of(entry.getName().split("[/\\\\]+"));
    if (entry.isUnixSymlink() || steps.contains("..") || steps.get(0).matches("|[A-Za-z]:")) {
      throw new BadInputException("It is a link, or its name leads out of the archive.");
    }
    if (steps.size() > DEEPEST
        || steps.stream()
            .anyMatch(step -> step.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME_BYTES)) {
      throw new BadInputException("Its name is too long.");
    }
    Path file = folder;
    for (String step : steps) {
      if (Files.isRegularFile(file)) {
        break;
      }
      file = file.resolve(step.replaceAll("[:*?\"<>|\\p{Cc}]", "_")).normalize();
    }
    if (Files.exists(file)) {
      throw new BadInputException("The archive holds another file of that name.");
    }
    return file;
  }

  private byte[] read(ZipFile archive, ZipArchiveEntry entry) {
    if (!archive.canReadEntryData(entry)) {
      throw new BadInputException(
          "It has a password, or is packed in a way that Emendo cannot read.");
    }
    try (InputStream in = archive.getInputStream(entry)) {
      byte[] bytes =
          entry.getSize() > MOST_FILE_BYTES ? new byte[0] : in.readNBytes(MOST_FILE_BYTES + 1);
      unpacked += bytes.length;
      if (Math.max(entry.getSize(), bytes.length) > MOST_FILE_BYTES) {
        throw new BadInputException("It is larger than 50 MB, which is the limit for one file.");
      }
      CRC32 sum = new CRC32();
      sum.update(bytes);
      if (sum.getValue() != entry.getCrc()) {
        throw new IOException("The checksum differs.");
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInputException("It is damaged. Download the archive again.", e);
    }
  }
}
