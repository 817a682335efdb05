package emendo.lsp.protocol;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import emendo.review.Note;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.NotesFile;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * The one argument of a command. It names a finding by its id, and so holds nothing that is hidden.
 *
 * @param value the text or code of a note; the user is asked for one that is needed and missing
 * @param version that of the text in which {@code range} was selected
 */
@Internal
public record Arguments(
    @Nullable String uri,
    @Nullable String type,
    @Nullable String finding,
    @Nullable Range range,
    @Nullable Integer version,
    @Nullable String value,
    @Nullable String mode,
    @Nullable String subject,
    @Nullable String partner) {
  public static Arguments on(String uri) {
    return new Arguments(uri, null, null, null, null, null, null, null, null);
  }

  public static Arguments note(String uri, Note.Type type, String finding) {
    return new Arguments(uri, NotesFile.nameOf(type), finding, null, null, null, null, null, null);
  }

  public static Arguments note(ShownText page, Note.Type type, Range range) {
    return new Arguments(
        page.uri(), NotesFile.nameOf(type), null, range, page.version(), null, null, null, null);
  }

  public static Arguments at(ShownText page, Range range) {
    return new Arguments(page.uri(), null, null, range, page.version(), null, null, null, null);
  }

  public static Arguments pair(String mode, String subject, String partner) {
    return new Arguments(null, null, null, null, null, null, mode, subject, partner);
  }

  public Arguments withFinding(String id) {
    return new Arguments(uri, type, id, range, version, value, mode, subject, partner);
  }

  public Arguments withValue(String text) {
    return new Arguments(uri, type, finding, range, version, text, mode, subject, partner);
  }

  public static Arguments read(@Nullable Object json) {
    try {
      return new Gson()
          .fromJson(json instanceof JsonObject object ? object : new JsonObject(), Arguments.class);
    } catch (JsonParseException e) {
      throw new BadInputException("The command's argument is malformed: " + e.getMessage(), e);
    }
  }

  public DocumentId document() {
    if (uri == null) {
      throw new BadInputException("The command needs the \"uri\" of a document.");
    }
    return DocumentId.of(uri);
  }

  public Note.Type noteType() {
    return NotesFile.typeNamed(type)
        .orElseThrow(() -> new BadInputException("There is no type of note \"" + type + "\"."));
  }
}
