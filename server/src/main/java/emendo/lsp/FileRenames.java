package emendo.lsp;

import emendo.io.WriteFailedException;
import emendo.lsp.command.Partners;
import emendo.lsp.protocol.DocumentId;
import emendo.lsp.protocol.Editor;
import emendo.text.BadInputException;
import emendo.workspace.SideFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.FileOperationFilter;
import org.eclipse.lsp4j.FileOperationOptions;
import org.eclipse.lsp4j.FileOperationPattern;
import org.eclipse.lsp4j.FileOperationPatternKind;
import org.eclipse.lsp4j.FileOperationsServerCapabilities;
import org.eclipse.lsp4j.FileRename;
import org.eclipse.lsp4j.MessageType;

/** Keeps the marking with a text that is renamed or moved in the editor. */
final class FileRenames {
  private FileRenames() {}

  static FileOperationsServerCapabilities capabilities() {
    FileOperationPattern anyFile = new FileOperationPattern("**/*");
    anyFile.setMatches(FileOperationPatternKind.File);
    FileOperationsServerCapabilities operations = new FileOperationsServerCapabilities();
    operations.setDidRename(
        new FileOperationOptions(List.of(new FileOperationFilter(anyFile, "file"))));
    return operations;
  }

  static void follow(FileRename rename, Editor editor) {
    Path from = DocumentId.of(rename.getOldUri()).path();
    Path to = DocumentId.of(rename.getNewUri()).path();
    if (from == null || to == null) {
      return;
    }
    try {
      SideFiles.followRename(from, to);
    } catch (BadInputException | WriteFailedException e) {
      editor.tell(
          MessageType.Error,
          "The marking did not follow " + to.getFileName() + ". " + e.getMessage());
    }
    // The editor may hold the revision with unsaved changes, so it is not moved for the user.
    Optional<Path> left = Partners.revisionOf(from).filter(Files::exists);
    Optional<Path> wanted = Partners.revisionOf(to).filter(Files::notExists);
    if (left.isPresent() && wanted.isPresent()) {
      editor.tell(
          MessageType.Info,
          "To keep the pair, put %s beside %s as %s."
              .formatted(left.get().getFileName(), to.getFileName(), wanted.get().getFileName()));
    }
  }
}
