package emendo.workspace.word;

import emendo.text.BadInputException;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The formats that essays arrive in and that Emendo does not read, each named by its extension. */
public enum OtherFormat {
  DOC("in Word's old .doc format"),
  ODT("an OpenDocument file"),
  RTF("a Rich Text file"),
  PDF("a PDF");

  private final String description;

  OtherFormat(String description) {
    this.description = description;
  }

  public static Optional<OtherFormat> of(String fileName) {
    return Stream.of(values())
        .filter(format -> fileName.toUpperCase(Locale.ROOT).endsWith("." + format.name()))
        .findFirst();
  }

  /** What a file is, and what to do about it. */
  public String advice(String name) {
    return name
        + " is "
        + description
        + ", which Emendo does not read. "
        + (this == PDF
            ? "Ask for the Word file that it was made from, or open it in Word and save it as .docx."
            : "Open it in Word or LibreOffice and save it as .docx.");
  }

  public BadInputException refuse(String name) {
    return new BadInputException(advice(name));
  }
}
