package emendo.suggestion;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.inference.Device;
import emendo.inference.ModelSettings;
import emendo.inference.Progress;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class SuggesterTest {
  private static final Suggester SUGGESTER = new Suggester(Progress.NONE);
  private static final SuggestionSettings RULES = SuggestionSettings.DEFAULT.withoutEncoder();
  private static final Pattern MARK = Pattern.compile("\\[(.*?) -> (.*?)]");

  @AfterAll
  static void free() {
    SUGGESTER.close();
  }

  @Test
  void rulesMendSpellingAndGrammarInAnyLayout() {
    check(RULES, "I stayed at home [becuase -> because] it rained. He didn't [told -> tell] me.");
    check(RULES, "😀 It’s late and I [dont -> don’t] know\r\nwhat [hapened -> happened].");
    check(RULES, "We leave in [Septenber -> September].");
    check(RULES, "");
  }

  @Test
  void namesAddressesAndOtherLanguagesAreLeftAlone() {
    check(RULES, "Oksana met Danni and Mr Okafor in Tromvik. Write to becuase@exampel.org today.");
    check(RULES, "Nous sommes arrivés hier soir avec nos enfants.");
  }

  @Test
  void bothSpellingsPassUnlessOneIsChosen() {
    check(RULES, "My favourite color is grey, and my neighbor likes the theatre.");
    check(RULES, "I am writing to enquire about the programme, which I realize is full.");
    check(
        new SuggestionSettings(Variety.BRITISH, true, false, null),
        "My favourite [color -> colour] is grey.");
    check(
        new SuggestionSettings(Variety.AMERICAN, true, false, null),
        "My [favourite -> favorite] color is red.");
  }

  @Test
  void theEncoderChoosesAmongSpellings() {
    check(SuggestionSettings.DEFAULT, "She put the kettle on and made a cup of [tae -> tea].");
    check(SuggestionSettings.DEFAULT, "My sister works in a bank, and she walks there every day.");
  }

  @Test
  void theEncoderFindsWhatRulesMiss() {
    check(SuggestionSettings.DEFAULT, "My parents are very proud [for -> of] me.");
    check(SuggestionSettings.DEFAULT, "Last night we had [ -> a ]wonderful time.");
    check(SuggestionSettings.DEFAULT, "There are many [reason -> reasons] for this.");
    check(SuggestionSettings.DEFAULT, "I'm sure that I am right, and I do not think it's hard.");
  }

  @Test
  void aCorrectionIsOfferedWhereTheSameMistakeStands() {
    TutorHistory tutor =
        new TutorHistory(
            Precedents.learn(
                List.of(
                    marked(
                        "We arrived [to -> at] school late. The [kids -> children] listen [ -> to ]music."
                            + " I [made -> took] a photo."))),
            Set.of());
    for (String expected :
        List.of(
            "They arrive [to -> at] the station.",
            "Two [kids -> children] played outside.",
            "We often listen [ -> to ]podcasts.",
            "She [made -> took] a photo of us.",
            "We went to school, made a cake and listened to music.")) {
      String draft = marked(expected).draft();
      assertThat(shown(draft, Suggester.repeat(draft, tutor))).isEqualTo(expected);
    }
  }

  @Test
  void aRejectionHoldsInItsContextAlone() {
    String draft = "It was late becuase we talked. I left becuase of the rain.";
    SuggestionKey first = suggest(draft, RULES, TutorHistory.NONE).get(0).offer();
    assertThat(
            shown(draft, suggest(draft, RULES, new TutorHistory(Precedents.NONE, Set.of(first)))))
        .isEqualTo("It was late becuase we talked. I left [becuase -> because] of the rain.");
  }

  @Test
  void anyChangeOfWordsLeavesJustThoseWordsAndSingleSpaces() {
    Random random = new Random(1);
    PlainSentence sentence =
        new PlainSentence("However, my well-known friend didn't say \"yes\" today.");
    List<String> replacements = List.of("", "the", ",", "to go", ". Then");
    for (int i = 0; i < 500; i++) {
      int from = 1 + random.nextInt(sentence.words().size() - 1);
      String words = replacements.get(random.nextInt(replacements.size()));
      int to =
          Math.min(sentence.words().size(), from + random.nextInt(3) + (words.isEmpty() ? 1 : 0));
      List<String> expected = new ArrayList<>(sentence.words().subList(0, from));
      expected.addAll(new PlainSentence(words).words());
      expected.addAll(sentence.words().subList(to, sentence.words().size()));
      String after =
          Edit.applyAll(sentence.text(), List.of(sentence.editOf(new WordChange(from, to, words))));
      assertThat(new PlainSentence(after).words()).as(after).isEqualTo(expected);
      assertThat(after).doesNotContain("  ");
    }
  }

  private static void check(SuggestionSettings settings, String expected) {
    String draft = marked(expected).draft();
    assertThat(shown(draft, suggest(draft, settings, TutorHistory.NONE))).isEqualTo(expected);
  }

  private static List<Suggestion> suggest(
      String draft, SuggestionSettings settings, TutorHistory tutor) {
    ModelSettings models = ModelSettings.DEFAULT.withDevice(Device.CPU);
    Suggester.Suggestions result =
        SUGGESTER.suggest(
            draft,
            new Suggester.Sources(settings, models, Precedents.NONE, tutor),
            Cancellation.NEVER);
    assertThat(result.whyNoEncoder()).isEmpty();
    return result.suggestions();
  }

  private static String shown(String draft, List<Suggestion> suggestions) {
    return Edit.applyAll(
        draft,
        suggestions.stream()
            .map(Suggestion::edit)
            .map(
                it ->
                    new Edit(
                        it.span(), "[" + it.span().of(draft) + " -> " + it.replacement() + "]"))
            .toList());
  }

  private static MarkedDraft marked(String text) {
    List<Edit> edits = new ArrayList<>();
    for (MatchResult mark : MARK.matcher(text).results().toList()) {
      int start = MARK.matcher(text.substring(0, mark.start())).replaceAll("$1").length();
      edits.add(new Edit(new Span(start, start + mark.group(1).length()), mark.group(2)));
    }
    return new MarkedDraft("An essay", MARK.matcher(text).replaceAll("$1"), edits, true);
  }
}
