package emendo.api;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.Repository;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A program written against a release keeps working. */
class ReleasedApiTest {
  private static Set<String> released;
  private static Set<String> present;

  @BeforeAll
  static void list() throws Exception {
    released = listing("released.txt");
    present = Surface.lines();
  }

  private static Set<String> listing(String name) throws Exception {
    return Set.copyOf(
        Files.readAllLines(Repository.ROOT.resolve("server/src/test/resources/emendo/api/" + name))
            .stream()
            .filter(line -> !line.startsWith("#"))
            .toList());
  }

  @Test
  void nothingReleasedIsGone() {
    assertThat(released).hasSizeGreaterThan(1000);
    assertThat(released.stream().filter(line -> !present.contains(line)).sorted())
        .filteredOn(line -> !line.contains(" requires "))
        .isEmpty();
  }

  @Test
  void aReleasedInterfaceAsksNothingNewOfItsImplementers() {
    assertThat(added().filter(line -> line.contains(" requires ")))
        .filteredOn(line -> released.contains("interface " + line.split(" ")[0]))
        .isEmpty();
  }

  @Test
  void aNewPublicClassIsInternalOrOfferedOnPurpose() throws Exception {
    List<String> types = added().filter(line -> line.matches("(class|interface) .*")).toList();
    assertThat(types).containsExactlyInAnyOrderElementsOf(listing("offered.txt"));
  }

  private static Stream<String> added() {
    return present.stream().filter(line -> !released.contains(line));
  }
}
