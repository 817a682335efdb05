package emendo.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFilesTest {
  @TempDir private Path folder;

  @Test
  void aReplacedFileKeepsItsModeAndItsLinks() throws IOException {
    Path file = Files.writeString(folder.resolve("report.txt"), "The old and longer text.");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("report.txt"));
    SafeFiles.replace(link, "Through the link.");
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("Through the link.");

    Path second = Files.createLink(folder.resolve("second.txt"), file);
    SafeFiles.replace(file, "Both.");
    assertThat(second).hasContent("Both.");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(folder.toFile().list()).hasSize(3);
  }

  @Test
  void aLinkMayLeadToAFileThatIsStillToBeWritten() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("shared/notes"));
    SafeFiles.replace(link, "New.");
    assertThat(folder.resolve("shared/notes")).hasContent("New.");
  }

  @Test
  void severalFilesAreWrittenAllOrNone() throws IOException {
    Path taken = Files.writeString(folder.resolve("taken.md"), "Mine.");
    for (Path bad : List.of(taken, taken.resolve("below.md"), folder.resolve("x".repeat(300)))) {
      Map<Path, byte[]> files = new LinkedHashMap<>();
      files.put(folder.resolve("ana/essay/ana.md"), new byte[3]);
      files.put(bad, new byte[3]);
      assertThatThrownBy(() -> SafeFiles.createAll(files))
          .hasMessageMatching(".*(exists already|is no folder|file name too long).*");
      assertThat(folder.toFile().list()).containsExactly("taken.md");
    }
    assertThat(taken).hasContent("Mine.");
  }

  @Test
  void aFullDiskIsNamedInPlainWords() {
    assertThatThrownBy(() -> SafeFiles.replace(Path.of("/dev/full"), "Text."))
        .isInstanceOf(WriteFailedException.class)
        .hasMessage("/dev/full cannot be written: the disk is full.");
  }
}
