package emendo.lsp;

import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.Pairing;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which pairs the open documents belong to at one moment.
 *
 * @param problems why a document's pairs are unknown, such as a mistake in {@code emendo.toml}
 * @param folders where a change on the disk could alter the pairs or their texts
 */
record Links(Set<Link> all, Map<DocumentId, String> problems, Set<Path> folders) {
  static final Links NONE = new Links(Set.of(), Map.of(), Set.of());

  /** {@code chosen} holds the user's own pairs by their subjects, and wins over names and rules. */
  static Links find(Buffers buffers, Map<DocumentId, Link> chosen) {
    List<DocumentId> open = buffers.ids();
    Pairing pairing = new Pairing(paths(open.stream()).toList());
    Set<Link> all = new LinkedHashSet<>();
    Map<DocumentId, String> problems = new HashMap<>();
    for (DocumentId id : open) {
      chosen.values().stream()
          .filter(
              link ->
                  link.holds(id)
                      && buffers.source(link.subject()).isPresent()
                      && buffers.source(link.partner()).isPresent())
          .forEach(all::add);
      Path path = id.path();
      if (path != null && FileName.of(path).isPresent()) {
        try {
          pairing.pairsOf(path).stream()
              .map(Link::of)
              .filter(link -> !chosen.containsKey(link.subject()))
              .forEach(all::add);
        } catch (BadInputException e) {
          problems.put(id, String.valueOf(e.getMessage()));
        }
      }
    }
    Set<Path> folders = new HashSet<>(pairing.foldersRead());
    paths(all.stream().flatMap(link -> Stream.of(link.subject(), link.partner())))
        .map(Path::getParent)
        .filter(Objects::nonNull)
        .forEach(folders::add);
    return new Links(all, problems, folders);
  }

  /**
   * The one pair in which a document is the student's text or else all in which it is the partner.
   */
  List<Link> of(DocumentId id) {
    Optional<Link> own = all.stream().filter(link -> link.subject().equals(id)).findFirst();
    if (own.isPresent()) {
      return List.of(own.get());
    }
    List<Link> others = all.stream().filter(link -> link.partner().equals(id)).toList();
    return others.isEmpty() || others.get(0).asksQuestions()
        ? others.stream()
            .filter(Link::asksQuestions)
            .sorted(Comparator.comparing(link -> link.subject().uri()))
            .toList()
        : List.of(others.get(0));
  }

  private static Stream<Path> paths(Stream<DocumentId> ids) {
    return ids.flatMap(id -> Stream.ofNullable(id.path()));
  }
}
