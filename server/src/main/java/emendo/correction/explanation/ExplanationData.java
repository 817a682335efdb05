package emendo.correction.explanation;

import static emendo.text.LearnerText.EXPLANATIONS;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Reads the lists and tables that explanations are made from. */
final class ExplanationData {
  private ExplanationData() {}

  /** The text under a key, if what it claims holds. */
  static Optional<String> when(boolean holds, String key, Object... slots) {
    return holds ? Optional.of(EXPLANATIONS.of(key, slots)) : Optional.empty();
  }

  /** The items of a list that spaces divide; none if there is no such key. */
  static List<String> list(String key) {
    return EXPLANATIONS.find(key).map(items -> List.of(items.split(" +"))).orElse(List.of());
  }

  /** The lines of a resource that are not comments, each as the fields that " | " divides. */
  static List<List<String>> table(String name) {
    try (InputStream file = ExplanationData.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(file, name).readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("//"))
          .map(line -> List.of(line.split(" \\| ")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
