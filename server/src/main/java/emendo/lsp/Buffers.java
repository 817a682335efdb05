package emendo.lsp;

import emendo.workspace.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The documents that are open. Each wins over its file on the disk. */
final class Buffers {
  private final Map<DocumentId, Buffer> open = new LinkedHashMap<>();

  Buffers copy() {
    Buffers copy = new Buffers();
    copy.open.putAll(open);
    return copy;
  }

  void put(DocumentId id, Buffer buffer) {
    open.put(id, buffer);
  }

  Optional<Buffer> remove(DocumentId id) {
    return Optional.ofNullable(open.remove(id));
  }

  Optional<Buffer> get(DocumentId id) {
    return Optional.ofNullable(open.get(id));
  }

  boolean isOpen(DocumentId id) {
    return open.containsKey(id);
  }

  List<DocumentId> ids() {
    return List.copyOf(open.keySet());
  }

  String uri(DocumentId id) {
    return get(id).map(Buffer::uri).orElse(id.uri());
  }

  /** Empty for a document that is neither open nor a file. */
  Optional<Source> source(DocumentId id) {
    Buffer buffer = open.get(id);
    Path path = id.path();
    if (path != null) {
      return Optional.of(Source.of(path, buffer == null ? null : buffer.text()));
    }
    return get(id).map(unsaved -> new Source(id.name(), null, unsaved.text(), unsaved.markdown()));
  }
}
