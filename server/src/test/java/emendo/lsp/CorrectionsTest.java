package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import emendo.text.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.junit.jupiter.api.Test;

/** A draft and its revision in an editor. */
class CorrectionsTest extends ServerFixture {
  @Test
  void aCorrectionIsAWarningWithAHoverAFixAndALink() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    assertThat(draft.marked()).isEqualTo(MARKED);
    Diagnostic first = draft.diagnostics().get(0);
    assertThat(first.getSeverity()).isEqualTo(DiagnosticSeverity.Warning);
    assertThat(first.getSource()).isEqualTo("emendo");
    assertThat(first.getMessage().getLeft()).startsWith("Verb form. ").contains("swimming");
    assertThat(first.getCodeDescription().getHref()).contains("docs/error-codes.md#");
    assertThat(first.getRelatedInformation().get(0).getLocation())
        .isEqualTo(
            new Location(
                folder.resolve("essay.revised.md").toUri().toString(),
                new Range(new Position(0, 11), new Position(0, 19))));
    assertThat(draft.hover("to swim")).startsWith("**Verb form** (FV)").contains("*Example:*");
    assertThat(draft.hover("brother")).isEmpty();
    assertThat(draft.status().get("summary").getAsString()).isEqualTo("3 corrections left");

    draft.choose("to swim", "Change to \"swimming\"");
    assertThat(draft.marked()).isEqualTo(MARKED.replace("[to swim|FV]", "swimming"));
    draft.choose("brother", "Apply all 2 corrections");
    assertThat(draft.marked()).isEqualTo(REVISED);
  }

  @Test
  void theTutorSeesHintsWhileTypingAndTheBufferWinsOverTheDisk() throws IOException {
    Tab draft = draft(DRAFT, DRAFT);
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    revision.replace("have", "has");
    assertThat(revision.marked()).isEqualTo(DRAFT.replace("have", "[has|AGV]"));
    assertThat(revision.diagnostics().get(0).getSeverity()).isEqualTo(DiagnosticSeverity.Hint);
    assertThat(draft.marked()).isEqualTo(DRAFT.replace("have", "[have|AGV]"));

    draft.replace("have", "has");
    assertThat(revision.diagnostics()).isEmpty();
    revision.close();
    assertThat(draft.marked()).contains("[has|");
  }

  @Test
  void fiveFixesInARowLandWellAndTheOtherMarksStay() throws IOException {
    Tab draft =
        draft(
            DRAFT + " 😀 It is a apple.\r\nI have two cat.",
            REVISED + " 😀 It is an apple.\nI have two cats.");
    draft.lenses();
    editor.server.forget();
    for (String words :
        List.of(" to swim", "brother have a dog", "arrived to the air", "is a ap", "cat")) {
      draft.choose(words, "Change to");
    }
    assertThat(draft.marked()).isEqualTo(REVISED + " 😀 It is an apple.\r\nI have two cats.");
    assertThat(draft.published())
        .extracting(each -> each.getDiagnostics().size())
        .containsExactly(4, 3, 2, 1, 0);
  }

  @Test
  void aFixThatIsAskedForDuringTypingFitsTheNewText() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    draft.lenses();
    draft.replace("She enjoys to swim.", "She enjoys swimming.");
    TextDocumentEdit fix =
        draft.actions("have").get(0).getEdit().getDocumentChanges().get(0).getLeft();
    assertThat(fix.getTextDocument().getVersion()).isEqualTo(2);
    assertThat(draft.textAt(fix.getEdits().get(0).getLeft().getRange())).isEqualTo("have");
  }

  @Test
  void savingNeverAppliesTheFixes() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    CodeActionContext context = new CodeActionContext(List.of(), List.of("source.fixAll"));
    assertThat(draft.actions(draft.cursor("She"), context)).hasSize(1);
    context.setTriggerKind(CodeActionTriggerKind.Automatic);
    assertThat(draft.actions(draft.cursor("She"), context)).isEmpty();
  }

  @Test
  void aFixKeepsTheMarkupAroundIt() throws IOException {
    String revised = "# Pets\n\nMy *brother* **has** a [dog](dog.png).\n\n`code two`\n";
    Tab draft = draft(revised.replace("has", "have").replace("two", "one"), revised);
    assertThat(draft.diagnostics()).hasSize(1);
    draft.choose("have", "Change to");
    assertThat(draft.text()).isEqualTo(revised.replace("two", "one"));
  }

  @Test
  void unrelatedTextsGetOneNotice() throws IOException {
    Tab draft =
        draft(
            DRAFT + " The flight was late, so everybody waited in a small café near the gate.",
            "Plants turn light into sugar. Their leaves hold chlorophyll, which is green. Roots draw water from deep soil during summer.");
    assertThat(draft.diagnostics())
        .extracting(each -> each.getCode().getLeft())
        .containsExactly("notice");
  }

  @Test
  void aTextPastTheLimitIsNotTakenForACleanOne() throws IOException {
    Tab draft = draft(DRAFT, "word ".repeat(500_000));
    assertThat(draft.messages()).singleElement().asString().contains("was not checked", "2 MB");
    assertThat(draft.status().get("state").getAsString()).isEqualTo("failed");
  }

  @Test
  void aLearnersTextStaysText() throws IOException {
    write("essay.revised.txt", "I like this very much today.");
    Tab draft = create("essay.txt", "I like [a](command:b)<img>\u001b[2J very much today.");
    assertThat(draft.hover("command"))
        .contains("command")
        .doesNotContain("](", "\u001b")
        .doesNotContainPattern("(?<!\\\\)[<\\[]");
    assertThat(draft.actionTitles("command")).isNotEmpty();
    assertThat(editor.server.transcript()).doesNotContain("](command", "\\u001b");
  }

  @Test
  void anyEditsEndAsAFreshOpenDoes() throws IOException {
    try (Client other = new Client(Client.BARE)) {
      for (int seed = 0; seed < 5; seed++) {
        editAtRandomAndCompare(seed, other);
        editor.closeTabs();
        other.closeTabs();
      }
    }
  }

  private void editAtRandomAndCompare(int seed, Client other) throws IOException {
    Path essays = Repository.ROOT.resolve("samples/essays");
    Tab draft =
        draft(
            Files.readString(essays.resolve("lisbon.draft.md")),
            Files.readString(essays.resolve("lisbon.revised.md")));
    Tab revision = editor.open(folder.resolve("essay.revised.md"));
    List<String> typed = List.of("", " ", "the ", "s", ". ", "\n", "\n\n", "é", "*", "日本", "\t");
    Random random = new Random(seed);
    for (int step = 0; step < 40; step++) {
      Tab tab = random.nextBoolean() ? draft : revision;
      int start = random.nextInt(tab.text().length());
      tab.edit(
          new Span(start, Math.min(tab.text().length(), start + random.nextInt(8))),
          typed.get(random.nextInt(typed.size())));
      if (random.nextInt(4) == 0) {
        tab.lenses();
      }
    }
    write("fresh.revised.md", revision.text());
    Tab fresh = other.open(write("fresh.md", draft.text()));
    assertThat(draft.marked()).as("seed %d", seed).contains("|").isEqualTo(fresh.marked());
    assertThat(draft.messages()).isEqualTo(fresh.messages());
  }
}
