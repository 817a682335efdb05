package emendo.report.word;

import static java.util.Objects.requireNonNull;

import emendo.text.BadInputException;
import emendo.text.Edit;
import emendo.text.Internal;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.word.Comment;
import emendo.workspace.word.Layout;
import emendo.workspace.word.View;
import emendo.workspace.word.WordFile;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.util.List;

/** A Word file with suggestions as Emendo's tracked changes, in place of any that it had. */
@Internal
public final class SuggestedCopy {
  private SuggestedCopy() {}

  /** The edits are of {@code essay}'s prose, in which nobody else's change is tracked. */
  public static byte[] write(Document essay, List<Edit> suggestions) {
    WordFile file = Documents.openWord(requireNonNull(essay.source().path()));
    Layout layout = file.layOut(View.FINAL);
    if (!layout.text().equals(essay.prose().text())) {
      throw new BadInputException("It was changed meanwhile. Run the command again.");
    }
    WordPackage parts = file.parts();
    // With this setting Word would rename every author on saving, Emendo and the tutor alike.
    parts.parts("settings").stream()
        .flatMap(settings -> Xml.below(settings, "removePersonalInformation").stream())
        .forEach(setting -> setting.getParentNode().removeChild(setting));
    TrackedChangeWriter changeWriter =
        new TrackedChangeWriter(
            parts,
            layout,
            new Runs(layout),
            new Fields(parts, layout),
            new AuthoredElements(parts),
            Comment.EMENDO);
    suggestions.forEach(changeWriter::track);
    changeWriter.deleteEmptied();
    return parts.save();
  }
}
