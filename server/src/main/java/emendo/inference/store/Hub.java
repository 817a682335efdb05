package emendo.inference.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import emendo.inference.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** The Hugging Face hub, or whatever {@code HF_ENDPOINT} names. */
public final class Hub {
  static final String MAIN_BRANCH = "main";
  private static final int MAX_REDIRECTS = 8;
  private static final int MAX_LISTING_BYTES = 4 << 20;
  private static final int DEFAULT_TIMEOUT_SECONDS = 30;

  /** A reply's content, from the byte at {@code offset} on. */
  record Body(InputStream content, long offset) {}

  private record Lfs(String oid) {}

  private record Listed(String path, long size, String oid, @Nullable Lfs lfs) {
    ModelFile file() {
      return new ModelFile(
          path, size, lfs == null ? ModelFile.GIT + oid : ModelFile.SHA256 + lfs.oid);
    }
  }

  static {
    // DJL's download sets no limit, and would wait for ever. Java reads this at its first request.
    System.getProperties().putIfAbsent("sun.net.client.defaultReadTimeout", "60000");
  }

  private final Map<String, String> environment;
  private final String endpoint;
  private @Nullable SSLSocketFactory sockets;

  public Hub(Map<String, String> environment) {
    this.environment = environment;
    String named = environment.getOrDefault("HF_ENDPOINT", "").strip();
    endpoint = named.isEmpty() ? "https://huggingface.co" : named.replaceFirst("/+$", "");
  }

  public boolean isOffline() {
    return environment.getOrDefault("HF_HUB_OFFLINE", "").matches("(?i)1|true|yes|on");
  }

  /** For downloads that a library makes by itself. */
  public void shareProxies() {
    HttpsURLConnection.setDefaultSSLSocketFactory(sockets());
    Proxies proxies = new Proxies(environment);
    ProxySelector.setDefault(proxies);
    Authenticator.setDefault(proxies.authenticator());
  }

  /** The endpoint without any password, for messages. */
  String place() {
    return endpoint.replaceFirst("//.*@", "//");
  }

  /** What the main branch holds now. */
  Checkpoint describe(String name) throws IOException {
    Listed[] listing;
    try (InputStream in = get(name, "/api/models/" + name + "/tree/" + MAIN_BRANCH, 0).content()) {
      listing =
          new Gson().fromJson(new String(in.readNBytes(MAX_LISTING_BYTES), UTF_8), Listed[].class);
    } catch (JsonParseException e) {
      throw new IOException("its reply is not a list of files", e);
    }
    Map<String, ModelFile> offered =
        Arrays.stream(listing == null ? new Listed[0] : listing)
            .collect(toMap(Listed::path, Listed::file, (first, second) -> first));
    List<String> needed =
        Checkpoint.needed(offered.keySet())
            .orElseThrow(
                () ->
                    new UnavailableException(
                        "The model %s cannot be used: it lacks one of %s."
                            .formatted(name, Checkpoint.describeNeeds())));
    return new Checkpoint(MAIN_BRANCH, needed.stream().map(offered::get).toList());
  }

  Body open(String name, String revision, ModelFile file, long offset) throws IOException {
    return get(name, "/" + name + "/resolve/" + revision + "/" + file.name(), offset);
  }

  static Optional<URI> webAddress(String text) {
    try {
      return Optional.of(new URI(text))
          .filter(uri -> uri.getHost() != null && text.matches("https?://.*"));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** An {@code IOException} may pass on another try; an {@code UnavailableException} will not. */
  private Body get(String name, String path, long offset) throws IOException {
    URI first =
        webAddress(endpoint + path)
            .orElseThrow(
                () -> new UnavailableException("HF_ENDPOINT is not a web address: " + place()));
    URI address = first;
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      boolean atHub = origin(address).equals(origin(first));
      HttpURLConnection connection = connect(address, offset);
      if (atHub) {
        token()
            .ifPresent(token -> connection.setRequestProperty("Authorization", "Bearer " + token));
      }
      int status = status(connection, atHub);
      if (status == HttpURLConnection.HTTP_OK || status == HttpURLConnection.HTTP_PARTIAL) {
        return new Body(
            connection.getInputStream(), status == HttpURLConnection.HTTP_OK ? 0 : offset);
      }
      String location = connection.getHeaderField("Location");
      Optional<BusyException> busy = BusyException.in(connection, status);
      connection.disconnect();
      if (List.of(401, 403, 404).contains(status)) {
        throw new UnavailableException(
            atHub ? refusedByHub(name, status) : refusedByStorage(name, address, status));
      }
      if (status / 100 != 3 && busy.isPresent()) {
        throw busy.get();
      }
      if (status / 100 != 3 || location == null) {
        throw new IOException(
            (atHub ? "the server" : address.getHost()) + " answered HTTP " + status);
      }
      address =
          webAddress(new URL(address.toURL(), location).toString())
              .orElseThrow(() -> new IOException("the server redirected to no web address"));
    }
    throw new IOException("the server redirects without end");
  }

  private static int status(HttpURLConnection connection, boolean atHub) throws IOException {
    String host = connection.getURL().getHost();
    try {
      return connection.getResponseCode();
    } catch (IOException e) {
      if (e instanceof SSLHandshakeException && e.getCause() instanceof CertificateException) {
        throw new UnavailableException(
            ("The certificate of %s is not trusted. If a proxy signs it, add the proxy's authority"
                    + " to the system's certificates, or name its file in SSL_CERT_FILE.")
                .formatted(host),
            e);
      }
      throw atHub || e instanceof UnknownHostException
          ? e
          : new IOException(host + ", which holds its files, fails: " + e.getMessage(), e);
    }
  }

  private String refusedByHub(String name, int status) {
    String advice;
    if (status == HttpURLConnection.HTTP_UNAUTHORIZED && token().isPresent()) {
      advice = "Check HF_TOKEN";
    } else if (Checkpoint.pinned(name).isPresent()) {
      advice = "The model is public, so ask whoever runs the network to allow that address";
    } else {
      advice = "Check the name, set HF_TOKEN for a private or gated model";
    }
    return "%s does not offer %s (HTTP %d). %s, or use a local folder of models."
        .formatted(place(), name, status, advice);
  }

  private static String refusedByStorage(String name, URI address, int status) {
    return ("The files of %s come from %s, which refused (HTTP %d). Ask whoever runs the network to"
            + " allow that host, or use a local folder of models.")
        .formatted(name, address.getHost(), status);
  }

  /** Java would repeat a malformed header, and so the secret, in its message. */
  private Optional<String> token() {
    String token = environment.getOrDefault("HF_TOKEN", "").strip();
    if (!token.matches("\\p{Graph}*")) {
      throw new UnavailableException("HF_TOKEN holds a character that no token has.");
    }
    return token.isEmpty() ? Optional.empty() : Optional.of(token);
  }

  private static String origin(URI address) {
    int usualPort = address.getScheme().equals("https") ? 443 : 80;
    int port = address.getPort() < 0 ? usualPort : address.getPort();
    return (address.getScheme() + "://" + address.getHost() + ":" + port).toLowerCase(Locale.ROOT);
  }

  private synchronized SSLSocketFactory sockets() {
    if (sockets == null) {
      sockets = Certificates.sockets(environment);
    }
    return sockets;
  }

  private HttpURLConnection connect(URI address, long offset) throws IOException {
    Proxies proxies = new Proxies(environment);
    HttpURLConnection connection =
        (HttpURLConnection) address.toURL().openConnection(proxies.select(address).get(0));
    if (connection instanceof HttpsURLConnection secure) {
      secure.setSSLSocketFactory(sockets());
    }
    String timeout = environment.getOrDefault("HF_HUB_DOWNLOAD_TIMEOUT", "");
    int seconds = timeout.matches("\\d{1,6}") ? Integer.parseInt(timeout) : DEFAULT_TIMEOUT_SECONDS;
    connection.setConnectTimeout(1000 * Math.min(seconds, DEFAULT_TIMEOUT_SECONDS));
    connection.setReadTimeout(1000 * seconds);
    connection.setAuthenticator(proxies.authenticator());
    connection.setInstanceFollowRedirects(false);
    connection.setRequestProperty("User-Agent", "emendo");
    if (offset > 0) {
      connection.setRequestProperty("Range", "bytes=" + offset + "-");
    }
    return connection;
  }
}
