package emendo.workspace.word;

import static org.apache.poi.openxml4j.opc.ContentTypes.RELATIONSHIPS_PART;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.poi.openxml4j.opc.PackageNamespaces;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.StreamHelper;
import org.apache.poi.util.XMLHelper;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * Lists a package's content types as Word does. POI drops a part's own entry where a default has
 * the same type, and programs tell a Word file by the entry of its main part.
 */
final class ContentTypes {
  private static final String ENTRY = "[Content_Types].xml";

  private ContentTypes() {}

  /** A saved package with an entry for each of its parts. */
  static byte[] spelledOut(byte[] saved, List<PackagePart> parts) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream(saved.length);
    try (ZipFile in = ZipFile.builder().setByteArray(saved).get();
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(file)) {
      out.putArchiveEntry(new ZipArchiveEntry(ENTRY));
      StreamHelper.saveXmlInStream(listOf(parts), out);
      out.closeArchiveEntry();
      for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
        if (!entry.getName().equals(ENTRY)) {
          out.addRawArchiveEntry(entry, in.getRawInputStream(entry));
        }
      }
    }
    return file.toByteArray();
  }

  private static Document listOf(List<PackagePart> parts) {
    Document list = XMLHelper.newDocumentBuilder().newDocument();
    list.appendChild(list.createElementNS(PackageNamespaces.CONTENT_TYPES, "Types"));
    add(list, "Default", "Extension", "xml", "application/xml");
    add(list, "Default", "Extension", "rels", RELATIONSHIPS_PART);
    Set<String> extensions = new HashSet<>(Set.of("", "xml", "rels"));
    for (PackagePart part : parts) {
      String extension = part.getPartName().getExtension().toLowerCase(Locale.ROOT);
      if (extensions.add(extension)) {
        add(list, "Default", "Extension", extension, part.getContentType());
      } else if (!part.isRelationshipPart()) {
        add(list, "Override", "PartName", part.getPartName().getName(), part.getContentType());
      }
    }
    return list;
  }

  private static void add(Document list, String name, String key, String value, String type) {
    Element entry = list.createElementNS(PackageNamespaces.CONTENT_TYPES, name);
    entry.setAttribute(key, value);
    entry.setAttribute("ContentType", type);
    list.getDocumentElement().appendChild(entry);
  }
}
