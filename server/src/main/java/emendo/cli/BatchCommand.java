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
import emendo.review.Limits;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.suggestion.TutorHistory;
import emendo.text.BadInputException;
import emendo.text.Prose;
import emendo.workspace.Choices;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Reviews pairs that arrive as JSON Lines. */
@Command(
    name = "batch",
    description = {
      "Review JSON Lines from standard input, one reply for each.",
      "A line has \"id\" with \"draft\" and \"revised\", or with \"reference\", \"answer\" and perhaps \"prompt\".",
      "A \"draft\" with \"suggest\": true and no revision gets suggested corrections."
    })
final class BatchCommand implements Callable<Integer> {
  // STRICT would refuse half an emoji, which is valid JSON and is what cutting a text short leaves.
  private static final Gson JSON =
      new GsonBuilder().setStrictness(Strictness.LEGACY_STRICT).create();

  /** Room for two of the longest texts, even with every character escaped. */
  private static final int LONGEST_LINE = 16 * Limits.TEXT_BYTES;

  @Spec private CommandSpec spec;
  @Mixin private SettingsOptions options;
  @Mixin private SuggestionOptions suggestions;
  private final AtomicInteger status = new AtomicInteger(ExitStatus.OK);

  @Override
  public Integer call() throws IOException {
    Settings settings = options.applyTo(Choices.NONE);
    suggestions.applyTo(options.withEditors(Choices.NONE));
    PrintWriter out = spec.commandLine().getOut();
    InputStream in = new BufferedInputStream(System.in);
    try (ProgressBar progress = new ProgressBar();
        Reviewer reviewer = new Reviewer(progress);
        RepliesInOrder replies = new RepliesInOrder(out)) {
      for (int number = 1; !out.checkError(); number++) {
        byte[] line = readLine(in);
        if (line.length == 0) {
          break;
        }
        if (!isBlank(line)) {
          reply(line, number, reviewer, settings, replies);
        }
      }
    }
    return out.checkError() ? ExitStatus.COULD_NOT_RUN : status.get();
  }

  /** The next line with its break, cut off just past the limit; empty at the end of the input. */
  private static byte[] readLine(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0; next = next == '\n' ? -1 : in.read()) {
      if (line.size() <= LONGEST_LINE) {
        line.write(next);
      }
    }
    return line.toByteArray();
  }

  private static boolean isBlank(byte[] line) {
    return line.length <= LONGEST_LINE && new String(line, UTF_8).replace("\uFEFF", "").isBlank();
  }

  private void reply(
      byte[] line, int number, Reviewer reviewer, Settings settings, RepliesInOrder replies) {
    JsonObject reply = new JsonObject();
    reply.add("id", JsonNull.INSTANCE);
    Submission submission;
    try {
      JsonObject request = parse(line, number);
      reply.add("id", request.get("id"));
      submission = submission(request, settings);
    } catch (RuntimeException e) {
      replies.now(() -> failed(reply, e));
      return;
    }
    Supplier<JsonObject> review =
        () -> {
          try {
            FindingsJson.addTo(reply, reviewer.review(submission));
            return reply;
          } catch (RuntimeException e) {
            return failed(reply, e);
          }
        };
    if (submission instanceof Submission.Answer) {
      replies.besideOthers(review);
    } else {
      replies.now(review);
    }
  }

  private JsonObject failed(JsonObject reply, RuntimeException cause) {
    boolean badInput = cause instanceof BadInputException;
    boolean foreseen = badInput || cause instanceof UnavailableException;
    reply.addProperty(
        "error", foreseen ? cause.getMessage() : "Emendo failed on this line: " + cause);
    status.accumulateAndGet(badInput ? ExitStatus.BAD_INPUT : ExitStatus.COULD_NOT_RUN, Math::max);
    return reply;
  }

  private static JsonObject parse(byte[] line, int number) {
    if (line.length > LONGEST_LINE) {
      throw Limits.tooLarge("Line " + number);
    }
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(line)).toString();
      if (JSON.fromJson(text, JsonElement.class) instanceof JsonObject request) {
        return request;
      }
      throw new BadInputException("Line " + number + " is not a JSON object.");
    } catch (CharacterCodingException e) {
      throw new BadInputException("Line " + number + " is not UTF-8.", e);
    } catch (JsonParseException e) {
      throw new BadInputException("Line " + number + " is not valid JSON.", e);
    }
  }

  private Submission submission(JsonObject request, Settings settings) {
    boolean revision = request.has("draft") || request.has("revised");
    if (revision == (request.has("reference") || request.has("answer"))) {
      throw new BadInputException(
          "A line needs either \"draft\" and \"revised\", or \"reference\" and \"answer\".");
    }
    if (revision && !request.has("revised") && asksForSuggestions(request)) {
      return new Submission.Unmarked(
          Prose.plain(text(request, "draft")),
          settings,
          suggestions.applyTo(options.withEditors(Choices.NONE)),
          TutorHistory.NONE);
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

  private static boolean asksForSuggestions(JsonObject request) {
    if (request.get("suggest") instanceof JsonPrimitive value && value.isBoolean()) {
      return value.getAsBoolean();
    }
    if (request.has("suggest")) {
      throw new BadInputException("\"suggest\" must be true or false.");
    }
    return false;
  }

  private static String text(JsonObject request, String field) {
    if (request.get(field) instanceof JsonPrimitive value && value.isString()) {
      return value.getAsString();
    }
    throw new BadInputException("\"" + field + "\" must be a string.");
  }
}
