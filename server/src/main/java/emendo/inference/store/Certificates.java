package emendo.inference.store;

import emendo.inference.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Trusts the authorities that the system trusts, besides Java's own. A school's proxy signs with an
 * authority that only the system has been told of.
 */
final class Certificates {
  private static final List<String> SYSTEM_STORES = List.of("Windows-ROOT", "KeychainStore");

  /** Debian's, Red Hat's and SUSE's. */
  private static final List<String> SYSTEM_FILES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem");

  private Certificates() {}

  static SSLSocketFactory sockets(Map<String, String> environment) {
    String named = environment.getOrDefault("SSL_CERT_FILE", "").strip();
    try {
      List<Certificate> authorities = new ArrayList<>(trustedIn(null));
      authorities.addAll(named.isEmpty() ? ofSystem() : read(Path.of(named)));
      KeyStore all = KeyStore.getInstance(KeyStore.getDefaultType());
      all.load(null, null);
      for (int i = 0; i < authorities.size(); i++) {
        all.setCertificateEntry(String.valueOf(i), authorities.get(i));
      }
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust(all).getTrustManagers(), null);
      return context.getSocketFactory();
    } catch (IOException | GeneralSecurityException e) {
      throw new UnavailableException(
          "Cannot read the certificates in %s: %s"
              .formatted(named.isEmpty() ? "Java's trust store" : "SSL_CERT_FILE, " + named, e),
          e);
    }
  }

  private static List<Certificate> ofSystem() {
    List<Certificate> authorities = new ArrayList<>();
    try {
      for (String type : SYSTEM_STORES) {
        if (Security.getProviders("KeyStore." + type) != null) {
          KeyStore store = KeyStore.getInstance(type);
          store.load(null, null);
          authorities.addAll(trustedIn(store));
        }
      }
      for (Path file : SYSTEM_FILES.stream().map(Path::of).filter(Files::exists).toList()) {
        authorities.addAll(read(file));
      }
    } catch (IOException | GeneralSecurityException e) {
      LoggerFactory.getLogger(Certificates.class)
          .warn("The system's certificates cannot be read: {}", e.toString());
    }
    return authorities;
  }

  private static Collection<? extends Certificate> read(Path file)
      throws IOException, GeneralSecurityException {
    try (InputStream in = Files.newInputStream(file)) {
      return CertificateFactory.getInstance("X.509").generateCertificates(in);
    }
  }

  /** Null stands for Java's own store. */
  private static List<? extends Certificate> trustedIn(@Nullable KeyStore store)
      throws GeneralSecurityException {
    return List.of(((X509TrustManager) trust(store).getTrustManagers()[0]).getAcceptedIssuers());
  }

  private static TrustManagerFactory trust(@Nullable KeyStore store)
      throws GeneralSecurityException {
    TrustManagerFactory factory =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    return factory;
  }
}
