package emendo.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.io.TempDir;

/** One server for a class of tests, and a new folder for each test. */
@TestInstance(Lifecycle.PER_CLASS)
abstract class ServerFixture {
  static final String DRAFT =
      "She enjoys to swim. My brother have a dog. We arrived to the airport.";
  static final String REVISED =
      "She enjoys swimming. My brother has a dog. We arrived at the airport.";
  static final String MARKED =
      "She enjoys [to swim|FV]. My brother [have|AGV] a dog. We arrived [to|RT] the airport.";
  static final String REFERENCE =
      "A woman in a yellow raincoat is buying oranges at a street market.";

  @TempDir Path folder;
  Client editor;

  Client start() throws IOException {
    return new Client(Client.FULL);
  }

  @BeforeAll
  void startServer() throws IOException {
    editor = start();
  }

  @AfterEach
  void closeTabs() {
    editor.closeTabs();
  }

  @AfterAll
  void stopServer() throws IOException {
    editor.close();
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  Tab create(String name, String text) throws IOException {
    return editor.open(write(name, text));
  }

  /** A draft whose revision stays closed. */
  Tab draft(String draft, String revised) throws IOException {
    write("essay.revised.md", revised);
    return create("essay.draft.md", draft);
  }
}
