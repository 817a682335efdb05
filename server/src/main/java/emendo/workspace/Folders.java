package emendo.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The prose files and the folders below a folder, hidden ones and {@code node_modules} aside. */
record Folders(NavigableSet<Path> files, NavigableSet<Path> folders, List<Path> unreadable) {

  static Folders below(Path root, int depth, Predicate<Path> excluded) {
    Folders found = new Folders(new TreeSet<>(), new TreeSet<>(), new ArrayList<>());
    try {
      Files.walkFileTree(
          root,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          depth,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              String name = String.valueOf(folder.getFileName());
              if (!folder.equals(root)
                  && (name.startsWith(".")
                      || name.equals("node_modules")
                      || excluded.test(folder))) {
                return FileVisitResult.SKIP_SUBTREE;
              }
              found.folders.add(folder);
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (!attributes.isDirectory()
                  && FileName.of(file).isPresent()
                  && !excluded.test(file)) {
                found.files.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
              if (!(failure instanceof NoSuchFileException
                  || failure instanceof FileSystemLoopException
                  || excluded.test(file))) {
                found.unreadable.add(file);
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }

  /** Whatever lies in one folder, in order. Nothing does in one that cannot be read. */
  static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  static Path of(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
  }

  static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }
}
