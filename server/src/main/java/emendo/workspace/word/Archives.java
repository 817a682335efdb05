package emendo.workspace.word;

import emendo.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** Refuses what is no Word file, or would fill the heap, before anything is built from it. */
final class Archives {
  static final int MOST_BYTES = 50 << 20;

  static final int MOST_UNPACKED_BYTES = 100 << 20;

  /** Unlike a picture, XML is parsed, and then takes several times its size. */
  private static final long MOST_XML_BYTES = 32 << 20;

  /** Tags and attributes, each of which takes some 100 bytes once it is parsed. */
  private static final int MOST_NODES = 3_000_000;

  private Archives() {}

  static void check(String name, byte[] bytes) throws IOException {
    if (bytes.length > MOST_BYTES) {
      throw new BadInputException(
          name
              + " is larger than 50 MB, which is the limit for a Word file. Compress its pictures, or split it into parts.");
    }
    if (bytes.length == 0) {
      throw new BadInputException(name + " is empty. Save or download it again.");
    }
    switch (FileMagic.valueOf(bytes)) {
      case OOXML -> checkUnpacked(name, bytes);
      case OLE2 -> throw isEncrypted(bytes) ? encrypted(name) : OtherFormat.DOC.refuse(name);
      case PDF -> throw OtherFormat.PDF.refuse(name);
      case RTF -> throw OtherFormat.RTF.refuse(name);
      default -> throw notWord(name);
    }
  }

  static BadInputException notWord(String name) {
    return new BadInputException(
        name + " is not a Word file. Open it in the program that made it, and save it as .docx.");
  }

  private static boolean isEncrypted(byte[] bytes) throws IOException {
    try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
      return file.getRoot().hasEntryCaseInsensitive("EncryptedPackage");
    }
  }

  private static BadInputException encrypted(String name) {
    return new BadInputException(
        name
            + " is protected by a password. In Word, clear it under File > Info > Protect Document > Encrypt with Password, and save the file again.");
  }

  /** The sizes that a zip states may be false, so this unpacks it and keeps nothing. */
  private static void checkUnpacked(String name, byte[] bytes) throws IOException {
    long unpacked = 0;
    long xml = 0;
    int nodes = 0;
    byte[] buffer = new byte[1 << 16];
    try (ZipArchiveInputStream zip =
        new ZipArchiveInputStream(new ByteArrayInputStream(bytes), "UTF-8", false, true)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        boolean isXml = entry.getName().matches("(?is).*\\.(xml|rels)");
        boolean isPicture = !isXml && entry.getName().contains("media/");
        for (int read = zip.read(buffer); read >= 0; read = zip.read(buffer)) {
          unpacked += read;
          xml += isXml ? read : 0;
          nodes += isPicture ? 0 : nodesIn(buffer, read);
          if (unpacked > MOST_UNPACKED_BYTES || xml > MOST_XML_BYTES || nodes > MOST_NODES) {
            throw new BadInputException(
                name
                    + " unpacks to more than the limit of 100 MB, 32 MB of XML or 3 million tags and attributes, as a zip bomb does. If it is a real document, split it into parts.");
          }
        }
      }
    }
  }

  private static int nodesIn(byte[] xml, int length) {
    int nodes = 0;
    for (int i = 0; i < length; i++) {
      nodes += xml[i] == '<' || xml[i] == '=' ? 1 : 0;
    }
    return nodes;
  }
}
