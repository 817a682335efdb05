package emendo.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.Emendo;
import emendo.lsp.protocol.DocumentId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.Command;
import org.junit.jupiter.api.Test;

/** How documents find their partners, and what happens when those change on the disk. */
class PartnersTest extends ServerFixture {
  @Test
  void aClosedPartnerIsWatched() throws IOException {
    Tab draft = create("essay.md", DRAFT);
    assertThat(draft.status().get("state").getAsString()).isEqualTo("unpaired");
    Path revision = write("essay.revised.md", REVISED);
    draft.awaitMarked(MARKED);

    Files.move(
        write("essay.tmp", DRAFT.replace("have", "has")), revision, StandardCopyOption.ATOMIC_MOVE);
    draft.awaitMarked(DRAFT.replace("have", "[have|AGV]"));
    Path renamed = Files.move(revision, folder.resolve("other.revised.md"));
    draft.awaitMarked(DRAFT);
    Files.writeString(renamed, REVISED);
    Files.move(renamed, revision);
    draft.awaitMarked(MARKED);
    Files.delete(revision);
    draft.awaitMarked(DRAFT);
  }

  @Test
  void aRulePairsAcrossFoldersThatDoNotExistYet() throws IOException {
    write("emendo.toml", "[[pairs]]\ndraft = \"drafts/*.md\"\nrevised = \"marked/*.md\"\n");
    Tab draft = create("drafts/ana.md", DRAFT);
    assertThat(draft.diagnostics()).isEmpty();
    Path revision = write("marked/ana.md", REVISED);
    draft.awaitMarked(MARKED);
    Files.move(revision.getParent(), folder.resolve("old"));
    draft.awaitMarked(DRAFT);
  }

  @Test
  void aProjectFileCountsAsSoonAsItIsSaved() throws IOException {
    write("week/essay.revised.md", REVISED);
    Tab draft = create("week/essay.md", DRAFT);
    assertThat(draft.marked()).isEqualTo(MARKED);
    write("emendo.toml", "[corrections]\ncodes = \"classroom\"\n");
    editor.server.await(() -> assertThat(draft.marked()).contains("[have|SVA]"));
    write("emendo.toml", "[corrections]\n\ncodes = 7\n");
    editor.server.await(
        () ->
            assertThat(draft.messages())
                .singleElement()
                .asString()
                .contains("was not checked", "emendo.toml, line 3"));
    Files.delete(folder.resolve("emendo.toml"));
    draft.awaitMarked(MARKED);
  }

  @Test
  void unsavedBuffersPairByAnAction() {
    Tab revision = editor.open("untitled:Untitled-2", REVISED);
    Tab draft = editor.open("untitled:Untitled-1", DRAFT);
    draft.choose("She", "Compare with the revision Untitled-2");
    assertThat(draft.marked()).isEqualTo(MARKED);
    revision.choose("has", "Tutor: dismiss");
    assertThat(draft.marked()).isEqualTo(MARKED.replace("[have|AGV]", "have"));
    editor.run("emendo.unpair", Map.of("uri", draft.uri));
    assertThat(draft.marked()).isEqualTo(DRAFT);
  }

  @Test
  void startingARevisionCopiesTheBufferAndOpensTheCopy() throws IOException {
    Tab draft = create("my essay é.txt", DRAFT);
    draft.append(" Bye.");
    draft.choose("She", "Start a revision");
    Path revision = folder.resolve("my essay é.revised.txt");
    assertThat(revision).hasContent(DRAFT + " Bye.");
    assertThat(editor.documentsShown()).containsExactly(revision.toUri().toString());
  }

  @Test
  void notesFollowARename() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    draft.choose("have", "Tutor: dismiss");
    draft.close();
    editor.rename(folder.resolve("essay.draft.md"), folder.resolve("ana.md"));
    editor.server.await(
        () ->
            assertThat(editor.messages())
                .containsExactly(
                    "To keep the pair, put essay.revised.md beside ana.md as ana.revised.md."));
    editor.rename(folder.resolve("essay.revised.md"), folder.resolve("ana.revised.md"));
    editor.open(folder.resolve("ana.md")).awaitMarked(MARKED.replace("[have|AGV]", "have"));
  }

  @Test
  void markingWithoutEffectIsNamed() throws IOException {
    draft(DRAFT, REVISED).close();
    assertThat(Emendo.run(folder, "handout", "--output=out").status()).isZero();
    Path sealed;
    try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
      sealed = files.filter(file -> file.toString().endsWith(".sealed")).findFirst().orElseThrow();
    }
    Files.delete(sealed);
    Files.writeString(sealed.resolveSibling("old.emendo.json"), "{\"version\": 1, \"notes\": []}");
    Tab work = editor.open(sealed.resolveSibling("essay.draft.md"));
    assertThat(work.messages())
        .singleElement()
        .asString()
        .contains("not checked", "essay.revised.sealed, is missing");
    editor.server.await(
        () ->
            assertThat(editor.messages()).singleElement().asString().startsWith("old.emendo.json"));
  }

  @Test
  void aSelectionInAnOlderTextIsRefused() throws IOException {
    Tab draft = draft(DRAFT, REVISED);
    Command praise =
        draft.actions(draft.selection("dog"), new CodeActionContext(List.of())).stream()
            .filter(action -> action.getTitle().startsWith("Tutor: praise"))
            .findFirst()
            .orElseThrow()
            .getCommand();
    draft.replace("She", "My sister");
    assertThatThrownBy(() -> draft.run(praise)).hasMessageContaining("Select the words again");
  }

  @Test
  void aRevisionThatCannotBeWrittenSaysWhyPlainly() throws IOException {
    Tab draft = editor.open(write("taken", "").resolve("essay.md").toUri().toString(), DRAFT);
    assertThatThrownBy(() -> editor.run("emendo.startRevision", Map.of("uri", draft.uri)))
        .hasMessageContaining("taken")
        .hasMessageNotContaining("java.");
  }

  @Test
  void aFileIsTheSameHoweverItsUriIsSpelt() throws IOException {
    write("a+b c:.revised.MD", DRAFT);
    Tab draft = editor.open("file://" + folder + "/a+b%20c%3A.draft.MD", DRAFT);
    editor.open("file:" + folder + "/%61%2Bb%20c:.revised.MD", REVISED);
    assertThat(draft.marked()).isEqualTo(MARKED);
    assertThat(DocumentId.of("file:///c%3A/Essays/a.md"))
        .isEqualTo(DocumentId.of("file:///C:/Essays/a.md"));
  }
}
