package emendo.question.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepOneCacheTest {
  @TempDir Path folder;

  @Test
  void anotherProcessFindsWhatWasWorkedOut() {
    get(new StepOneCache(folder), "key", "Who plays “it”?");
    assertThat(get(new StepOneCache(folder), "key", "again")).isEqualTo("Who plays “it”?");
    assertThat(get(new StepOneCache(folder), "other", "again")).isEqualTo("again");
  }

  @Test
  void thePartsOfAKeyDoNotRunTogether() {
    new StepOneCache(folder).get(List.of("a b", "c"), String.class, () -> "first");
    assertThat(new StepOneCache(folder).get(List.of("a", "b c"), String.class, () -> "second"))
        .isEqualTo("second");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{", "null", "{}", "{\"checksum\":\"0\",\"value\":\"\\\"forged\\\"\"}"})
  void aDamagedEntryIsWorkedOutAgain(String content) throws IOException {
    get(new StepOneCache(folder), "key", "first");
    Files.writeString(entries().get(0), content);
    assertThat(get(new StepOneCache(folder), "key", "second")).isEqualTo("second");
    assertThat(get(new StepOneCache(folder), "key", "third")).isEqualTo("second");
  }

  @Test
  void memoryServesWhereTheDiskCannot() throws IOException {
    StepOneCache cache = new StepOneCache(Files.createFile(folder.resolve("not a folder")));
    get(cache, "key", "first");
    assertThat(get(cache, "key", "second")).isEqualTo("first");
  }

  @Test
  void cancelledWorkLeavesNoEntry() {
    StepOneCache cache = new StepOneCache(folder);
    assertThatThrownBy(
            () ->
                cache.get(
                    List.of("key"),
                    String.class,
                    () -> {
                      throw new CancellationException();
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(get(cache, "key", "value")).isEqualTo("value");
  }

  @Test
  void theFolderStaysWithinItsCapacity() throws IOException {
    StepOneCache cache = new StepOneCache(folder, 10);
    for (int i = 0; i < 50; i++) {
      get(cache, "key " + i, "value");
    }
    assertThat(entries()).hasSize(10);
  }

  private static String get(StepOneCache cache, String key, String value) {
    return cache.get(List.of(key), String.class, () -> value);
  }

  private List<Path> entries() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
