package emendo.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import emendo.review.AnswerFindings;
import emendo.review.Findings;
import emendo.review.Gap;
import emendo.review.Mark;
import emendo.review.PointResult;
import emendo.review.RevisionFindings;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Findings as the JSON fields that {@code batch} and {@code check} share. */
public final class FindingsJson {
  private FindingsJson() {}

  public static void addTo(JsonObject json, Findings findings) {
    if (findings instanceof RevisionFindings revision) {
      json.add(
          "corrections",
          array(
              revision.corrections(),
              revision.suggested()
                  ? FindingsJson::suggestion
                  : mark -> withErrorsInside(mark, revision)));
    } else if (findings instanceof AnswerFindings answer) {
      json.addProperty("coverage", Numbers.share(answer.coverage()));
      json.add("points", points(answer));
      json.add("questions", array(answer.questions(), FindingsJson::question));
    }
    if (!findings.notices().isEmpty()) {
      JsonArray notices = new JsonArray();
      findings.notices().forEach(notices::add);
      json.add("notices", notices);
    }
  }

  private static JsonObject suggestion(Mark mark) {
    return Json.add(
        correction(mark),
        "suggested",
        true,
        "reminder",
        mark.comment().isEmpty() ? null : mark.comment());
  }

  private static JsonObject withErrorsInside(Mark mark, RevisionFindings revision) {
    JsonObject json = correction(mark);
    if (mark.kind() == Mark.Kind.MOVED) {
      List<Mark> inside = revision.marks().stream().filter(each -> each.isCarriedBy(mark)).toList();
      if (!inside.isEmpty()) {
        json.add("errors", array(inside, FindingsJson::errorInside));
      }
    }
    return json;
  }

  private static JsonObject errorInside(Mark mark) {
    JsonObject json = correction(mark);
    json.addProperty("kind", "error");
    json.remove("replacement");
    return json;
  }

  private static JsonObject correction(Mark mark) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", mark.kind().name().toLowerCase(Locale.ROOT));
    json.addProperty("start", mark.span().start());
    json.addProperty("end", mark.span().end());
    json.addProperty("original", mark.original());
    json.addProperty("replacement", mark.replacement());
    json.addProperty("code", mark.code());
    json.addProperty("title", mark.title());
    json.addProperty("explanation", mark.explanation());
    if (mark.isImprovement()) {
      json.addProperty("improvement", true);
    }
    return json;
  }

  private static JsonArray points(AnswerFindings answer) {
    JsonArray points = new JsonArray();
    for (AnswerFindings.Task task : answer.tasks()) {
      for (PointResult point : task.points()) {
        points.add(
            Json.add(
                new JsonObject(),
                "text",
                point.text(),
                "status",
                ReportedFinding.name(point.status()),
                "number",
                task.number().isEmpty() ? null : task.number(),
                "misspelt",
                point.misspelt() ? true : null,
                "overruled",
                point.overruled() ? true : null));
      }
    }
    return points;
  }

  private static JsonObject question(Gap gap) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", gap.kind().name().toLowerCase(Locale.ROOT));
    json.addProperty("question", gap.question());
    json.addProperty("expected", gap.expected());
    json.addProperty("start", gap.span().start());
    json.addProperty("end", gap.span().end());
    return json;
  }

  private static <T> JsonArray array(List<T> items, Function<T, JsonObject> toJson) {
    JsonArray array = new JsonArray();
    items.stream().map(toJson).forEach(array::add);
    return array;
  }
}
