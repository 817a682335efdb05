package emendo.workspace;

import emendo.text.BadInputException;
import emendo.workspace.word.OtherFormat;
import emendo.workspace.word.View;
import emendo.workspace.word.WordFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a search for pairs must know about Word files. */
final class WordPairs {
  private WordPairs() {}

  /**
   * A Word file without a partner is a pair by itself if a tutor has marked it. A format that is
   * not read is an error if the user named the file, and not if it merely lies in a folder.
   */
  static Optional<Pair> alone(Path file, boolean named) {
    Optional<OtherFormat> format = OtherFormat.of(file.toString());
    if (named && format.isPresent()) {
      throw format.get().refuse(file.toString());
    }
    FileName.Role role = FileName.of(file).orElseThrow().role();
    boolean isEssay = role != FileName.Role.REFERENCE && role != FileName.Role.ANSWER;
    return Optional.of(new Pair(Pair.Mode.REVISION, file, file))
        .filter(pair -> isEssay && Source.file(file).isWord() && mayBeMarked(file));
  }

  /**
   * Whether it is Emendo's own output as it was sent, which would pass for one more marked essay.
   */
  static boolean isFeedback(Path file) {
    try {
      return Source.file(file).isWord()
          && ReturnedWordFile.at(file)
              .map(sent -> !sent.isWorkedOn())
              .orElseGet(() -> Documents.openWord(file).isFeedback());
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  /** The Word pairs whose student's text has a copy beside it, in another of the pairs. */
  static List<Pair> imported(Collection<Pair> pairs) {
    Set<List<?>> inText =
        pairs.stream()
            .filter(pair -> !isInWord(pair))
            .map(WordPairs::work)
            .collect(Collectors.toSet());
    return pairs.stream().filter(pair -> isInWord(pair) && inText.contains(work(pair))).toList();
  }

  /** The imported copies that nobody has touched, where the marking was done in Word after all. */
  static List<Pair> unusedCopies(Collection<Pair> pairs) {
    Set<List<?>> marked =
        pairs.stream()
            .filter(pair -> isInWord(pair) && pair.mode() == Pair.Mode.REVISION)
            .map(WordPairs::work)
            .collect(Collectors.toSet());
    return pairs.stream()
        .filter(pair -> !isInWord(pair) && marked.contains(work(pair)) && isUntouched(pair))
        .toList();
  }

  private static boolean isUntouched(Pair pair) {
    try {
      return Files.mismatch(pair.subject(), pair.partner()) < 0
          && !Files.exists(NotesFile.beside(pair.subject()).path());
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static boolean isInWord(Pair pair) {
    return Source.file(pair.subject()).isWord();
  }

  private static List<?> work(Pair pair) {
    FileName name = FileName.of(pair.subject()).orElseThrow();
    return List.of(pair.mode(), pair.subject().resolveSibling(name.stem()), name.student());
  }

  /** A file that cannot be read may be, and its review will say what is wrong with it. */
  private static boolean mayBeMarked(Path file) {
    try {
      WordFile word = Documents.openWord(file);
      return !word.revisers().isEmpty()
          || !word.commenters().isEmpty()
          || ReturnedWordFile.isSealed(word)
          || !word.prose(View.FINAL).highlights().isEmpty();
    } catch (BadInputException unreadable) {
      return true;
    }
  }
}
