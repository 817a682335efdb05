package emendo.report;

import static emendo.report.Fixtures.essay;
import static emendo.report.Fixtures.report;
import static org.assertj.core.api.Assertions.assertThat;

import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;

class GitHubReportTest {
  @Test
  void annotatesEachFindingWithItsPathAndMessageEscaped() {
    assertThat(
            GitHubReport.write(
                report(
                    essay(
                        "week 1: trips, again",
                        "ana",
                        "It is [100 -> 100% | S] true [to\nme -> for me | RT]."))))
        .isEqualTo(
            """
        ::warning file=week 1%3A trips%2C again/ana.draft.md,line=1,endLine=1,col=7,endColumn=9,title=Spelling [S]::Write "100%25".
        ::warning file=week 1%3A trips%2C again/ana.draft.md,line=1,endLine=2,title=Wrong preposition [RT]::Write "for me".
        2 corrections in 1 pair.
        """);
  }

  @Test
  void saysThatGitHubShowsOnlyTenAndSummarisesAll() {
    Report ten = report(essay("We [goed -> went | S] home. ".repeat(10)));
    Report eleven = report(essay("We [goed -> went | S] home. ".repeat(11)));

    assertThat(GitHubReport.write(ten)).startsWith("::warning");
    assertThat(GitHubReport.write(eleven).lines().findFirst().orElseThrow())
        .startsWith("::notice title=Not all are shown::")
        .contains("All 11");
    assertThat(GitHubReport.summary(eleven, 1 << 20).split("<td>warning</td>")).hasSize(12);
    assertThat(GitHubReport.summary(eleven, 1500))
        .hasSizeLessThan(1500)
        .containsPattern("</table>\\s<p>The other \\d+ do not fit");
  }

  @Test
  void usersTextStaysTextInTheSummary() {
    for (String text : Fixtures.ACTIVE_TEXTS) {
      String summary = GitHubReport.summary(report(Fixtures.everywhere(text + "\n\n# x")), 1 << 20);

      assertThat(Parser.builder().build().parse(summary))
          .satisfies(page -> assertThat(page.getFirstChild()).isSameAs(page.getLastChild()));
      assertThat(summary.replaceAll("</?(h2|p|table|tr|th|td|br)>", "")).doesNotContain("<");
    }
  }

  @Test
  void aHiddenCorrectionShowsItsPlaceAlone() {
    assertThat(GitHubReport.write(report(essay("We [goed -> went | ] home."))))
        .startsWith(
            "::warning file=trip/ana.draft.md,line=1,endLine=1,col=4,endColumn=7,title=Something to correct::Something to correct\n");
  }
}
