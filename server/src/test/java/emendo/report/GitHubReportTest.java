package emendo.report;

import static emendo.report.Fixtures.essay;
import static emendo.report.Fixtures.report;
import static org.assertj.core.api.Assertions.assertThat;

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
  void aHiddenCorrectionShowsItsPlaceAlone() {
    assertThat(GitHubReport.write(report(essay("We [goed -> went | ] home."))))
        .startsWith(
            "::warning file=trip/ana.draft.md,line=1,endLine=1,col=4,endColumn=7,title=Something to correct::Something to correct\n");
  }
}
