package emendo.training.question;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import emendo.inference.Decoding;
import emendo.inference.Models;
import emendo.inference.SpanReader;
import emendo.inference.TextGenerator;
import emendo.inference.TextPair;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Compares answerers on SQuAD 2.0: can they tell that a text does not answer a question? */
public final class AnswererTrial {
  private static final String PROMPT =
      "Read this and answer the question. If the question is unanswerable, say \"unanswerable\".\n\n%s\n\n%s";
  private static final int LONGEST_PASSAGE = 1200;

  private record Squad(List<Article> data) {}

  private record Article(List<Paragraph> paragraphs) {}

  private record Paragraph(String context, List<Entry> qas) {}

  private record Entry(String question, List<Gold> answers) {}

  private record Gold(String text) {}

  private record Case(TextPair asked, List<Gold> answers) {}

  private AnswererTrial() {}

  /** {@code readers} pick a span; {@code prompted} are text-to-text models. */
  public static String run(
      Path squad, int count, List<String> readers, List<String> prompted, Models models)
      throws IOException {
    List<Case> cases = GradedAnswer.shuffled(read(squad)).stream().limit(count).toList();
    StringBuilder table =
        new StringBuilder(
            cases.size()
                + " questions\n\n"
                + Figures.header("Answerer", "Answerability right", "F1"));
    for (String name : readers) {
      SpanReader reader = models.reader(name, Cancellation.NEVER);
      table.append(
          row(
              name,
              cases,
              pair -> {
                SpanReader.Answer answer = reader.answer(List.of(pair), Cancellation.NEVER).get(0);
                return answer.noAnswer() > 0.5 ? "" : answer.span().of(pair.second());
              }));
    }
    for (String name : prompted) {
      TextGenerator generator = models.generator(name, Cancellation.NEVER);
      table.append(
          row(
              name,
              cases,
              pair -> {
                String reply =
                    generator
                        .generate(
                            List.of(PROMPT.formatted(pair.second(), pair.first())),
                            Decoding.greedy(20),
                            Cancellation.NEVER)
                        .get(0)
                        .get(0)
                        .text();
                return reply.equalsIgnoreCase("unanswerable") ? "" : reply;
              }));
    }
    return table.toString();
  }

  private static String row(String name, List<Case> cases, Function<TextPair, String> answerer) {
    double right = 0;
    double f1 = 0;
    for (Case each : cases) {
      String reply = answerer.apply(each.asked());
      right += reply.isEmpty() == each.answers().isEmpty() ? 1 : 0;
      f1 +=
          each.answers().stream()
              .mapToDouble(gold -> Figures.wordF1(gold.text(), reply))
              .max()
              .orElse(reply.isEmpty() ? 1 : 0);
    }
    return Figures.row(name, 100 * right / cases.size(), 100 * f1 / cases.size());
  }

  private static List<Case> read(Path file) throws IOException {
    Squad squad;
    try {
      squad = new Gson().fromJson(Files.readString(file), Squad.class);
    } catch (JsonParseException e) {
      throw new BadInputException(file + " is not in SQuAD's format.", e);
    }
    if (squad == null || squad.data() == null) {
      throw new BadInputException(file + " is not in SQuAD's format.");
    }
    List<Case> cases = new ArrayList<>();
    squad.data().stream()
        .flatMap(article -> article.paragraphs().stream())
        .filter(paragraph -> paragraph.context().length() <= LONGEST_PASSAGE)
        .forEach(
            paragraph ->
                paragraph
                    .qas()
                    .forEach(
                        entry ->
                            cases.add(
                                new Case(
                                    new TextPair(entry.question(), paragraph.context()),
                                    entry.answers()))));
    return cases;
  }
}
