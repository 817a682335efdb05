package emendo.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pair is written "subject+partner". */
class PairingTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.md, a.revised.md                                     | a.md+a.revised.md
          a.md, a.draft.md, a.revised.md                         | a.draft.md+a.revised.md
          a.draft.txt, a.revised.md                              | a.draft.txt+a.revised.md
          A.DRAFT.TXT, A.Revised.MD                              | A.DRAFT.TXT+A.Revised.MD
          Ana.md, ana.revised.md                                 | Ana.md+ana.revised.md
          v1.2 final.md, v1.2 final.revised.md                   | v1.2 final.md+v1.2 final.revised.md
          a.md, a.txt, a.revised.md, a.revised.txt               | a.md+a.revised.md, a.txt+a.revised.txt
          a.md, a.revised.md, a.revised.sealed                   | a.md+a.revised.sealed
          q.reference.md, q.answer.md, q.answer.j.r.txt          | q.answer.j.r.txt+q.reference.md, q.answer.md+q.reference.md
          a.md, b/a.revised.md, q.answer.md, r.reference.md      | ''
          .a.md, .a.revised.md, ~$a.docx, ~$a.revised.docx       | ''
          .git/a.md, .git/a.revised.md, a.png, a.revised.png     | ''
          """)
  void pairsByName(String files, String pairs) throws IOException {
    create(files);
    assertThat(pairs(folder)).isEqualTo(pairs);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          draft     | drafts/*           | marked/*        | drafts/a.txt, drafts/b.md, marked/A.MD  | drafts/a.txt+marked/A.MD
          draft     | in/*               | out/*           | in/a.txt, out/a.doc, out/a.docx         | in/a.txt+out/a.docx
          draft     | drafts             | ./marked/       | drafts/a.md, marked/a.md                | drafts/a.md+marked/a.md
          draft     | in\\*.md           | out\\*.md       | in/a.MD, out/a.md                       | in/a.MD+out/a.md
          draft     | in/**/*.md         | out/**/*.md     | in/x/y/a.md, out/x/y/a.md, out/x/a.md   | in/x/y/a.md+out/x/y/a.md
          draft     | *.md               | *-marked.md     | a.md, a-marked.md                       | a.md+a-marked.md
          draft     | *-old.md           | *.md            | a.md, a-old.md                          | a-old.md+a.md
          draft     | {who}/{what}.md    | {what}-{who}.md | ana/trip.md, trip-ana.md, ana-trip.md   | ana/trip.md+trip-ana.md
          draft     | {who}/{who}.md     | {who}.md        | ana/ana.md, ana/bo.md, ana.md           | ana/ana.md+ana.md
          draft     | *.md               | out/*.md        | a.md, a.revised.md, out/a.md            | a.md+out/a.md
          answers   | answers/*          | key.md          | key.md, answers/a.md, answers/b.txt     | answers/a.md+key.md, answers/b.txt+key.md
          answers   | {student}.md       | key.md          | key.md, a.md                            | a.md+key.md
          answers   | {student}/{task}.* | keys/{task}.md  | keys/q.md, keys/r.md, ana/q.txt         | ana/q.txt+keys/q.md
          """)
  void pairsByRule(String kind, String subject, String partner, String files, String pairs)
      throws IOException {
    create(files);
    rule(kind, subject, partner);
    assertThat(pairs(folder)).isEqualTo(pairs);
  }

  @Test
  void aRuleIgnoresHowAccentsAreEncoded() {
    assertThat(new Glob("e\u0301cole/*").match("\u00C9cole/a.md")).isPresent();
  }

  @Test
  void eitherFileLeadsToItsPairAlone() throws IOException {
    create("a.md, a.revised.md, b.md, b.revised.md");
    assertThat(pairs(folder.resolve("a.md"))).isEqualTo("a.md+a.revised.md");
    assertThat(pairs(folder.resolve("b.revised.md"))).isEqualTo("b.md+b.revised.md");
  }

  @Test
  void aFileThatOnlyAnEditorHasCounts() throws IOException {
    create("a.md");
    Path unsaved = folder.resolve("a.revised.md");
    assertThat(new Pairing(List.of(unsaved)).pairsOf(folder.resolve("a.md")))
        .containsExactly(new Pair(Pair.Mode.REVISION, folder.resolve("a.md"), unsaved));
  }

  @Test
  void namesWhatItCouldNotPairAndGoesOn() throws IOException {
    create("a.md, a.revised.md, b.md, c.png, broken/d.md, broken/d.revised.md");
    Files.writeString(folder.resolve("broken/emendo.toml"), "\nversion = \n");
    Pairing.Found found =
        Pairing.search(
            List.of(folder, folder.resolve("c.png"), folder.resolve("gone")), path -> false);
    assertThat(found.pairs()).hasSize(1);
    assertThat(found.unpaired()).containsExactly(folder.resolve("b.md"));
    assertThat(found.problems())
        .satisfiesExactly(
            problem -> assertThat(problem).contains("emendo.toml, line 2"),
            problem -> assertThat(problem).contains("c.png is no Markdown"),
            problem -> assertThat(problem).contains("gone does not exist"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aRuleFollowsNoLinkOutOfItsFolder(@TempDir Path outside) throws IOException {
    create("in/a.md, in/deep/a.md, in/b.md, out/real.md");
    Files.writeString(outside.resolve("a.md"), "private");
    Files.createSymbolicLink(folder.resolve("out/a.md"), outside.resolve("a.md"));
    Files.createSymbolicLink(folder.resolve("out/deep"), outside);
    Files.createSymbolicLink(folder.resolve("out/b.md"), folder.resolve("out/real.md"));
    Files.createSymbolicLink(folder.resolve("in/loop"), folder.resolve("in"));
    rule("draft", "in/**", "out/**");
    assertThat(pairs(folder.resolve("in"))).isEqualTo("in/b.md+out/b.md");
    Pairing pairing = new Pairing(List.of());
    pairing.pairsOf(folder.resolve("in/b.md"));
    assertThat(pairing.foldersRead()).doesNotContain(folder.resolve("out/deep"));
  }

  private void rule(String kind, String subject, String partner) throws IOException {
    Files.writeString(
        folder.resolve("emendo.toml"),
        "[[pairs]]\n%s = '%s'\n%s = '%s'"
            .formatted(kind, subject, kind.equals("draft") ? "revised" : "reference", partner));
  }

  private void create(String files) throws IOException {
    for (String name : files.split(", ")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "Text.");
    }
  }

  private String pairs(Path path) {
    Pairing.Found found = Pairing.search(List.of(path), excluded -> false);
    assertThat(found.problems()).isEmpty();
    return found.pairs().stream()
        .map(pair -> folder.relativize(pair.subject()) + "+" + folder.relativize(pair.partner()))
        .collect(Collectors.joining(", "))
        .replace('\\', '/');
  }
}
