package emendo.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes JSON that gives users' text back exactly, and is still safe to print in a CI log. */
public final class Json {
  private static final Gson ONE_LINE =
      new GsonBuilder().disableHtmlEscaping().serializeNulls().create();
  private static final Gson INDENTED = ONE_LINE.newBuilder().setPrettyPrinting().create();

  // None of these can stand outside a string, and Gson leaves them all as they are.
  private static final Pattern ACTIVE =
      Pattern.compile("[\\x7F-\\x9F\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]|(?<=#)#");

  private Json() {}

  public static String line(Object value) {
    return inert(ONE_LINE.toJson(value));
  }

  static String document(Object value) {
    return inert(INDENTED.toJson(value)) + "\n";
  }

  /** An object from names and values in turn. Its order is kept, and null values are left out. */
  static Map<String, Object> object(@Nullable Object... members) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < members.length; i += 2) {
      Object value = members[i + 1];
      if (value != null) {
        object.put(String.valueOf(members[i]), value);
      }
    }
    return object;
  }

  /** Adds names and values in turn, as {@link #object} takes them. */
  static JsonObject add(JsonObject json, @Nullable Object... members) {
    object(members).forEach((name, value) -> json.add(name, ONE_LINE.toJsonTree(value)));
    return json;
  }

  private static String inert(String json) {
    if (!Inert.mayHaveControls(json) && !json.contains("##")) {
      return json;
    }
    return ACTIVE
        .matcher(json)
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
