package emendo.question;

import emendo.question.model.Answerer;
import emendo.question.model.Encoder;
import emendo.question.model.Judge;
import emendo.question.model.Situation;
import emendo.question.model.Toolkit;
import emendo.question.model.Writer;
import emendo.question.words.WordSpans;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A judge that goes by the very words and cuts at commas, and a writer that says what it is told
 * to. A question is unsound if it says "wrongly".
 */
final class StandInModels implements Judge, Writer {
  final List<String> gapsWritten = new ArrayList<>();
  final List<String> answersShown = new ArrayList<>();
  int readings;
  Function<String, List<String>> questions = gap -> List.of();
  String beginning = "";

  Pipeline pipeline() {
    Encoder noMeaning = (text, cancellation) -> new double[0];
    Answerer reader =
        (question, text, cancellation) -> new Answerer.Reply(new Span(0, text.length()), 0);
    return new Pipeline(new Toolkit(null, reader, reader, null, noMeaning, this, this));
  }

  @Override
  public List<Span> cut(String sentence, Cancellation cancellation) {
    return Pattern.compile("(?! ?(so|because) )\\b\\w[^,.]*")
        .matcher(sentence)
        .results()
        .map(clause -> new Span(clause.start(), clause.end()))
        .toList();
  }

  @Override
  public Optional<Reading> read(
      String prompt, String answer, String reference, Cancellation cancellation) {
    readings++;
    List<String> said = WordSpans.of(answer).stream().map(word -> word.of(answer)).toList();
    List<Span> words = WordSpans.of(reference);
    Predicate<Integer> lacks =
        i -> i >= 0 && i < words.size() && !said.contains(words.get(i).of(reference));
    return Optional.of(
        new Reading(
            IntStream.range(0, words.size())
                .mapToObj(
                    i ->
                        new WordScore(
                            words.get(i),
                            odds(lacks.test(i)),
                            odds(lacks.test(i) && answer.contains("green")),
                            odds(lacks.test(i) && !lacks.test(i - 1)),
                            odds(lacks.test(i) && !lacks.test(i + 1)),
                            -i / 10.0))
                .toList(),
            WordSpans.of(answer).stream()
                .map(word -> new Suspect(word, odds(word.of(answer).equals("green"))))
                .toList()));
  }

  private static double odds(boolean holds) {
    return holds ? 8 : -8;
  }

  @Override
  public double soundness(Situation situation, String question, Cancellation cancellation) {
    return odds(!question.contains("wrongly"));
  }

  @Override
  public List<List<Draft>> write(List<Situation> situations, Cancellation cancellation) {
    List<String> gaps = situations.stream().map(each -> each.gap().of(each.reference())).toList();
    gapsWritten.addAll(gaps);
    situations.forEach(each -> answersShown.add(each.answer()));
    return gaps.stream()
        .map(gap -> questions.apply(gap).stream().map(text -> new Draft(text, 0)).toList())
        .toList();
  }

  @Override
  public List<String> begin(List<String> asked, List<String> answers, Cancellation cancellation) {
    return Collections.nCopies(asked.size(), beginning);
  }
}
