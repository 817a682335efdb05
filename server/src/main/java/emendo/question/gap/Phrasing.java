package emendo.question.gap;

import static emendo.question.syntax.Chunk.Kind.ADJECTIVE;
import static emendo.question.syntax.Chunk.Kind.ADVERB;
import static emendo.question.syntax.Chunk.Kind.CONJUNCTION;
import static emendo.question.syntax.Chunk.Kind.NOUN;
import static emendo.question.syntax.Chunk.Kind.PREPOSITION;

import emendo.question.syntax.Chunk;
import emendo.question.syntax.Clause;
import emendo.question.syntax.Nominal;
import emendo.question.syntax.Verb;
import emendo.question.words.CommonGround;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Rewords one clause as the body of a question, with one of its parts left out. */
final class Phrasing {
  static final int NOTHING = -1;

  private static final Set<String> NEEDING_A_PLACE =
      Words.setOf("put place set lay hook attach turn give separate transfer");
  private static final Set<String> SECOND_PREPOSITIONS =
      Words.setOf("from to into onto for by with");

  final Clause clause;
  final CommonGround ground;
  final Mentions mentions;
  final Inversion inversion;
  final Setting setting;
  private final List<Token> sentence;

  Phrasing(Clause clause, List<Token> sentence, CommonGround ground, Setting setting) {
    this.clause = clause;
    this.sentence = sentence;
    this.ground = ground;
    this.setting = setting;
    mentions = new Mentions(ground, setting);
    inversion =
        Inversion.of(clause.subject(), clause.verb(), mentions, setting).describedBy(description());
  }

  /** "is the man playing in the park", for a question about the complement at this index. */
  String without(int asked) {
    return inversion.text() + " " + complementsWithout(asked) + " " + condition();
  }

  /**
   * The complements that the verb needs or the student knows. One asked for leaves its preposition.
   */
  String complementsWithout(int asked) {
    return complements(asked, "");
  }

  /** "is the man sitting on", if the preposition can be trusted to belong to the verb. */
  Optional<String> stranding(int asked) {
    List<Chunk> before =
        clause.complements().subList(0, asked).stream().filter(chunk -> !chunk.is(ADVERB)).toList();
    Chunk chunk = clause.complements().get(asked);
    Verb verb = clause.verb();
    boolean second =
        before.size() == 1
            && SECOND_PREPOSITIONS.contains(chunk.opener())
            && verb != null
            && !verb.isState()
            && (before.get(0).is(NOUN) || !chunk.opener().matches("with|for"));
    boolean adjective = before.size() == 1 && before.get(0).is(ADJECTIVE);
    boolean passiveRoute =
        verb != null
            && verb.isPassive()
            && chunk.opener().matches("across|through|over|along|around");
    if (verb == null
        || passiveRoute
        || chunk.opener().split(" ", -1).length > 2
        || (verb.isCopula() && before.isEmpty() && chunk.opener().equals("with"))
        || isFronted(chunk)
        || !(before.isEmpty() || second || adjective)) {
      return Optional.empty();
    }
    return Optional.of(
        inversion.text() + " " + complements(asked, chunk.opener()) + " " + condition());
  }

  /** "if the switch is open", or nothing. */
  String condition() {
    return clause
        .dependent(setting.scene() ? "if|when|unless|once" : "if|when|unless|once|as")
        .filter(dependent -> dependent.verb() != null)
        .map(this::withOpener)
        .orElse("");
  }

  String withOpener(Clause dependent) {
    return dependent.opener() + " " + Words.join(words(dependent.span()));
  }

  /**
   * The clause that says which thing the words before it mean: "a path in which there is no bulb".
   */
  Optional<Clause> restriction(Span words) {
    return clause.dependents().stream()
        .filter(dependent -> !setting.scene() && dependent.span().start() >= words.end())
        .filter(
            dependent ->
                dependent.role() == Clause.Role.RELATIVE
                    || (dependent.role() == Clause.Role.OPAQUE
                        && dependent.opener().matches("that|")))
        .filter(
            dependent ->
                words(words.gapTo(dependent.span())).stream()
                    .allMatch(word -> word.tag().matches("IN|TO|W.*")))
        .findFirst();
  }

  Span withRestriction(Span words) {
    return restriction(words).map(dependent -> words.union(dependent.span())).orElse(words);
  }

  /** An object with all that belongs to it: "has [a pathway to the battery]". */
  Span wholeObject(Nominal object) {
    Span span = object.span();
    Verb verb = clause.verb();
    if (!setting.scene() && verb != null && verb.isState()) {
      for (Chunk chunk : clause.complements()) {
        if (chunk.span().start() >= span.end()) {
          if (!chunk.is(PREPOSITION)) {
            break;
          }
          span = span.union(chunk.span());
        }
      }
    }
    return withRestriction(span);
  }

  /** The items of a list that the student has yet to name, once others are named. */
  Optional<Span> stillToName(Nominal list) {
    List<Nominal> items = list.conjuncts().map(Nominal::alone).toList();
    return items.stream()
        .filter(item -> !ground.isKnown(Findings.heads(item)))
        .map(Nominal::span)
        .reduce(Span::union)
        .filter(span -> items.size() > 1 && !span.equals(list.span()));
  }

  /** Outside a scene, "the water in the heater" is not just any water. */
  private String description() {
    Nominal subject = clause.subject();
    return clause.description().stream()
        .limit(1)
        .filter(
            chunk ->
                !setting.scene()
                    && subject != null
                    && clause.verb() != null
                    && chunk.is(PREPOSITION))
        .filter(
            chunk ->
                ground.isKnown(chunk.tokens())
                    || (subject != null && ground.isAmbiguous(subject.head())))
        .map(chunk -> Words.join(chunk.tokens()))
        .findFirst()
        .orElse("");
  }

  Span withOpenerSpan(Clause dependent) {
    return sentence.stream()
        .filter(token -> token.span().end() <= dependent.span().start())
        .reduce((earlier, later) -> later)
        .map(opener -> opener.span().union(dependent.span()))
        .orElse(dependent.span());
  }

  List<Token> words(Span span) {
    return sentence.stream().filter(token -> span.contains(token.span())).toList();
  }

  boolean isFronted(Chunk chunk) {
    Verb verb = clause.verb();
    return verb != null && chunk.span().start() < verb.main().span().start();
  }

  private String complements(int asked, String trace) {
    List<String> kept = new ArrayList<>();
    List<Chunk> complements = clause.complements();
    boolean unbroken = true;
    for (int i = 0; i < complements.size() && !complements.get(i).is(CONJUNCTION); i++) {
      Chunk chunk = complements.get(i);
      if (i == asked) {
        kept.add(trace);
      } else if (unbroken
          && !isFronted(chunk)
          && (isNeeded(i, asked, trace) || isWelcome(chunk, kept, asked))) {
        kept.add(
            isNamesake(chunk)
                ? mentions.of(chunk).replaceFirst("\\bthe (?!other)", "the other ")
                : mentions.of(chunk));
      } else if (!chunk.is(ADVERB)) {
        unbroken = false;
      }
    }
    return String.join(" ", kept);
  }

  /** The second girl in "a girl lifts a girl". */
  private boolean isNamesake(Chunk chunk) {
    Nominal subject = clause.subject();
    Nominal other = chunk.nominal();
    return setting.scene()
        && subject != null
        && other != null
        && subject.head().word().equals(other.head().word());
  }

  private boolean isNeeded(int i, int asked, String trace) {
    Chunk chunk = clause.complements().get(i);
    Verb verb = clause.verb();
    boolean first =
        clause.complements().subList(0, i).stream().allMatch(earlier -> earlier.is(ADVERB));
    if (chunk.is(NOUN, ADJECTIVE)) {
      return first || (i == 1 && clause.complements().get(0).is(NOUN));
    }
    boolean completesVerb =
        verb != null
            && ((first && verb.isCopula())
                || (i <= 1 && NEEDING_A_PLACE.contains(verb.main().lemma())));
    return chunk.is(PREPOSITION)
        && (completesVerb
            || (i < asked && !trace.isEmpty())
            || (asked == NOTHING && first && !setting.scene()));
  }

  private boolean isWelcome(Chunk chunk, List<String> kept, int asked) {
    Nominal nominal = chunk.nominal();
    if (chunk.is(ADVERB)) {
      return Words.isContent(chunk.tokens().get(0))
          ? asked == NOTHING && !setting.scene()
          : Words.lower(chunk.tokens().get(0)).matches("up|down|out|off");
    }
    return chunk.is(PREPOSITION)
        && nominal != null
        && ground.isKnown(nominal.head())
        && kept.size() < 2
        && !(asked != NOTHING
            && clause.verb() != null
            && clause.verb().isState()
            && !clause.isExistential())
        && (asked == NOTHING || clause.complements().get(asked).is(NOUN));
  }
}
