package emendo.text;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A table from names to lists of numbers that is used as it lies in its file, with nothing to
 * parse. It holds 44 bits of each name's hash, so with a million entries one absent name in 17
 * million is taken for another.
 */
final class PackedTable {
  private static final int OFFSET_BITS = 20;
  private static final long OFFSET_MASK = (1L << OFFSET_BITS) - 1;
  private static final int[] ABSENT = {};

  /** Sorted. Each has a hash above, and below it where its list starts. */
  private final LongBuffer entries;

  /** Each list comes after its length. */
  private final IntBuffer lists;

  PackedTable(byte[] packed) {
    ByteBuffer bytes = ByteBuffer.wrap(packed);
    int size = bytes.getInt();
    entries = bytes.asLongBuffer().limit(size);
    lists = bytes.position(bytes.position() + size * Long.BYTES).asIntBuffer();
  }

  /** Empty for a name that the table lacks. */
  int[] get(String name) {
    long hash = hash(name);
    int index = Bisection.first(entries.limit(), i -> entries.get(i) >= hash);
    if (index == entries.limit() || (entries.get(index) & ~OFFSET_MASK) != hash) {
      return ABSENT;
    }
    int offset = (int) (entries.get(index) & OFFSET_MASK);
    int[] list = new int[lists.get(offset)];
    lists.get(offset + 1, list);
    return list;
  }

  static byte[] pack(Map<String, List<Integer>> table) {
    Map<List<Integer>, Integer> offsets = new HashMap<>();
    List<Integer> lists = new ArrayList<>();
    long[] entries = new long[table.size()];
    int size = 0;
    for (Map.Entry<String, List<Integer>> entry : table.entrySet()) {
      List<Integer> list = entry.getValue();
      if (offsets.putIfAbsent(list, lists.size()) == null) {
        lists.add(list.size());
        lists.addAll(list);
      }
      entries[size++] = hash(entry.getKey()) | offsets.get(list);
    }
    Arrays.sort(entries);
    boolean fits = lists.size() <= OFFSET_MASK;
    for (int i = 1; i < size; i++) {
      fits &= entries[i] >> OFFSET_BITS != entries[i - 1] >> OFFSET_BITS;
    }
    if (!fits) {
      throw new IllegalArgumentException("The table is too large for its hashes or its offsets.");
    }
    ByteBuffer bytes = ByteBuffer.allocate((1 + lists.size()) * Integer.BYTES + size * Long.BYTES);
    bytes.putInt(size);
    Arrays.stream(entries).forEach(bytes::putLong);
    lists.forEach(bytes::putInt);
    return bytes.array();
  }

  private static long hash(String name) {
    long hash = 1;
    for (int i = 0; i < name.length(); i++) {
      hash = (hash ^ hash >>> 29 ^ name.charAt(i)) * 0x9E3779B97F4A7C15L;
    }
    return hash & ~OFFSET_MASK;
  }
}
