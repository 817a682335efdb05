package emendo.inference;

import emendo.text.Cancellation;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the files of checkpoints. It never loads PyTorch. */
public final class ModelStore {
  private final ModelSettings settings;

  public ModelStore(ModelSettings settings) {
    this.settings = settings;
  }

  Path fetch(String checkpoint, Progress progress, Cancellation cancellation) {
    Path root =
        settings.folder() == null
            ? Path.of(System.getProperty("user.home"), ".cache", "emendo", "models")
            : settings.folder();
    Path folder = root.resolve(checkpoint);
    if (!Files.isDirectory(folder)) {
      throw new UnavailableException("The model " + checkpoint + " is not in " + root + ".");
    }
    return folder;
  }
}
