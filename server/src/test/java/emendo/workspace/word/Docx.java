package emendo.workspace.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.Repository;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Writes Word files for tests, with none of the product's code. In a paragraph, {@code [+in+]} and
 * {@code [-out-]} are tracked changes, {@code [+Bo:in+]} is Bo's, {@code *bold*} is bold, {@code {1
 * words 1}} are the words of comment 1, and XML stands as it is.
 */
public final class Docx {
  public static final String NAMESPACE =
      "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

  private static final String OFFICE = "http://schemas.openxmlformats.org/";
  private static final Pattern TOKEN =
      Pattern.compile(
          "<[^>]*>|\\[[+-](?:(\\w+):)?|[+-]]|\\{(\\d) | (\\d)}|\\*|(?:(?!\\[[+-]|[+-]]|\\{\\d | \\d})[^<*])++");

  private final Map<String, String> parts = new LinkedHashMap<>();

  private Docx(String body) {
    with("document", "<w:body>" + body + "</w:body>");
  }

  /** Each block is a paragraph, unless it is XML already. */
  public static Docx of(String... blocks) {
    return new Docx(
        Stream.of(blocks)
            .map(block -> block.matches("(?s)<w:(p|tbl|sdt|sectPr)[ >/].*") ? block : p(block))
            .collect(Collectors.joining()));
  }

  public static String p(String text) {
    return "<w:p>" + runs(text) + "</w:p>";
  }

  public static String p(String properties, String text) {
    return p("<w:pPr>" + properties + "</w:pPr>" + text);
  }

  /** The properties of a paragraph whose mark is tracked: {@code change} is ins, del and so on. */
  public static String mark(String change) {
    return "<w:rPr><w:" + change + " w:id='1' w:author='Tutor'/></w:rPr>";
  }

  public static String row(String properties, String... cells) {
    return Stream.of(cells)
        .map(cell -> "<w:tc>" + p(cell) + "</w:tc>")
        .collect(Collectors.joining("", "<w:tr><w:trPr>" + properties + "</w:trPr>", "</w:tr>"));
  }

  public static String table(String... rows) {
    return "<w:tbl>" + String.join("", rows) + "</w:tbl>";
  }

  public static String runs(String text) {
    StringBuilder xml = new StringBuilder();
    String format = "";
    String holder = "t";
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String found = token.group();
      if (found.startsWith("<")) {
        xml.append(found);
      } else if (found.matches("\\[[+-].*")) {
        holder = found.charAt(1) == '-' ? "delText" : "t";
        xml.append(
            "<w:%s w:id='%d' w:author='%s' w:date='2026-03-02T09:00:00Z'>"
                .formatted(
                    found.charAt(1) == '-' ? "del" : "ins",
                    100 + token.start(),
                    token.group(1) == null ? "Tutor" : token.group(1)));
      } else if (found.matches("[+-]]")) {
        holder = "t";
        xml.append(found.equals("-]") ? "</w:del>" : "</w:ins>");
      } else if (token.group(2) != null) {
        xml.append("<w:commentRangeStart w:id='%s'/>".formatted(token.group(2)));
      } else if (token.group(3) != null) {
        xml.append(
            "<w:commentRangeEnd w:id='%1$s'/><w:r><w:commentReference w:id='%1$s'/></w:r>"
                .formatted(token.group(3)));
      } else if (found.equals("*")) {
        format = format.isEmpty() ? "<w:rPr><w:b/></w:rPr>" : "";
      } else {
        xml.append(
            "<w:r>%s<w:%2$s xml:space='preserve'>%3$s</w:%2$s></w:r>"
                .formatted(format, holder, found));
      }
    }
    return xml.toString();
  }

  /** A part such as "styles" or "footnotes", whose root element has the same name. */
  public Docx with(String kind, String content) {
    parts.merge(kind, content, String::concat);
    return this;
  }

  public Docx comment(int id, String author, String text) {
    return with(
        "comments",
        "<w:comment w:id='%d' w:author='%s'>%s</w:comment>".formatted(id, author, p(text)));
  }

  public Path write(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes());
  }

  public byte[] bytes() {
    Map<String, String> entries = new LinkedHashMap<>();
    StringBuilder types = new StringBuilder();
    StringBuilder links = new StringBuilder();
    parts.forEach(
        (kind, content) -> {
          boolean main = kind.equals("document");
          entries.put(
              "word/" + kind + ".xml",
              "<w:%1$s xmlns:w='%2$s'>%3$s</w:%1$s>".formatted(kind, NAMESPACE, content));
          types.append(
              "<Override PartName='/word/%1$s.xml' ContentType='application/vnd.openxmlformats-officedocument.wordprocessingml.%1$s%2$s+xml'/>"
                  .formatted(kind, main ? ".main" : ""));
          links.append(main ? "" : link(kind, kind + ".xml"));
        });
    entries.put(
        "[Content_Types].xml",
        "<Types xmlns='%spackage/2006/content-types'><Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>%s</Types>"
            .formatted(OFFICE, types));
    entries.put("_rels/.rels", links(link("officeDocument", "word/document.xml")));
    entries.put("word/_rels/document.xml.rels", links(links.toString()));
    return zip(entries);
  }

  /** One of the small files that each show one thing that real ones hold. */
  public static Path fixture(String name) {
    return Repository.ROOT.resolve(
        "server/src/test/resources/emendo/workspace/word/" + name + ".docx");
  }

  /** A file's entries as text, in their order, to look at or to change and {@link #zip} again. */
  public static Map<String, String> entries(Path file) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        entries.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return entries;
  }

  public static byte[] zip(Map<String, String> entries) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The XML of one part of a file. */
  public static String part(Path file, String kind) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return new String(
          zip.getInputStream(zip.getEntry("word/" + kind + ".xml")).readAllBytes(), UTF_8);
    }
  }

  private static String link(String kind, String target) {
    return "<Relationship Id='r%2$s' Type='%1$sofficeDocument/2006/relationships/%2$s' Target='%3$s'/>"
        .formatted(OFFICE, kind, target);
  }

  private static String links(String links) {
    return "<Relationships xmlns='%spackage/2006/relationships'>%s</Relationships>"
        .formatted(OFFICE, links);
  }
}
