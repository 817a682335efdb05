package emendo.lsp.protocol;

import static emendo.text.LearnerText.EDITOR;

import emendo.lsp.EmendoClient;
import emendo.lsp.EmendoClient.Item;
import emendo.lsp.thread.CommandQueue;
import emendo.text.Internal;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.jspecify.annotations.Nullable;

/** The user's editor, addressed in the best way that it understands. */
@Internal
public final class Editor {
  private static final String DONE = EDITOR.of("choice.done");

  private final Supplier<EmendoClient> client;
  private final CommandQueue commands;
  private final Set<String> told = ConcurrentHashMap.newKeySet();
  private volatile Abilities abilities = Abilities.NONE;

  public Editor(Supplier<EmendoClient> client, CommandQueue commands) {
    this.commands = commands;
    this.client = client;
  }

  public void learn(Abilities announced) {
    abilities = announced;
  }

  public Abilities abilities() {
    return abilities;
  }

  public EmendoClient client() {
    return client.get();
  }

  public void tell(MessageType type, String message) {
    client().showMessage(new MessageParams(type, Markup.plain(message)));
  }

  /** For what each keystroke would say again. */
  public void tellOnce(MessageType type, String message) {
    if (told.add(message)) {
      tell(type, message);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // An editor that cannot ask has not agreed.
  public void confirm(String question, String yes, Runnable whenAgreed) {
    choose(question, List.of(yes, EDITOR.of("choice.not-now")))
        .thenAccept(
            choice -> {
              if (choice == 0) {
                whenAgreed.run();
              }
            });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The editor's reply is empty.
  public void refreshLenses() {
    if (abilities.lensRefresh()) {
      client().refreshCodeLenses();
    }
  }

  /**
   * Opens a document, or says where it is. It waits for the editor, as the prompts below do, so
   * only a command may call them.
   */
  public void show(String uri, @Nullable Range selection) {
    ShowDocumentParams request = new ShowDocumentParams(uri);
    request.setTakeFocus(true);
    request.setSelection(selection);
    if (!abilities.showDocument()
        || !commands.awaitUser(client().showDocument(request)).isSuccess()) {
      DocumentId id = DocumentId.of(uri);
      tell(MessageType.Info, "Open " + Objects.requireNonNullElse(id.path(), id.name()));
    }
  }

  /** Whether the editor made the edit. */
  public boolean apply(WorkspaceEdit edit) {
    return commands.awaitUser(client().applyEdit(new ApplyWorkspaceEditParams(edit))).isApplied();
  }

  public Optional<String> input(String prompt, String value) {
    return Optional.ofNullable(
        commands.awaitUser(client().input(new EmendoClient.Input(Markup.plain(prompt), value))));
  }

  public Optional<Integer> pickOne(String prompt, List<Item> items) {
    if (abilities.prompts()) {
      return pick(prompt, false, items).flatMap(chosen -> chosen.stream().findFirst());
    }
    return Optional.of(
            commands.awaitUser(choose(prompt, items.stream().map(Editor::inOneLine).toList())))
        .filter(index -> index >= 0);
  }

  /** The protocol knows only single choices, so a bare editor ticks one item at a time. */
  public Optional<List<Integer>> pickMany(String prompt, List<Item> items) {
    if (abilities.prompts()) {
      return pick(prompt, true, items);
    }
    BitSet ticked = new BitSet();
    IntStream.range(0, items.size())
        .filter(index -> items.get(index).picked())
        .forEach(ticked::set);
    while (true) {
      Stream<String> rows =
          IntStream.range(0, items.size())
              .mapToObj(
                  index ->
                      (ticked.get(index) ? "[x] " : "[ ] ")
                          + (index + 1)
                          + ". "
                          + inOneLine(items.get(index)));
      int choice =
          commands.awaitUser(choose(prompt, Stream.concat(rows, Stream.of(DONE)).toList()));
      if (choice < 0 || choice == items.size()) {
        return choice < 0 ? Optional.empty() : Optional.of(ticked.stream().boxed().toList());
      }
      ticked.flip(choice);
    }
  }

  private Optional<List<Integer>> pick(String prompt, boolean many, List<Item> items) {
    List<Item> plain =
        items.stream()
            .map(
                item ->
                    new Item(
                        Markup.plain(item.label()), Markup.plain(item.detail()), item.picked()))
            .toList();
    return Optional.ofNullable(
        commands.awaitUser(
            client().pick(new EmendoClient.Pick(Markup.plain(prompt), many, plain))));
  }

  /** The index of the choice, or -1. */
  private CompletableFuture<Integer> choose(String prompt, List<String> choices) {
    List<MessageActionItem> items =
        choices.stream().map(Markup::plain).map(MessageActionItem::new).toList();
    ShowMessageRequestParams request = new ShowMessageRequestParams(items);
    request.setType(MessageType.Info);
    request.setMessage(Markup.plain(prompt));
    return client()
        .showMessageRequest(request)
        .thenApply(chosen -> chosen == null ? -1 : items.indexOf(chosen));
  }

  private static String inOneLine(Item item) {
    return item.detail().isEmpty() ? item.label() : item.label() + " (" + item.detail() + ")";
  }
}
