package emendo.inference.torch;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemNeedsTest {
  @TempDir private Path folder;

  /** Real libraries from two releases of Microsoft's linker stand in for its runtime. */
  @Test
  void refusesAnOldVisualCppRuntime() throws IOException {
    Path recent = copy("/jnilib/win-x86_64/cpu/djl_torch.dll");
    Path old = copy("/com/sun/jna/win32-x86-64/jnidispatch.dll");

    assertThatCode(() -> SystemNeeds.checkVisualCpp(recent)).doesNotThrowAnyException();
    assertThatThrownBy(() -> SystemNeeds.checkVisualCpp(old))
        .hasMessageContainingAll(old + " is version 14.", "14.40 or later");
  }

  private Path copy(String resource) throws IOException {
    try (InputStream in = getClass().getResourceAsStream(resource)) {
      return Files.write(folder.resolve(Path.of(resource).getFileName()), in.readAllBytes());
    }
  }
}
