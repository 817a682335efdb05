package emendo.inference.torch;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.sun.jna.Memory;
import emendo.inference.UnavailableException;
import emendo.inference.torch.Safetensors.Stored;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A checkpoint's weights with an adapter merged in, read through one buffer. Mapping the file
 * instead would keep all of it resident until the garbage collector happened to unmap it.
 */
final class CheckpointWeights implements AutoCloseable {
  private static final String DOWN = ".lora_A";
  private static final String UP = ".lora_B";

  private final FileChannel file;
  private final Safetensors base;
  private final @Nullable Safetensors adapter;
  private final Script script;
  private final SortedSet<String> unmerged = new TreeSet<>();
  private Memory buffer = new Memory(1);

  CheckpointWeights(Path checkpoint, @Nullable Adapter adapter, Script script) throws IOException {
    this.adapter = adapter == null ? null : adapter.tensors();
    this.script = script;
    if (this.adapter != null) {
      unmerged.addAll(this.adapter.names());
      unmerged.removeIf(name -> !name.contains(".lora_"));
    }
    file = FileChannel.open(checkpoint.resolve("model.safetensors"));
    try {
      base = new Safetensors(file::read);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  boolean has(String name) {
    return base.has(name) || (adapter != null && adapter.has(name));
  }

  /** Zero if there is no such tensor. */
  int rowCount(String name) throws IOException {
    return has(name) ? stored(name).shape().get(0) : 0;
  }

  /** The tensor as the adapter or else the checkpoint holds it, with nothing merged into it. */
  private Stored stored(String name) throws IOException {
    return adapter != null && adapter.has(name) ? adapter.get(name) : base.get(name);
  }

  /** The named tensors, one below the other. The result is valid until the next read. */
  Tensor read(String... names) throws IOException {
    List<Stored> parts = new ArrayList<>();
    for (String name : names) {
      parts.add(stored(name));
    }
    ByteBuffer floats = room(parts.stream().map(Stored::bytesAsFloats).reduce(0, Math::addExact));
    int at = 0;
    for (int i = 0; i < names.length; i++) {
      Stored part = parts.get(i);
      part.read(0, floats.slice(at, part.bytesAsFloats()));
      merge(names[i], new Tensor(floats.slice(at, part.bytesAsFloats()), part.shape()));
      at += part.bytesAsFloats();
    }
    List<Integer> shape = new ArrayList<>(parts.get(0).shape());
    shape.set(0, parts.stream().mapToInt(part -> part.shape().get(0)).sum());
    return new Tensor(floats, shape);
  }

  /** The given rows of a matrix. The result is valid until the next read. */
  Tensor rows(String name, int[] rows) {
    // An interrupt closes a channel for good, and nobody interrupts PyTorch's thread.
    return TorchThread.call(
        () -> {
          try {
            return rows(stored(name), rows);
          } catch (ClosedChannelException e) {
            throw new CancellationException("The model was closed.");
          } catch (IOException e) {
            throw new UnavailableException("A model cannot be read: " + e.getMessage() + ".", e);
          }
        });
  }

  private Tensor rows(Stored matrix, int[] rows) throws IOException {
    int width = matrix.shape().get(1);
    int rowBytes = width * Float.BYTES;
    ByteBuffer floats = room(Math.multiplyExact(rows.length, rowBytes));
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] >= matrix.shape().get(0)) {
        throw new IOException("its tokenizer has more tokens than its weights");
      }
      matrix.read((long) rows[i] * width, floats.slice(i * rowBytes, rowBytes));
    }
    return new Tensor(floats, List.of(rows.length, width));
  }

  /** Frees the buffer, which has grown to the largest tensor, and checks the adapter's use. */
  void endLoading() throws IOException {
    buffer.close();
    buffer = new Memory(1);
    NativeProcess.releaseFreedMemory();
    if (!unmerged.isEmpty()) {
      throw new IOException("it has no linear layer for its adapter's " + unmerged.first());
    }
  }

  private void merge(String name, Tensor weight) throws IOException {
    String layer = name.replaceFirst("\\.weight$", "");
    if (adapter != null && adapter.has(layer + DOWN)) {
      script.call(
          "add_product", weight, adapter.get(layer + UP).read(), adapter.get(layer + DOWN).read());
      unmerged.removeAll(List.of(layer + UP, layer + DOWN));
    }
  }

  private ByteBuffer room(int size) {
    if (buffer.size() < size) {
      buffer.close();
      buffer = new Memory(size);
    }
    return buffer.getByteBuffer(0, size).order(LITTLE_ENDIAN);
  }

  /** Must come after the script is closed, since a call may still be reading the buffer. */
  @Override
  public void close() {
    TorchThread.call(
        () -> {
          try (file) {
            buffer.close();
            return this;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
