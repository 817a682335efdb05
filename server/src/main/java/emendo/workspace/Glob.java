package emendo.workspace;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A path with wildcards that remembers what each one matched. {@code *} and {@code {name}} stay
 * within a folder, and {@code **}{@code /} stands for any number of folders.
 */
record Glob(String pattern) {
  private static final Pattern WILDCARD = Pattern.compile("\\*\\*/|\\*\\*|\\*|\\{\\w+}");

  Glob {
    pattern =
        Normalizer.normalize(
            pattern.replace('\\', '/').replaceFirst("^\\./", ""), Normalizer.Form.NFC);
  }

  List<String> wildcards() {
    return WILDCARD.matcher(pattern).results().map(found -> found.group()).toList();
  }

  Optional<List<String>> match(String path) {
    StringBuilder regex = new StringBuilder();
    Iterator<String> wildcards = wildcards().iterator();
    for (String literal : WILDCARD.split(pattern, -1)) {
      regex.append(Pattern.quote(literal));
      if (wildcards.hasNext()) {
        regex.append(
            switch (wildcards.next()) {
              case "**/" -> "((?:[^/]+/)*)";
              case "**" -> "(.+)";
              default -> "([^/]+)";
            });
      }
    }
    Matcher matcher =
        Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE)
            .matcher(Normalizer.normalize(path, Normalizer.Form.NFC));
    if (!matcher.matches()) {
      return Optional.empty();
    }
    List<String> parts = new ArrayList<>();
    for (int group = 1; group <= matcher.groupCount(); group++) {
      parts.add(matcher.group(group));
    }
    return Optional.of(parts);
  }

  /** The folders before the first wildcard. */
  String fixedFolder() {
    String fixed = WILDCARD.split(pattern, -1)[0];
    return fixed.substring(0, fixed.lastIndexOf('/') + 1);
  }

  /** How many folders deep below {@link #fixedFolder} a match can lie. */
  int depth() {
    return pattern.contains("**")
        ? Integer.MAX_VALUE
        : pattern.substring(fixedFolder().length()).split("/").length;
  }
}
