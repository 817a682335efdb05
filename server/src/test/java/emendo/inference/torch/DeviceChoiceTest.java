package emendo.inference.torch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ai.djl.engine.Engine;
import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceChoiceTest {
  private static final ModelSettings AUTO = ModelSettings.DEFAULT;
  private static final Gpu A10 = Gpu.ask(new Driver(0, 12_080, 8));

  @TempDir private Path folder;

  private record Driver(int error, int version, int generation) implements Gpu.Driver {
    @Override
    public int cuInit(int flags) {
      return error;
    }

    @Override
    public int cuDriverGetVersion(int[] result) {
      result[0] = version;
      return 0;
    }

    @Override
    public int cuDeviceGet(int[] device, int ordinal) {
      return 0;
    }

    @Override
    public int cuDeviceGetName(byte[] name, int length, int device) {
      System.arraycopy(new byte[] {'A', '1', '0'}, 0, name, 0, 3);
      return 0;
    }

    @Override
    public int cuDeviceGetAttribute(int[] value, int attribute, int device) {
      value[0] = generation;
      return 0;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          100 | 12080 | the NVIDIA driver sees no GPU
          803 | 12080 | the NVIDIA driver does not start (CUDA error 803)
            0 | 11080 | the NVIDIA driver is for CUDA 11, and 12 is needed
            0 | 12080 | A10 needs the CUDA libtorch; run "emendo models pull --cuda"
          """)
  void autoSaysWhyAndCudaFailsWithTheSameCause(int error, int version, String cause) {
    Gpu gpu = Gpu.ask(new Driver(error, version, 8));

    assertThat(choose(AUTO, gpu).backend().description()).isEqualTo("the CPU in int8: " + cause);
    assertThatThrownBy(() -> choose(AUTO.withDevice(Device.CUDA), gpu))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("CUDA cannot be used: " + cause + ".");
  }

  @ParameterizedTest
  @CsvSource({"8, the GPU in bf16: A10 was found", "7, the GPU in fp32: A10 was found"})
  void takesTheDownloadedLibtorchForAGpu(int generation, String description) throws IOException {
    Path downloaded = libtorch("downloaded", "torch", "torch_cuda");
    DeviceChoice choice = choose(AUTO, Gpu.ask(new Driver(0, 13_000, generation)));

    assertThat(choice.library()).isEqualTo(new Libtorch(downloaded, true));
    assertThat(choice.backend().description()).isEqualTo(description);
  }

  @Test
  void leavesTheGpuAloneWhenAskedForTheCpu() throws IOException {
    libtorch("downloaded", "torch", "torch_cuda");
    DeviceChoice choice = choose(AUTO.withDevice(Device.CPU), A10);

    assertThat(choice.library()).isNull();
    assertThat(choice.backend().cuda()).isFalse();
  }

  @Test
  void prefersANamedLibtorchEvenWithoutCuda() throws IOException {
    libtorch("downloaded", "torch", "torch_cuda");
    Path named = libtorch("named/lib", "torch");
    ModelSettings settings = AUTO.withLibtorch(named.getParent());

    assertThat(choose(settings, A10).library()).isEqualTo(new Libtorch(named, false));
    assertThatThrownBy(() -> choose(settings.withDevice(Device.CUDA), A10))
        .hasMessageEndingWith(named + " is built without CUDA.");
  }

  @Test
  void refusesAFolderWithNoLibtorchOrTheWrongOne() throws IOException {
    Path named = libtorch("named/lib", "torch").getParent();
    Files.writeString(named.resolve("build-version"), "2.5.1+cu124");

    assertThatThrownBy(() -> choose(AUTO.withLibtorch(folder), A10))
        .hasMessageStartingWith("There is no " + System.mapLibraryName("torch") + " in " + folder);
    assertThatThrownBy(() -> choose(AUTO.withLibtorch(named), A10))
        .hasMessageEndingWith("is version 2.5.1, and only 2.7.1 can be used.");
  }

  @Test
  void cannotChangeTheLibtorchOfARunningProcess() throws IOException {
    Torch.start(AUTO, ModelStore.cacheFolder());
    ModelSettings other = AUTO.withLibtorch(libtorch("other", "torch"));

    assertThat(Engine.getEngine("PyTorch").getVersion()).isEqualTo(Libtorch.VERSION);
    assertThatThrownBy(() -> Torch.start(other, folder)).hasMessageContaining("already loaded");
  }

  @Test
  void reportsAGpuOnWhichPyTorchFails() {
    assumeFalse(Torch.start(AUTO, ModelStore.cacheFolder()).cuda(), "This GPU works");
    Backend gpu = new Backend(true, Precision.BF16, Batching.PADDED, "A10 was found");

    assertThat(Torch.working(gpu, Device.AUTO).description())
        .matches("the CPU in .*: PyTorch fails on the GPU: .*(?i:cuda).*");
    assertThatThrownBy(() -> Torch.working(gpu, Device.CUDA))
        .hasMessageStartingWith("CUDA cannot be used: PyTorch fails on the GPU: ");
  }

  private DeviceChoice choose(ModelSettings settings, Gpu gpu) {
    return DeviceChoice.of(settings, folder.resolve("downloaded"), () -> gpu);
  }

  private Path libtorch(String name, String... libraries) throws IOException {
    Path path = Files.createDirectories(folder.resolve(name));
    for (String library : libraries) {
      Files.createFile(path.resolve(System.mapLibraryName(library)));
    }
    return path;
  }
}
