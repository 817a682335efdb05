package emendo.inference.store;

import emendo.inference.UnavailableException;
import java.io.IOException;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows {@code https_proxy} and its kin, which Java does not read, and else the system's proxy.
 */
final class Proxies extends ProxySelector {
  private final Map<String, String> environment;
  private final ProxySelector otherwise = ProxySelector.getDefault();

  Proxies(Map<String, String> environment) {
    this.environment = environment;
    // Without this, Java sends no password to a proxy for an https address.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  @Override
  public List<Proxy> select(URI address) {
    if (address.getHost() != null && isExempt(address)) {
      return List.of(Proxy.NO_PROXY);
    }
    return proxyFor(address)
        .map(
            proxy ->
                InetSocketAddress.createUnresolved(
                    proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort()))
        .map(socket -> List.of(new Proxy(Proxy.Type.HTTP, socket)))
        .orElseGet(() -> otherwise.select(address));
  }

  @Override
  public void connectFailed(URI address, SocketAddress proxy, IOException failure) {}

  /** Gives the proxy, and nobody else, the password in its own address. */
  Authenticator authenticator() {
    return new Authenticator() {
      @Override
      protected @Nullable PasswordAuthentication getPasswordAuthentication() {
        return proxyFor(URI.create(getRequestingURL().toString()))
            .filter(proxy -> getRequestorType() == RequestorType.PROXY)
            .map(URI::getUserInfo)
            .map(user -> user.split(":", 2))
            .filter(parts -> parts.length == 2)
            .map(parts -> new PasswordAuthentication(parts[0], parts[1].toCharArray()))
            .orElse(null);
      }
    };
  }

  private Optional<URI> proxyFor(URI address) {
    if (!address.getScheme().startsWith("http") || isExempt(address)) {
      return Optional.empty();
    }
    return variable(address.getScheme() + "_proxy")
        .or(() -> variable("all_proxy"))
        .map(Proxies::parse);
  }

  private boolean isExempt(URI address) {
    String host = "." + address.getHost().toLowerCase(Locale.ROOT);
    return Arrays.stream(variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
        .map(entry -> entry.equals("*") ? "" : entry.replaceFirst("^\\*?\\.?", "."))
        .anyMatch(end -> host.endsWith(end) || (host + ":" + address.getPort()).endsWith(end));
  }

  private Optional<String> variable(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .map(spelling -> environment.getOrDefault(spelling, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  /** The address may hold a password, so no message repeats it. */
  private static URI parse(String proxy) {
    return Hub.webAddress(proxy.contains("://") ? proxy : "http://" + proxy)
        .orElseThrow(
            () ->
                new UnavailableException(
                    "The proxy in the environment must look like http://host:port."));
  }
}
