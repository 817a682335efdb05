package emendo.text;

import edu.stanford.nlp.tagger.maxent.ExtractorDistsim;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import emendo.io.SafeFiles;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * A step of the build. CoreNLP stores its tagger as a million small objects, which are slow to load
 * and fill the heap. This writes the same model as the one table of {@link TagModel}. It reaches
 * into private fields, so that the product need not.
 */
public final class TaggerPacker extends MaxentTagger {
  private static final long serialVersionUID = 1L;

  private final transient Map<String, List<Integer>> table = new HashMap<>();

  private TaggerPacker(Path model) {
    super(model.toString(), new Properties(), false);
  }

  /** Takes the folder with CoreNLP's models, and the folder of classes. */
  public static void main(String[] folders) throws IOException, ReflectiveOperationException {
    TaggerPacker packer = new TaggerPacker(Path.of(folders[0], DEFAULT_JAR_PATH));
    packer.addWords();
    packer.addFeatures();
    SafeFiles.replace(Path.of(folders[1], TagModel.RESOURCE), PackedTable.pack(packer.table));
  }

  /** A word has its count, its commonest tag, and then all the tags that it may have. */
  private void addWords() throws ReflectiveOperationException {
    for (int tag = 0; tag < numTags(); tag++) {
      table.put(TagModel.TAG_NAME + tag, getTag(tag).chars().boxed().toList());
    }
    table.put(TagModel.OPEN_TAGS, expanded(call(field(this, "tags"), "getOpenTagsArray")));
    for (Map.Entry<?, ?> word : ((Map<?, ?>) field(field(this, "dict"), "dict")).entrySet()) {
      List<Integer> known = new ArrayList<>();
      known.add((Integer) call(word.getValue(), "sum"));
      known.add(getTagIndex((String) call(word.getValue(), "getFirstTag")));
      known.addAll(expanded(call(word.getValue(), "getTags")));
      table.put(TagModel.KNOWN_WORD + word.getKey(), known);
    }
  }

  private List<Integer> expanded(Object names) throws ReflectiveOperationException {
    String[] all = (String[]) call(field(this, "tags"), "deterministicallyExpandTags", names);
    return Arrays.stream(all).map(this::getTagIndex).toList();
  }

  private void addFeatures() throws ReflectiveOperationException {
    List<Object> extractors = new ArrayList<>();
    for (String group : List.of("extractors", "extractorsRare")) {
      extractors.addAll(List.of((Object[]) field(field(this, group), "v")));
    }
    double[] weights = (double[]) field(field(this, "prob"), "lambda");
    List<?> features = (List<?>) field(this, "fAssociations");
    for (int i = 0; i < extractors.size(); i++) {
      String name = extractors.get(i).toString();
      ((Map<?, ?>) features.get(i))
          .forEach((value, places) -> table.put(name + value, factors((int[]) places, weights)));
    }
    Object clustered =
        extractors.stream().filter(ExtractorDistsim.class::isInstance).findFirst().orElseThrow();
    ((Map<?, ?>) field(field(clustered, "lexicon"), "lexicon"))
        .forEach(
            (word, cluster) ->
                table.put(TagModel.CLUSTER + word, List.of(Integer.valueOf((String) cluster))));
  }

  private static List<Integer> factors(int[] places, double[] weights) {
    List<Integer> factors = new ArrayList<>();
    for (int tag = 0; tag < places.length; tag++) {
      if (places[tag] >= 0) {
        factors.add(tag);
        factors.add(Float.floatToIntBits((float) StrictMath.exp(weights[places[tag]])));
      }
    }
    return factors;
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return field.get(owner);
        }
      }
    }
    throw new NoSuchFieldException(name);
  }

  private static Object call(Object owner, String name, Object... arguments)
      throws ReflectiveOperationException {
    Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    Method method = owner.getClass().getDeclaredMethod(name, types);
    method.setAccessible(true);
    return method.invoke(owner, arguments);
  }
}
