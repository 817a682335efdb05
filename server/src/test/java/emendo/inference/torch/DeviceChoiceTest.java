package emendo.inference.torch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ai.djl.engine.Engine;
import ai.djl.pytorch.jni.LibUtils;
import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.UnavailableException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceChoiceTest {
  private static final ModelSettings AUTO = ModelSettings.DEFAULT;
  private static final Gpu A10 = Gpu.ask(new Driver(0, 12_080, 86));

  @TempDir private Path folder;

  private record Driver(int error, int version, int capability) implements Gpu.Driver {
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
      value[0] = attribute == COMPUTE_CAPABILITY_MAJOR ? capability / 10 : capability % 10;
      return 0;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          100 | 12080 | 86 | the NVIDIA driver sees no GPU
          803 | 12080 | 86 | the NVIDIA driver does not start (CUDA error 803)
            0 | 11080 | 86 | the NVIDIA driver is for CUDA 11, and 12 is needed
            0 | 12080 | 70 | A10 has compute capability 7.0, and 7.5 is needed
            0 | 12080 | 86 | A10 needs the CUDA libtorch; run "emendo models pull --cuda"
          """)
  void autoSaysWhyAndCudaFailsWithTheSameCause(
      int error, int version, int capability, String cause) {
    Gpu gpu = Gpu.ask(new Driver(error, version, capability));

    assertThat(choose(AUTO, gpu).backend().description()).isEqualTo("the CPU in int8: " + cause);
    assertThatThrownBy(() -> choose(AUTO.withDevice(Device.CUDA), gpu))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("CUDA cannot be used: " + cause + ".");
  }

  @ParameterizedTest
  @CsvSource({"80, the GPU in bf16: A10 was found", "75, the GPU in fp32: A10 was found"})
  void takesTheDownloadedLibtorchForAGpu(int capability, String description) throws IOException {
    Path downloaded = libtorch("downloaded", "torch", "torch_cuda");
    DeviceChoice choice = choose(AUTO, Gpu.ask(new Driver(0, 13_000, capability)));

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
  void theProcessorNeverNeedsACudaLibtorch() throws IOException {
    ModelSettings named = AUTO.withLibtorch(libtorch("named", "torch", "torch_cuda"));

    assertThat(choose(named.withDevice(Device.CPU), A10).library()).isNull();
    assertThat(choose(named, new Gpu.Absent("no driver")).library()).isNull();
  }

  @Test
  void autoFallsBackWhenTheCudaLibtorchDoesNotLoad() throws IOException {
    Path downloaded = libtorch("downloaded", "torch", "torch_cuda");
    Path receipts = folder.resolve("checked");
    DeviceChoice choice =
        DeviceChoice.of(AUTO, downloaded, () -> A10, cuda -> CudaTrial.fault(cuda, receipts));

    assertThat(choice.library()).isNull();
    assertThat(choice.backend().description())
        .startsWith("the CPU in int8: the libtorch in " + downloaded + " cannot be loaded: ");
    assertThat(receipts).doesNotExist();
    assertThatThrownBy(
            () ->
                DeviceChoice.of(
                    AUTO.withDevice(Device.CUDA), downloaded, () -> A10, cuda -> Optional.of("x")))
        .hasMessage("CUDA cannot be used: x.");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theTrialLeavesOutTheLibraryThatNeedsInfiniBand() throws IOException {
    Torch.start(AUTO.withDevice(Device.CPU), ModelStore.cacheFolder());
    Path lib = libtorch("lib");
    try (Stream<Path> bundled = Files.list(Path.of(LibUtils.getLibtorchPath()))) {
      for (Path file : bundled.toList()) {
        Files.createSymbolicLink(lib.resolve(file.getFileName()), file);
      }
    }
    Files.writeString(lib.resolve("libcufile_rdma-0a1b2c3d.so.1"), "This cannot be loaded.");
    Backend gpu = new Backend(true, Precision.BF16, Batching.PADDED, "A10 was found");
    Optional<String> fault =
        CudaTrial.fault(new DeviceChoice(new Libtorch(lib, true), gpu), folder);
    Stream.of(lib.toFile().listFiles()).forEach(File::delete);

    assertThat(fault).get().asString().startsWith("PyTorch fails on the GPU: ");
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
    return DeviceChoice.of(
        settings, folder.resolve("downloaded"), () -> gpu, choice -> Optional.empty());
  }

  private Path libtorch(String name, String... libraries) throws IOException {
    Path path = Files.createDirectories(folder.resolve(name));
    for (String library : libraries) {
      Files.createFile(path.resolve(System.mapLibraryName(library)));
    }
    return path;
  }
}
