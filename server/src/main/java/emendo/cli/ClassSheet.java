package emendo.cli;

import emendo.io.SafeFiles;
import emendo.report.word.PracticeSheet;
import emendo.review.practice.Mistake;
import emendo.workspace.Documents;
import emendo.workspace.FileName;
import emendo.workspace.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The two files of a class's exercise: {@code X.docx} and {@code X-key.docx}. */
record ClassSheet(Path file, List<Mistake> mistakes) {

  /** The first name in a folder that is free, or that holds this very sheet. */
  static ClassSheet in(Path folder, List<Mistake> mistakes) {
    ClassSheet sheet = new ClassSheet(folder.resolve("class-practice.docx"), mistakes);
    for (int round = 2; !sheet.isFree() && !sheet.isPresent(); round++) {
      sheet = new ClassSheet(folder.resolve("class-practice-" + round + ".docx"), mistakes);
    }
    return sheet;
  }

  /** Writes both or neither, and gives those that are new. */
  List<Path> write() {
    if (isPresent()) {
      return List.of();
    }
    Map<Path, byte[]> files = new LinkedHashMap<>();
    files.put(file, PracticeSheet.sheet(mistakes));
    files.put(key(), PracticeSheet.key(mistakes));
    SafeFiles.createAll(files);
    return List.copyOf(files.keySet());
  }

  private Path key() {
    return file.resolveSibling(FileName.stemOf(file) + "-key.docx");
  }

  private boolean isFree() {
    return !Files.exists(file) && !Files.exists(key());
  }

  private boolean isPresent() {
    return Files.exists(file)
        && Files.exists(key())
        && Documents.read(Source.file(file))
            .prose()
            .text()
            .equals(
                Documents.decode(file, "The sheet", PracticeSheet.sheet(mistakes)).prose().text());
  }
}
