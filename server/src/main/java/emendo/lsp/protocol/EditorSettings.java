package emendo.lsp.protocol;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.Choices;
import emendo.workspace.Setting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The settings that an editor sends, nested or with dotted keys, under {@code emendo} or not.
 *
 * @param debounce how long typing must pause before a review starts
 * @param mistakes what is wrong with the settings that were left out
 */
@Internal
public record EditorSettings(Choices choices, Duration debounce, User user, List<String> mistakes) {
  public static final EditorSettings DEFAULT =
      new EditorSettings(Choices.NONE, Duration.ofMillis(120), User.UNKNOWN, List.of());

  private static final String DEBOUNCE = "debounce";
  private static final String TUTOR = "tutor";
  private static final int LONGEST_DEBOUNCE = 10_000;

  /** Empty where nothing in them concerns Emendo. A relative path starts at {@code root}. */
  public static Optional<EditorSettings> read(@Nullable Object sent, Path root) {
    if (!(sent instanceof JsonObject json)) {
      return Optional.empty();
    }
    Map<String, Object> values = new TreeMap<>();
    flatten("", json, values);
    values
        .keySet()
        .removeIf(
            key -> !key.equals(DEBOUNCE) && !key.equals(TUTOR) && Setting.named(key).isEmpty());
    if (values.isEmpty() && !json.has("emendo")) {
      return Optional.empty();
    }
    Choices choices = Choices.NONE;
    Duration debounce = DEFAULT.debounce;
    User user = DEFAULT.user;
    List<String> mistakes = new ArrayList<>();
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      try {
        Optional<Setting<?>> setting = Setting.named(entry.getKey());
        if (setting.isPresent()) {
          choices = choices.readAt(root, setting.get(), entry.getValue());
        } else if (entry.getKey().equals(TUTOR)) {
          user = user(entry.getValue());
        } else {
          debounce = debounce(entry.getValue());
        }
      } catch (BadInputException e) {
        mistakes.add("The setting " + e.getMessage() + " Its default is used.");
      }
    }
    return Optional.of(new EditorSettings(choices, debounce, user, mistakes));
  }

  private static User user(Object value) {
    if (value instanceof Boolean tutor) {
      return tutor ? User.TUTOR : User.STUDENT;
    }
    throw new BadInputException(TUTOR + " must be true or false.");
  }

  private static Duration debounce(Object value) {
    if (value instanceof Number millis
        && millis.doubleValue() >= 0
        && millis.doubleValue() <= LONGEST_DEBOUNCE) {
      return Duration.ofMillis(millis.longValue());
    }
    throw new BadInputException(
        DEBOUNCE + " must be from 0 to " + LONGEST_DEBOUNCE + " milliseconds.");
  }

  private static void flatten(String path, JsonElement json, Map<String, Object> values) {
    if (json instanceof JsonObject object) {
      object
          .entrySet()
          .forEach(entry -> flatten(path + entry.getKey() + ".", entry.getValue(), values));
    } else if (!json.isJsonNull() && !json.equals(new JsonPrimitive(""))) {
      values.put(
          path.replaceFirst("^(settings\\.)?(emendo\\.)?(.*)\\.$", "$3"),
          new Gson().fromJson(json, Object.class));
    }
  }
}
