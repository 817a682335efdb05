package emendo.question;

import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.Models;
import emendo.inference.Progress;
import emendo.question.model.NeuralModels;
import emendo.question.model.StepOneCache;
import emendo.question.model.Toolkit;
import java.nio.file.Path;

/** The default checkpoints on the CPU, for the length of one test class. */
public final class RealModels implements AutoCloseable {
  private static final ModelSettings SETTINGS = ModelSettings.DEFAULT.withDevice(Device.CPU);

  private final Models models = new Models(SETTINGS, Progress.NONE);

  /** Each toolkit starts with nothing in memory. */
  public Toolkit toolkit(Path cacheFolder) {
    return new NeuralModels(models, SETTINGS).toolkit(new StepOneCache(cacheFolder));
  }

  @Override
  public void close() {
    models.close();
  }
}
