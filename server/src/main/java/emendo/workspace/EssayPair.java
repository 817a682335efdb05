package emendo.workspace;

import static java.util.stream.Collectors.toSet;

import emendo.text.BadInputException;
import emendo.workspace.word.View;
import emendo.workspace.word.WordFile;
import java.nio.file.Path;
import java.text.Collator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A draft and its revision, from two files or from the tracked changes in one Word file. */
record EssayPair(Document draft, Document revision) {

  /** {@code authors} are those whose marking in Word counts; everyone's where there are none. */
  static EssayPair read(Source draft, Source revision, List<String> authors) {
    if (!revision.isWord()) {
      Document read = Documents.read(draft);
      return new EssayPair(read, FirstPass.read(read, Documents.read(revision)));
    }
    Path path = Objects.requireNonNull(revision.path());
    WordFile marked = Documents.openWord(path);
    Set<String> chosen = chosen(authors, marked, path);
    Set<String> revisers = marked.revisers();
    if (path.equals(draft.path())) {
      Document after = new Document(revision, marked.prose(new View(chosen, Set.of(), false)));
      View unmarked = new View(chosen, chosen.isEmpty() ? revisers : chosen, false);
      Document before = new Document(draft, Documents.openWord(path).prose(unmarked));
      if (before.prose().text().isEmpty() && !after.prose().text().isEmpty()) {
        throw new BadInputException(
            path
                + " was written with Track Changes on, so all of it is a change. Once it is marked, name the tutor with --author. Its changes are by "
                + quoted(revisers)
                + ".");
      }
      return new EssayPair(before, after);
    }
    Set<String> others = new HashSet<>(chosen.isEmpty() ? Set.of() : revisers);
    others.removeAll(chosen);
    if (draft.isWord() && !others.isEmpty()) {
      // What the student tracked is in both files, and is part of the draft.
      others.removeAll(Documents.openWord(Objects.requireNonNull(draft.path())).revisers());
    }
    return new EssayPair(
        Documents.read(draft),
        new Document(revision, marked.prose(new View(chosen, others, false))));
  }

  /** The authors as the file spells them. A name may be typed without its capitals and accents. */
  private static Set<String> chosen(List<String> names, WordFile file, Path path) {
    if (names.isEmpty()) {
      return Set.of();
    }
    Set<String> all = new TreeSet<>(file.revisers());
    all.addAll(file.commenters());
    Collator loosely = Collator.getInstance(Locale.ROOT);
    loosely.setStrength(Collator.PRIMARY);
    Set<String> chosen =
        all.stream()
            .filter(author -> names.stream().anyMatch(name -> loosely.equals(name, author)))
            .collect(toSet());
    if (chosen.isEmpty() && !all.isEmpty()) {
      throw new BadInputException(
          path
              + " has no change or comment by "
              + quoted(names)
              + ". It was marked by "
              + quoted(all)
              + ".");
    }
    return chosen;
  }

  private static String quoted(Iterable<String> names) {
    return '"' + String.join("\", \"", names) + '"';
  }
}
