package emendo.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tagger's table from words to their clusters, as a few arrays. It is a hash table with linear
 * probing, and cannot be changed.
 */
final class WordClusters extends AbstractMap<String, String> implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int EMPTY = -1;

  private final int[] slots;
  private final byte[] spellings;
  private final int[] starts;
  private final short[] clusters;
  private final String[] clusterNames;

  WordClusters(Map<String, String> table) {
    List<String> words = table.keySet().stream().sorted().toList();
    clusterNames = table.values().stream().distinct().sorted().toArray(String[]::new);
    slots = new int[2 * words.size() + 1];
    Arrays.fill(slots, EMPTY);
    starts = new int[words.size() + 1];
    clusters = new short[words.size()];
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int entry = 0; entry < words.size(); entry++) {
      String word = words.get(entry);
      bytes.writeBytes(word.getBytes(UTF_8));
      starts[entry + 1] = bytes.size();
      clusters[entry] = (short) Arrays.binarySearch(clusterNames, table.get(word));
      int slot = firstSlot(word);
      while (slots[slot] != EMPTY) {
        slot = nextSlot(slot);
      }
      slots[slot] = entry;
    }
    spellings = bytes.toByteArray();
  }

  @Override
  public @Nullable String get(Object word) {
    byte[] spelling = word.toString().getBytes(UTF_8);
    for (int slot = firstSlot(word); slots[slot] != EMPTY; slot = nextSlot(slot)) {
      int entry = slots[slot];
      if (Arrays.equals(
          spellings, starts[entry], starts[entry + 1], spelling, 0, spelling.length)) {
        return clusterNames[clusters[entry]];
      }
    }
    return null;
  }

  @Override
  public Set<Map.Entry<String, String>> entrySet() {
    return IntStream.range(0, clusters.length)
        .mapToObj(entry -> Map.entry(word(entry), clusterNames[clusters[entry]]))
        .collect(toSet());
  }

  private String word(int entry) {
    return new String(spellings, starts[entry], starts[entry + 1] - starts[entry], UTF_8);
  }

  /** The factor scatters similar words, whose hashes are neighbours. */
  private int firstSlot(Object word) {
    return Math.floorMod(word.hashCode() * 0x9E3779B1, slots.length);
  }

  private int nextSlot(int slot) {
    return (slot + 1) % slots.length;
  }
}
