package emendo.inference.torch;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.annotations.SerializedName;
import com.sun.jna.Memory;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a safetensors file, one tensor at a time, through one buffer. Mapping the file instead
 * would keep all of it resident until the garbage collector happened to unmap it.
 */
final class Safetensors implements AutoCloseable {
  private static final int MAX_HEADER_BYTES = 16 << 20;

  private record Entry(
      String dtype, List<Integer> shape, @SerializedName("data_offsets") List<Long> offsets) {
    int count() {
      return shape.stream().reduce(1, Math::multiplyExact);
    }
  }

  private final FileChannel file;
  private final JsonObject header;
  private final long dataStart;
  private Memory buffer = new Memory(1);

  Safetensors(Path path) throws IOException {
    file = FileChannel.open(path);
    try {
      long length = fill(ByteBuffer.allocate(Long.BYTES), 0).getLong();
      if (length < 0 || length > MAX_HEADER_BYTES) {
        throw new IOException(path.getFileName() + " is not in the safetensors format");
      }
      String json = UTF_8.decode(fill(ByteBuffer.allocate((int) length), Long.BYTES)).toString();
      header = JsonParser.parseString(json).getAsJsonObject();
      dataStart = Long.BYTES + length;
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  boolean has(String name) {
    return header.has(name);
  }

  /** The named tensors, one below the other. The result is valid until the next read. */
  Tensor read(String... names) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (String name : names) {
      if (!has(name)) {
        throw new IOException("it has no weights named " + name);
      }
      entries.add(new Gson().fromJson(header.get(name), Entry.class));
    }
    int size = Math.multiplyExact(entries.stream().mapToInt(Entry::count).sum(), Float.BYTES);
    if (buffer.size() < size) {
      buffer.close();
      buffer = new Memory(size);
    }
    ByteBuffer floats = buffer.getByteBuffer(0, size).order(LITTLE_ENDIAN);
    int at = 0;
    for (Entry entry : entries) {
      read(entry, floats.slice(at, entry.count() * Float.BYTES).order(LITTLE_ENDIAN));
      at += entry.count() * Float.BYTES;
    }
    List<Integer> shape = new ArrayList<>(entries.get(0).shape());
    shape.set(0, entries.stream().mapToInt(entry -> entry.shape().get(0)).sum());
    return new Tensor(floats, shape);
  }

  private void read(Entry entry, ByteBuffer floats) throws IOException {
    long position = dataStart + entry.offsets().get(0);
    switch (entry.dtype()) {
      case "F32" -> fill(floats, position);
      case "F16", "BF16" -> {
        boolean brain = entry.dtype().equals("BF16");
        ByteBuffer halves = fill(floats.slice(0, entry.count() * Short.BYTES), position);
        // Backwards, so that no half is overwritten before it is read.
        for (int i = entry.count() - 1; i >= 0; i--) {
          short half = halves.getShort(i * Short.BYTES);
          floats.putFloat(i * Float.BYTES, brain ? Float.intBitsToFloat(half << 16) : widen(half));
        }
      }
      default -> throw new IOException("its weights are of type " + entry.dtype());
    }
  }

  /** Moves the bits of a finite half into a float, then corrects the exponent's bias. */
  private static float widen(short half) {
    return Float.intBitsToFloat((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112f;
  }

  private ByteBuffer fill(ByteBuffer target, long position) throws IOException {
    while (target.hasRemaining()) {
      if (file.read(target, position + target.position()) < 0) {
        throw new EOFException("its weights file is cut short");
      }
    }
    return target.flip().order(LITTLE_ENDIAN);
  }

  @Override
  public void close() throws IOException {
    buffer.close();
    file.close();
    NativeProcess.releaseFreedMemory();
  }
}
