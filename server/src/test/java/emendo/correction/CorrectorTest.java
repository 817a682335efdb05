package emendo.correction;

import static emendo.correction.MarkedEssay.BUILT_IN;
import static emendo.correction.MarkedEssay.check;
import static emendo.text.Cancellation.NEVER;
import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CorrectorTest {
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "cases.txt", delimiter = '\t')
  void findsWhatIsMarked(String marked) {
    check(marked.translateEscapes());
  }

  @Test
  void followsSentencesThatWereSplitOrJoined() {
    check("We walked along the river for hours[, the -> . The | RP] sun [go -> went | TV] down.");
    check(
        "I like my town[. It -> ; it | RP] is small and quiet. My uncle [live -> lives | AGV] there.");
  }

  @Test
  void reportsAWholeSentenceOnce() {
    check("My town is small. [ -> The river floods every spring. | added] It has two schools.");
    check("My town is small. [The river floods every spring. ->  | removed] It has two schools.");
    check(
        "My town is small. [Cars make very much noise and the air is bad for old people. ->"
            + " Heavy traffic causes pollution, which harms elderly residents. | rewritten] It has"
            + " two schools and a library.");
  }

  @Test
  void reportsAMovedSentenceWhereItWasAndWhereItIs() {
    check(
        "[The river floods every spring. ->  | moved] My town is small and rather quiet. It has two"
            + " schools and a library. [ -> The river floods every spring. | moved]");
  }

  @Test
  void aMovedSentenceTellsOfItsCorrections() {
    String rest = "My town is small and rather quiet. It has two schools and a library.";
    Comparison comparison =
        BUILT_IN.compare(
            "The old river are full every spring. " + rest,
            rest + " The old river is full every spring.",
            NEVER);

    assertThat(comparison.corrections())
        .extracting(Correction::explanation)
        .containsExactly(
            "This sentence moves to another place. It is also corrected. \"river\" is singular, so the verb is \"is\".",
            "A sentence moves here from another place.");
    assertThat(comparison.corrections().get(0).inside())
        .extracting(
            inside -> inside.original() + " -> " + inside.replacement() + " " + inside.code())
        .containsExactly("are -> is AGV");
  }

  @Test
  void aShortSentenceThatIsReplacedOrRecastIsRewritten() {
    String around =
        "My town is small and rather quiet. [%s | rewritten] It has two schools and a library.";
    check(around.formatted("It was a good trip. -> It rained on the last day."));
    check(around.formatted("The weather was hot and sunny. -> The museum was closed on Monday."));
    check(around.formatted("My uncle cooked the dinner. -> The dinner was cooked by my uncle."));
  }

  @Test
  void aLongInsertionIsOneCorrection() {
    check(
        "Cars can help us[ -> , but only if we give them a chance to show what they are able to do | M].");
  }

  @Test
  void leavesParagraphBreaksAlone() {
    Comparison comparison =
        BUILT_IN.compare(
            "It is small.\n\nIt is old. I go.", "It is small. It is old.\n\nI go.", NEVER);

    assertThat(comparison.corrections()).isEmpty();
  }

  @Test
  void showsAHyphenatedWordWhole() {
    check("She is a [well known -> well-known | MP] writer.");
    check("I met my [mother-in-low -> mother-in-law | SX] there.");
  }

  @Test
  void givesOneNoticeForUnrelatedTexts() {
    Comparison comparison =
        BUILT_IN.compare(
            "My town is small and quiet. It has two schools, a library and a river with an old bridge.",
            "Mix the flour with the butter. Bake for twenty minutes, until the top turns golden brown.",
            NEVER);

    assertThat(comparison.unrelated()).isTrue();
    assertThat(comparison.corrections()).extracting(Correction::code).containsExactly("rewritten");
  }

  @Test
  void describesAndSplitsWhatATutorChose() {
    String draft = "We arrived to airport.";
    String revised = "We arrived at the airport.";

    Correction whole = BUILT_IN.describe(draft, new Span(11, 13), revised, new Span(11, 17));

    assertThat(whole.replacement()).isEqualTo("at the");
    assertThat(BUILT_IN.split(draft, revised, whole))
        .extracting(Correction::code)
        .containsExactly("RT", "MD");
  }
}
