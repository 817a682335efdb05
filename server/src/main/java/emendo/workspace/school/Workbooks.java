package emendo.workspace.school;

import emendo.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;

/** Reads the first sheet of an Excel file that is on show and holds a table. */
final class Workbooks {
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

  private Workbooks() {}

  static boolean isOne(byte[] bytes) {
    FileMagic format = FileMagic.valueOf(bytes);
    return format == FileMagic.OOXML || format == FileMagic.OLE2;
  }

  static List<List<String>> read(Path file, byte[] bytes) {
    try {
      checkUnpacked(file, bytes);
      try (Workbook book = WorkbookFactory.create(new ByteArrayInputStream(bytes))) {
        return IntStream.range(0, book.getNumberOfSheets())
            .filter(i -> !book.isSheetHidden(i) && !book.isSheetVeryHidden(i))
            .mapToObj(i -> rowsOf(file, book.getSheetAt(i)))
            .filter(rows -> rows.size() > 1)
            .findFirst()
            .orElse(List.of());
      }
    } catch (BadInputException e) {
      throw e;
    } catch (EncryptedDocumentException e) {
      throw new BadInputException(file + " has a password. Save it without one.", e);
    } catch (IOException | RuntimeException e) {
      throw new BadInputException(
          file + " is no Excel file, or is damaged. Save it again as .xlsx or as CSV.", e);
    }
  }

  private static void checkUnpacked(Path file, byte[] bytes) throws IOException {
    if (FileMagic.valueOf(bytes) != FileMagic.OOXML) {
      return;
    }
    int left = Table.MOST_BYTES;
    try (ZipArchiveInputStream zip =
        new ZipArchiveInputStream(new ByteArrayInputStream(bytes), "UTF-8", false, true)) {
      while (zip.getNextEntry() != null) {
        left -= zip.readNBytes(left + 1).length;
        if (left < 0) {
          throw Table.tooLarge(file);
        }
      }
    }
  }

  private static List<List<String>> rowsOf(Path file, Sheet sheet) {
    DataFormatter formats = new DataFormatter(Locale.ROOT);
    formats.setUseCachedValuesForFormulaCells(true);
    List<List<String>> rows = new ArrayList<>();
    for (Row row : sheet) {
      for (Cell cell : row) {
        String text =
            isTime(cell)
                ? TIME.format(cell.getLocalDateTimeCellValue())
                : formats.formatCellValue(cell);
        if (text.isEmpty()) {
          continue;
        }
        if (row.getRowNum() > Table.MOST_ROWS || cell.getColumnIndex() >= Table.MOST_COLUMNS) {
          throw Table.tooLarge(file);
        }
        while (rows.size() <= row.getRowNum()) {
          rows.add(new ArrayList<>());
        }
        List<String> cells = rows.get(row.getRowNum());
        cells.addAll(Collections.nCopies(cell.getColumnIndex() - cells.size(), ""));
        cells.add(text);
      }
    }
    return rows;
  }

  /** A date that a student gave as an answer has no time of day, and keeps its own format. */
  private static boolean isTime(Cell cell) {
    return cell.getCellType() == CellType.NUMERIC
        && DateUtil.isCellDateFormatted(cell)
        && cell.getNumericCellValue() > 1
        && cell.getNumericCellValue() % 1 != 0;
  }
}
