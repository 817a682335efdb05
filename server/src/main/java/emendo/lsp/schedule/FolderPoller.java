package emendo.lsp.schedule;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds changes by comparing listings of folders, and so keeps none of them open. */
final class FolderPoller {
  private final Consumer<Path> listener;
  private final Map<Path, Map<Path, String>> listings = new HashMap<>();

  FolderPoller(Consumer<Path> listener) {
    this.listener = listener;
  }

  synchronized void watch(Set<Path> folders) {
    listings.keySet().retainAll(folders);
    folders.forEach(folder -> listings.computeIfAbsent(folder, FolderPoller::list));
  }

  /** Tells the listener of each file that has come, gone or changed since the last time. */
  synchronized void poll() {
    listings.replaceAll(
        (folder, before) -> {
          Map<Path, String> now = list(folder);
          Stream.concat(before.keySet().stream(), now.keySet().stream())
              .distinct()
              .filter(file -> !Objects.equals(before.get(file), now.get(file)))
              .forEach(listener);
          return now;
        });
  }

  /** Empty for a folder that has gone. */
  private static Map<Path, String> list(Path folder) {
    Map<Path, String> listing = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      files.forEach(file -> listing.put(file, state(file)));
      return listing;
    } catch (IOException | DirectoryIteratorException e) {
      return Map.of();
    }
  }

  private static String state(Path file) {
    try {
      BasicFileAttributes facts =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return facts.isDirectory() ? "folder" : facts.size() + " " + facts.lastModifiedTime();
    } catch (IOException e) {
      return "unreadable";
    }
  }
}
