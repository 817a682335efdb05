package emendo.workspace;

import emendo.inference.ModelSettings;
import emendo.review.Settings;
import emendo.suggestion.ChatServer;
import emendo.suggestion.SuggestionSettings;
import emendo.text.Internal;
import emendo.workspace.Setting.Download;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings that one source sets: a project, an editor or a command line. */
public final class Choices {
  public static final Choices NONE = new Choices(Map.of());

  private final Map<String, Object> values;

  private Choices(Map<String, Object> values) {
    this.values = values;
  }

  /** Adds a value as a user wrote it, or says what is wrong with it. */
  public <T> Choices read(Setting<T> setting, Object value) {
    return with(setting, setting.read(value));
  }

  /** As {@link #read}, where a relative path starts at {@code folder}. */
  public <T> Choices readAt(Path folder, Setting<T> setting, Object value) {
    return read(
        setting,
        setting.read(value) instanceof Path path
            ? folder.resolve(path).normalize().toString()
            : value);
  }

  public <T> Choices with(Setting<T> setting, T value) {
    return new Choices(Map.of(setting.key(), value)).over(this);
  }

  @SuppressWarnings("unchecked") // A key's value is only ever put by that key's setting.
  public <T> Optional<T> get(Setting<T> setting) {
    return Optional.ofNullable((T) values.get(setting.key()));
  }

  /**
   * These where they are set and the others elsewhere, except that any reluctance to download
   * holds.
   */
  public Choices over(Choices others) {
    Map<String, Object> merged = new HashMap<>(others.values);
    merged.putAll(values);
    merged.put(Setting.DOWNLOAD.key(), Collections.max(List.of(download(), others.download())));
    return new Choices(merged);
  }

  public Download download() {
    return get(Setting.DOWNLOAD).orElse(Download.AUTO);
  }

  /** Refuses a language model on another machine, unless the user has allowed that. */
  @Internal
  public SuggestionSettings toSuggestionSettings() {
    SuggestionSettings usual = SuggestionSettings.DEFAULT;
    String model = get(Setting.CHAT_MODEL).orElse("");
    boolean remote = get(Setting.CHAT_REMOTE).orElse(false);
    return new SuggestionSettings(
        get(Setting.SPELLING).orElse(usual.spelling()),
        get(Setting.STUDENTS).orElse(usual.students()),
        get(Setting.ENCODER).orElse(usual.encoder()),
        get(Setting.CHAT).map(address -> ChatServer.at(address, model, remote)).orElse(null));
  }

  public Settings toSettings() {
    Settings.Corrections corrections = Settings.DEFAULT.corrections();
    Settings.Questions questions = Settings.DEFAULT.questions();
    ModelSettings models = Settings.DEFAULT.models();
    return new Settings(
            new Settings.Corrections(
                get(Setting.MODEL).orElse(null),
                get(Setting.CODES).flatMap(sheet -> sheet).orElse(null),
                get(Setting.REVEAL).orElse(corrections.reveal()),
                get(Setting.ONE_MORE).orElse(corrections.oneMore()),
                get(Setting.FOCUS).orElse(corrections.focus())),
            new Settings.Questions(
                get(Setting.MAX_QUESTIONS).orElse(questions.max()),
                get(Setting.HINTS).orElse(questions.hints()),
                get(Setting.ANSWERS).orElse(questions.answers())),
            models
                .withDownload(download() != Download.NEVER)
                .withDevice(get(Setting.DEVICE).orElse(models.device()))
                .withFolder(get(Setting.MODEL_FOLDER).orElse(null))
                .withLibtorch(get(Setting.LIBTORCH).orElse(null))
                .withGenerator(get(Setting.GENERATOR).orElse(models.generator()))
                .withAnswerer(get(Setting.ANSWERER).orElse(models.answerer()))
                .withEntailer(get(Setting.ENTAILER).orElse(models.entailer()))
                .withEmbedder(get(Setting.EMBEDDER).orElse(models.embedder())))
        .withCriteria(get(Setting.CRITERIA).orElse(List.of()));
  }
}
