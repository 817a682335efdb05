package emendo.lsp.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderPollerTest {
  @Test
  void tellsOfEachChangeOnce(@TempDir Path root) throws IOException {
    Path week = Files.createDirectory(root.resolve("week"));
    Path edited = Files.writeString(week.resolve("edited.md"), "One.");
    Path kept = Files.writeString(week.resolve("kept.md"), "One.");
    List<Path> heard = new ArrayList<>();
    FolderPoller poller = new FolderPoller(heard::add);
    poller.watch(Set.of(root, week));

    Files.writeString(edited, "One, two.");
    Path added = Files.createFile(week.resolve("added.md"));
    poller.watch(Set.of(root, week));
    poller.poll();
    poller.poll();
    assertThat(heard).containsExactlyInAnyOrder(edited, added);

    heard.clear();
    Path renamed = Files.move(week, root.resolve("week 1"));
    poller.poll();
    assertThat(heard).containsExactlyInAnyOrder(week, renamed, edited, added, kept);
  }
}
