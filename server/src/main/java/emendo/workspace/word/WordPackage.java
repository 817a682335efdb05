package emendo.workspace.word;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.UnsupportedFileFormatException;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.exceptions.ODFNotOfficeXmlFileException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackageRelationshipTypes;
import org.apache.poi.openxml4j.opc.PackagingURIHelper;
import org.apache.poi.openxml4j.opc.StreamHelper;
import org.apache.poi.openxml4j.opc.TargetMode;
import org.apache.poi.openxml4j.util.ZipArchiveFakeEntry;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.util.XMLHelper;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The parts of a Word file, in memory. POI keeps the package; the parts are plain XML trees, since
 * POI's own model of a document has no place for most tracked changes.
 */
public final class WordPackage {
  private static final String TYPES =
      "application/vnd.openxmlformats-officedocument.wordprocessingml.";
  private static final String DATA_PROPERTIES =
      "application/vnd.openxmlformats-officedocument.customXmlProperties+xml";
  private static final String DEEPEST_NESTING = "300";
  private static final Pattern THUMBNAIL = Pattern.compile("(?i)/docProps/thumbnail\\.\\w+");

  static {
    // What is wrong with a file is said once, in the message that refuses it.
    System.setProperty("org.slf4j.simpleLogger.log.org.apache.poi", "off");
    // Archives limits sizes. A limit on the ratio would refuse honest files that repeat themselves.
    ZipSecureFile.setMinInflateRatio(0);
    ZipArchiveFakeEntry.setMaxEntrySize(Archives.MOST_UNPACKED_BYTES);
    ZipSecureFile.setMaxFileCount(10_000);
  }

  private final String name;
  private final OPCPackage parts;
  private final PackagePart main;
  private final Map<PackagePart, Element> parsed = new LinkedHashMap<>();

  private WordPackage(String name, OPCPackage parts, PackagePart main) {
    this.name = name;
    this.parts = parts;
    this.main = main;
  }

  static WordPackage open(String name, byte[] bytes) {
    try {
      Archives.check(name, bytes);
      OPCPackage parts = OPCPackage.open(new ByteArrayInputStream(bytes));
      for (PackageRelationship link : parts.getRelationships()) {
        PackagePart main =
            link.getRelationshipType().endsWith("/officeDocument") ? parts.getPart(link) : null;
        if (main != null && main.getContentType().contains("word")) {
          return new WordPackage(name, parts, main);
        }
      }
      throw Archives.notWord(name);
    } catch (ODFNotOfficeXmlFileException e) {
      throw OtherFormat.ODT.refuse(name);
    } catch (UnsupportedFileFormatException e) {
      throw Archives.notWord(name);
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | InvalidFormatException | RuntimeException e) {
      // POI has no one exception for a file that it cannot make sense of.
      throw damaged(name, e);
    } catch (OutOfMemoryError e) {
      throw tooLarge(name, e);
    }
  }

  /** A package that holds nothing but this main part. */
  public static WordPackage create(byte[] document) {
    OPCPackage parts = OPCPackage.create(OutputStream.nullOutputStream());
    PackagePart main = store(parts, "document", "document.main", document);
    parts.addRelationship(
        main.getPartName(), TargetMode.INTERNAL, PackageRelationshipTypes.CORE_DOCUMENT);
    try {
      parts.getPackageProperties().setCreatorProperty(Comment.EMENDO);
    } catch (InvalidFormatException e) {
      throw new IllegalStateException(e);
    }
    return new WordPackage("The new document", parts, main);
  }

  public Element document() {
    return root(main);
  }

  /** The parts of some kinds, such as "styles" or "footnotes", that the document links to. */
  public List<Element> parts(String... kinds) {
    List<Element> found = new ArrayList<>();
    try {
      for (String kind : kinds) {
        for (PackageRelationship link : main.getRelationships()) {
          if (link.getRelationshipType().endsWith("/" + kind)
              && link.getTargetMode() == TargetMode.INTERNAL) {
            found.add(root(main.getRelatedPart(link)));
          }
        }
      }
    } catch (InvalidFormatException | IllegalArgumentException e) {
      throw damaged(name, e);
    }
    return found;
  }

  /** Adds a part that the document knows by the name of its kind, and gives its root. */
  public Element add(String kind, byte[] xml) {
    PackagePart part = store(parts, kind, kind, xml);
    main.addRelationship(part.getPartName(), TargetMode.INTERNAL, linkType(kind), kind);
    return root(part);
  }

  /** Adds a program's own data, in the kind of part that Word and LibreOffice keep as it is. */
  @Internal
  public Element addData(byte[] xml, byte[] properties) {
    int number = 1;
    while (!parts
        .getPartsByName(Pattern.compile("(?i)/customXml/item(Props)?" + number + "\\.xml"))
        .isEmpty()) {
      number++;
    }
    PackagePart data = storeAt(parts, "/customXml/item" + number, "application/xml", xml);
    PackagePart about =
        storeAt(parts, "/customXml/itemProps" + number, DATA_PROPERTIES, properties);
    main.addRelationship(data.getPartName(), TargetMode.INTERNAL, linkType("customXml"));
    data.addRelationship(about.getPartName(), TargetMode.INTERNAL, linkType("customXmlProps"));
    return root(data);
  }

  /** Takes out the part that has this root, with the parts that it links to. */
  @Internal
  public void removeData(Element root) {
    try {
      for (PackageRelationship link : main.getRelationshipsByType(linkType("customXml"))) {
        PackagePart data = main.getRelatedPart(link);
        if (parsed.remove(data, root)) {
          for (PackageRelationship own : data.getRelationships()) {
            parts.removePart(data.getRelatedPart(own));
          }
          parts.removePart(data);
          main.removeRelationship(link.getId());
        }
      }
    } catch (InvalidFormatException e) {
      throw damaged(name, e);
    }
  }

  private String linkType(String kind) {
    String family =
        parts.getRelationshipsByType(PackageRelationshipTypes.STRICT_CORE_DOCUMENT).isEmpty()
            ? PackageRelationshipTypes.CORE_DOCUMENT
            : PackageRelationshipTypes.STRICT_CORE_DOCUMENT;
    return family.replaceFirst("officeDocument$", kind);
  }

  /** The file, with every change that was made to its parts. */
  public byte[] save() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      linkComments();
      for (Map.Entry<PackagePart, Element> part : parsed.entrySet()) {
        part.getKey().clear();
        try (OutputStream out = part.getKey().getOutputStream()) {
          if (!StreamHelper.saveXmlInStream(part.getValue().getOwnerDocument(), out)) {
            throw new IOException(part.getKey().getPartName() + " could not be written.");
          }
        }
      }
      parts.save(file);
      return ContentTypes.spelledOut(file.toByteArray(), parts.getParts());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InvalidFormatException e) {
      throw damaged(name, e);
    }
  }

  /** Takes out the picture of the first page, which shows the text as it was last saved. */
  @Internal
  public void removeThumbnail() {
    List<PackageRelationship> links = new ArrayList<>();
    parts.getRelationships().forEach(links::add);
    for (PackageRelationship link : links) {
      if (link.getRelationshipType().endsWith("/thumbnail")) {
        parts.removePart(parts.getPart(link));
        parts.removeRelationship(link.getId());
      }
    }
    parts.getPartsByName(THUMBNAIL).forEach(parts::removePart);
  }

  /** LibreOffice refuses a file whose footnotes have a comment and no link to the comments. */
  private void linkComments() throws InvalidFormatException {
    for (PackageRelationship link : main.getRelationships()) {
      String type = link.getRelationshipType();
      if (type.endsWith("/comments")) {
        for (Map.Entry<PackagePart, Element> part : parsed.entrySet()) {
          if (Xml.is(part.getValue(), "footnotes", "endnotes", "hdr", "ftr")
              && !Xml.below(part.getValue(), "commentReference").isEmpty()
              && part.getKey().getRelationshipsByType(type).isEmpty()) {
            part.getKey()
                .addRelationship(
                    main.getRelatedPart(link).getPartName(), TargetMode.INTERNAL, type);
          }
        }
      }
    }
  }

  private static PackagePart store(OPCPackage parts, String name, String type, byte[] xml) {
    return storeAt(parts, "/word/" + name, TYPES + type + "+xml", xml);
  }

  private static PackagePart storeAt(OPCPackage parts, String name, String type, byte[] xml) {
    try {
      PackagePart part = parts.createPart(PackagingURIHelper.createPartName(name + ".xml"), type);
      try (OutputStream out = part.getOutputStream()) {
        out.write(xml);
      }
      return part;
    } catch (IOException | InvalidFormatException e) {
      throw new IllegalStateException(e);
    }
  }

  private Element root(PackagePart part) {
    return parsed.computeIfAbsent(part, this::parse);
  }

  private Element parse(PackagePart part) {
    try (InputStream in = part.getInputStream()) {
      DocumentBuilderFactory factory = XMLHelper.getDocumentBuilderFactory();
      factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST_NESTING);
      factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(in).getDocumentElement();
    } catch (IOException | SAXException e) {
      throw damaged(name, e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    } catch (OutOfMemoryError e) {
      throw tooLarge(name, e);
    }
  }

  /** What was built of the one file is dropped with it, so the others can still be read. */
  private static BadInputException tooLarge(String name, OutOfMemoryError cause) {
    return new BadInputException(
        name
            + " is too large for the memory that is free. Compress its pictures, or split it into parts.",
        cause);
  }

  private static BadInputException damaged(String name, Exception cause) {
    return new BadInputException(
        name + " is damaged, or is not a Word file. Open it in Word and save it again as .docx.",
        cause);
  }
}
