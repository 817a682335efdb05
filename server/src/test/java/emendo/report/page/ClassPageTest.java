package emendo.report.page;

import static emendo.report.Fixtures.answer;
import static emendo.report.Fixtures.essay;
import static emendo.report.Fixtures.report;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.report.Report;
import emendo.report.ReviewedPair;
import emendo.report.Text;
import emendo.text.Prose;
import emendo.workspace.Project.Identity;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class ClassPageTest {
  /** Each essay has ten words. */
  static final Report CLASS =
      new Report(
          List.of(
              essay(
                  "week-10",
                  "ana",
                  "We arrived [to -> at | RT] the old airport very late last night."),
              essay(
                  "week-2",
                  "ana",
                  "We arrived [to -> at | RT] [ -> the  | MD]old airport [verry -> very | S] late on Monday night."),
              essay("week-2", "bo", "I met my old friends [in -> on | RT] Monday in the park."),
              essay("week-10", "bo", "Nobody has marked this essay of ten words so far."),
              answer("ana", "A man in a hat.", "[+A man in a hat] [-plays a guitar].", true),
              answer("bo", "A man plays a drum.", "[-A man in a hat] [!plays a guitar].", true)),
          List.of(),
          List.of(
              new Report.Unchecked(
                  "week-2/cy.md", new Identity("cy", "week-2"), "It has no revision.")));

  private final Document page = Jsoup.parse(ClassPage.write(CLASS));

  @Test
  void ratesLeaveOutWhatWasNotMarked() {
    assertThat(rows("#students"))
        .containsExactly(
            "Ana | 20.0 | 2 | 20 | 4 | Wrong preposition (2), Missing determiner (1)",
            "Bo | 10.0 | 1 | 10 | 1 | Wrong preposition (1)",
            "Class | 16.7 | 3 | 30 | 5 | Wrong preposition (3), Missing determiner (1)");
    assertThat(page.select("#not-marked li").eachText())
        .containsExactly(
            "Cy · Week 2: It has no revision. week-2/cy.md",
            "Bo · Week 10: Its revision has no change and no note. week-10/bo.draft.md");
  }

  @Test
  void anEmptyRevisionIsNoMarking() {
    assertThat(ClassPage.write(report(essay("[We arrived at noon. ->  | removed]"))))
        .contains("Its revision is empty.")
        .doesNotContain("per 100 words");
  }

  @Test
  void anEssayAndItsHandoutCountOnce() {
    ReviewedPair own = essay("We arrived [to -> at | RT] noon.");
    ReviewedPair hidden = essay("We arrived [to -> at | ] noon.");
    ReviewedPair handout =
        new ReviewedPair(
            hidden.subject(),
            new Text("ana.revised.sealed", Prose.plain(""), null),
            hidden.identity(),
            hidden.findings(),
            false);
    Document both = Jsoup.parse(ClassPage.write(report(handout, own)));
    assertThat(both.select("#students tbody tr").text())
        .isEqualTo("Ana 25.0 1 4 1 Wrong preposition (1)");
    assertThat(both.select(".notice").text()).contains("1 duplicate");
  }

  @Test
  void trendsFollowTheAssignmentsNumbers() {
    assertThat(page.select("#trend thead .n").eachText()).containsExactly("Week 2", "Week 10");
    assertThat(rows("#trend"))
        .containsExactly(
            "Ana | 30.0 | 10.0 | 20.0 fewer",
            "Bo | 10.0 | not marked | ",
            "Class | 20.0 | 10.0 | 10.0 fewer");
  }

  @Test
  void typesComeCommonestFirstWithExamples() {
    assertThat(rows("#types"))
        .containsExactly(
            "Wrong preposition RT | 10.0 | 3 | 2",
            "Missing determiner MD | 3.3 | 1 | 1",
            "Spelling S | 3.3 | 1 | 1");
    assertThat(rows("#who")).containsExactly("Ana | 10.0 | 5.0 | 5.0", "Bo | 10.0 | – | –");
    assertThat(page.select("article:first-child li .faint").eachText())
        .containsExactly("Ana · 2 times in the class", "Bo");
    assertThat(page.select("article:first-child li :is(del, ins)").eachText())
        .containsExactly("to", "at", "in", "on");
  }

  @Test
  void groupsTheAnswersWithTheUnsureFirstAndLikeOnesTogether() {
    Document answers =
        Jsoup.parse(
            ClassPage.write(
                report(
                    answer(
                        "al",
                        "It was cheap with big ovens.",
                        "[+It was cheap] and [+had ovens].",
                        true),
                    answer("bo", "Low rent.", "[+It was cheap] and [-had ovens].", true),
                    answer("cy", "It was very cheap.", "[+It was cheap] and [-had ovens].", true),
                    answer("di", "The rent was low.", "[+It was cheap] and [-had ovens].", true),
                    answer("ed", "low rent", "[+It was cheap] and [-had ovens].", true),
                    answer(
                        "flo",
                        "Good price, no oven.",
                        "[?It was cheap] and [!had ovens].",
                        true))));
    assertThat(answers.select(".points li").eachText())
        .containsExactly("a It was cheap 5 of 6, 1 unsure", "b had ovens teach again 1 of 6");
    assertThat(answers.select(".question tbody tr").eachText())
        .containsExactly(
            "Good price, no oven. Flo ? ✗",
            "Low rent. Bo, Ed ✓ –",
            "The rent was low. Di ✓ –",
            "It was very cheap. Cy ✓ –",
            "It was cheap with big ovens. Al ✓ ✓");
    assertThat(answers.select(".confirm").text()).startsWith("1 verdict is unsure");
  }

  @Test
  void anUnsurePointIsNoReasonToTeachAgain() {
    assertThat(ClassPage.write(report(answer("al", "Cheap?", "[?It was cheap].", true))))
        .doesNotContain("teach again");
  }

  @Test
  void aSealedReferenceStaysHidden() {
    ReviewedPair open = answer("ana", "A man.", "[+A man] [-in a turban].", false);
    ReviewedPair sealed =
        new ReviewedPair(
            open.subject(),
            new Text("park.reference.sealed", Prose.plain(""), null),
            open.identity(),
            open.findings(),
            false);
    assertThat(ClassPage.write(report(sealed))).contains("teach again").doesNotContain("turban");
  }

  private List<String> rows(String section) {
    return page.select(section + " :is(tbody, tfoot) tr").stream()
        .map(row -> String.join(" | ", row.children().stream().map(cell -> cell.text()).toList()))
        .toList();
  }
}
