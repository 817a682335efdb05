package emendo.workspace;

import emendo.correction.explanation.CodeSheet;
import emendo.inference.Device;
import emendo.review.Criterion;
import emendo.review.Reveal;
import emendo.review.Settings.Focus;
import emendo.suggestion.Variety;
import emendo.text.BadInputException;
import emendo.text.Internal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One key of {@code emendo.toml} and of an editor's settings.
 *
 * @param reader checks a plain value (text, number, boolean or list) and gives it its type
 */
public record Setting<T>(String key, Function<Object, T> reader) {
  public static final Setting<Path> MODEL = new Setting<>("corrections.model", Setting::path);
  public static final Setting<Optional<CodeSheet>> CODES =
      new Setting<>(
          "corrections.codes",
          value ->
              oneOf(Sheet.class, value) == Sheet.CLASSROOM
                  ? Optional.of(CodeSheet.classroom())
                  : Optional.empty());
  public static final Setting<Reveal> REVEAL =
      new Setting<>("corrections.reveal", value -> oneOf(Reveal.class, value));
  public static final Setting<Boolean> ONE_MORE =
      new Setting<>("corrections.one-more", Setting::flag);
  public static final Setting<Focus> FOCUS = new Setting<>("corrections.focus", Setting::focus);
  static final Setting<List<Criterion>> CRITERIA = new Setting<>("marks.criteria", Criteria::read);
  public static final Setting<Integer> MAX_QUESTIONS =
      new Setting<>("questions.max", Setting::count);
  public static final Setting<Boolean> HINTS = new Setting<>("questions.hints", Setting::flag);
  public static final Setting<Boolean> ANSWERS = new Setting<>("questions.answers", Setting::flag);
  public static final Setting<Download> DOWNLOAD =
      new Setting<>("models.download", value -> oneOf(Download.class, value));
  public static final Setting<Device> DEVICE =
      new Setting<>("models.device", value -> oneOf(Device.class, value));
  public static final Setting<Path> MODEL_FOLDER = new Setting<>("models.folder", Setting::path);
  public static final Setting<Path> LIBTORCH = new Setting<>("models.libtorch", Setting::path);
  public static final Setting<String> GENERATOR =
      new Setting<>("models.generator", Setting::checkpoint);
  public static final Setting<String> ANSWERER =
      new Setting<>("models.answerer", Setting::checkpoint);
  public static final Setting<String> ENTAILER =
      new Setting<>("models.entailer", Setting::checkpoint);
  public static final Setting<String> EMBEDDER =
      new Setting<>("models.embedder", Setting::checkpoint);

  static final Setting<Boolean> STUDENTS = new Setting<>("suggestions.students", Setting::flag);

  @Internal
  public static final Setting<Variety> SPELLING =
      new Setting<>("suggestions.spelling", value -> oneOf(Variety.class, value));

  @Internal
  public static final Setting<Boolean> ENCODER =
      new Setting<>("suggestions.encoder", Setting::flag);

  @Internal
  public static final Setting<String> CHAT =
      new Setting<>("chat.address", value -> text(value, "an address"));

  @Internal
  public static final Setting<String> CHAT_MODEL =
      new Setting<>("chat.model", value -> text(value, "a model's name"));

  @Internal
  public static final Setting<Boolean> CHAT_REMOTE = new Setting<>("chat.remote", Setting::flag);

  static final List<Setting<?>> ALL =
      List.of(
          MODEL,
          CODES,
          REVEAL,
          ONE_MORE,
          FOCUS,
          CRITERIA,
          MAX_QUESTIONS,
          HINTS,
          ANSWERS,
          STUDENTS,
          SPELLING,
          ENCODER,
          CHAT,
          CHAT_MODEL,
          CHAT_REMOTE,
          DOWNLOAD,
          DEVICE,
          MODEL_FOLDER,
          LIBTORCH,
          GENERATOR,
          ANSWERER,
          ENTAILER,
          EMBEDDER);

  /** Whether missing models are fetched, from the most willing to the least. */
  public enum Download {
    AUTO,
    ASK,
    NEVER
  }

  private enum Sheet {
    CAMBRIDGE,
    CLASSROOM
  }

  public static Optional<Setting<?>> named(String key) {
    return ALL.stream().filter(setting -> setting.key.equals(key)).findFirst();
  }

  T read(Object value) {
    try {
      return reader.apply(value);
    } catch (BadInputException e) {
      throw new BadInputException(key + " " + e.getMessage(), e);
    }
  }

  private static <E extends Enum<E>> E oneOf(Class<E> type, Object value) {
    List<E> choices = Arrays.asList(type.getEnumConstants());
    return choices.stream()
        .filter(choice -> choice.name().equalsIgnoreCase(value.toString()))
        .findFirst()
        .orElseThrow(
            () ->
                mustBe(
                    choices.stream()
                        .map(choice -> '"' + choice.name().toLowerCase(Locale.ROOT) + '"')
                        .collect(Collectors.joining(" or "))));
  }

  private static Path path(Object value) {
    try {
      return Path.of(text(value, "a folder's path"));
    } catch (InvalidPathException e) {
      throw new BadInputException("must be a folder's path.", e);
    }
  }

  private static String checkpoint(Object value) {
    String name = text(value, "a model's name");
    if (!name.matches("\\w[\\w.-]*/\\w[\\w.-]*")) {
      throw mustBe("a model's name in the form owner/name");
    }
    return name;
  }

  private static String text(Object value, String what) {
    if (value instanceof String text) {
      return text;
    }
    throw mustBe(what + " in quotes");
  }

  private static boolean flag(Object value) {
    if (value instanceof Boolean flag) {
      return flag;
    }
    throw mustBe("true or false");
  }

  private static int count(Object value) {
    if (value instanceof Number number
        && number.doubleValue() == number.intValue()
        && number.intValue() >= 1
        && number.intValue() <= 20) {
      return number.intValue();
    }
    throw mustBe("a whole number from 1 to 20");
  }

  private static Focus focus(Object value) {
    List<?> items = value instanceof List<?> list ? list : List.of(value);
    return Focus.parse(
        items.stream()
            .flatMap(
                item ->
                    item instanceof String codes
                        ? Stream.of(codes.split(","))
                        : Stream.of(String.valueOf(count(item))))
            .map(String::strip)
            .filter(code -> !code.isEmpty())
            .toList());
  }

  private static BadInputException mustBe(String what) {
    return new BadInputException("must be " + what + ".");
  }
}
