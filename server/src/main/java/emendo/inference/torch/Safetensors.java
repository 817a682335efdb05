package emendo.inference.torch;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.annotations.SerializedName;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The tensors of a safetensors file, read as 32-bit floats when they are asked for. */
final class Safetensors {
  private static final int MAX_HEADER_BYTES = 16 << 20;
  private static final String METADATA = "__metadata__";
  private static final Gson JSON = new Gson();

  /** Reads as {@link java.nio.channels.FileChannel#read(ByteBuffer, long)} does. */
  interface Source {
    int read(ByteBuffer target, long position) throws IOException;
  }

  private record Entry(
      String dtype, List<Integer> shape, @SerializedName("data_offsets") List<Long> offsets) {}

  private final Source source;
  private final JsonObject header;
  private final long dataStart;

  Safetensors(Source source) throws IOException {
    this.source = source;
    long length = fill(ByteBuffer.allocate(Long.BYTES), 0).getLong();
    if (length < 0 || length > MAX_HEADER_BYTES) {
      throw new IOException("its weights are not in the safetensors format");
    }
    String json = UTF_8.decode(fill(ByteBuffer.allocate((int) length), Long.BYTES)).toString();
    header = JsonParser.parseString(json).getAsJsonObject();
    dataStart = Long.BYTES + length;
  }

  static Safetensors of(byte[] bytes) throws IOException {
    return new Safetensors(
        (target, position) -> {
          int count = (int) Math.min(target.remaining(), bytes.length - position);
          if (count <= 0) {
            return -1;
          }
          target.put(bytes, (int) position, count);
          return count;
        });
  }

  Set<String> names() {
    return header.keySet();
  }

  Optional<String> metadata(String key) {
    return Optional.ofNullable(header.getAsJsonObject(METADATA))
        .map(all -> all.get(key))
        .map(value -> value.getAsString());
  }

  boolean has(String name) {
    return header.has(name);
  }

  /** One tensor of the file, of which nothing is read yet. */
  Stored get(String name) throws IOException {
    if (!has(name)) {
      throw new IOException("it has no weights named " + name);
    }
    return new Stored(JSON.fromJson(header.get(name), Entry.class));
  }

  /** A tensor in the file. */
  final class Stored {
    private final Entry entry;

    private Stored(Entry entry) {
      this.entry = entry;
    }

    List<Integer> shape() {
      return entry.shape();
    }

    int bytesAsFloats() {
      return shape().stream().reduce(Float.BYTES, Math::multiplyExact);
    }

    Tensor read() throws IOException {
      ByteBuffer floats = ByteBuffer.allocateDirect(bytesAsFloats()).order(LITTLE_ENDIAN);
      read(0, floats.slice());
      return new Tensor(floats, shape());
    }

    /** Fills the buffer with the tensor's numbers, from the one at {@code first} on. */
    void read(long first, ByteBuffer floats) throws IOException {
      long start = dataStart + entry.offsets().get(0);
      switch (entry.dtype()) {
        case "F32" -> fill(floats, start + first * Float.BYTES);
        case "F16", "BF16" -> {
          boolean brain = entry.dtype().equals("BF16");
          int count = floats.order(LITTLE_ENDIAN).capacity() / Float.BYTES;
          ByteBuffer halves =
              fill(floats.slice(0, count * Short.BYTES), start + first * Short.BYTES);
          // Backwards, so that no half is overwritten before it is read.
          for (int i = count - 1; i >= 0; i--) {
            short half = halves.getShort(i * Short.BYTES);
            floats.putFloat(
                i * Float.BYTES, brain ? Float.intBitsToFloat(half << 16) : widen(half));
          }
        }
        default -> throw new IOException("its weights are of type " + entry.dtype());
      }
    }
  }

  /** Moves the bits of a finite half into a float, then corrects the exponent's bias. */
  private static float widen(short half) {
    return Float.intBitsToFloat((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112f;
  }

  private ByteBuffer fill(ByteBuffer target, long position) throws IOException {
    while (target.hasRemaining()) {
      if (source.read(target, position + target.position()) < 0) {
        throw new EOFException("its weights file is cut short");
      }
    }
    return target.flip().order(LITTLE_ENDIAN);
  }
}
