package emendo.workspace;

import com.google.gson.JsonParseException;
import emendo.io.SafeFiles;
import emendo.suggestion.SuggestionKey;
import emendo.text.BadInputException;
import emendo.text.Internal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was suggested in one folder's essays, and what the tutor rejected.
 *
 * @param offered for each essay that has had a first pass, by its file's name
 */
@Internal
public record SuggestionLog(
    Map<String, List<SuggestionKey>> offered, List<SuggestionKey> rejected) {
  public static final String NAME = "emendo-suggestions.json";

  private static final int VERSION = 1;

  private record LogJson(
      int version,
      @Nullable Map<String, List<SuggestionKey>> offered,
      @Nullable List<SuggestionKey> rejected) {}

  public static SuggestionLog beside(Path essay) {
    Path file = essay.resolveSibling(NAME);
    if (!Files.exists(file)) {
      return new SuggestionLog(Map.of(), List.of());
    }
    try {
      LogJson stored = NotesJson.JSON.fromJson(TextFiles.read(file), LogJson.class);
      if (stored != null && stored.version > VERSION) {
        throw new BadInputException(
            file + " was written by a newer Emendo. Update Emendo to read it.");
      }
      if (stored == null
          || stored.version < VERSION
          || stored.offered == null
          || stored.rejected == null
          || !areWhole(stored.rejected)
          || !stored.offered.values().stream().allMatch(SuggestionLog::areWhole)) {
        throw new JsonParseException("A member is missing");
      }
      return new SuggestionLog(stored.offered, stored.rejected);
    } catch (JsonParseException e) {
      throw new BadInputException(
          file + " is damaged. Mend it or move it away. The file was not changed.", e);
    }
  }

  /** Reads before it writes, under a lock. */
  public static void update(Path essay, UnaryOperator<SuggestionLog> change) {
    Path file = essay.resolveSibling(NAME);
    SafeFiles.whileLocked(
        file,
        () -> {
          SuggestionLog log = change.apply(beside(essay));
          SafeFiles.replace(
              file, NotesJson.JSON.toJson(new LogJson(VERSION, log.offered, log.rejected)) + "\n");
        });
  }

  public boolean hasFirstPassOf(Path essay) {
    return offered.containsKey(nameOf(essay));
  }

  public List<SuggestionKey> offeredIn(Path essay) {
    return offered.getOrDefault(nameOf(essay), List.of());
  }

  public SuggestionLog withOffered(Path essay, Collection<SuggestionKey> keys) {
    Map<String, List<SuggestionKey>> all = new TreeMap<>(offered);
    all.put(nameOf(essay), keys.stream().distinct().toList());
    return new SuggestionLog(all, rejected);
  }

  public SuggestionLog withMoreOffered(Path essay, Collection<SuggestionKey> keys) {
    return withOffered(essay, Stream.concat(offeredIn(essay).stream(), keys.stream()).toList());
  }

  /** For an essay whose revision starts afresh, in which nothing has been rejected. */
  public static void forgetFirstPass(Path essay) {
    if (beside(essay).hasFirstPassOf(essay)) {
      update(
          essay,
          log -> {
            Map<String, List<SuggestionKey>> others = new TreeMap<>(log.offered);
            others.remove(nameOf(essay));
            return new SuggestionLog(others, log.rejected);
          });
    }
  }

  public SuggestionLog withRejected(Collection<SuggestionKey> keys) {
    return new SuggestionLog(
        offered, Stream.concat(rejected.stream(), keys.stream()).distinct().toList());
  }

  private static String nameOf(Path essay) {
    return Normalizer.normalize(String.valueOf(essay.getFileName()), Normalizer.Form.NFC);
  }

  private static boolean areWhole(@Nullable List<SuggestionKey> keys) {
    return keys != null
        && keys.stream()
            .allMatch(
                it ->
                    it != null
                        && Stream.of(it.before(), it.original(), it.after(), it.replacement())
                            .allMatch(Objects::nonNull));
  }
}
