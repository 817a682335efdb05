package emendo.inference.torch;

import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.UnavailableException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which libtorch to load and what to run on, decided before anything is loaded.
 *
 * @param library null for the bundled one
 */
record DeviceChoice(@Nullable Libtorch library, Backend backend) {
  private static final int FIRST_GENERATION_WITH_BF16 = 8;

  /** {@code downloaded} is where the CUDA libtorch is, if the user has fetched it. */
  static DeviceChoice of(ModelSettings settings, Path downloaded, Supplier<Gpu> detect) {
    Libtorch named = settings.libtorch() == null ? null : Libtorch.in(settings.libtorch());
    Device wanted = settings.device();
    if (wanted == Device.CPU) {
      return new DeviceChoice(named, cpu(wanted, "the device is set to cpu"));
    }
    Gpu found = detect.get();
    if (!(found instanceof Gpu.Present gpu)) {
      return new DeviceChoice(named, cpu(wanted, ((Gpu.Absent) found).cause()));
    }
    Libtorch library = named == null && Files.exists(downloaded) ? Libtorch.in(downloaded) : named;
    if (library == null) {
      String cause = gpu.name() + " needs the CUDA libtorch; run \"emendo models pull --cuda\"";
      return new DeviceChoice(null, cpu(wanted, cause));
    }
    if (!library.cuda()) {
      String cause = "the libtorch in " + library.folder() + " is built without CUDA";
      return new DeviceChoice(library, cpu(wanted, cause));
    }
    Precision precision =
        gpu.generation() >= FIRST_GENERATION_WITH_BF16 ? Precision.BF16 : Precision.FP32;
    return new DeviceChoice(
        library, new Backend(true, precision, Batching.PADDED, gpu.name() + " was found"));
  }

  /** The processor, unless the user insists on CUDA. */
  static Backend cpu(Device wanted, String cause) {
    if (wanted == Device.CUDA) {
      throw new UnavailableException("CUDA cannot be used: " + cause + ".");
    }
    return new Backend(false, Precision.INT8, Batching.EXACT, cause);
  }
}
