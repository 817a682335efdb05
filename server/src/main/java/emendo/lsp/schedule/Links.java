package emendo.lsp.schedule;

import emendo.lsp.protocol.Buffers;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.result.Link;
import emendo.text.BadInputException;
import emendo.workspace.FileName;
import emendo.workspace.FolderProblems;
import emendo.workspace.Pairing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which pairs the open documents belong to at one moment.
 *
 * @param problems why a document's pairs are unknown, such as a mistake in {@code emendo.toml}
 * @param folders where a change on the disk could alter the pairs or their texts
 * @param warnings about marking in the open documents' folders that has no effect
 */
record Links(
    Set<Link> all, Map<DocumentId, String> problems, Set<Path> folders, List<String> warnings) {
  static final Links NONE = new Links(Set.of(), Map.of(), Set.of(), List.of());

  static Links failed(Buffers buffers, String why) {
    return new Links(
        Set.of(),
        buffers.ids().stream().collect(Collectors.toMap(id -> id, id -> why)),
        Set.of(),
        List.of());
  }

  /** {@code chosen} holds the user's own pairs by their subjects, and wins over names and rules. */
  static Links find(Buffers buffers, Map<DocumentId, Link> chosen) {
    List<DocumentId> open = buffers.ids();
    Pairing pairing = new Pairing(paths(open.stream()).toList());
    Set<Link> all = new LinkedHashSet<>();
    Map<DocumentId, String> problems = new HashMap<>();
    for (DocumentId id : open) {
      chosen.values().stream()
          .filter(link -> link.holds(id) && canBeRead(link, buffers))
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
    List<String> warnings = new ArrayList<>();
    for (FolderProblems.Problem problem : problemsAround(open)) {
      DocumentId id = DocumentId.of(problem.file());
      if (open.contains(id) && all.stream().noneMatch(link -> link.holds(id))) {
        problems.putIfAbsent(id, problem.reason());
      } else {
        warnings.add(problem.message());
      }
    }
    return new Links(all, problems, folders, warnings);
  }

  private static List<FolderProblems.Problem> problemsAround(List<DocumentId> open) {
    return paths(open.stream())
        .filter(path -> FileName.of(path).isPresent())
        .flatMap(path -> Stream.ofNullable(path.getParent()))
        .distinct()
        .flatMap(folder -> FolderProblems.in(folder).stream())
        .toList();
  }

  /** Without the pairs that have ended since: nothing of them is open, or a text is gone. */
  Links among(Buffers buffers) {
    Set<Link> left = new LinkedHashSet<>(all);
    left.removeIf(
        link ->
            !canBeRead(link, buffers)
                || !(buffers.isOpen(link.subject()) || buffers.isOpen(link.partner())));
    return new Links(left, problems, folders, warnings);
  }

  /** A document and all that are paired with it. */
  Set<DocumentId> around(DocumentId id) {
    return Stream.concat(
            Stream.of(id),
            all.stream()
                .filter(link -> link.holds(id))
                .flatMap(link -> Stream.of(link.subject(), link.partner())))
        .collect(Collectors.toSet());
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

  private static boolean canBeRead(Link link, Buffers buffers) {
    return buffers.source(link.subject()).isPresent() && buffers.source(link.partner()).isPresent();
  }

  private static Stream<Path> paths(Stream<DocumentId> ids) {
    return ids.flatMap(id -> Stream.ofNullable(id.path()));
  }
}
