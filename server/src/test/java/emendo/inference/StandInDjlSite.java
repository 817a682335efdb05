package emendo.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * A proxy on the loopback address that forwards nothing: it answers inside the tunnel itself, as
 * DJL's download site would. DJL's address cannot be changed in any other way.
 */
final class StandInDjlSite implements AutoCloseable {
  static final String HOST = "publish.djl.ai";
  private static final String PASSWORD = "stand-in";
  private static final String INDEX =
      """
      cpu/linux-x86_64/native/lib/libtorch.so.gz
      cu128/linux-x86_64/native/lib/libtorch.so.gz
      cu128/linux-x86_64/native/lib/libtorch_cuda.so.gz
      """;

  final List<String> requests = new CopyOnWriteArrayList<>();
  volatile int status = 200;
  private final Path certificate;
  private final SSLContext tls = SSLContext.getInstance("TLS");
  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

  StandInDjlSite(Path folder) throws IOException, GeneralSecurityException, InterruptedException {
    Path keys = folder.resolve("keys.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    new ProcessBuilder(
            keytool,
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=" + HOST,
            "-storepass",
            PASSWORD,
            "-keystore",
            keys.toString())
        .start()
        .waitFor();
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
    managers.init(store, PASSWORD.toCharArray());
    certificate =
        Files.write(folder.resolve("school.crt"), store.getCertificate("mykey").getEncoded());
    tls.init(managers.getKeyManagers(), null, null);
    new Thread(this::serve).start();
  }

  /** Sends the process here, and makes it trust this site. */
  ProcessBuilder receive(ProcessBuilder emendo) {
    emendo.environment().put("https_proxy", "http://127.0.0.1:" + server.getLocalPort());
    emendo.environment().put("SSL_CERT_FILE", certificate.toString());
    return emendo;
  }

  private void serve() {
    while (!server.isClosed()) {
      try (Socket plain = server.accept()) {
        requestedPath(plain);
        plain.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
        try (Socket secure = tls.getSocketFactory().createSocket(plain, null, true)) {
          String path = requestedPath(secure);
          requests.add(path);
          byte[] body = path.endsWith("/files.txt") ? INDEX.getBytes(UTF_8) : zipped(path);
          String head = "HTTP/1.1 %d X\r\nConnection: close\r\nContent-Length: %d\r\n\r\n";
          secure.getOutputStream().write(head.formatted(status, body.length).getBytes(UTF_8));
          secure.getOutputStream().write(body);
        }
      } catch (IOException | UncheckedIOException e) {
        requests.add(e.toString());
      }
    }
  }

  private static String requestedPath(Socket socket) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    return in.lines().takeWhile(line -> !line.isEmpty()).toList().get(0).split(" ")[1];
  }

  private static byte[] zipped(String content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
