package emendo.lsp.view;

import emendo.lsp.protocol.Abilities;
import emendo.lsp.protocol.Arguments;
import emendo.lsp.protocol.Commands;
import emendo.lsp.protocol.Markup;
import emendo.lsp.protocol.ShownText;
import emendo.review.Note;
import emendo.text.Edit;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Gathers the code actions for one request, in the form that the editor understands. */
@Internal
public final class Actions {
  static final String ON_FINDING = CodeActionKind.Refactor + ".emendo";
  static final String ON_DOCUMENT = CodeActionKind.Source + ".emendo";
  static final String FIX_ALL = CodeActionKind.SourceFixAll + ".emendo";
  public static final List<String> KINDS =
      List.of(CodeActionKind.QuickFix, ON_FINDING, ON_DOCUMENT, FIX_ALL);

  private final ShownText page;
  private final Abilities abilities;
  private final CodeActionContext context;
  private final List<CodeAction> offered = new ArrayList<>();

  public Actions(ShownText page, Abilities abilities, CodeActionContext context) {
    this.page = page;
    this.abilities = abilities;
    this.context = context;
  }

  void fix(String title, Edit edit, Diagnostic diagnostic) {
    CodeAction action = editing(CodeActionKind.QuickFix, title, List.of(edit));
    action.setDiagnostics(List.of(diagnostic));
    action.setIsPreferred(true);
    offered.add(action);
  }

  /** An editor that fixes all on saving would wipe out the draft, and the lesson with it. */
  void fixAll(String title, List<Edit> edits) {
    if (context.getOnly() == null || context.getTriggerKind() != CodeActionTriggerKind.Automatic) {
      offered.add(editing(isLightBulb() ? ON_FINDING : FIX_ALL, title, edits));
    }
  }

  void note(String title, Note.Type type, String finding) {
    run(ON_FINDING, Commands.NOTE.titled(title, Arguments.note(page.uri(), type, finding)));
  }

  void note(String title, Note.Type type, Range selection) {
    run(ON_FINDING, Commands.NOTE.titled(title, Arguments.note(page, type, selection)));
  }

  void onDocument(String title, Commands command) {
    run(ON_DOCUMENT, command.titled(title, Arguments.on(page.uri())));
  }

  void run(String kind, Command command) {
    CodeAction action = new CodeAction(command.getTitle());
    action.setKind(kind);
    action.setCommand(command);
    if (!offered.contains(action)) {
      offered.add(action);
    }
  }

  public List<Either<Command, CodeAction>> wanted() {
    List<String> only = context.getOnly();
    // Those on the document would light the bulb on every line, so alone they wait to be asked for.
    if (isLightBulb()
        && (context.getTriggerKind() != CodeActionTriggerKind.Automatic
            || offered.stream().anyMatch(action -> !action.getKind().equals(ON_DOCUMENT)))) {
      offered.stream()
          .filter(action -> action.getKind().equals(ON_DOCUMENT))
          .forEach(action -> action.setKind(ON_FINDING));
    }
    return offered.stream()
        .filter(
            action ->
                only == null
                    || only.isEmpty()
                    || only.stream()
                        .anyMatch(kind -> (action.getKind() + ".").startsWith(kind + ".")))
        .filter(action -> action.getEdit() == null || page.isCurrent())
        .map(Either::<Command, CodeAction>forRight)
        .toList();
  }

  /** Whether the request is for VS Code's usual menu, which leaves source actions out. */
  private boolean isLightBulb() {
    return abilities.status() && context.getOnly() == null;
  }

  private CodeAction editing(String kind, String title, List<Edit> edits) {
    CodeAction action = new CodeAction(Markup.plain(title));
    action.setKind(kind);
    action.setEdit(edit(page, edits, abilities));
    return action;
  }

  /**
   * The edit names the version that it was made for, so that the editor refuses it for any other.
   */
  public static WorkspaceEdit edit(ShownText page, List<Edit> edits, Abilities abilities) {
    List<TextEdit> changes =
        edits.stream()
            .map(edit -> new TextEdit(page.range(edit.span()), edit.replacement()))
            .toList();
    return abilities.versionedEdits()
        ? new WorkspaceEdit(
            List.of(
                Either.forLeft(
                    new TextDocumentEdit(
                        new VersionedTextDocumentIdentifier(page.uri(), page.version()),
                        changes.stream()
                            .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                            .toList()))))
        : new WorkspaceEdit(Map.of(page.uri(), changes));
  }
}
