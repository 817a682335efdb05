package emendo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import emendo.inference.UnavailableException;
import emendo.report.FindingsJson;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Prose;
import emendo.workspace.Choices;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Reviews pairs that arrive as JSON Lines. */
@Command(
    name = "batch",
    description = {
      "Review JSON Lines from standard input, one reply for each.",
      "A line has \"id\" with \"draft\" and \"revised\", or with \"reference\", \"answer\" and perhaps \"prompt\"."
    })
final class BatchCommand implements Callable<Integer> {
  private static final Gson JSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .serializeNulls()
          .setStrictness(Strictness.STRICT)
          .create();

  @Spec private CommandSpec spec;
  @Mixin private SettingsOptions options;
  private int status = ExitStatus.OK;

  @Override
  public Integer call() throws IOException {
    Settings settings = options.applyTo(Choices.NONE);
    PrintWriter out = spec.commandLine().getOut();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try (ProgressBar progress = new ProgressBar();
        Reviewer reviewer = new Reviewer(progress)) {
      int number = 1;
      for (String line = in.readLine();
          line != null && !out.checkError();
          line = in.readLine(), number++) {
        if (!line.isBlank()) {
          out.print(JSON.toJson(reply(line, number, reviewer, settings)) + "\n");
          out.flush();
        }
      }
    }
    return out.checkError() ? ExitStatus.COULD_NOT_RUN : status;
  }

  private JsonObject reply(String line, int number, Reviewer reviewer, Settings settings) {
    JsonObject reply = new JsonObject();
    reply.add("id", JsonNull.INSTANCE);
    try {
      JsonObject request = parse(line, number);
      reply.add("id", request.get("id"));
      FindingsJson.addTo(reply, reviewer.review(submission(request, settings)));
    } catch (BadInputException e) {
      reply.addProperty("error", e.getMessage());
      status = Math.max(status, ExitStatus.BAD_INPUT);
    } catch (RuntimeException e) {
      reply.addProperty(
          "error",
          e instanceof UnavailableException ? e.getMessage() : "Emendo failed on this line: " + e);
      status = ExitStatus.COULD_NOT_RUN;
    }
    return reply;
  }

  private static JsonObject parse(String line, int number) {
    try {
      if (JSON.fromJson(line, JsonElement.class) instanceof JsonObject request) {
        return request;
      }
      throw new BadInputException("Line " + number + " is not a JSON object.");
    } catch (JsonParseException e) {
      throw new BadInputException("Line " + number + " is not valid JSON.", e);
    }
  }

  private static Submission submission(JsonObject request, Settings settings) {
    boolean revision = request.has("draft") || request.has("revised");
    if (revision == (request.has("reference") || request.has("answer"))) {
      throw new BadInputException(
          "A line needs either \"draft\" and \"revised\", or \"reference\" and \"answer\".");
    }
    if (revision) {
      return new Submission.Revision(
          Prose.plain(text(request, "draft")),
          Prose.plain(text(request, "revised")),
          Notes.NONE,
          settings);
    }
    String prompt =
        request.has("prompt") && !request.get("prompt").isJsonNull() ? text(request, "prompt") : "";
    return new Submission.Answer(
        Prose.plain(text(request, "reference")),
        Prose.plain(text(request, "answer")),
        prompt,
        "",
        Notes.NONE,
        settings);
  }

  private static String text(JsonObject request, String field) {
    if (request.get(field) instanceof JsonPrimitive value && value.isString()) {
      return value.getAsString();
    }
    throw new BadInputException("\"" + field + "\" must be a string.");
  }
}
