package emendo.cli;

import emendo.suggestion.SuggestionSettings;
import emendo.suggestion.Variety;
import emendo.workspace.Choices;
import emendo.workspace.Setting;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that suggests corrections. */
final class SuggestionOptions {
  @Option(
      names = "--spelling",
      paramLabel = "both|british|american",
      description = "The spelling that suggestions take for right (default: both).")
  private @Nullable Variety spelling;

  @Option(
      names = "--no-encoder",
      description = "Suggest without the neural model: fewer suggestions, and no download.")
  private boolean noEncoder;

  @Option(
      names = "--chat",
      paramLabel = "URL",
      description = "Also ask the language model there, such as http://localhost:11434/v1.")
  private @Nullable String chat;

  @Option(names = "--chat-model", paramLabel = "NAME", description = "Its name on that server.")
  private @Nullable String chatModel;

  @Option(
      names = "--chat-remote",
      description = "Allow that server to be another machine. The texts are then sent to it.")
  private boolean chatRemote;

  /** The choices, overridden by the options that were given. */
  SuggestionSettings applyTo(Choices given) {
    Choices choices = spelling == null ? given : given.with(Setting.SPELLING, spelling);
    choices = noEncoder ? choices.with(Setting.ENCODER, false) : choices;
    choices = chat == null ? choices : choices.with(Setting.CHAT, chat);
    choices = chatModel == null ? choices : choices.with(Setting.CHAT_MODEL, chatModel);
    choices = chatRemote ? choices.with(Setting.CHAT_REMOTE, true) : choices;
    return choices.toSuggestionSettings();
  }
}
