package emendo.report;

import static emendo.report.Fixtures.answer;
import static emendo.report.Fixtures.essay;
import static emendo.report.Fixtures.report;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import emendo.Repository;
import emendo.text.LineIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SarifReportTest {
  private static final ReviewedPair ESSAY =
      essay(
          "week 1",
          "lucía",
          "😀 We arrived [to -> at | RT]\r\n[ -> the  | MD]airport [in\rtime -> on time | RT].");

  @Test
  void validatesAgainstTheSchema() throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
            .getSchema(Files.readString(Repository.corpus("schemas/sarif-schema-2.1.0.json")));
    List<ReviewedPair> pairs =
        new ArrayList<>(
            List.of(
                ESSAY,
                essay("We [goed -> went | ] home."),
                answer("bo", "A man.", "[+A man] [-sits].", true)));
    Fixtures.ACTIVE_TEXTS.stream().map(Fixtures::everywhere).forEach(pairs::add);
    String sarif =
        SarifReport.write(
            new Report(
                pairs,
                List.of(
                    new Report.Failure(null, "", "No folder.", true),
                    new Report.Failure(null, "/a b.md", "Binary.", true)),
                List.of(new Report.Unchecked("new.md", null, "It is new."))),
            "1.0");
    assertThat(schema.validate(sarif, InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(SarifReport.write(report(), null), InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(sarif.replace("\"warning\"", "\"loud\""), InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void itsFixesGiveTheRevision() throws IOException {
    String draft = ESSAY.subject().prose().source();
    LineIndex lines = new LineIndex(draft);
    StringBuilder mended = new StringBuilder(draft);
    JsonNode results = run(report(ESSAY)).get("results");
    for (int i = results.size() - 1; i >= 0; i--) {
      JsonNode fix = results.get(i).at("/fixes/0/artifactChanges/0/replacements/0");
      JsonNode region = fix.get("deletedRegion");
      mended.replace(
          lines.offset(region.get("startLine").asInt() - 1, region.get("startColumn").asInt() - 1),
          lines.offset(region.get("endLine").asInt() - 1, region.get("endColumn").asInt() - 1),
          fix.at("/insertedContent/text").asText());
    }
    assertThat(mended).hasToString(ESSAY.partner().prose().source());
  }

  @Test
  void hasOneRuleForEachCodeAndOneFingerprintForEachResult() throws IOException {
    JsonNode run = run(report(ESSAY, essay("[To -> At | RT] noon.")));
    assertThat(run.at("/tool/driver/rules").findValuesAsText("id")).containsExactly("MD", "RT");
    assertThat(run.findValuesAsText("emendo/v1")).hasSize(4).doesNotHaveDuplicates();
    assertThat(run.findValuesAsText("primaryLocationLineHash"))
        .isEqualTo(run.findValuesAsText("emendo/v1"));
    assertThat(run.findValuesAsText("uri")).startsWith("week%201/luc%C3%ADa.draft.md");
  }

  @Test
  void aMessageHoldsNoLink() throws IOException {
    assertThat(
            run(report(Fixtures.everywhere("[a](b) {0}"))).at("/results/0/message/text").asText())
        .startsWith("\\[a\\](b) {{0}}");
  }

  @Test
  void aFailureMakesTheRunUnsuccessful() throws IOException {
    JsonNode invocation =
        run(new Report(
                List.of(ESSAY),
                List.of(new Report.Failure(null, "a.md", "Binary.", true)),
                List.of()))
            .at("/invocations/0");
    assertThat(invocation.get("executionSuccessful").asBoolean()).isFalse();
    assertThat(invocation.at("/toolExecutionNotifications/0/message/text").asText())
        .isEqualTo("Binary.");
  }

  private static JsonNode run(Report report) throws IOException {
    return new ObjectMapper().readTree(SarifReport.write(report, "1.0")).at("/runs/0");
  }
}
