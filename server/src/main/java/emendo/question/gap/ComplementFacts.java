package emendo.question.gap;

import static emendo.question.syntax.Chunk.Kind.CONJUNCTION;
import static emendo.question.syntax.Chunk.Kind.NOUN;

import emendo.question.gap.Fact.Topic;
import emendo.question.syntax.Chunk;
import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Verb;
import emendo.question.words.Nouns;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks for the objects, places, times and other phrases of a clause. */
final class ComplementFacts {
  private static final Set<String> ALWAYS_PLACES =
      Set.of(
          "near",
          "outside",
          "inside",
          "behind",
          "beside",
          "under",
          "underneath",
          "beneath",
          "above",
          "below",
          "among",
          "next to",
          "in front of",
          "on top of",
          "close to",
          "in the middle of",
          "outside of",
          "inside of",
          "atop");
  private static final Set<String> SOMETIMES_PLACES =
      Words.setOf(
          "in on at by along across through down up around over into onto to toward towards");
  private static final Set<String> AIMING =
      Words.setOf("look stare smile point laugh work talk aim wave glance gaze depend rely focus");

  private static final Set<String> TRAVELLING =
      Words.setOf("go come travel leave enter arrive return escape commute");

  private final Phrasing phrasing;
  private final Clause clause;
  private final Inversion inversion;
  private final Findings findings;

  ComplementFacts(Phrasing phrasing, Findings findings) {
    this.phrasing = phrasing;
    this.findings = findings;
    clause = phrasing.clause;
    inversion = phrasing.inversion;
  }

  void find() {
    Nominal subject = clause.subject();
    if (subject != null && !clause.isExistential()) {
      describe(subject);
    }
    Verb verb = clause.verb();
    List<Chunk> complements = clause.complements();
    for (int i = 0;
        verb != null && i < complements.size() && !complements.get(i).is(CONJUNCTION);
        i++) {
      Chunk chunk = complements.get(i);
      Nominal nominal = chunk.nominal();
      Nominal before = i > 0 ? complements.get(i - 1).nominal() : null;
      Findings placed = findings.deeper(0.1 * i + (verb.isNegated() ? 1.5 : 0));
      if (nominal == null) {
        word(i, verb, placed);
      } else if (chunk.is(NOUN)) {
        object(i, nominal, verb, placed);
      } else if (!clothing(
          before != null && before.isAnimate() ? before : subject, chunk, placed)) {
        prepositional(i, nominal, verb, placed);
      }
    }
  }

  /** The phrases that follow the subject: "a man in a hat", "a dog on a beach". */
  private void describe(Nominal subject) {
    for (Chunk chunk : clause.description()) {
      Nominal nominal = chunk.nominal();
      if (chunk.is(NOUN)) {
        return;
      }
      if (nominal == null || clothing(subject, chunk, findings)) {
        continue;
      }
      List<Token> keys = Findings.heads(nominal);
      if (isPlace(chunk, nominal) && phrasing.setting.scene() && !isBackdrop(chunk)) {
        findings.add(
            Topic.PLACE,
            chunk.span(),
            keys,
            Wording.of("place", inversion.be(), inversion.subject()));
      } else if (chunk.opener().equals("with")
          && chunk.equals(clause.description().get(0))
          && phrasing.setting.scene()) {
        findings
            .deeper(0.7)
            .add(
                Topic.THING,
                nominal.span(),
                keys,
                nominal.isPerson()
                    ? Wording.of("company", inversion.be(), inversion.subject())
                    : Wording.of("possession", inversion.doSupport(), inversion.subject()));
      }
      NounFacts.find(nominal, null, phrasing, findings.deeper(0.1));
    }
  }

  private boolean clothing(@Nullable Nominal wearer, Chunk chunk, Findings placed) {
    Nominal clothes = chunk.nominal();
    if (wearer == null
        || clothes == null
        || !wearer.isAnimate()
        || clothes.of() != null
        || !chunk.opener().matches("in|with")
        || !(Nouns.isClothing(clothes.head()) || Nouns.isColour(clothes.head()))) {
      return false;
    }
    Inversion wearing = Inversion.of(wearer, null, phrasing.mentions, phrasing.setting);
    List<Token> keys = clothes.conjuncts().flatMap(part -> Findings.heads(part).stream()).toList();
    placed.add(
        Topic.CLOTHING,
        phrasing.stillToName(clothes).orElse(clothes.span()),
        keys,
        Wording.of("clothing", wearing.be(), wearing.subject()));
    NounFacts.find(clothes, null, phrasing, placed);
    return true;
  }

  private void object(int i, Nominal object, Verb verb, Findings placed) {
    List<Chunk> complements = clause.complements();
    boolean direct =
        complements.subList(0, i).stream().allMatch(chunk -> chunk.nominal() == null)
            || (i == 1 && complements.get(0).is(NOUN) && verb.takesTwoObjects());
    boolean indirect =
        i + 1 < complements.size()
            && (complements.get(i + 1).is(NOUN, Chunk.Kind.ADJECTIVE)
                || (verb.causes() && complements.get(i + 1).is(Chunk.Kind.ADVERB)));
    boolean degree = Words.hasTag(object.head(), "JJS", "RBS") && !verb.isLinking();
    if (!direct || indirect || degree || phrasing.isFronted(complements.get(i))) {
      return;
    }
    String body = phrasing.without(i);
    NounFacts.find(
        object, verb.isCopula() && !clause.isExistential() ? null : body, phrasing, placed);
    if (clause.isExistential()
        || object.isPronoun()
        || (!verb.isCopula() && clause.dependent("to").isPresent() && object.isAnimate())) {
      return;
    }
    if (Words.join(object.tokens()).matches("north|south|east|west|home")) {
      placed.add(Topic.PLACE, object.span(), object.tokens(), Wording.of("ask", "Where", body));
    } else if (Nouns.isTime(object.head()) && !verb.isState()) {
      placed.add(Topic.TIME, object.span(), object.tokens(), Wording.of("ask", "When", body));
    } else if (verb.isLinking()) {
      if (!verb.isCopula()
          || Words.lower(object.tokens().get(0)).matches("all|both")
          || verb.isNegated()
          || inversion.isModal()
          || object.modifiers().stream().anyMatch(word -> word.word().matches("same|different"))) {
        return;
      }
      Span whole = object.span().union(Span.at(clause.span().end()));
      boolean defines =
          clause.dependents().stream().allMatch(other -> other.role() == Clause.Role.RELATIVE);
      Span span = defines ? whole : phrasing.wholeObject(object);
      placed
          .deeper(0.5)
          .add(
              Topic.THING,
              span,
              phrasing.words(span),
              Wording.of("ask", "What", inversion.text() + " " + phrasing.condition()));
    } else {
      String lemma = verb.main().lemma();
      boolean has = lemma.equals("have");
      thing(
          lemma.equals("wear") ? Topic.CLOTHING : Topic.THING,
          object,
          body,
          placed.deeper(has ? (phrasing.setting.scene() ? 0.5 : 1.3) : 0));
      if (has && !phrasing.setting.scene()) {
        attribute(object, placed);
      }
    }
  }

  /** "The solutions have the same mass" tells something of their mass. */
  private void attribute(Nominal object, Findings placed) {
    Nominal subject = clause.subject();
    if (subject != null
        && !subject.isPronoun()
        && !object.isList()
        && !object.modifiers().isEmpty()
        && !Nouns.isConcrete(object.head())) {
      placed
          .deeper(-0.6)
          .add(
              Topic.STATEMENT,
              phrasing.wholeObject(object),
              object.modifiers(),
              Wording.of(
                  "attribute", object.head().word(), inversion.subject(), phrasing.condition()));
    }
  }

  private void prepositional(int i, Nominal nominal, Verb verb, Findings placed) {
    Chunk chunk = clause.complements().get(i);
    List<Token> keys = Findings.heads(nominal);
    Optional<String> stranding = phrasing.stranding(i);
    boolean aimed = i == 0 && isAimed(verb, chunk, nominal);
    NounFacts.find(nominal, stranding.orElse(null), phrasing, placed);
    if (nominal.isPronoun() || chunk.opener().matches("than|like|as|such as|without|instead of")) {
      return;
    }
    if (chunk.opener().matches("because of|due to")) {
      placed.add(Topic.REASON, chunk.span(), keys, Wording.of("ask", "Why", phrasing.without(i)));
    } else if (chunk.opener().matches("during|after|before")
        || (Nouns.isTime(nominal.head()) && chunk.opener().matches("in|on|at"))) {
      placed.add(Topic.TIME, chunk.span(), keys, Wording.of("ask", "When", phrasing.without(i)));
    } else if (chunk.opener().matches("from|until") && Nouns.isTime(nominal.head())) {
      Span period = period(i);
      placed.add(
          Topic.TIME,
          period,
          phrasing.words(period),
          Wording.of("ask", "When", phrasing.without(i)));
    } else if (chunk.opener().equals("by")
        && !verb.isPassive()
        && TRAVELLING.contains(verb.main().lemma())) {
      placed.add(Topic.MANNER, chunk.span(), keys, Wording.of("ask", "How", phrasing.without(i)));
    } else if (isPlace(chunk, nominal) && !aimed) {
      place(i, chunk.span(), keys, verb, placed);
    } else if (stranding.isPresent() && !clause.isExistential()) {
      thing(Topic.THING, nominal, stranding.get(), placed.deeper(i == 0 ? 0.2 : 0.6));
    }
  }

  /** "From Monday" with its "to Friday". */
  private Span period(int i) {
    return clause.complements().stream()
        .skip(i + 1L)
        .limit(1)
        .filter(next -> next.opener().matches("to|until"))
        .map(Chunk::span)
        .reduce(clause.complements().get(i).span(), Span::union);
  }

  /** Whether the phrase is what the verb is directed at: "look at the sky", "work on a car". */
  private static boolean isAimed(Verb verb, Chunk chunk, Nominal nominal) {
    String lemma = verb.main().lemma();
    return lemma.equals("look")
        || ((AIMING.contains(lemma) || (!verb.isCopula() && Nouns.isVehicle(nominal.head())))
            && !Nouns.isPlace(nominal.head())
            && chunk.opener().matches("at|on|to|through|into"));
  }

  private void place(int i, Span span, List<Token> keys, Verb verb, Findings placed) {
    List<String> drafts = new ArrayList<>();
    Chunk chunk = clause.complements().get(i);
    if (i > 0
        && clause.complements().get(i - 1).opener().equals("with")
        && (i > 1 || isBackdrop(chunk))) {
      return;
    }
    if (!verb.main().lemma().matches("wear|dress|have|hold|look")) {
      drafts.add(
          Wording.of(
              "ask",
              "Where",
              clause.isExistential()
                  ? phrasing.without(i).replaceFirst(" there ", " ")
                  : phrasing.without(i)));
    }
    boolean moves =
        chunk.opener().matches("into|onto|to|toward|towards|through|across|over|down|up");
    boolean afterObject =
        i > 0
            && clause.complements().get(0).is(NOUN)
            && !keys.isEmpty()
            && !Nouns.isPlace(keys.get(0));
    boolean thingDescribed = clause.role() == Clause.Role.RELATIVE && verb.isPassive();
    if (phrasing.setting.scene()
        && !thingDescribed
        && !moves
        && !afterObject
        && !clause.isExistential()) {
      drafts.add(Wording.of("place", inversion.be(), inversion.subject()));
    }
    placed.add(Topic.PLACE, phrasing.withRestriction(span), keys, drafts);
  }

  private void thing(Topic topic, Nominal nominal, String body, Findings placed) {
    List<Token> keys = nominal.conjuncts().flatMap(part -> Findings.heads(part).stream()).toList();
    Nominal of = nominal.of();
    if (of != null) {
      keys = new ArrayList<>(keys);
      keys.add(of.head());
    }
    Optional<String> vaguer =
        phrasing
            .ground
            .studentsWord(nominal.head())
            .filter(word -> !nominal.isPerson() && phrasing.setting.scene());
    placed.add(
        topic,
        phrasing.stillToName(nominal).orElse(phrasing.wholeObject(nominal)),
        keys,
        vaguer.isPresent()
            ? Wording.of("kind", vaguer.get(), body)
            : Wording.of("ask", nominal.isPerson() ? "Who" : "What", body));
  }

  /** An adjective or adverb. */
  private void word(int i, Verb verb, Findings placed) {
    Chunk chunk = clause.complements().get(i);
    Token last = chunk.tokens().get(chunk.tokens().size() - 1);
    if (Words.lower(last)
        .matches(
            "outside|outdoors|inside|indoors|downhill|uphill|underwater|upstairs|downstairs|abroad")) {
      place(i, chunk.span(), chunk.tokens(), verb, placed);
    } else if (Words.lower(last).matches("yesterday|today|tomorrow|tonight")) {
      placed.add(
          Topic.TIME, chunk.span(), chunk.tokens(), Wording.of("ask", "When", phrasing.without(i)));
    } else if (chunk.is(Chunk.Kind.ADVERB) && last.word().endsWith("ly") && !verb.isState()) {
      placed.add(
          Topic.MANNER,
          chunk.span(),
          chunk.tokens(),
          Wording.of("ask", "How", phrasing.without(i)));
    } else if (chunk.is(Chunk.Kind.ADJECTIVE)
        && verb.isCopula()
        && !verb.isNegated()
        && !clause.isExistential()
        && !inversion.isModal()) {
      if (Nouns.isColour(last)) {
        placed.add(
            Topic.COLOUR,
            chunk.span(),
            chunk.tokens(),
            Wording.of("colour", inversion.be(), inversion.subject()));
      } else if (Words.hasTag(last, "JJ")
          && i + 1 == clause.complements().size()
          && !last.word().equals("enough")
          && clause.dependent("to|that").isEmpty()) {
        placed.add(
            Topic.QUALITY,
            chunk.span(),
            chunk.tokens(),
            Wording.of("likeness", inversion.be(), inversion.subject(), phrasing.condition()));
      }
    }
  }

  /** "With a waterfall in the background" places the waterfall, not the subject. */
  private static boolean isBackdrop(Chunk chunk) {
    return chunk.tokens().stream()
        .anyMatch(word -> word.word().matches("background|foreground|distance"));
  }

  private boolean isPlace(Chunk chunk, Nominal nominal) {
    Token head = nominal.head();
    Nominal of = nominal.of();
    boolean place = Nouns.isPlace(head) || (of != null && Nouns.isPlace(of.head()));
    boolean holds =
        chunk.opener().matches("in|on|at")
            && (!nominal.isAnimate() || head.lemma().equals("crowd"))
            && (Nouns.isConcrete(head)
                || (phrasing.setting.scene()
                    && !chunk.opener().equals("on")
                    && !Nouns.isAbstract(head)));
    boolean own =
        (Words.hasTag(nominal.base().get(0), "PRP$")
                || Nouns.isOfTheBody(head)
                || Nouns.isClothing(head))
            && !place;
    Verb verb = clause.verb();
    boolean agent = chunk.opener().equals("by") && verb != null && verb.isPassive();
    return ALWAYS_PLACES.contains(chunk.opener())
        || (SOMETIMES_PLACES.contains(chunk.opener()) && (place || holds) && !own && !agent);
  }
}
