package emendo.report.page;

import static emendo.report.Fixtures.answer;
import static emendo.report.Fixtures.essay;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.report.ReviewedPair;
import emendo.review.Mark;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class StudentPageTest {
  @Test
  void setsEachNoteBesideItsParagraph() {
    Document page =
        page(
            essay(
                "We arrived [to -> at | RT] [ -> the  | MD]airport.\n\nAll was well.\n\nWe left [in -> on | RT] Monday."));
    assertThat(
            page.select(".passage").stream()
                .map(passage -> passage.select(".card .title").eachText()))
        .containsExactly(
            List.of("Wrong preposition RT", "Missing determiner MD"),
            List.of(),
            List.of("Wrong preposition RT"));
    assertThat(page.select(".text mark").eachText()).containsExactly("to", "in");
    assertThat(page.select("details .change").eachText())
        .containsExactly("to → at", "Add the", "in → on");
    assertThat(page.select(".lesson").remove().text()).contains("one particular preposition");
    assertThat(page.select(".chart tbody tr").eachText())
        .containsExactly("Wrong preposition RT 2", "Missing determiner MD 1");
  }

  @Test
  void aRemovalIsUnderlinedWithoutItsSpace() {
    assertThat(page(essay("We must [to  ->  | FV]go.")).selectFirst(".text mark").wholeText())
        .isEqualTo("to");
  }

  @Test
  void breaksUpAParagraphWithManyNotes() {
    Document page = page(essay("We met [in -> on | RT] Monday. ".repeat(12)));
    assertThat(page.select(".passage"))
        .hasSize(4)
        .allMatch(passage -> passage.select(".card").size() == 3);
  }

  @Test
  void keepsTheShortLinesOfALetter() {
    String wrapped = "I am writing to ask about the job that you advertised in the\nnewspaper.";
    Document page = page(essay(wrapped + "\n\nYours,\nAna"));
    assertThat(page.select(".text").stream().map(text -> text.wholeText()))
        .containsExactly(wrapped.replace('\n', ' '), "Yours,\nAna");
  }

  @Test
  void showsTheStudentsOwnTrendAndWhatCameBackAndNothingOfOthers() {
    ReviewedPair first =
        essay("week-2", "ana", "We met [in -> on | RT] Monday [ -> the  | MD]fifth.");
    ReviewedPair second =
        essay(
            "week-10",
            "ana",
            "We all left the old [hause -> house | S] by the sea [in -> on | RT] Friday.");
    List<ReviewedPair> all =
        List.of(
            second,
            essay("week-11", "ana", "A [lator -> later | S] one."),
            essay("week-1", "bo", "Bo [spels -> spells | S] badly."),
            first);
    Document page = Jsoup.parse(StudentPage.write(second, all));
    assertThat(page.select(".progress tbody tr").eachText())
        .containsExactly("Week 2 40.0", "Week 10 this essay 18.2");
    assertThat(page.select(".progress").text())
        .contains("fewer than last time", "did not make again Missing determiner");
    assertThat(page.select(".returned li").eachText())
        .containsExactly("Wrong preposition: 1 this time. Before: Week 2 (1)");
    assertThat(page.select(".card:has(.again) .title").eachText())
        .containsExactly("Wrong preposition RT");
    assertThat(page.text()).doesNotContain("Bo", "Week 11", "Week 1 ");
    assertThat(Jsoup.parse(StudentPage.write(first, all)).select(".progress")).isEmpty();

    ReviewedPair hidden = essay("week-10", "ana", "We left [in -> on | ] Friday.");
    assertThat(Jsoup.parse(StudentPage.write(hidden, List.of(first))).select(".progress").text())
        .contains("Week 2")
        .doesNotContain("preposition", "determiner");
  }

  @Test
  void holdsNothingThatTheTutorHid() {
    String page = StudentPage.write(essay("We [goed -> travelled | ] home."));
    assertThat(page).contains("goed").doesNotContain("travelled");
    assertThat(Jsoup.parse(page).select("details, #show-all, .chart")).isEmpty();
  }

  @Test
  void showsOfTheReferenceOnlyAnAnswerBehindAClick() {
    String reference = "[+A gentleman] rests [-in a turban].";
    Document page = page(answer("bo", "A man sits.", reference, true));
    assertThat(page.select("details:not([open]) p").remove().eachText())
        .containsExactly("in a turban");
    assertThat(page.html()).contains("What else is there?").doesNotContain("turban", "gentleman");
    assertThat(StudentPage.write(answer("bo", "A man sits.", reference, false)))
        .doesNotContain("turban", "gentleman");
  }

  @Test
  void keepsEveryWordAndNoteHoweverMarksOverlap() {
    Random random = new Random(9);
    List<String> bits = List.of("We ", "go", ". ", "Home ", "\n", "\n\n", "\r\n\r\n", " ", "é");
    for (int round = 0; round < 300; round++) {
      String draft =
          random
              .ints(random.nextInt(40), 0, bits.size())
              .mapToObj(bits::get)
              .collect(Collectors.joining());
      List<Mark> marks = new ArrayList<>();
      for (int i = random.nextInt(12); i > 0; i--) {
        int start = random.nextInt(draft.length() + 1);
        Span span = new Span(start, Math.min(draft.length(), start + random.nextInt(9)));
        marks.add(
            new Mark(
                "",
                Mark.Kind.MARKED,
                Mark.Status.OPEN,
                span,
                span.of(draft),
                null,
                null,
                Mark.Label.of("", "Look", "", ""),
                "",
                span));
      }
      marks.sort(Comparator.comparing(Mark::span));
      Document page = page(essay("trip", "ana", draft, "", marks, ""));
      assertThat(page.select(".card")).as(draft).hasSameSizeAs(marks);
      assertThat(page.select(".text .number").remove()).as(draft).hasSameSizeAs(marks);
      assertThat(page.select(".text").text().replaceAll("[\\s\\u2060]", ""))
          .isEqualTo(draft.replaceAll("\\s", ""));
    }
  }

  private static Document page(ReviewedPair pair) {
    return Jsoup.parse(StudentPage.write(pair));
  }
}
