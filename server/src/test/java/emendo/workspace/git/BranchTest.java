package emendo.workspace.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BranchTest {
  private static final String DRAFT = "Last spring we arrived to the airport very late at night.\n";
  private static final String REVISED =
      "Last spring we arrived at the airport very late at night.\n";

  @TempDir private Path folder;
  private Clone clone;

  @BeforeEach
  void startABranch() throws IOException {
    clone =
        Clone.init(folder.resolve("clone"))
            .write("docs/my trip.md", DRAFT)
            .write("other.txt", "Other words.\n")
            .write("Main.java", "a")
            .commit()
            .git("switch", "--create", "work");
  }

  @Test
  void findsChangedProseWhetherCommittedOrNot() throws IOException {
    clone
        .write("docs/my trip.md", REVISED)
        .write("Main.java", "b")
        .write("new.md", "New.")
        .commit()
        .write("other.txt", "More.")
        .write("loose.md", "Loose.");
    Branch branch = since("main", ".");
    assertThat(names(branch.changed())).containsExactly("docs/my trip.md", "other.txt");
    assertThat(names(branch.added())).containsExactly("loose.md", "new.md");
    assertThat(branch.before(branch.changed().get(0)).prose().source()).isEqualTo(DRAFT);
    assertThat(names(since("main", "docs").changed())).containsExactly("docs/my trip.md");
  }

  @Test
  void followsARenameThatKeptNoLine() throws IOException {
    clone
        .git("rm", "docs/my trip.md", "other.txt")
        .write("travel/lisbon.md", REVISED)
        .write("travel/new.md", "Nothing like the rest.")
        .commit();
    Branch branch = since("main", "travel");
    assertThat(branch.changed().stream().map(branch::nameBefore))
        .containsExactly("main:docs/my trip.md");
    assertThat(names(branch.added())).containsExactly("travel/new.md");
  }

  @Test
  void leavesOutWhatTheBaseChangedLater() throws IOException {
    clone.git("switch", "main").write("docs/my trip.md", REVISED).commit().git("switch", "work");
    assertThat(since("main", ".").changed()).isEmpty();
  }

  @Test
  void doesNotReadThroughALink() throws IOException {
    Files.delete(clone.folder().resolve("other.txt"));
    Files.createSymbolicLink(
        clone.folder().resolve("other.txt"),
        Files.writeString(folder.resolve("private.txt"), "Other private words.\n"));
    assertThat(since("main", ".").changed()).isEmpty();
  }

  @Test
  void namesFetchDepthInAShallowCloneOnly() throws IOException {
    assertThatThrownBy(() -> since("--output=x", "."))
        .isInstanceOf(BadInputException.class)
        .hasMessage("git knows no revision \"--output=x\".");
    clone
        .write("other.txt", "More.")
        .commit()
        .git("clone", "--depth=1", clone.folder().toUri().toString(), "../shallow");
    assertThatThrownBy(() -> since("HEAD~1", "../shallow"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("fetch-depth: 0");
    new Clone(folder.resolve("shallow")).git("fetch", "--depth=1", "origin", "main:main");
    assertThatThrownBy(() -> since("main", "../shallow"))
        .hasMessageContainingAll("where this branch left", "fetch-depth: 0");
  }

  private Branch since(String revision, String path) {
    return new Branch(revision, List.of(clone.folder().resolve(path)), file -> false);
  }

  private List<String> names(List<Path> files) {
    return files.stream().map(file -> clone.folder().relativize(file).toString()).toList();
  }
}
