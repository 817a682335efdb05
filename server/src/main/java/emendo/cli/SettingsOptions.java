package emendo.cli;

import com.google.gson.Gson;
import emendo.review.Reveal;
import emendo.review.Settings;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.Setting;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that override {@code emendo.toml} in every command that reviews. */
final class SettingsOptions {
  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "Find corrections with the model that 'emendo train' wrote to DIR.")
  private @Nullable Path model;

  @Option(
      names = "--codes",
      paramLabel = "cambridge|classroom",
      description = "The error codes to use (default: cambridge).")
  private @Nullable String codes;

  @Option(
      names = "--reveal",
      paramLabel = "place|type|hint|answer",
      description = "How much of a correction to show (default: answer).")
  private @Nullable Reveal reveal;

  @Option(
      names = "--focus",
      split = ",",
      paramLabel = "CODE|N",
      description = "Show only these error codes, or each essay's N commonest.")
  private @Nullable List<String> focus;

  @Option(
      names = "--max-questions",
      paramLabel = "N",
      description = "The most questions to ask at once (default: 3).")
  private @Nullable Integer maxQuestions;

  /**
   * How an editor passes its own settings, which yield to the project's as they do in the server.
   */
  @Option(names = "--editor-setting", hidden = true, paramLabel = "KEY=JSON")
  private Map<String, String> editorSettings = new LinkedHashMap<>();

  @Mixin private ModelOptions models;

  /** A project's choices, overridden by the options that were given. */
  Settings applyTo(Choices project) {
    Choices choices = withEditors(project);
    choices = model == null ? choices : choices.with(Setting.MODEL, model);
    choices = codes == null ? choices : choices.read(Setting.CODES, codes);
    choices = reveal == null ? choices : choices.with(Setting.REVEAL, reveal);
    choices = focus == null ? choices : choices.read(Setting.FOCUS, focus);
    choices = maxQuestions == null ? choices : choices.read(Setting.MAX_QUESTIONS, maxQuestions);
    Settings settings = choices.toSettings();
    return settings.withModels(models.applyTo(settings.models()));
  }

  Choices withEditors(Choices project) {
    return project.over(editorChoices());
  }

  private Choices editorChoices() {
    Choices choices = Choices.NONE;
    for (Map.Entry<String, String> entry : editorSettings.entrySet()) {
      Setting<?> setting =
          Setting.named(entry.getKey())
              .orElseThrow(() -> new BadInputException("There is no setting " + entry.getKey()));
      choices = choices.read(setting, new Gson().fromJson(entry.getValue(), Object.class));
    }
    return choices;
  }
}
