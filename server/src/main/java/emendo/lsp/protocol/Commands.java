package emendo.lsp.protocol;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.util.Arrays;
import java.util.List;
import org.eclipse.lsp4j.Command;

/** The commands that the server runs. {@code docs/editors/README.md} describes each. */
@Internal
public enum Commands {
  PAIR("pair"),
  UNPAIR("unpair"),
  START_REVISION("startRevision"),
  OPEN_PARTNER("openPartner"),
  DOWNLOAD_MODELS("downloadModels"),
  RETRY("retry"),
  NOTE("note"),
  REMOVE_NOTE("removeNote"),
  COMMENT_ON_ESSAY("commentOnEssay"),
  GIVE_MARKS("giveMarks"),
  ADD_QUESTION("addQuestion"),
  ACCEPT_ANSWER("acceptAnswer"),
  CONFIRM_POINTS("confirmPoints"),
  SHOW_SCORE("showScore"),
  RESTORE_QUESTIONS("restoreQuestions"),
  REVIEW_CHANGES("reviewChanges"),
  CHECK_DRAFT("checkDraft"),
  STOP_CHECKING("stopChecking"),
  SHOW_SUGGESTION("showSuggestion"),
  SUGGEST("suggest"),
  ACCEPT_SUGGESTION("acceptSuggestion"),
  REJECT_SUGGESTION("rejectSuggestion"),
  ACCEPT_ALL_SUGGESTIONS("acceptAllSuggestions"),
  REJECT_ALL_SUGGESTIONS("rejectAllSuggestions"),
  FOCUS("focus");

  public final String id;

  Commands(String name) {
    id = "emendo." + name;
  }

  public static Commands withId(String id) {
    return Arrays.stream(values())
        .filter(command -> command.id.equals(id))
        .findFirst()
        .orElseThrow(() -> new BadInputException("There is no command " + id + "."));
  }

  public Command titled(String title, Arguments arguments) {
    return new Command(Markup.plain(title), id, List.of(arguments));
  }
}
