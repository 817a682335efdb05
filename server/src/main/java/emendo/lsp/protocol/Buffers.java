package emendo.lsp.protocol;

import emendo.text.Internal;
import emendo.workspace.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The documents that are open. Each wins over its file on the disk. */
@Internal
public final class Buffers {
  private final Map<DocumentId, Buffer> open = new LinkedHashMap<>();

  public Buffers copy() {
    Buffers copy = new Buffers();
    copy.open.putAll(open);
    return copy;
  }

  public void put(DocumentId id, Buffer buffer) {
    open.put(id, buffer);
  }

  public Optional<Buffer> remove(DocumentId id) {
    return Optional.ofNullable(open.remove(id));
  }

  public Optional<Buffer> get(DocumentId id) {
    return Optional.ofNullable(open.get(id));
  }

  public boolean isOpen(DocumentId id) {
    return open.containsKey(id);
  }

  public List<DocumentId> ids() {
    return List.copyOf(open.keySet());
  }

  public String uri(DocumentId id) {
    return get(id).map(Buffer::uri).orElse(id.uri());
  }

  /** Empty for a document that is neither open nor a file. */
  public Optional<Source> source(DocumentId id) {
    Buffer buffer = open.get(id);
    Path path = id.path();
    if (path != null) {
      return Optional.of(Source.of(path, buffer == null ? null : buffer.text()));
    }
    return get(id).map(unsaved -> new Source(id.name(), null, unsaved.text(), unsaved.markdown()));
  }
}
