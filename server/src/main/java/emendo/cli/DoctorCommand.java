package emendo.cli;

import emendo.inference.EditTagger;
import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.Models;
import emendo.inference.Progress;
import emendo.inference.UnavailableException;
import emendo.inference.torch.Torch;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code emendo doctor}. */
@Command(
    name = "doctor",
    description = {
      "Report on Java, the models, the tokenizer and the device, and say what to fix.",
      "It downloads nothing, and exits with 3 if questions cannot be asked."
    })
final class DoctorCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ModelOptions options;
  private int problems;

  @Override
  public Integer call() {
    ModelSettings settings = options.applyTo(ModelOptions.ofProject());
    line("ok", "Java", describeJava());
    line("ok", "Cache", ModelStore.cacheFolder().toString());
    ModelStore store = new ModelStore(settings);
    settings.checkpoints().forEach(checkpoint -> examine(store, checkpoint));
    examineEncoder(ModelStore.forSuggestions(settings));
    try {
      Torch.startTokenizer();
      line("ok", "Text", "The tokenizer works.");
    } catch (UnavailableException e) {
      problem("Text", String.valueOf(e.getMessage()));
    }
    try (Models models = new Models(settings, Progress.NONE)) {
      line("ok", "Device", "Questions run on " + models.device() + ".");
    } catch (UnavailableException e) {
      problem("Device", String.valueOf(e.getMessage()));
    }
    spec.commandLine().getOut().println(verdict(store));
    return problems == 0 ? ExitStatus.OK : ExitStatus.COULD_NOT_RUN;
  }

  private void examine(ModelStore store, String checkpoint) {
    try {
      String used = store.standIn(checkpoint).orElse(checkpoint);
      Optional<String> fault = store.fault(used);
      if (fault.isEmpty() && used.equals(checkpoint)) {
        line("ok", "Model", checkpoint);
      } else if (fault.isEmpty()) {
        String when = store.mayDownload() ? " if its download fails or is refused" : "";
        line(
            "note",
            "Model",
            "The smaller %s is used in place of %s%s. %s"
                .formatted(used, checkpoint, when, store.fault(checkpoint).orElse("")));
      } else if (store.mayDownload()) {
        line("note", "Model", fault.get());
      } else {
        problem("Model", fault.get());
      }
    } catch (UnavailableException e) {
      problem("Model", String.valueOf(e.getMessage()));
    }
  }

  /** Never a problem, since suggestions work without it. */
  private void examineEncoder(ModelStore store) {
    Optional<String> fault;
    try {
      fault = store.fault(EditTagger.CHECKPOINT);
    } catch (UnavailableException e) {
      fault = Optional.of(String.valueOf(e.getMessage()));
    }
    fault.ifPresentOrElse(
        why -> line("note", "Model", why + " Suggestions find fewer mistakes without it."),
        () -> line("ok", "Model", EditTagger.CHECKPOINT));
  }

  private String verdict(ModelStore store) {
    if (problems > 0) {
      return "Corrections work. Questions need the lines marked \"fix\" to be mended.";
    }
    return store.needsDownload() && store.mayDownload()
        ? "Corrections work. Questions will first download their models."
        : "Corrections and questions are ready.";
  }

  private static String describeJava() {
    Runtime runtime = Runtime.getRuntime();
    return "%s on %s %s, %d processors, at most %d MB of heap"
        .formatted(
            System.getProperty("java.version"),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            runtime.availableProcessors(),
            runtime.maxMemory() >> 20);
  }

  private void problem(String subject, String detail) {
    problems++;
    line("fix", subject, detail);
  }

  private void line(String mark, String subject, String detail) {
    spec.commandLine().getOut().printf("%-4s  %-6s  %s%n", mark, subject, detail);
  }
}
