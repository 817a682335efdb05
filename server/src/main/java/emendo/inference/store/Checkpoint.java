package emendo.inference.store;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The files of one revision of a model. */
public record Checkpoint(String revision, List<ModelFile> files) {
  private static final Pattern NAME = Pattern.compile("(\\w[\\w.-]{0,95}/)?\\w[\\w.-]{0,95}");
  private static final List<String> USUAL =
      List.of("config.json", "tokenizer.json", "model.safetensors");
  private static final List<String> OLDER_ROBERTA =
      List.of("config.json", "vocab.json", "merges.txt", "model.safetensors");

  /** A name becomes part of a path and of an address, so it must not lead elsewhere. */
  public static void checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new BadInputException(
          "\"%s\" is not the name of a model, such as google/flan-t5-small.".formatted(name));
    }
  }

  /** The revision that Emendo is made for, if it lists the model. */
  @Internal
  public static Optional<Checkpoint> pinned(String name) {
    return Optional.ofNullable(Manifest.PINNED.checkpoints().get(name));
  }

  /** Which of a model's files are needed, or nothing if it lacks some. */
  static Optional<List<String>> needed(Set<String> offered) {
    return List.of(USUAL, OLDER_ROBERTA).stream().filter(offered::containsAll).findFirst();
  }

  static String describeNeeds() {
    return String.join(", ", USUAL);
  }
}
