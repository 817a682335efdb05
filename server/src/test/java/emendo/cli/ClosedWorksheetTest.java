package emendo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import emendo.Emendo.Result;
import emendo.workspace.SealedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sheet of closed items, with settings under which no model can be had. */
class ClosedWorksheetTest {
  private static final String NO_MODELS =
      "models.entailer = \"nobody/nothing\"\nmodels.download = \"never\"\n";
  private static final String SHEET =
      """
      # Martha

      1. Martha lives in a town.
         False
      2. She has a sister. NG
      3. Did she have a boat?
         Yes
      4. She ____ (work) there for years before the storm.
         had worked
      5. She lives in a ____.
         lighthouse
      6. How cold was it?
         -5 degrees
      7. Whom did she save?
         a) a child
         b) two fishermen
         b
      """;
  private static final String TICK =
      """
      {"version": 1, "notes": [{"type": "point-covered", "before": "lives in a ____.", "text": "lighthouse",
        "after": "6. How cold", "value": "lighthous", "answer": "quiz.answer.bo.md"}]}
      """;

  private Classroom room;

  @BeforeEach
  void setSheet(@TempDir Path folder) throws IOException {
    room = new Classroom(folder);
    room.write("emendo.toml", NO_MODELS);
    room.write("class/quiz.reference.md", SHEET);
    room.write(
        "class/quiz.answer.ana.md",
        "1. F\n2. not given\n3. Yes, she did.\n4. had worked\n5. Lighthouse.\n6. minus five degrees\n7. two fishermen\n");
    room.write(
        "class/quiz.answer.bo.md",
        "1. T\n2. F\n3. She owned one.\n4. has work\n5. lighthous\n6. 5 degrees\n");
  }

  @Test
  void sevenRightIsAllAndNoneRightIsNothing() {
    List<JsonObject> pairs = check("./class");
    assertThat(pairs)
        .extracting(pair -> pair.get("coverage").getAsDouble())
        .containsExactly(1.0, 0.0);
    assertThat(fields(pairs.get(1), "points", "status"))
        .containsExactly(
            "contradicted",
            "contradicted",
            "unsure",
            "contradicted",
            "contradicted",
            "contradicted",
            "missing");
    assertThat(fields(pairs.get(1), "worksheet", "kind"))
        .containsExactly("true_false", "true_false", "yes_no", "gap", "gap", "number", "choice");
    assertThat(fields(pairs.get(1), "points", "misspelt")).containsExactly("true");
    Result text = room.run(new CheckCommand(), "./class", "--min-coverage", "1");
    assertThat(text.out())
        .contains("ana.md: 7 of 7 points", "bo.md: 0 of 7 points, 1 not sure", "misspelt");
    assertThat(text.err()).contains("bo.md has a coverage of 0.0").doesNotContain("ana.md");
  }

  @Test
  void theTutorsVerdictCountsEverywhereUntilTheAnswerChanges() throws IOException {
    room.write("class/quiz.emendo.json", TICK);
    JsonObject bo = check("./class").get(1);
    assertThat(bo.get("coverage").getAsDouble()).isEqualTo(0.143);
    assertThat(fields(bo, "points", "overruled")).containsExactly("true");
    assertThat(room.run(new CheckCommand(), "./class", "--format", "csv").out())
        .contains("14%")
        .doesNotContain("misspelt");
    room.run(new CheckCommand(), "./class", "--output", "./class.html", "--pages", "./pages");
    assertThat(Jsoup.parse(room.at("class.html")).select("tbody tr").eachText())
        .contains("Bo 1 of 7 points, 1 not sure 0/1 0/1 0/1? 0/1 1/1 0/1 ∅", "lighthous Bo ✓*");
    assertThat(room.at("pages").resolve(room.filesIn("pages").get(1)))
        .content()
        .contains("1 of 7 points");

    room.run(new HandoutCommand(), "./class", "--output", "./out");
    room.write("out/bo/emendo.toml", NO_MODELS);
    assertThat(check("./out/bo").get(0).get("coverage")).isEqualTo(bo.get("coverage"));
    Path own = room.at("out/bo/class/quiz.answer.bo.md");
    Files.writeString(own, Files.readString(own).replace("lighthous", "tower"));
    assertThat(check("./out/bo").get(0).get("coverage").getAsDouble()).isZero();
  }

  @Test
  void aVerdictHoldsForWhoeverWroteTheSameAndReachesNobodyElse() throws IOException {
    room.write("class/quiz.emendo.json", TICK);
    room.write("class/quiz.answer.cy.md", "5. Lighthous.\n");
    room.run(new HandoutCommand(), "./class", "--output", "./out");
    room.write("out/cy/emendo.toml", NO_MODELS);
    assertThat(check("./out/cy").get(0).get("coverage").getAsDouble()).isEqualTo(0.143);
    assertThat(
            SealedFile.read(room.at("out/ana/class/quiz.reference.sealed"))
                .reference()
                .notes()
                .all())
        .isEmpty();
  }

  @Test
  void aStudentCannotTickTheirOwnPointOrReadAHiddenOne() throws IOException {
    assertThat(fields(check("./class").get(0), "points", "text")).contains("had worked");
    room.run(new HandoutCommand(), "./class", "--output", "./out");
    room.write("out/bo/emendo.toml", NO_MODELS);
    room.write("out/bo/class/quiz.emendo.json", TICK);
    JsonObject sealed = check("./out/bo").get(0);
    assertThat(sealed.get("coverage").getAsDouble()).isZero();
    assertThat(fields(sealed, "points", "text")).isEmpty();

    room.write("emendo.toml", NO_MODELS + "questions.answers = false\n");
    assertThat(check("./class").get(1).toString())
        .contains("contradicted")
        .doesNotContain("had worked", "fishermen");
  }

  private List<JsonObject> check(String folder) {
    Result result = room.run(new CheckCommand(), folder, "--format", "json");
    assertThat(result.status()).as(result.err()).isZero();
    return JsonParser.parseString(result.out())
        .getAsJsonObject()
        .getAsJsonArray("pairs")
        .asList()
        .stream()
        .map(pair -> pair.getAsJsonObject())
        .toList();
  }

  private static List<String> fields(JsonObject pair, String list, String field) {
    return pair.getAsJsonArray(list).asList().stream()
        .filter(each -> each.getAsJsonObject().has(field))
        .map(each -> each.getAsJsonObject().get(field).getAsString())
        .toList();
  }
}
