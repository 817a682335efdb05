package emendo;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("emendo");

  @ParameterizedTest(name = "{0} is used by {1} alone")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          emendo.cli        | cli
          emendo.lsp        | lsp cli
          emendo.training   | training cli
          emendo.report     | report lsp cli
          emendo.workspace  | workspace report lsp cli
          emendo.review     | review workspace report lsp cli
          emendo.correction | correction training review workspace report lsp cli
          emendo.question   | question training review workspace report lsp cli
          emendo.inference  | inference question suggestion training review workspace lsp cli
          emendo.suggestion | suggestion review workspace report lsp cli
          org.languagetool  | suggestion
          org.eclipse.lsp4j | lsp
          picocli           | cli
          ai.djl            | inference
          edu.stanford      | text training
          org.apache.poi    | workspace.word workspace.school report.word
          """)
  void importsPointDown(String used, String users) {
    List<String> allowed =
        Arrays.stream(users.split(" ")).map(user -> "emendo." + user + "..").toList();
    noClasses()
        .that()
        .resideOutsideOfPackages(allowed.toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used + "..")
        .allowEmptyShould(true)
        .check(PRODUCT);
  }

  @Test
  void theServersPartsUseOnlyThoseBelowThem() {
    List<String> downwards = List.of("command", "schedule", "view", "result", "protocol", "thread");
    for (int part = 1; part < downwards.size(); part++) {
      noClasses()
          .that()
          .resideInAPackage("emendo.lsp." + downwards.get(part))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              downwards.stream().limit(part).map("emendo.lsp."::concat).toArray(String[]::new))
          .check(PRODUCT);
    }
  }

  /**
   * A pipeline's top package holds both its door, which uses the stages, and the values that they
   * share, so those count as two. Deprecated classes only keep released names alive.
   */
  @ParameterizedTest(name = "the parts of {0} form no cycle")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          emendo.correction | Change Comparison Correction
          emendo.lsp        | EmendoClient
          emendo.question   | Assessment Dialogue Exercise Point Question
          """)
  void stagesFormNoCycle(String pipeline, String values) {
    SliceAssignment stages =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            JavaClass outer = type;
            while (outer.getEnclosingClass().isPresent()) {
              outer = outer.getEnclosingClass().get();
            }
            if (!type.getName().startsWith(pipeline + ".")
                || outer.isAnnotatedWith(Deprecated.class)) {
              return SliceIdentifier.ignore();
            }
            boolean shared =
                type.getPackageName().equals(pipeline)
                    && List.of(values.split(" ")).contains(outer.getSimpleName());
            return SliceIdentifier.of(shared ? "values" : type.getPackageName());
          }

          @Override
          public String getDescription() {
            return "the stages of " + pipeline;
          }
        };
    slices().assignedFrom(stages).should().beFreeOfCycles().check(PRODUCT);
  }

  /** A download resumes in a part of its own, and its receipt is an empty file. */
  @Test
  void filesAreWrittenInOneWay() {
    noClasses()
        .that()
        .haveNameNotMatching("emendo\\.io\\..*|emendo\\.inference\\.store\\.(Download|Receipts)")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "Files writes",
                call ->
                    call.getTargetOwner().isEquivalentTo(Files.class)
                        && call.getName()
                            .matches("write.*|new(OutputStream|BufferedWriter)|move|copy")))
        .check(PRODUCT);
  }
}
