package emendo.correction;

import com.google.gson.FormattingStyle;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import com.google.gson.stream.MalformedJsonException;
import emendo.correction.merge.Merger;
import emendo.correction.merge.Method;
import emendo.correction.select.TypeSelector;
import emendo.correction.select.TypeSelector.Vote;
import emendo.text.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A model as JSON, streamed because it is read at every start. Its members keep their order. */
final class ModelFormat {
  /** Raise this when the layout changes, or the meaning of a feature. */
  private static final int VERSION = 1;

  private ModelFormat() {}

  static CorrectionModel read(Reader source, String name) throws IOException {
    JsonReader json = new JsonReader(source);
    json.setStrictness(Strictness.STRICT);
    try {
      json.beginObject();
      int version = member(json, "version").nextInt();
      if (version != VERSION) {
        throw new BadInputException(
            "%s has format version %d, and this Emendo reads version %d. %s"
                .formatted(
                    name,
                    version,
                    VERSION,
                    version > VERSION ? "It is newer: update Emendo." : "Train it again."));
      }
      List<String> sources = strings(member(json, "sources"));
      Method method = Method.valueOf(member(json, "method").nextString().toUpperCase(Locale.ROOT));
      Merger merger = new Merger(method, weights(member(json, "merger")));
      List<String> labels = strings(member(json, "labels"));
      TypeSelector types = new TypeSelector(labels, votes(member(json, "types"), labels));
      json.endObject();
      if (json.peek() != JsonToken.END_DOCUMENT) {
        throw new MalformedJsonException("Text after the model");
      }
      return new CorrectionModel(sources, merger, types);
    } catch (MalformedJsonException
        | EOFException
        | CharacterCodingException
        | IllegalStateException
        | IllegalArgumentException e) {
      throw new BadInputException(name + " is damaged, or is no Emendo model. Train it again.", e);
    }
  }

  static void write(CorrectionModel model, Writer target) throws IOException {
    JsonWriter json = new JsonWriter(target);
    json.setFormattingStyle(FormattingStyle.PRETTY.withIndent(""));
    json.beginObject().name("version").value(VERSION);
    strings(json.name("sources"), model.sources());
    json.name("method").value(model.merger().method().name().toLowerCase(Locale.ROOT));
    json.name("merger").beginObject();
    for (Map.Entry<String, Float> weight : new TreeMap<>(model.merger().weights()).entrySet()) {
      json.name(weight.getKey()).value(weight.getValue());
    }
    json.endObject();
    List<String> labels = model.types().labels();
    strings(json.name("labels"), labels);
    json.name("types").beginObject();
    for (Map.Entry<String, List<Vote>> votes : new TreeMap<>(model.types().weights()).entrySet()) {
      json.name(votes.getKey()).beginObject();
      for (Vote vote : votes.getValue()) {
        json.name(labels.get(vote.label())).value(vote.weight());
      }
      json.endObject();
    }
    json.endObject().endObject().flush();
    target.write('\n');
  }

  private static JsonReader member(JsonReader json, String name) throws IOException {
    if (!json.nextName().equals(name)) {
      throw new MalformedJsonException("Expected " + name);
    }
    return json;
  }

  private static List<String> strings(JsonReader json) throws IOException {
    List<String> strings = new ArrayList<>();
    json.beginArray();
    while (json.hasNext()) {
      strings.add(json.nextString());
    }
    json.endArray();
    return List.copyOf(strings);
  }

  private static void strings(JsonWriter json, List<String> strings) throws IOException {
    json.beginArray();
    for (String string : strings) {
      json.value(string);
    }
    json.endArray();
  }

  private static Map<String, Float> weights(JsonReader json) throws IOException {
    Map<String, Float> weights = new HashMap<>();
    json.beginObject();
    while (json.hasNext()) {
      String name = json.nextName();
      float weight = (float) json.nextDouble();
      if (!Float.isFinite(weight)) {
        throw new MalformedJsonException("Not a weight: " + name);
      }
      weights.put(name, weight);
    }
    json.endObject();
    return weights;
  }

  private static Map<String, List<Vote>> votes(JsonReader json, List<String> labels)
      throws IOException {
    Map<String, List<Vote>> votes = new HashMap<>();
    json.beginObject();
    while (json.hasNext()) {
      String feature = json.nextName();
      List<Vote> cast = new ArrayList<>();
      for (Map.Entry<String, Float> weight : weights(json).entrySet()) {
        int label = labels.indexOf(weight.getKey());
        if (label < 0) {
          throw new MalformedJsonException("Not a label: " + weight.getKey());
        }
        cast.add(new Vote(label, weight.getValue()));
      }
      votes.put(feature, List.copyOf(cast));
    }
    json.endObject();
    return votes;
  }
}
