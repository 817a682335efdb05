package emendo.question.gap;

import static emendo.question.words.Words.hasTag;

import emendo.question.syntax.Chunk;
import emendo.question.syntax.Nominal;
import emendo.question.words.CommonGround;
import emendo.question.words.Nouns;
import emendo.question.words.Words;
import emendo.text.Thesaurus;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Names things in a question without the details that the student has yet to give. */
final class Mentions {
  private static final Map<String, String> ADDRESSED =
      Map.of("i", "you", "we", "you", "me", "you", "us", "you", "my", "your", "our", "your");

  private final CommonGround ground;
  private final Setting setting;
  private final boolean scene;
  private final boolean general;

  /** In a scene, such as a picture, every noun is one particular thing that both can see. */
  Mentions(CommonGround ground, Setting setting) {
    this.ground = ground;
    this.setting = setting;
    scene = setting.scene();
    general = !scene && !setting.past();
  }

  /** The part of a phrase that a question names: the people in "a group of people". */
  Nominal named(Nominal nominal) {
    boolean onlyWholeIsKnown =
        ground.isShared(nominal.head()) && !ground.isKnown(nominal.core().head());
    return onlyWholeIsKnown || nominal.isList() || !scene ? nominal : nominal.core();
  }

  /** "A tall man" becomes "the man". */
  String of(Nominal phrase) {
    Nominal nominal = named(setting.antecedent(phrase).orElse(phrase));
    if (nominal.isList()
        && scene
        && nominal.conjuncts().allMatch(Nominal::isPerson)
        && !nominal.conjuncts().allMatch(part -> ground.isKnown(Findings.heads(part)))) {
      return "the " + ground.wordForPeople();
    }
    if (nominal.isList()) {
      List<String> parts = nominal.conjuncts().map(this::single).toList();
      boolean plain =
          parts.size() == 2
              && nominal.tokens().stream().noneMatch(token -> token.word().equals("or"));
      return parts.size() == 1 || plain
          ? String.join(" and ", parts)
          : Words.join(nominal.tokens());
    }
    return single(nominal);
  }

  String of(Chunk chunk) {
    Nominal nominal = chunk.nominal();
    return nominal == null
        ? Words.join(chunk.tokens())
        : (chunk.opener() + " " + of(nominal)).strip();
  }

  /** A noun with no article, as it follows "what kind of". */
  String bare(Nominal nominal) {
    List<Token> modifiers = nominal.modifiers();
    int from = modifiers.size();
    while (from > 0
        && Words.isNoun(modifiers.get(from - 1))
        && ground.isKnown(modifiers.get(from - 1))) {
      from--;
    }
    return (Words.join(modifiers.subList(from, modifiers.size())) + " " + nominal.head().word())
        .strip();
  }

  private String single(Nominal nominal) {
    Token head = nominal.head();
    if (nominal.base().size() == 1 && nominal.isPronoun() && nominal.of() == null) {
      return ADDRESSED.getOrDefault(Words.lower(head), head.word());
    }
    List<String> words =
        new ArrayList<>(
            List.of(
                article(nominal),
                Words.join(keptModifiers(nominal)),
                head.word(),
                Words.join(nominal.label())));
    Nominal of = nominal.of();
    if (of != null
        && (!scene
            || ground.isKnown(of.head())
            || !(Nouns.isCollective(head) || Nouns.isPerson(head)))) {
      words.add("of " + (ground.isKnown(of.tokens()) || !scene ? Words.join(of.tokens()) : of(of)));
    }
    return String.join(" ", words).replaceAll(" +", " ").strip();
  }

  private String article(Nominal nominal) {
    List<Token> determiner = nominal.determiner();
    Token head = nominal.head();
    if (determiner.isEmpty()) {
      return scene
              && hasTag(head, "NN", "NNS")
              && nominal.label().isEmpty()
              && Words.isContent(head)
              && (nominal.isAnimate() || !ground.isKnown(nominal.modifiers()))
          ? "the"
          : "";
    }
    Token first = determiner.get(0);
    boolean indefinite =
        Words.lower(first).matches("an?|some|several|many")
            && !hasTag(determiner.get(determiner.size() - 1), "POS");
    if (general && indefinite && Words.lower(first).matches("an?")) {
      List<Token> kept = keptModifiers(nominal);
      boolean unchanged = kept.size() == nominal.modifiers().size();
      return unchanged
          ? Words.lower(first)
          : (kept.isEmpty() ? head : kept.get(0)).word().matches("[aeio].*") ? "an" : "a";
    }
    if (indefinite || (scene && hasTag(first, "CD") && !first.lemma().equals("one"))) {
      return "the";
    }
    return determiner.size() == 1
        ? ADDRESSED.getOrDefault(Words.lower(first), first.word())
        : Words.join(determiner);
  }

  private List<Token> keptModifiers(Nominal nominal) {
    List<Token> modifiers = nominal.modifiers();
    Token head = nominal.head();
    boolean telling =
        !scene
            && (ground.isAmbiguous(head)
                || nominal.determiner().isEmpty()
                || modifiers.stream()
                    .anyMatch(word -> word.word().matches("same|different|other|only|own"))
                || !ground.isKnown(head));
    if ((ground.isKnown(modifiers) && !(scene && ground.studentsWord(head).isPresent()))
        || telling
        || hasTag(head, "NNP", "NNPS")) {
      return modifiers;
    }
    if (nominal.isList() && nominal.next() == null) {
      return modifiers.stream().filter(word -> !Words.isAdjective(word)).toList();
    }
    Token last = modifiers.isEmpty() ? head : modifiers.get(modifiers.size() - 1);
    boolean compound =
        !nominal.isAnimate()
            && Words.isNoun(last)
            && !Thesaurus.lookUp(last.word() + " " + head.lemma()).alike().isEmpty();
    boolean kept =
        (compound && !ground.canName(head))
            || (Words.isNoun(last) && ground.isShared(last) && ground.studentsWord(head).isEmpty());
    return kept && !modifiers.isEmpty() ? List.of(last) : List.of();
  }
}
