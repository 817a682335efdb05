package emendo.question.gap;

import emendo.question.gap.Fact.Topic;
import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.words.Nouns;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Asks the finer questions about a thing that the student has named: its colour, number, kind. */
final class NounFacts {
  private static final Set<String> AGES =
      Words.setOf("young younger old older elderly teenage middle-aged aged");
  private static final Set<String> SIZES =
      Words.setOf("small little tiny big large huge giant enormous massive");
  private static final Set<String> MATERIALS =
      Words.setOf("wooden wood metal plastic stone brick concrete leather glass steel straw");
  private static final Set<String> CHOICES =
      Words.setOf(
          "same other first second third last left right next positive negative opposite upper lower");

  private final Nominal nominal;
  private final @Nullable String body;
  private final Phrasing phrasing;
  private final Findings findings;
  private final Inversion inversion;

  private NounFacts(Nominal nominal, @Nullable String body, Phrasing phrasing, Findings findings) {
    this.nominal = nominal;
    this.body = body;
    this.phrasing = phrasing;
    this.findings = findings;
    inversion = Inversion.of(nominal.alone(), null, phrasing.mentions, phrasing.setting);
  }

  /**
   * {@code body} is what would follow a question word that stands for the phrase, if anything can.
   */
  static void find(Nominal phrase, @Nullable String body, Phrasing phrasing, Findings findings) {
    phrase
        .conjuncts()
        .map(Nominal::core)
        .map(Nominal::alone)
        .filter(part -> !part.isList() && Words.hasTag(part.head(), "NN", "NNS"))
        .filter(part -> phrasing.ground.canName(part.head()))
        .filter(part -> !phrase.isList() || phrasing.ground.isKnown(part.head()))
        .filter(part -> !phrasing.setting.scene() || phrasing.ground.isFirstMention(part.head()))
        .forEach(
            part ->
                new NounFacts(
                        part,
                        phrase.isList() ? null : body,
                        phrasing,
                        findings.deeper(
                            (phrasing.ground.isAmbiguous(part.head()) && phrasing.setting.scene())
                                ? 0.5
                                : 0))
                    .find());
  }

  private void find() {
    count();
    restriction();
    boolean person = nominal.isPerson();
    Predicate<Token> age =
        word -> person && (AGES.contains(word.word()) || word.word().matches("little|small"));
    Predicate<Token> size =
        word ->
            !person
                && SIZES.contains(word.word())
                && (phrasing.setting.scene() || !word.word().equals("little"));
    Predicate<Token> material =
        word -> phrasing.setting.scene() && !person && MATERIALS.contains(word.word());
    quality(Topic.COLOUR, word -> !person && Nouns.isColour(word), "colour", 0);
    quality(Topic.QUALITY, age, "age", 0.6);
    quality(Topic.QUALITY, size, "size", phrasing.setting.scene() ? 0.3 : 1);
    quality(Topic.QUALITY, material, "material", 0);
    kind(
        nominal.modifiers().stream()
            .filter(Words::isContent)
            .filter(age.or(size).or(material).or(Nouns::isColour).negate())
            .toList());
  }

  private void restriction() {
    Optional<Clause> restriction = phrasing.restriction(nominal.span());
    if (body != null && restriction.isPresent() && !nominal.isPerson()) {
      Span clause = restriction.get().span();
      findings
          .deeper(-0.7)
          .add(
              Topic.QUALITY,
              nominal.span().union(clause),
              phrasing.words(clause),
              Wording.of("kind", phrasing.mentions.bare(nominal), body));
    }
  }

  private void count() {
    List<Token> numbers =
        nominal.base().stream()
            .filter(
                word ->
                    Words.hasTag(word, "CD") && word.span().start() < nominal.head().span().start())
            .toList();
    if (numbers.size() == 1 && nominal.isPlural() && (body != null || phrasing.setting.scene())) {
      String rest = body == null ? inversion.be() + " there" : body;
      findings.add(
          Topic.COUNT,
          Words.span(numbers),
          numbers,
          Wording.of("count", phrasing.mentions.bare(nominal), rest));
    }
  }

  private void quality(Topic topic, Predicate<Token> test, String frame, double cost) {
    List<Token> words = nominal.modifiers().stream().filter(test).toList();
    if (!words.isEmpty()) {
      String name = "the " + phrasing.mentions.bare(nominal);
      findings
          .deeper(cost)
          .add(topic, Words.span(words), words, Wording.of(frame, inversion.be(), name));
    }
  }

  private void kind(List<Token> words) {
    List<Token> unknown = words.stream().filter(word -> !phrasing.ground.isSaid(word)).toList();
    if (unknown.isEmpty()) {
      return;
    }
    String noun = phrasing.mentions.bare(nominal);
    Span span = Words.span(unknown).union(nominal.head().span());
    Token last = unknown.get(unknown.size() - 1);
    boolean amount = Words.lower(last).matches("more|less|fewer|most|least|much|many|own|only");
    if (amount
        || (phrasing.ground.studentsWord(nominal.head()).isPresent() && !nominal.isPerson())) {
      return;
    }
    if (nominal.isPerson() && !Words.isNoun(last)) {
      findings
          .deeper(0.5)
          .add(
              Topic.QUALITY,
              Words.span(unknown),
              unknown,
              phrasing.setting.scene()
                  ? Wording.of("looks", inversion.doSupport(), "the " + noun)
                  : Wording.of("likeness", inversion.be(), "the " + noun, ""));
    } else if (body != null || phrasing.setting.scene()) {
      boolean choice = CHOICES.contains(last.word()) || Words.hasTag(last, "JJS");
      String rest =
          body != null ? body : inversion.be() + (nominal.isPlural() ? " these" : " this");
      findings
          .deeper(last.word().equals("same") ? 0.8 : body == null ? 0.2 : -0.2)
          .add(Topic.QUALITY, span, unknown, Wording.of(choice ? "choice" : "kind", noun, rest));
    }
  }
}
