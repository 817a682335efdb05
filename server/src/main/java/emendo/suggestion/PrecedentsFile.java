package emendo.suggestion;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import emendo.io.SafeFiles;
import emendo.suggestion.Precedents.Precedent;
import emendo.text.BadInputException;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A corpus's corrections, as {@code suggestions.json} in the folder of a trained model. */
@Internal
public final class PrecedentsFile {
  public static final String NAME = "suggestions.json";

  private static final int VERSION = 1;
  private static final double RAREST_SHARE = 0.1;
  private static final Gson JSON =
      new GsonBuilder().disableHtmlEscaping().setStrictness(Strictness.STRICT).create();

  private PrecedentsFile() {}

  /** Leaves out what was too seldom corrected ever to be suggested. */
  public static void write(Precedents precedents, Path folder) {
    String rows =
        precedents
            .all()
            .filter(it -> it.made() >= RAREST_SHARE * it.stood())
            .map(PrecedentsFile::row)
            .sorted()
            .collect(joining(",\n"));
    SafeFiles.replace(
        folder.resolve(NAME), "{\"version\":" + VERSION + ",\"precedents\":[\n" + rows + "\n]}\n");
  }

  /** Nothing for a model that was trained before there were suggestions. */
  public static Optional<Precedents> read(Path folder) {
    Path file = folder.resolve(NAME);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try (JsonReader json = JSON.newJsonReader(Files.newBufferedReader(file))) {
      json.beginObject();
      expect(json, "version");
      if (json.nextInt() != VERSION) {
        throw new BadInputException(file + " was written by a newer Emendo. Update Emendo.");
      }
      expect(json, "precedents");
      List<Precedent> all = new ArrayList<>();
      for (json.beginArray(); json.hasNext(); json.endArray()) {
        json.beginArray();
        PhraseInContext context =
            new PhraseInContext(json.nextString(), json.nextString(), json.nextString());
        all.add(new Precedent(context, json.nextString(), json.nextInt(), json.nextInt(), ""));
      }
      json.endArray();
      return Optional.of(new Precedents(all));
    } catch (IOException | IllegalStateException | NumberFormatException e) {
      throw new BadInputException(file + " is damaged or cannot be read. Train it again.", e);
    }
  }

  private static String row(Precedent it) {
    PhraseInContext at = it.context();
    return JSON.toJson(
        List.of(at.before(), at.words(), at.after(), it.replacement(), it.made(), it.stood()));
  }

  private static void expect(JsonReader json, String name) throws IOException {
    if (!json.nextName().equals(name)) {
      throw new IOException("Expected " + name);
    }
  }
}
