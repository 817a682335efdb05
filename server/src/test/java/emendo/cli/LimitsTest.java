package emendo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Emendo;
import emendo.Emendo.Result;
import emendo.workspace.word.Docx;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real program, under a heap of 1 GB, on files at and past its limits. */
class LimitsTest {
  private static final String DRAFT = "He go home.";
  private static final String REVISED = "He goes home.";

  @TempDir private Path folder;

  @Test
  void belowTheLimitsEveryTextIsReviewed() throws IOException {
    String clauses = "and then we walk to the old town by bus ".repeat(250);
    pair("no-stop", "txt", clauses + "he go " + clauses, clauses + "he goes " + clauses);
    pair("one-word", "txt", "a".repeat(2_000_000), "a".repeat(1_999_999) + "b");
    pair("empty", "txt", "", "");
    Map<String, String[]> nests =
        Map.of(
            "quotes", new String[] {">", ""},
            "lists", new String[] {"- ", ""},
            "emphasis", new String[] {"*", "*"},
            "links", new String[] {"[", "](x)"});
    for (Map.Entry<String, String[]> nest : nests.entrySet()) {
      String open = nest.getValue()[0].repeat(20_000);
      String close = nest.getValue()[1].repeat(20_000);
      pair(nest.getKey(), "md", open + DRAFT + close, open + REVISED + close);
    }
    ProcessBuilder check = Emendo.process(folder, "check", "--format", "json");
    check.command().add(1, "-Xlog:class+load:file=classes.log");
    Result result = Emendo.run(check, "");

    Map<String, String> outcomes = outcomes(result);
    assertThat(outcomes.remove("empty")).isEqualTo("0 corrections");
    assertThat(outcomes)
        .hasSize(6)
        .allSatisfy((name, outcome) -> assertThat(outcome).as(name).isEqualTo("1 corrections"));
    assertThat(result.status()).isZero();
    assertThat(Files.readString(folder.resolve("classes.log")))
        .as("text pairs do not pay for the Word reader")
        .contains("emendo.workspace.Documents")
        .doesNotContain("org.apache.poi");
  }

  @Test
  void whatCannotBeReadIsRefusedWithItsCauseAndStopsNothingElse() throws Exception {
    Docx.of("He [-go-][+goes+] home.").write(folder.resolve("fine.docx"));
    writeTexts();
    writeOtherFormats();
    writeWordFiles();
    Result result = Emendo.run(folder, "check", ".", "named.pdf", "--format", "json");

    Map<String, String> outcomes = outcomes(result);
    """
    fine | 1 corrections
    long | more than 2 MB of text
    wordy | 5,001 words, and the limit is 5,000
    binary | is not a text file
    no-zeros | is not a text file
    rich | is a Rich Text file
    old | old .doc format, which Emendo does not read. Open it in Word
    renamed-doc | old .doc format
    renamed-pdf | is a PDF
    renamed-text | is not a Word file
    other-zip | is not a Word file
    locked | protected by a password
    nothing | is empty
    cut-short | is damaged
    heavy | larger than 50 MB
    spaces | as a zip bomb does
    one-part | 32 MB of XML
    full-part | more than 2 MB of text
    picture | 1 corrections
    tags | as a zip bomb does
    deep | is damaged
    long-word | more than 2 MB of text
    """
        .lines()
        .map(line -> line.split(" \\| "))
        .forEach(row -> assertThat(outcomes.remove(row[0])).as(row[0]).contains(row[1]));
    assertThat(outcomes).isEmpty();
    assertThat(result.err().lines())
        .allMatch(line -> line.startsWith("emendo: "))
        .anyMatch(line -> line.startsWith("emendo: named.pdf is a PDF"));
    assertThat(result.status()).isEqualTo(2);
  }

  private void writeTexts() throws IOException {
    pair("long", "md", "word ".repeat(420_000), REVISED);
    Files.writeString(folder.resolve("wordy.answer.txt"), "word ".repeat(5001));
    Files.writeString(folder.resolve("wordy.reference.txt"), REVISED);
    byte[] noise = new byte[4000];
    new Random(1).nextBytes(noise);
    pair("binary", "txt", "", REVISED);
    Files.write(folder.resolve("binary.draft.txt"), noise);
    pair("no-zeros", "txt", new String(noise, UTF_8).replace("\0", ""), REVISED);
    pair("rich", "txt", "{\\rtf1 He go home.}", REVISED);
  }

  private void writeOtherFormats() throws IOException, GeneralSecurityException {
    pair("old", "doc", DRAFT, REVISED);
    Files.writeString(folder.resolve("named.pdf"), "%PDF-1.7");
    Files.writeString(folder.resolve("renamed-pdf.docx"), "%PDF-1.7 and so on");
    Files.writeString(folder.resolve("renamed-text.docx"), DRAFT);
    Files.write(folder.resolve("other-zip.docx"), Docx.zip(Map.of("essay.txt", DRAFT)));
    try (POIFSFileSystem container = new POIFSFileSystem();
        OutputStream old = Files.newOutputStream(folder.resolve("renamed-doc.docx"));
        OutputStream locked = Files.newOutputStream(folder.resolve("locked.docx"))) {
      container.writeFilesystem(old);
      Encryptor encryptor = new EncryptionInfo(EncryptionMode.agile).getEncryptor();
      encryptor.confirmPassword("secret");
      try (OutputStream content = encryptor.getDataStream(container)) {
        content.write(Docx.of(DRAFT).bytes());
      }
      container.writeFilesystem(locked);
    }
  }

  private void writeWordFiles() throws IOException {
    Files.createFile(folder.resolve("nothing.docx"));
    Files.write(folder.resolve("cut-short.docx"), Arrays.copyOf(Docx.of(DRAFT).bytes(), 400));
    Path heavy = Docx.of(DRAFT).write(folder.resolve("heavy.docx"));
    try (RandomAccessFile file = new RandomAccessFile(heavy.toFile(), "rw")) {
      file.setLength((50 << 20) + 1);
    }
    bomb("spaces.docx", " ".repeat(1 << 20), 110);
    withPart("one-part.docx", "word/styles.xml", 99);
    withPart("picture.docx", "word/media/image1.bmp", 99);
    Docx.of("<w:p><w:ins w:author='T'/><w:r><w:t>€" + "a".repeat(31 << 20) + "</w:t></w:r></w:p>")
        .write(folder.resolve("full-part.docx"));
    bomb("tags.docx", "<w:p/>".repeat(100_000), 31);
    Docx.of("<w:sdt>".repeat(50_000) + "</w:sdt>".repeat(50_000))
        .write(folder.resolve("deep.docx"));
    Docx.of("[+A+] " + "word ".repeat(420_000)).write(folder.resolve("long-word.docx"));
  }

  /** A marked essay with one more part, of so many MiB. */
  private void withPart(String name, String part, int size) throws IOException {
    Map<String, String> entries = Docx.entries(folder.resolve("fine.docx"));
    entries.compute(
        "[Content_Types].xml",
        (key, xml) ->
            xml.replace("<Default", "<Default Extension='bmp' ContentType='image/bmp'/><Default"));
    entries.put(part, "a".repeat(size << 20));
    Files.write(folder.resolve(name), Docx.zip(entries));
  }

  private void bomb(String name, String filling, int times) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      zip.putNextEntry(new ZipEntry("word/document.xml"));
      for (int i = 0; i < times; i++) {
        zip.write(filling.getBytes(UTF_8));
      }
    }
  }

  private void pair(String name, String extension, String draft, String revised)
      throws IOException {
    Files.writeString(folder.resolve(name + ".draft." + extension), draft);
    Files.writeString(folder.resolve(name + ".revised." + extension), revised);
  }

  /** By the first part of the file's name: the error, or the number of corrections. */
  private static Map<String, String> outcomes(Result result) {
    Map<String, String> outcomes = new HashMap<>();
    for (JsonElement each :
        JsonParser.parseString(result.out()).getAsJsonObject().getAsJsonArray("pairs")) {
      JsonObject pair = each.getAsJsonObject();
      outcomes.put(
          pair.get(pair.has("draft") ? "draft" : "answer").getAsString().split("\\.")[0],
          pair.has("error")
              ? pair.get("error").getAsString()
              : pair.getAsJsonArray("corrections").size() + " corrections");
    }
    return outcomes;
  }
}
