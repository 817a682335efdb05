package emendo.report;

import static emendo.report.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import emendo.correction.explanation.Catalogue;
import emendo.correction.explanation.CodeEntry;
import emendo.review.Mark;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Findings as SARIF 2.1.0, for code scanning. */
public final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  /** For a Word file, which has no lines: GitHub skips a result without a region. */
  private static final Object FIRST_LINE = object("startLine", 1);

  private SarifReport() {}

  public static String write(Report report, @Nullable String version) {
    Map<String, Object> rules = new TreeMap<>();
    List<Object> results = new ArrayList<>();
    List<Object> notifications = new ArrayList<>();
    report
        .failures()
        .forEach(
            failure -> notifications.add(notification("error", failure.path(), failure.message())));
    for (ReviewedPair pair : report.pairs()) {
      for (ReportedFinding finding : ReportedFinding.current(pair)) {
        rules.computeIfAbsent(ruleId(finding), unused -> rule(finding));
        results.add(result(pair, finding));
      }
      ReportedFinding.remarks(pair)
          .forEach(remark -> notifications.add(notification("note", pair.shown().path(), remark)));
    }
    report
        .unchecked()
        .forEach(
            file ->
                notifications.add(
                    notification("note", file.path(), "Not checked: " + file.reason())));
    Object run =
        object(
            "tool",
                object(
                    "driver",
                    object("name", "Emendo", "version", version, "rules", rules.values())),
            "invocations",
                List.of(
                    object(
                        "executionSuccessful",
                        report.failures().isEmpty(),
                        "toolExecutionNotifications",
                        notifications)),
            "columnKind", "utf16CodeUnits",
            "newlineSequences", List.of("\r\n", "\n", "\r"),
            "results", results);
    return Json.document(object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run)));
  }

  private static String ruleId(ReportedFinding finding) {
    String untyped = finding.status() == Mark.Status.CHANGED ? "changed" : "correction";
    return finding.code().isEmpty() ? untyped : finding.code();
  }

  private static Object rule(ReportedFinding finding) {
    String description =
        Catalogue.find(finding.code())
            .filter(entry -> entry.title().equals(finding.title()))
            .map(CodeEntry::rule)
            .orElse(finding.title());
    return object(
        "id",
        ruleId(finding),
        "shortDescription",
        object("text", finding.title()),
        "fullDescription",
        object("text", description),
        "help",
        object("text", description));
  }

  private static Object result(ReviewedPair pair, ReportedFinding finding) {
    Position at = finding.position();
    String path = pair.shown().path();
    Object region =
        at.paragraph() != null
            ? null
            : object(
                "startLine",
                at.line(),
                "startColumn",
                at.column(),
                "endLine",
                at.endLine(),
                "endColumn",
                at.endColumn());
    String fingerprint =
        UUID.nameUUIDFromBytes((path + "\n" + finding.id()).getBytes(UTF_8)).toString();
    return object(
        "ruleId", ruleId(finding),
        "level", finding.warning() ? "warning" : "note",
        "message",
            message(
                (at.paragraph() == null ? "" : "Paragraph " + at.paragraph() + ": ")
                    + finding.fullMessage()),
        "locations", List.of(location(path, region == null ? FIRST_LINE : region)),
        // GitHub reads no other fingerprint than the second.
        "partialFingerprints",
            object("emendo/v1", fingerprint, "primaryLocationLineHash", fingerprint),
        "fixes",
            region == null || !finding.warning() || finding.replacement() == null
                ? null
                : List.of(fix(path, region, finding)));
  }

  private static Object fix(String path, Object region, ReportedFinding finding) {
    Object replacement =
        object("deletedRegion", region, "insertedContent", object("text", finding.replacement()));
    return object(
        "description",
        message(finding.title()),
        "artifactChanges",
        List.of(object("artifactLocation", artifact(path), "replacements", List.of(replacement))));
  }

  private static Object notification(String level, String path, String text) {
    return object(
        "level",
        level,
        "message",
        message(text),
        "locations",
        path.isEmpty() ? null : List.of(location(path, null)));
  }

  private static Object location(String path, @Nullable Object region) {
    return object("physicalLocation", object("artifactLocation", artifact(path), "region", region));
  }

  private static Object artifact(String path) {
    return object(
        "uri",
        Path.of(path).isAbsolute()
            ? Path.of(path).toUri().toASCIIString()
            : URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/"));
  }

  /** In a SARIF message, brackets would make a link and braces a placeholder. */
  private static Object message(String text) {
    return object(
        "text",
        Inert.withoutControls(text)
            .replaceAll("[\\[\\]\\\\]", "\\\\$0")
            .replaceAll("[{}]", "$0$0"));
  }
}
