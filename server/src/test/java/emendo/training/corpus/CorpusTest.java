package emendo.training.corpus;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import emendo.correction.CorrectionModel;
import emendo.correction.Corrector;
import emendo.correction.M2Writer;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorpusTest {
  private static final String M2 =
      """
      S He do n't like a apples .
      A 1 2|||SVA|||does|||REQUIRED|||-NONE-|||0
      A 4 5|||Det|||-NONE-|||REQUIRED|||-NONE-|||0
      A 5 6|||Nn|||apple|||REQUIRED|||-NONE-|||1

      S Fine .
      A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0
      """;

  @TempDir Path folder;

  @Test
  void readsMarksInBracketsButNotThePlainTextInAFolder() throws IOException {
    List<MarkedText> texts =
        read("class.txt", "# Week 1\r\n\r\nWe arrived [to -> at | Place] [ -> the] airport.\r\n");

    assertThat(texts).extracting(MarkedText::revised).containsExactly("We arrived at the airport.");
    assertThat(marks(texts.get(0))).containsExactly("to -> at | Place", " -> the | ");
    assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContaining("holds no marked");
  }

  @Test
  void readsM2ByItsFirstAnnotatorHoweverItIsSaved() throws IOException {
    for (String saved : List.of(M2, "\ufeff" + M2.replace("\n", "\r\n"), M2.strip())) {
      List<MarkedText> texts = read("class.M2", saved);

      assertThat(texts)
          .extracting(MarkedText::revised)
          .containsExactly("He doesn't like apples.", "Fine.");
      assertThat(marks(texts.get(0))).containsExactly("do -> does | SVA", "a ->  | Det");
    }
  }

  @Test
  void readsBeaJsonByCodePoints() throws IOException {
    String line =
        """
        {"text": "🎉 He go hom", "edits": [[0, [[5, 7, "goes", "AGV"], [8, 11, null, "S"]]]]}
        """;

    assertThat(marks(read("a.json", line).get(0))).containsExactly("go -> goes | AGV");
  }

  @Test
  void readsTetra() throws IOException {
    String xml = "<doc><text>We</text><edit type='grammar; style' crr='show'>shows</edit></doc>";

    assertThat(marks(read("a.xml", xml).get(0))).containsExactly("shows -> show | grammar");
  }

  @Test
  void readsWhatExportWrites() throws IOException {
    String draft = "She don't like it. We arrived to airport.";
    String revised = "She doesn't like it. We arrived at the airport.";
    Corrector corrector = new Corrector(CorrectionModel.builtIn());
    String m2 =
        M2Writer.write(draft, corrector.compare(draft, revised, Cancellation.NEVER).corrections());

    assertThat(read("a.m2", m2))
        .flatMap(CorpusTest::marks)
        .containsExactly("don't -> doesn't | AGV", "to -> at | RT", " -> the | MD");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a.m2; S Hi .\\nA 0 9|||X|||y|||REQUIRED|||-NONE-|||0; a.m2, line 2: 0 to 9 is not a span",
        "a.m2; S Hi .\\nA 0 1|||X; a.m2, line 2: expected A START END",
        "a.m2; \\n\\nHi .; a.m2, line 3: expected a sentence",
        "a.json; \\n{\"text\": \"Hi\"; a.json, line 2: expected",
        "a.json; {\"text\": \"Hi\", \"edits\": [[0, [[1]]]]}; a.json, line 1: expected",
        "a.json; {\"text\": \"Hi\", \"edits\": [[0, [[1, 3, \"x\"]]]]}; line 1: 1 to 3 is not a span",
        "a.xml; <doc>\\n<text></doc>; a.xml, line 2",
        "a.m2; S Nothing is marked .; holds no marked corrections",
        "a.txt; We [go -> went home.; line 1: a mark is not written as",
        "a.md; Hi; is not named as BEA JSON"
      })
  void namesWhatIsWrong(String name, String content, String message) {
    assertThatThrownBy(() -> read(name, content.translateEscapes()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void namesAnotherEncoding() throws IOException {
    Path file = Files.writeString(folder.resolve("a.m2"), M2, UTF_16);

    assertThatThrownBy(() -> Corpus.read(file)).hasMessageContaining("is not UTF-8");
  }

  private List<MarkedText> read(String name, String content) throws IOException {
    return Corpus.read(Files.writeString(folder.resolve(name), content)).texts();
  }

  private static List<String> marks(MarkedText text) {
    return text.marks().stream()
        .map(
            m ->
                "%s -> %s | %s"
                    .formatted(
                        m.span().of(text.draft()), m.revisedSpan().of(text.revised()), m.label()))
        .toList();
  }
}
