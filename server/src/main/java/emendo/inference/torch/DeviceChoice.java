package emendo.inference.torch;

import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.UnavailableException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which libtorch to load and what to run on, decided before anything is loaded.
 *
 * @param library null for the bundled one
 */
record DeviceChoice(@Nullable Libtorch library, Backend backend) {
  private static final int FIRST_GENERATION_WITH_BF16 = 8;

  /**
   * Never gives a CUDA libtorch for the processor, since it does not load without a driver.
   *
   * @param downloaded where the CUDA libtorch is, if the user has fetched it
   * @param trial says what goes wrong when the choice is put to work, if anything
   */
  static DeviceChoice of(
      ModelSettings settings,
      Path downloaded,
      Supplier<Gpu> detect,
      Function<DeviceChoice, Optional<String>> trial) {
    Libtorch named = settings.libtorch() == null ? null : Libtorch.in(settings.libtorch());
    Libtorch forCpu = named == null || named.cuda() ? null : named;
    Device wanted = settings.device();
    Function<String, DeviceChoice> onCpu = cause -> new DeviceChoice(forCpu, cpu(wanted, cause));
    if (wanted == Device.CPU) {
      return onCpu.apply("the device is set to cpu");
    }
    Gpu found = detect.get();
    if (!(found instanceof Gpu.Present gpu)) {
      return onCpu.apply(((Gpu.Unusable) found).cause());
    }
    Libtorch library = named == null ? Libtorch.find(downloaded).orElse(null) : named;
    if (library == null) {
      return onCpu.apply(
          gpu.name() + " needs the CUDA libtorch; run \"emendo models pull --cuda\"");
    }
    if (!library.cuda()) {
      return onCpu.apply("the libtorch in " + library.folder() + " is built without CUDA");
    }
    Precision precision =
        gpu.generation() >= FIRST_GENERATION_WITH_BF16 ? Precision.BF16 : Precision.FP32;
    DeviceChoice choice =
        new DeviceChoice(
            library, new Backend(true, precision, Batching.PADDED, gpu.name() + " was found"));
    return trial.apply(choice).map(onCpu).orElse(choice);
  }

  /** The processor, unless the user insists on CUDA. */
  static Backend cpu(Device wanted, String cause) {
    if (wanted == Device.CUDA) {
      throw new UnavailableException("CUDA cannot be used: " + cause + ".");
    }
    return new Backend(false, Precision.INT8, Batching.EXACT, cause);
  }
}
