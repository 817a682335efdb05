package emendo.cli;

import emendo.inference.EditTagger;
import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.text.Cancellation;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code emendo models}. */
@Command(
    name = "models",
    description = "Manage the models that write and answer questions.",
    subcommands = ModelsCommand.Pull.class)
final class ModelsCommand {
  /** {@code emendo models pull}. */
  @Command(
      name = "pull",
      description = "Check the question models, and download what is missing or damaged.")
  static final class Pull implements Runnable {
    @Spec private CommandSpec spec;
    @Mixin private ModelOptions options;

    @Option(names = "--cuda", description = "Also download the libtorch for NVIDIA GPUs.")
    private boolean cuda;

    @Option(names = "--suggestions", description = "Also download the model for suggestions.")
    private boolean suggestions;

    @Override
    public void run() {
      // A project that turns downloads off relies on this command to get its models.
      ModelSettings settings = options.applyTo(ModelOptions.ofProject().withDownload(true));
      ModelStore store = new ModelStore(settings);
      PrintWriter out = spec.commandLine().getOut();
      try (ProgressBar bar = new ProgressBar()) {
        store.pull(bar, Cancellation.NEVER);
        bar.close();
        settings.checkpoints().forEach(name -> out.println(store.inUse(name) + " is ready."));
        if (suggestions) {
          ModelStore.forSuggestions(settings).pull(bar, Cancellation.NEVER);
          bar.close();
          out.println(EditTagger.CHECKPOINT + " is ready.");
        }
        if (cuda) {
          String folder = store.pullCuda(bar).toString();
          bar.close();
          out.println("The CUDA libtorch is in " + folder + ". \"emendo doctor\" tries it out.");
        }
      }
    }
  }
}
