package emendo.workspace;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A path with wildcards that remembers what each one matched. {@code *} and {@code {name}} stay
 * within a folder, and {@code **}{@code /} stands for any number of folders.
 */
final class Glob {
  private static final Pattern WILDCARD = Pattern.compile("\\*\\*/|\\*\\*|\\*|\\{\\w+}");

  private final String pattern;
  private final List<String> literals;
  private final List<String> names = new ArrayList<>();
  private final Pattern regex;

  Glob(String typed) {
    pattern =
        Normalizer.normalize(
            typed.replace('\\', '/').replaceFirst("^\\./", ""), Normalizer.Form.NFC);
    literals = List.of(WILDCARD.split(pattern, -1));
    StringBuilder source = new StringBuilder(Pattern.quote(literals.get(0)));
    List<String> wildcards = WILDCARD.matcher(pattern).results().map(MatchResult::group).toList();
    for (int i = 0; i < wildcards.size(); i++) {
      source.append(capture(wildcards.get(i))).append(Pattern.quote(literals.get(i + 1)));
    }
    regex = Pattern.compile(source.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  /** A name that comes again stands for the same text. */
  private String capture(String wildcard) {
    if (names.contains(wildcard)) {
      return "\\" + (names.indexOf(wildcard) + 1);
    }
    long stars = names.stream().filter(name -> name.startsWith("*")).count();
    names.add(wildcard.startsWith("*") ? "*" + (stars + 1) : wildcard);
    return switch (wildcard) {
      case "**/" -> "((?:[^/]+/)*)";
      case "**" -> "(.+)";
      default -> "([^/]+)";
    };
  }

  /** Each {@code {name}}, and {@code *1}, {@code *2} and so on for the wildcards without one. */
  List<String> names() {
    return List.copyOf(names);
  }

  int wildcards() {
    return literals.size() - 1;
  }

  /** All that is not a wildcard. */
  String fixedText() {
    return String.join("", literals);
  }

  /** What each of the {@link #names} stands for in a path. */
  Optional<Map<String, String>> match(String path) {
    Matcher matcher = regex.matcher(Normalizer.normalize(path, Normalizer.Form.NFC));
    if (!matcher.matches()) {
      return Optional.empty();
    }
    Map<String, String> parts = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      parts.put(names.get(i), matcher.group(i + 1));
    }
    return Optional.of(parts);
  }

  /** The path in which each of the {@link #names} stands for its part. */
  String filled(Map<String, String> parts) {
    int[] stars = {0};
    return WILDCARD
        .matcher(pattern)
        .replaceAll(
            wildcard -> {
              String name = wildcard.group().startsWith("*") ? "*" + ++stars[0] : wildcard.group();
              return Matcher.quoteReplacement(parts.getOrDefault(name, ""));
            });
  }

  /** The folders before the first wildcard. */
  String fixedFolder() {
    return literals.get(0).substring(0, literals.get(0).lastIndexOf('/') + 1);
  }

  /** How many folders deep below {@link #fixedFolder} a match can lie. */
  int depth() {
    return pattern.contains("**")
        ? Integer.MAX_VALUE
        : pattern.substring(fixedFolder().length()).split("/").length;
  }

  @Override
  public String toString() {
    return pattern;
  }
}
