package emendo.training.question;

import emendo.inference.ModelSettings;
import emendo.inference.Models;
import emendo.question.model.Answerer.Reply;
import emendo.question.model.NeuralModels;
import emendo.question.model.Prompt;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Compares generators and prompts on QAMR, whose questions people wrote for spans of sentences. */
public final class GeneratorTrial {
  private static final int QUESTION = 5;
  private static final int ANSWER = 6;
  private static final double SAME_SPAN = 0.8;

  private record Case(String sentence, String answer, String question) {}

  private GeneratorTrial() {}

  /** {@code folder} holds {@code dev.tsv} and {@code wiki-sentences.tsv}. */
  public static String run(
      Path folder, int count, List<String> generators, Models models, ModelSettings settings)
      throws IOException {
    List<Case> cases = GradedAnswer.shuffled(read(folder)).stream().limit(count).toList();
    StringBuilder table =
        new StringBuilder(
            cases.size()
                + " spans\n\n"
                + Figures.header(
                    "Generator",
                    "Prompt",
                    "A beam is answered by the span",
                    "Word F1 of the best beam"));
    for (String name : generators) {
      NeuralModels neural = new NeuralModels(models, settings.withGenerator(name));
      for (Prompt prompt : Prompt.values()) {
        double answered = 0;
        double f1 = 0;
        for (Case each : cases) {
          List<String> beams =
              neural.generate(prompt.fill(each.sentence(), each.answer()), Cancellation.NEVER);
          answered +=
              beams.stream().anyMatch(question -> isAnswered(question, each, neural)) ? 1 : 0;
          f1 += beams.isEmpty() ? 0 : Figures.wordF1(beams.get(0), each.question());
        }
        table.append(
            Figures.row(name, prompt, 100 * answered / cases.size(), 100 * f1 / cases.size()));
      }
    }
    return table.toString();
  }

  private static boolean isAnswered(String question, Case asked, NeuralModels neural) {
    Reply reply = neural.answer(question, asked.sentence(), Cancellation.NEVER);
    return question.endsWith("?")
        && reply.isAnswer()
        && Figures.wordF1(reply.span().of(asked.sentence()), asked.answer()) >= SAME_SPAN;
  }

  private static List<Case> read(Path folder) throws IOException {
    try {
      Map<String, String> sentences = new HashMap<>();
      for (String line : Files.readAllLines(folder.resolve("wiki-sentences.tsv"))) {
        String[] fields = line.split("\t");
        sentences.put(fields[0], fields[1].replace("-LRB-", "(").replace("-RRB-", ")"));
      }
      List<Case> cases = new ArrayList<>();
      for (String line : Files.readAllLines(folder.resolve("dev.tsv"))) {
        String[] fields = line.split("\t");
        String sentence = sentences.get(fields[0]);
        if (sentence != null) {
          String[] words = sentence.split(" ");
          String answer =
              Arrays.stream(fields[ANSWER].split(" "))
                  .map(index -> words[Integer.parseInt(index)])
                  .collect(Collectors.joining(" "));
          cases.add(new Case(sentence, answer, fields[QUESTION]));
        }
      }
      return cases;
    } catch (IndexOutOfBoundsException | NumberFormatException e) {
      throw new BadInputException(folder + " does not hold QAMR's files.", e);
    }
  }
}
