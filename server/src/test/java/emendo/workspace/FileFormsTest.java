package emendo.workspace;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import emendo.inference.Progress;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a file was saved, it gives the clean file's result. */
class FileFormsTest {
  private static final Reviewer REVIEWER = new Reviewer(Progress.NONE);
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String DRAFT =
      """
      # Inés's café

      She enjoys to swim, and she don't like
      the "old town".

      1. We arrived to the café – it cost €5.
      """;
  private static final String REVISED =
      DRAFT.replace("to swim", "swimming").replace("don't", "doesn't").replace("to the", "at the");

  @TempDir private Path folder;

  static Stream<Named<Function<String, byte[]>>> forms() {
    return Stream.of(
        named("byte-order mark", text -> ("\uFEFF" + text).getBytes(UTF_8)),
        named("UTF-16LE", text -> ("\uFEFF" + text).getBytes(UTF_16LE)),
        named("UTF-16BE", text -> ("\uFEFF" + text).getBytes(UTF_16BE)),
        named("Windows-1252", text -> text.replace('\'', '’').getBytes(WINDOWS)),
        typed("CRLF", text -> text.replace("\n", "\r\n")),
        typed("CR", text -> text.replace('\n', '\r')),
        typed("re-wrapped", text -> text.replace("like\n", "like ").replace(", and", ",\nand")),
        typed("double spaces", text -> text.replace(" ", "  ")),
        typed("no-break spaces", text -> text.replace(' ', '\u00a0')),
        typed("decomposed accents", text -> Normalizer.normalize(text, Normalizer.Form.NFD)),
        typed(
            "curly quotes", text -> text.replace('\'', '’').replace("\"old town\"", "“old town”")));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void oneFileInAnotherFormChangesNothing(Function<String, byte[]> form) throws IOException {
    for (String extension : List.of("md", "TXT")) {
      List<String> clean = codes(DRAFT.getBytes(UTF_8), REVISED.getBytes(UTF_8), extension);
      assertThat(clean).containsExactly("FV", "AGV", "RT");
      assertThat(codes(form.apply(DRAFT), REVISED.getBytes(UTF_8), extension)).isEqualTo(clean);
      assertThat(codes(DRAFT.getBytes(UTF_8), form.apply(REVISED), extension)).isEqualTo(clean);
    }
  }

  @Test
  void aLoneAccentIsDecodedWhereverItStands() {
    for (String text : List.of("é", "café", "élan", "a".repeat(100_000) + "’", "", "a")) {
      assertThat(TextFiles.decode("a.txt", text.getBytes(WINDOWS))).isEqualTo(text);
      for (Charset unicode : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        assertThat(TextFiles.decode("a.txt", ("\uFEFF" + text).getBytes(unicode))).isEqualTo(text);
      }
      assertThat(TextFiles.decode("a.txt", (text + "😀猫").getBytes(UTF_8))).isEqualTo(text + "😀猫");
    }
  }

  private static Named<Function<String, byte[]>> typed(String name, UnaryOperator<String> change) {
    return named(name, text -> change.apply(text).getBytes(UTF_8));
  }

  private List<String> codes(byte[] draft, byte[] revised, String extension) throws IOException {
    Pair pair =
        new Pair(
            Pair.Mode.REVISION,
            Files.write(folder.resolve("my essay." + extension), draft),
            Files.write(folder.resolve("my essay.revised." + extension), revised));
    RevisionFindings findings =
        (RevisionFindings)
            REVIEWER.review(new PairReader(Choices::toSettings).read(pair).submission());
    return findings.marks().stream().map(mark -> mark.code()).toList();
  }
}
