package emendo.training.corpus;

import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Texts with marked corrections, from one file or from all such files under a folder. */
public record Corpus(String name, List<MarkedText> texts) {
  private static final Map<String, BiFunction<Path, String, List<MarkedText>>> READERS =
      Map.of(
          "json", BeaReader::read,
          "jsonl", BeaReader::read,
          "m2", M2Reader::read,
          "txt", BracketReader::read,
          "xml", TetraReader::read);
  private static final String FORMATS =
      "BEA JSON (.json, .jsonl), M2 (.m2), TETRA (.xml) or lines with [old -> new] (.txt)";

  public static Corpus read(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + " does not exist.");
    }
    List<MarkedText> texts = new ArrayList<>();
    try {
      for (Path file : Files.isDirectory(path) ? filesUnder(path) : List.of(path)) {
        texts.addAll(readFile(file));
      }
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + path + ": " + e, e);
    }
    if (texts.stream().allMatch(text -> text.marks().isEmpty())) {
      throw new BadInputException(path + " holds no marked corrections in " + FORMATS + ".");
    }
    return new Corpus(String.valueOf(path.toAbsolutePath().normalize().getFileName()), texts);
  }

  /** Its name and size, as a model records them. */
  public String describe() {
    int marks = texts.stream().mapToInt(text -> text.marks().size()).sum();
    return "%s: %s texts, %s corrections".formatted(name, texts.size(), marks);
  }

  static BadInputException malformed(Path file, int line, String why) {
    return new BadInputException(file + ", line " + line + ": " + why);
  }

  /** Leaves out plain text, which in a corpus's folder is its licence or its unmarked source. */
  private static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("."))) {
      return files
          .filter(file -> Files.isRegularFile(file) && READERS.containsKey(extension(file)))
          .filter(file -> !extension(file).equals("txt"))
          .map(Path::normalize)
          .sorted()
          .toList();
    }
  }

  private static List<MarkedText> readFile(Path file) throws IOException {
    BiFunction<Path, String, List<MarkedText>> reader = READERS.get(extension(file));
    if (reader == null) {
      throw new BadInputException(file + " is not named as " + FORMATS + ".");
    }
    try {
      String content = Files.readString(file);
      return reader.apply(file, content.startsWith("\ufeff") ? content.substring(1) : content);
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + " is not UTF-8 text. Save it as UTF-8.", e);
    }
  }

  private static String extension(Path file) {
    String name = file.toString();
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
