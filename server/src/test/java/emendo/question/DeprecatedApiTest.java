package emendo.question;

import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.question.ask.Inquiry;
import emendo.question.ask.PaperSteps;
import emendo.question.coverage.Coverage;
import emendo.question.coverage.Standing;
import emendo.question.coverage.Submission;
import emendo.question.gap.SpanPicker;
import emendo.question.model.Entailer;
import emendo.question.model.Toolkit;
import emendo.question.syntax.Clause;
import emendo.question.syntax.Syntax;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Released classes that Emendo no longer uses still do their jobs. */
@SuppressWarnings("deprecation")
class DeprecatedApiTest {
  private static final String REFERENCE = "A man in a blue hat plays a guitar.";

  @Test
  void aSentenceIsParsedAndItsSpansPicked() {
    Submission submission = Submission.of(REFERENCE, List.of(), "", "A man plays.");
    Syntax syntax = Syntax.of(submission.reference().get(0));
    Clause clause = syntax.clauses().get(0);

    assertThat(clause.subject().head().word()).isEqualTo("man");
    assertThat(clause.verb().main().word()).isEqualTo("plays");
    assertThat(clause.complements().get(0).span().of(REFERENCE)).isEqualTo("a guitar");
    assertThat(SpanPicker.pick(syntax, submission.ground(), Optional.empty()))
        .map(fact -> fact.span().of(REFERENCE))
        .contains("a blue hat", "a guitar");
  }

  @Test
  void coverageIsMeasuredAndAskedAbout() {
    StandInModels models = new StandInModels();
    models.questions = gap -> List.of("What colour is the hat?");
    Toolkit base = models.pipeline().models();
    Entailer entailer = (premise, claim, cancellation) -> new Entailer.Verdict(0.1, 0.8);
    Toolkit toolkit =
        new Toolkit(
            null, base.checker(), base.answerer(), entailer, base.encoder(), models, models);
    Submission submission =
        Submission.of(REFERENCE, List.of(), "", REFERENCE.replace("blue", "green"));

    Coverage coverage = Coverage.measure(submission, toolkit, NEVER);
    Standing standing = coverage.contradicted().orElseThrow();
    PaperSteps steps = new PaperSteps(submission, toolkit);

    assertThat(coverage.estimate()).isLessThan(0.2);
    assertThat(standing.clash().orElseThrow().expected().word()).isEqualTo("blue");
    assertThat(
            new Inquiry(REFERENCE, submission, coverage, toolkit, NEVER)
                .questions(Dialogue.start(1), first -> {}))
        .extracting(Question::expected)
        .containsExactly("blue");
    assertThat(PaperSteps.ranked(steps.unanswered(steps.answerable(standing))))
        .map(each -> each.text() + " " + each.expected())
        .containsExactly("What colour is the hat? blue");
  }
}
