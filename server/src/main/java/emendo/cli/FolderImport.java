package emendo.cli;

import emendo.text.BadInputException;
import emendo.workspace.Documents;
import emendo.workspace.FileName;
import emendo.workspace.Import;
import emendo.workspace.NotesFile;
import emendo.workspace.Overlap;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Pairing;
import emendo.workspace.Roster;
import emendo.workspace.Source;
import emendo.workspace.Submitter;
import emendo.workspace.school.OnlineText;
import emendo.workspace.school.Table;
import emendo.workspace.word.OtherFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Imports what a search found, and names every file that it passes over. Moodle's files are renamed
 * after their students; others keep their names.
 *
 * @param destination moves a path from among the originals to where the copies go
 * @param keepWord whether Word files are copied as they are, and not written out as text
 */
record FolderImport(
    PairReader reader,
    ImportTarget target,
    UnaryOperator<Path> destination,
    boolean keepWord,
    Messages messages) {

  /** A student's file, with the text that it holds. Online text is in no pair. */
  private record Handed(Path file, @Nullable Pair pair, String text) {}

  /**
   * {@code files} are all that lie where the search went, and {@code beside} is the folder that
   * holds the download.
   */
  void run(Pairing.Found found, List<Path> files, Path beside, boolean isArchive) {
    found.problems().forEach(problem -> messages.fail(ExitStatus.BAD_INPUT, problem));
    Set<Path> left = new TreeSet<>(files);
    Map<Submitter, List<Handed>> byStudent = new LinkedHashMap<>();
    Roster roster = new Roster(found);
    for (Pair pair : Import.all(found)) {
      Path file = pair.subject();
      Optional<Submitter> sender = Submitter.inDownload(file);
      boolean unreadable = OtherFormat.of(file.toString()).isPresent();
      boolean fromSchool = isArchive || sender.isPresent() || target.key() != null;
      boolean moves = !destination.apply(file).equals(file) || target.key() != null;
      if (!Import.needsCopy(pair) && !(fromSchool && moves)) {
        continue;
      }
      left.removeAll(List.of(file, pair.partner(), NotesFile.beside(file).path()));
      messages.attempt(
          file,
          () -> {
            if (unreadable && fromSchool) {
              passOver(file, OtherFormat.of(file.toString()).orElseThrow().advice("It"));
              keepUnreadable(file, sender, beside);
            } else if (sender.isPresent() && moves) {
              add(byStudent, sender.get(), new Handed(file, pair, textOf(pair)));
            } else if (target.key() != null) {
              answer(file, roster.identify(file).studentFileName(), beside);
            } else if (Import.needsCopy(pair) && !keepWord) {
              target.copies().add(pair, fromSchool ? read(pair) : reader.read(pair));
              EachPair.mentionSuggestions(List.of(pair), messages);
            } else {
              target.copies().copy(pair, destination);
            }
          });
    }
    takeOthers(left, byStudent, found, beside, isArchive);
    byStudent.forEach((student, handed) -> writeAll(student, handed, beside));
  }

  /** Of the files that are in no pair, only online text can be read. */
  private void takeOthers(
      Set<Path> left,
      Map<Submitter, List<Handed>> byStudent,
      Pairing.Found found,
      Path beside,
      boolean isArchive) {
    for (Path file : left) {
      Optional<Submitter> sender = Submitter.inDownload(file);
      if (sender.isPresent() && Submitter.isOnlineText(file)) {
        messages.attempt(
            file,
            () -> add(byStudent, sender.get(), new Handed(file, null, OnlineText.read(file))));
      } else {
        whyNot(file, isArchive || sender.isPresent(), found).ifPresent(why -> passOver(file, why));
      }
    }
    for (Path picture : left.stream().filter(Submitter::isPicture).toList()) {
      Optional<Submitter> sender = Submitter.inDownload(picture);
      if (sender.isPresent() && !byStudent.containsKey(sender.get())) {
        messages.attempt(picture, () -> keepUnreadable(picture, sender, beside));
      }
    }
  }

  private void add(Map<Submitter, List<Handed>> byStudent, Submitter student, Handed work) {
    if (work.text.isBlank()) {
      passOver(work.file, "It holds no text.");
    } else {
      byStudent.computeIfAbsent(student, unused -> new ArrayList<>()).add(work);
    }
  }

  /** A student's longest text is their essay, and the others are kept beside it. */
  private void writeAll(Submitter student, List<Handed> handed, Path beside) {
    handed.sort(Comparator.comparingInt((Handed work) -> -work.text.length()));
    Set<String> names = new HashSet<>();
    for (Handed work : handed) {
      String stem = (names.isEmpty() ? student : student.withPartOf(work.file)).stem();
      if (!names.isEmpty() && Overlap.isCopy(work.text, handed.get(0).text)) {
        passOver(work.file, "It has the same text as " + handed.get(0).file.getFileName() + ".");
      } else if (!names.isEmpty() && target.key() != null) {
        passOver(work.file, "The longer " + handed.get(0).file.getFileName() + " is the answer.");
      } else if (!names.add(FileName.fold(stem))) {
        passOver(work.file, "The student handed in another file of that name.");
      } else {
        messages.attempt(work.file, () -> write(work, student, stem, beside));
      }
    }
  }

  private void write(Handed work, Submitter student, String stem, Path beside) {
    Pair pair = work.pair;
    Path key = target.key();
    Path copy = folderOf(student, beside).resolve(stem);
    if (key != null) {
      target.writeAnswer(key, stem, pair == null ? work.text : numberedText(work.file), beside);
    } else if (pair == null) {
      boolean stays = destination.apply(work.file).equals(work.file);
      String name = String.valueOf(work.file.getFileName()).replaceFirst("(?i)\\.html$", "");
      target.copies().addEssay(stays ? work.file.resolveSibling(name) : copy, work.text);
    } else {
      target.copies().addAs(copy, pair, read(pair), keepWord);
    }
  }

  private void answer(Path file, String student, Path beside) {
    Path key = Objects.requireNonNull(target.key()).toAbsolutePath().normalize();
    FileName.Role role = FileName.of(file).orElseThrow().role();
    if (!file.equals(key) && role != FileName.Role.REFERENCE && role != FileName.Role.ANSWER) {
      target.writeAnswer(key, student, numberedText(file), beside);
    }
  }

  /** It still shows that its student has handed something in. */
  private void keepUnreadable(Path file, Optional<Submitter> sender, Path beside) {
    String extension = String.valueOf(file.getFileName()).replaceFirst("(?s).*\\.", ".");
    Path copy =
        sender
            .filter(unused -> !destination.apply(file).equals(file))
            .map(
                student ->
                    folderOf(student, beside).resolve(student.withPartOf(file).stem() + extension))
            .orElse(destination.apply(file));
    if (!copy.equals(file) && !Files.exists(copy)) {
      target.copies().copy(new Pair(Pair.Mode.REVISION, file, file), unused -> copy);
    }
  }

  private Path folderOf(Submitter student, Path beside) {
    return target.folderFor(String.valueOf(student.folder().getFileName()), beside);
  }

  private String textOf(Pair pair) {
    return read(pair).subject().prose().text();
  }

  /** A student who wrote with Track Changes on has handed in an essay that is not marked. */
  private Loaded read(Pair pair) {
    try {
      return reader.read(pair);
    } catch (BadInputException e) {
      Source file = Source.file(pair.subject());
      if (!file.isWord() || !pair.subject().equals(pair.partner())) {
        throw e;
      }
      Source text = Source.of(pair.subject(), Documents.read(file).prose().text());
      return reader.read(pair.mode(), text, text);
    }
  }

  private static String numberedText(Path file) {
    return Documents.readNumbered(Source.file(file)).prose().text();
  }

  /** Empty for what belongs in a class's own folder, and is nobody's submission. */
  private Optional<String> whyNot(Path file, boolean fromSchool, Pairing.Found found) {
    String name = String.valueOf(file.getFileName());
    Path copy = destination.apply(file);
    if (found.feedback().contains(file)) {
      return Optional.of("Emendo wrote it as feedback.");
    }
    if (name.startsWith(".") || name.startsWith("~$") || name.equalsIgnoreCase("Thumbs.db")) {
      return Optional.of("A program keeps it for itself.").filter(unused -> fromSchool);
    }
    if (FileName.isConflictedCopy(file)) {
      return Optional.of("It is a second copy of another file.");
    }
    if (FileName.hasExtension(file, "docx")) {
      return Optional.of("It is a worksheet with no answer filled in.");
    }
    if (FileName.of(file).isPresent()) {
      boolean stayed = !copy.equals(file) && !FileName.hasExtension(file, FileName.SEALED);
      return Optional.of("It is text already, and needs no import.").filter(unused -> stayed);
    }
    if (Table.isOne(file) || FileName.hasExtension(file, "zip")) {
      return Optional.of("To import what it holds, name it by itself.");
    }
    if (FileName.hasExtension(file, "gdoc")) {
      return Optional.of("It is only a link to Google Docs. Download the folder in Google Drive.");
    }
    return Optional.of("It is no Word, Markdown or text file.")
        .filter(unused -> fromSchool || !name.matches("(?i).*\\.(json|toml|html|m2)"));
  }

  private void passOver(Path file, String reason) {
    messages.remark(file + " was passed over. " + reason);
  }
}
