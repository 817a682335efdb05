package emendo.report;

import static emendo.report.Json.object;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import emendo.review.AnswerFindings;
import emendo.review.Criterion;
import emendo.review.Gap;
import emendo.review.Grade;
import emendo.review.Mark;
import emendo.review.RevisionFindings;
import emendo.workspace.Pair;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Findings for programs: the objects that {@code batch} gives, with paths in place of ids. */
public final class JsonReport {
  private static final int VERSION = 1;

  private JsonReport() {}

  public static String write(Report report) {
    List<JsonObject> pairs =
        new ArrayList<>(report.pairs().stream().map(JsonReport::pair).toList());
    List<String> errors = new ArrayList<>();
    for (Report.Failure failure : report.failures()) {
      Report.Paths paths = failure.pair();
      if (paths == null) {
        errors.add(failure.message());
      } else {
        JsonObject json = named(paths);
        json.addProperty("error", failure.message());
        pairs.add(json);
      }
    }
    List<?> unchecked =
        report.unchecked().stream()
            .map(file -> object("path", file.path(), "reason", file.reason()))
            .toList();
    return Json.document(
        object(
            "version",
            VERSION,
            "pairs",
            pairs,
            "unchecked",
            unchecked.isEmpty() ? null : unchecked,
            "errors",
            errors.isEmpty() ? null : errors));
  }

  private static JsonObject pair(ReviewedPair pair) {
    Pair.Mode mode =
        pair.findings() instanceof AnswerFindings ? Pair.Mode.ANSWER : Pair.Mode.REVISION;
    JsonObject json = named(new Report.Paths(mode, pair.subject().path(), pair.partner().path()));
    if (pair.isSuggested()) {
      json.remove("revised");
    }
    json.addProperty("student", pair.identity().student());
    json.addProperty("assignment", pair.identity().assignment());
    FindingsJson.addTo(json, pair.findings());
    if (pair.findings() instanceof RevisionFindings revision) {
      addMarks(json, pair, revision);
    } else if (pair.findings() instanceof AnswerFindings answer) {
      addTasks(json, pair, answer);
    }
    return json;
  }

  /** Whatever cannot be spliced into the draft goes under "marks", not under "corrections". */
  private static void addMarks(JsonObject json, ReviewedPair pair, RevisionFindings revision) {
    Iterator<JsonElement> corrections = json.getAsJsonArray("corrections").iterator();
    Iterator<ReportedFinding> findings = ReportedFinding.all(pair).iterator();
    List<JsonObject> others = new ArrayList<>();
    for (Mark mark : revision.marks()) {
      ReportedFinding finding = findings.next();
      if (mark.isCorrection() && mark.status() == Mark.Status.OPEN) {
        locate(corrections.next().getAsJsonObject(), finding);
      } else {
        others.add(
            locate(
                Json.add(
                    new JsonObject(),
                    "kind",
                    finding.kind(),
                    "status",
                    ReportedFinding.name(mark.status()),
                    "start",
                    mark.span().start(),
                    "end",
                    mark.span().end(),
                    "original",
                    mark.original(),
                    "code",
                    mark.code(),
                    "title",
                    mark.title(),
                    "explanation",
                    mark.explanation()),
                finding));
      }
    }
    Json.add(
        json,
        "marks",
        others.isEmpty() ? null : others,
        "comment",
        orNull(revision.comment()),
        "grades",
        revision.grades().isEmpty()
            ? null
            : revision.grades().stream().map(JsonReport::grade).toList(),
        "words",
        revision.words());
  }

  private static Object grade(Grade grade) {
    Criterion criterion = grade.criterion();
    return object(
        "code",
        criterion.code(),
        "title",
        criterion.title(),
        "mark",
        grade.value(),
        "max",
        criterion.max());
  }

  private static void addTasks(JsonObject json, ReviewedPair pair, AnswerFindings answer) {
    List<ReportedFinding> findings = ReportedFinding.all(pair);
    for (int i = 0; i < answer.questions().size(); i++) {
      Gap gap = answer.questions().get(i);
      Json.add(
          locate(json.getAsJsonArray("questions").get(i).getAsJsonObject(), findings.get(i)),
          "number",
          orNull(gap.number()));
    }
    List<?> numbered =
        answer.tasks().stream()
            .filter(task -> !task.number().isEmpty())
            .map(
                task ->
                    object(
                        "number",
                        task.number(),
                        "kind",
                        ReportedFinding.name(task.kind()),
                        "skipped",
                        task.skipped(),
                        "coverage",
                        Numbers.share(task.coverage())))
            .toList();
    Json.add(json, "worksheet", numbered.isEmpty() ? null : numbered);
  }

  private static JsonObject locate(JsonObject json, ReportedFinding finding) {
    Position at = finding.position();
    return Json.add(
        at.paragraph() == null ? Json.add(json, "line", at.line(), "column", at.column()) : json,
        "paragraph",
        at.paragraph(),
        "comment",
        orNull(finding.comment()));
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }

  private static JsonObject named(Report.Paths paths) {
    boolean answer = paths.mode() == Pair.Mode.ANSWER;
    JsonObject json = new JsonObject();
    json.addProperty(answer ? "answer" : "draft", paths.subject());
    json.addProperty(answer ? "reference" : "revised", paths.partner());
    return json;
  }
}
