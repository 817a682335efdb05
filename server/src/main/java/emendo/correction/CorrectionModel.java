package emendo.correction;

import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.correction.merge.Merger;
import emendo.correction.select.TypeSelector;
import emendo.io.SafeFiles;
import emendo.text.BadInputException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A marking standard: where one correction ends and the next begins, and what each is called.
 *
 * @param sources what it was trained on, in words
 */
public record CorrectionModel(List<String> sources, Merger merger, TypeSelector types) {
  /** The one file of a model's folder. */
  public static final String FILE_NAME = "model.json";

  public static CorrectionModel builtIn() {
    String resource = "/emendo/models/corrections/" + FILE_NAME;
    try (Reader reader =
        new InputStreamReader(CorrectionModel.class.getResourceAsStream(resource), UTF_8)) {
      return ModelFormat.read(reader, "The built-in model");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a folder that {@code emendo train} wrote. */
  public static CorrectionModel load(Path folder) {
    Path file = folder.resolve(FILE_NAME);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          folder + " holds no " + FILE_NAME + ". Name a folder that `emendo train` wrote.");
    }
    try (Reader reader = Files.newBufferedReader(file)) {
      return ModelFormat.read(reader, file.toString());
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  /** Writes the model; one that is already in the folder stays whole until this one is. */
  public void save(Path folder) throws IOException {
    StringWriter json = new StringWriter();
    ModelFormat.write(this, json);
    SafeFiles.replace(folder.resolve(FILE_NAME), json.toString());
  }
}
