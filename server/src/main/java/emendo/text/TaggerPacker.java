package emendo.text;

import edu.stanford.nlp.tagger.maxent.Distsim;
import edu.stanford.nlp.tagger.maxent.ExtractorDistsim;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * A step of the build. CoreNLP stores the tagger's word clusters as a million small objects, which
 * are slow to load and fill the heap. This writes the same model with them as {@link WordClusters}.
 * It reaches into private fields, so that the product need not.
 */
public final class TaggerPacker extends MaxentTagger {
  private static final long serialVersionUID = 1L;

  private TaggerPacker(Path model) {
    super(model.toString(), new Properties(), false);
  }

  /** Takes the folder with CoreNLP's models, and the folder of classes. */
  public static void main(String[] folders) throws IOException, ReflectiveOperationException {
    pack(Path.of(folders[0], DEFAULT_JAR_PATH), Path.of(folders[1], DEFAULT_JAR_PATH));
  }

  private static void pack(Path original, Path packed)
      throws IOException, ReflectiveOperationException {
    TaggerPacker tagger = new TaggerPacker(original);
    Field table = field(Distsim.class, "lexicon");
    @SuppressWarnings("unchecked")
    Map<String, String> clusters = (Map<String, String>) table.get(tagger.distsim());
    table.set(tagger.distsim(), new WordClusters(clusters));
    Files.createDirectories(packed.getParent());
    tagger.saveModel(packed.toString());
  }

  /** All the extractors that use word clusters share this one. */
  private Object distsim() throws ReflectiveOperationException {
    Object extractors = field(MaxentTagger.class, "extractorsRare").get(this);
    Object[] each = (Object[]) field(extractors.getClass(), "v").get(extractors);
    Object first =
        Stream.of(each).filter(ExtractorDistsim.class::isInstance).findFirst().orElseThrow();
    return field(ExtractorDistsim.class, "lexicon").get(first);
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
