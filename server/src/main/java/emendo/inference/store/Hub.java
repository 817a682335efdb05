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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  private final Map<String, String> environment;
  private final String endpoint;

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
    URI address =
        webAddress(endpoint + path)
            .orElseThrow(
                () -> new UnavailableException("HF_ENDPOINT is not a web address: " + place()));
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      HttpURLConnection connection = connect(address, offset);
      int status = connection.getResponseCode();
      if (status == HttpURLConnection.HTTP_OK || status == HttpURLConnection.HTTP_PARTIAL) {
        return new Body(
            connection.getInputStream(), status == HttpURLConnection.HTTP_OK ? 0 : offset);
      }
      String location = connection.getHeaderField("Location");
      connection.disconnect();
      if (List.of(401, 403, 404).contains(status)) {
        throw new UnavailableException(
            "%s does not offer %s (HTTP %d). Check the name, or use a local folder of models."
                .formatted(place(), name, status));
      }
      if (status / 100 != 3 || location == null) {
        throw new IOException("the server answered HTTP " + status);
      }
      address =
          webAddress(new URL(address.toURL(), location).toString())
              .orElseThrow(() -> new IOException("the server redirected to no web address"));
    }
    throw new IOException("the server redirects without end");
  }

  private HttpURLConnection connect(URI address, long offset) throws IOException {
    Proxies proxies = new Proxies(environment);
    HttpURLConnection connection =
        (HttpURLConnection) address.toURL().openConnection(proxies.select(address).get(0));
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
