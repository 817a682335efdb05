package emendo.correction.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.correction.Correction;
import emendo.correction.CorrectionModel;
import emendo.correction.Corrector;
import emendo.correction.MarkedChange;
import emendo.correction.grammar.Difference;
import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Runs the example of every line of data through the whole pipeline. */
class PatternBankTest {
  private static final Corrector CORRECTOR = new Corrector(CorrectionModel.builtIn());
  private static final String MARK = "\\[(.*) > (.*)]";

  @Test
  void everyPatternExplainsItsExample() {
    List<String> faults = new ArrayList<>();
    PatternBank.LINES.forEach(
        line -> fault(line.example(), line::reasonFor).ifPresent(faults::add));

    assertThat(String.join("\n", faults)).isEmpty();
  }

  @Test
  void everySetOfMeaningsExplainsItsExample() {
    List<String> faults = new ArrayList<>();
    Meanings.SETS.forEach(
        set ->
            fault(set.example(), change -> set.contrast(change.asWritten()))
                .ifPresent(faults::add));

    assertThat(String.join("\n", faults)).isEmpty();
  }

  @Test
  void noHintQuotesTheAnswer() {
    for (PatternBank.Line line : PatternBank.LINES) {
      for (Correction found : corrections(line.example())) {
        assertThat(found.hint())
            .as(line.example())
            .doesNotContain('"' + found.replacement().strip() + '"', "{");
      }
    }
  }

  private static List<Correction> corrections(String example) {
    return CORRECTOR
        .compareRelated(side(example, "$1"), side(example, "$2"), Cancellation.NEVER)
        .corrections();
  }

  private static Optional<String> fault(
      String example, Function<Difference, Optional<Reason>> reasonFor) {
    Optional<Reason> expected =
        reasonFor.apply(Difference.of(MarkedChange.parse(example.replace(" > ", " -> ")).change()));
    List<Correction> found = corrections(example);
    boolean given =
        expected.isPresent()
            && found.stream().anyMatch(each -> each.explanation().equals(expected.get().text()));
    return given
        ? Optional.empty()
        : Optional.of(
            example
                + (expected.isEmpty() ? " does not fit its line, and gets " : " gets ")
                + found.stream().map(each -> each.code() + ": " + each.explanation()).toList());
  }

  private static String side(String example, String group) {
    return example.replaceAll(MARK, group).replaceAll(" +", " ");
  }
}
