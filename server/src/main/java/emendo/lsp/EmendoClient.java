package emendo.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The protocol's client, and the three messages that an editor may add to it. */
public interface EmendoClient extends LanguageClient {
  /** Asks for a line of text. */
  record Input(String prompt, String value) {}

  /** Asks for one item of a list or, with {@code many}, for any number. */
  record Pick(String prompt, boolean many, List<Item> items) {}

  /** One choice. */
  record Item(String label, String detail, boolean picked) {}

  @JsonNotification("emendo/status")
  void status(Object status);

  /** Null when the user backs out. */
  @JsonRequest("emendo/input")
  CompletableFuture<@Nullable String> input(Input request);

  /** The indices that were chosen, or null when the user backs out. */
  @JsonRequest("emendo/pick")
  CompletableFuture<@Nullable List<Integer>> pick(Pick request);
}
