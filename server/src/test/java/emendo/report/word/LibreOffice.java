package emendo.report.word;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import emendo.Emendo;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;

/** The real LibreOffice, without a window. */
public final class LibreOffice {
  private LibreOffice() {}

  /** Each file as it sees it, in OpenDocument's XML. */
  public static List<Document> open(Path scratch, List<Path> files) throws IOException {
    convert(scratch, "fodt", files);
    List<Document> seen = new ArrayList<>();
    for (Path file : files) {
      String name = file.getFileName().toString().replace(".docx", ".fodt");
      seen.add(Jsoup.parse(Files.readString(scratch.resolve(name)), Parser.xmlParser()));
    }
    return seen;
  }

  /** Saves each file in {@code scratch}, under its own name with the format's extension. */
  public static void convert(Path scratch, String format, List<Path> files) {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(each -> Files.isExecutable(Path.of(each, "soffice"))),
        "LibreOffice is not installed");
    String profile = "-env:UserInstallation=" + scratch.resolve("profile").toUri();
    List<String> command =
        new ArrayList<>(List.of("soffice", profile, "--headless", "--convert-to", format));
    files.forEach(file -> command.add(file.toString()));
    Emendo.run(new ProcessBuilder(command).directory(scratch.toFile()), "");
  }
}
