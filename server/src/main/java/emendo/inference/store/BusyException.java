package emendo.inference.store;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The server asks to be left alone for a while, as it does when a class shares one address. */
final class BusyException extends IOException {
  private static final long serialVersionUID = 1L;
  private static final int TOO_MANY_REQUESTS = 429;
  private static final long SECONDS_IF_UNTOLD = 30;

  /** The seconds until a quota is renewed, as in {@code "resolvers";r=0;t=55}. */
  private static final Pattern RENEWAL = Pattern.compile("\\br=0\\s*;\\s*t=(\\d{1,9})");

  final long seconds;

  private BusyException(int status, long seconds) {
    super("the server answered HTTP " + status);
    this.seconds = Math.max(1, seconds);
  }

  /** Nothing, if the reply is some other failure. */
  static Optional<BusyException> in(HttpURLConnection reply, int status) {
    Optional<Long> seconds = retryAfter(reply);
    if (status == TOO_MANY_REQUESTS) {
      seconds = seconds.or(() -> renewal(reply)).or(() -> Optional.of(SECONDS_IF_UNTOLD));
    }
    return seconds.map(wait -> new BusyException(status, wait));
  }

  private static Optional<Long> retryAfter(HttpURLConnection reply) {
    String value = header(reply, "Retry-After");
    if (value.matches("\\d{1,9}")) {
      return Optional.of(Long.valueOf(value));
    }
    try {
      // The server's clock, since a school computer's may be wrong.
      long now = reply.getHeaderFieldDate("Date", System.currentTimeMillis()) / 1000;
      return Optional.of(RFC_1123_DATE_TIME.parse(value, Instant::from).getEpochSecond() - now);
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  private static Optional<Long> renewal(HttpURLConnection reply) {
    return RENEWAL
        .matcher(header(reply, "RateLimit"))
        .results()
        .map(quota -> Long.valueOf(quota.group(1)))
        .max(Long::compare);
  }

  private static String header(HttpURLConnection reply, String name) {
    return Objects.requireNonNullElse(reply.getHeaderField(name), "").strip();
  }
}
