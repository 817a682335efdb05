package emendo.inference.torch;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;

/**
 * What NVIDIA's driver says of the first GPU. Asking the driver needs no CUDA toolkit, and can be
 * done before choosing which libtorch to load.
 */
sealed interface Gpu {
  /** {@code generation} is the major number of the compute capability. */
  record Present(String name, int generation) implements Gpu {}

  /** There is no GPU that PyTorch could use. */
  sealed interface Unusable extends Gpu {
    String cause();
  }

  /** None can be seen now, which a driver or a container's setting may change. */
  record Absent(String cause) implements Unusable {}

  /** No download could make this one work. */
  record TooOld(String cause) implements Unusable {}

  /** The CUDA driver API. Every function returns zero or the number of an error. */
  interface Driver extends Library {
    int NO_DEVICE = 100;
    int COMPUTE_CAPABILITY_MAJOR = 75;
    int COMPUTE_CAPABILITY_MINOR = 76;

    int cuInit(int flags);

    int cuDriverGetVersion(int[] version);

    int cuDeviceGet(int[] device, int ordinal);

    int cuDeviceGetName(byte[] name, int length, int device);

    int cuDeviceGetAttribute(int[] value, int attribute, int device);
  }

  static Gpu detect() {
    try {
      return ask(Native.load(Platform.isWindows() ? "nvcuda" : "libcuda.so.1", Driver.class));
    } catch (LinkageError e) {
      return new Absent("no NVIDIA driver was found");
    }
  }

  static Gpu ask(Driver driver) {
    int[] version = new int[1];
    int[] device = new int[1];
    int[] generation = new int[1];
    int[] minor = new int[1];
    byte[] name = new byte[256];
    int error = driver.cuInit(0);
    if (error == Driver.NO_DEVICE) {
      return new Absent("the NVIDIA driver sees no GPU");
    }
    if (error != 0) {
      return new Absent("the NVIDIA driver does not start (CUDA error " + error + ")");
    }
    driver.cuDriverGetVersion(version);
    if (version[0] / 1000 < 12) {
      return new Absent(
          "the NVIDIA driver is for CUDA %d, and 12 is needed".formatted(version[0] / 1000));
    }
    driver.cuDeviceGet(device, 0);
    driver.cuDeviceGetName(name, name.length, device[0]);
    driver.cuDeviceGetAttribute(generation, Driver.COMPUTE_CAPABILITY_MAJOR, device[0]);
    driver.cuDeviceGetAttribute(minor, Driver.COMPUTE_CAPABILITY_MINOR, device[0]);
    // The CUDA libtorch has no kernels for older GPUs.
    if (10 * generation[0] + minor[0] < 75) {
      return new TooOld(
          "%s has compute capability %d.%d, and 7.5 is needed"
              .formatted(Native.toString(name), generation[0], minor[0]));
    }
    return new Present(Native.toString(name), generation[0]);
  }
}
