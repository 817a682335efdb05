package emendo.cli;

import emendo.io.SafeFiles;
import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.Project.Identity;
import emendo.workspace.Roster;
import emendo.workspace.Submitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** What Moodle takes under "Upload multiple feedback files in a zip": a folder for each student. */
final class FeedbackZip {
  private final Path file;
  private final Roster roster;
  private final Map<String, byte[]> entries = new TreeMap<>();

  /** Refuses, before the long work starts, what could not be written or uploaded. */
  FeedbackZip(Path file, Roster roster, List<Pair> pairs) {
    this.file = file;
    this.roster = roster;
    List<Path> assignments =
        pairs.stream()
            .flatMap(pair -> roster.moodleSender(pair.subject()).stream())
            .map(Submitter::folder)
            .distinct()
            .toList();
    if (assignments.isEmpty()) {
      throw new BadInputException(
          "A .zip is for Moodle, and none of the marked work came from there. Name a folder instead.");
    }
    if (assignments.size() > 1) {
      throw new BadInputException(
          "Moodle takes one zip for each assignment. Name one folder, such as "
              + assignments.get(0)
              + ".");
    }
    checkReplaceable();
    SafeFiles.checkWritable(file);
  }

  static boolean isOne(Path output) {
    return FileName.hasExtension(output, "zip");
  }

  void add(Path subject, String extension, byte[] content, Messages messages) {
    Identity identity = roster.identify(subject);
    roster
        .moodleSender(subject)
        .ifPresentOrElse(
            sender ->
                entries.put(
                    "%s/Feedback on %s.%s"
                        .formatted(
                            sender.feedbackFolder(), identity.assignmentFileName(), extension),
                    content),
            () ->
                messages.remark(
                    WorkingFolder.show(subject) + " did not come from Moodle, and was left out."));
  }

  /** How many files it holds. Without any, nothing is written. */
  int save() {
    if (entries.isEmpty()) {
      return 0;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    List<ZipEntry> written = new ArrayList<>();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> content : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(content.getKey());
        zip.putNextEntry(entry);
        zip.write(content.getValue());
        zip.closeEntry();
        written.add(entry);
      }
      zip.setComment(signature(written.stream()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    checkReplaceable();
    SafeFiles.replace(file, bytes.toByteArray());
    return entries.size();
  }

  private void checkReplaceable() {
    if (Files.exists(file) && !isUnedited()) {
      throw new BadInputException(
          file
              + " exists already, and is not feedback as Emendo wrote it. It was not changed. Choose another name.");
    }
  }

  private boolean isUnedited() {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return signature(zip.stream()).equals(zip.getComment());
    } catch (IOException | IllegalArgumentException unreadable) {
      return false;
    }
  }

  private static String signature(Stream<? extends ZipEntry> entries) {
    CRC32 sum = new CRC32();
    entries.forEach(
        entry -> sum.update((entry.getName() + entry.getCrc()).getBytes(StandardCharsets.UTF_8)));
    return "Feedback from Emendo, " + Long.toHexString(sum.getValue());
  }
}
