import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends the Java runtime that the Windows packages hold. Its argument is the runtime's folder. */
final class PrepareRuntime {
  /** Only the scaling of windows, of which Emendo opens none. */
  private static final Pattern OLD_SETTINGS =
      Pattern.compile("(?s)<asmv3:windowsSettings.*</asmv3:windowsSettings>");

  private static final String UTF_8_SETTINGS =
      "<asmv3:windowsSettings><activeCodePage"
          + " xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8"
          + "</activeCodePage></asmv3:windowsSettings>";

  /** From the start of the PE header to the entry for the certificates, in a 64-bit program. */
  private static final int CERTIFICATE_ENTRY = 168;

  private PrepareRuntime() {}

  public static void main(String[] arguments) throws IOException {
    Path bin = Path.of(arguments[0], "bin");
    Path java = bin.resolve("java.exe");
    Files.copy(java, bin.resolve("java-signed.exe"));
    Files.write(java, withoutSignature(withUtf8(Files.readAllBytes(java))));
    // Windows takes these from beside java.exe first, and Java's own can be too old for DJL.
    for (String name : List.of("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll")) {
      Path system = Path.of(System.getenv("SystemRoot"), "System32", name);
      Files.copy(system, bin.resolve(name), REPLACE_EXISTING);
    }
  }

  /**
   * Java 17 gets its arguments, and its own path, in the system's code page, which lacks many a
   * learner's name. From Windows 10 1903 on, a program's manifest can make that code page UTF-8.
   */
  private static byte[] withUtf8(byte[] program) throws IOException {
    Matcher settings = OLD_SETTINGS.matcher(new String(program, ISO_8859_1));
    if (!settings.find() || settings.group().length() < UTF_8_SETTINGS.length()) {
      throw new IOException("The manifest of java.exe has no room for a code page.");
    }
    String padding = " ".repeat(settings.group().length() - UTF_8_SETTINGS.length());
    return settings.replaceFirst(UTF_8_SETTINGS + padding).getBytes(ISO_8859_1);
  }

  /** A signature that no longer matches would make the program look tampered with. */
  private static byte[] withoutSignature(byte[] program) {
    ByteBuffer file = ByteBuffer.wrap(program).order(ByteOrder.LITTLE_ENDIAN);
    int entry = file.getInt(0x3c) + CERTIFICATE_ENTRY;
    int start = file.getInt(entry);
    file.putLong(entry, 0);
    return start == 0 ? program : Arrays.copyOf(program, start);
  }
}
