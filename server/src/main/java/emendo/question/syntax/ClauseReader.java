package emendo.question.syntax;

import static emendo.question.syntax.Chunk.Kind.ADJECTIVE;
import static emendo.question.syntax.Chunk.Kind.ADVERB;
import static emendo.question.syntax.Chunk.Kind.CONJUNCTION;
import static emendo.question.syntax.Chunk.Kind.PREPOSITION;
import static emendo.question.syntax.Chunk.Kind.PUNCTUATION;
import static emendo.question.syntax.Chunk.Kind.VERB;

import emendo.question.syntax.Clause.Role;
import emendo.question.words.Words;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads clauses off a row of chunks, from left to right. */
final class ClauseReader {

  private final List<Chunk> chunks;
  private final List<Draft> mains = new ArrayList<>();
  private Draft current;

  private ClauseReader(List<Chunk> chunks) {
    this.chunks = chunks;
    current = openMain();
  }

  /** The main clauses, which hold the others. */
  static List<Clause> read(List<Chunk> chunks) {
    ClauseReader reader = new ClauseReader(chunks);
    for (int i = 0; i < chunks.size(); i++) {
      reader.accept(i);
    }
    return Draft.finish(reader.mains);
  }

  private void accept(int i) {
    Chunk chunk = chunks.get(i);
    switch (chunk.kind()) {
      case NOUN -> noun(i);
      case VERB -> verb(i);
      case SUBORDINATOR -> {
        subordinator(i);
        return;
      }
      case INFINITIVE -> {
        open(Role.OPAQUE, "to");
        current.verb = new Verb(List.of(), chunk.tokens());
      }
      case PREPOSITION, ADJECTIVE -> modifier(chunk);
      case ADVERB -> {
        if (is(i - 1, CONJUNCTION)
            || Words.lower(chunk.tokens().get(0)).matches("then|therefore|thus|however")) {
          return;
        }
        modifier(chunk);
      }
      case CONJUNCTION, PUNCTUATION -> {
        if (chunk.is(CONJUNCTION) && current.verb != null && is(i + 1, PREPOSITION, ADJECTIVE)) {
          current.complements.add(chunk);
        }
        return;
      }
    }
    current.cover(chunk.span());
  }

  private void modifier(Chunk chunk) {
    if (current.verb != null) {
      current.complements.add(chunk);
    } else {
      (current.subject == null ? current.fronted : current.description).add(chunk);
    }
  }

  private void noun(int i) {
    Chunk chunk = chunks.get(i);
    boolean afterBreak = is(i - 1, CONJUNCTION, PUNCTUATION);
    // "Seeing colours would show…" does not say that colours would.
    if (i == 1 && is(0, VERB)) {
      modifier(chunk);
      return;
    }
    if (current.verb == null && current.subject == null) {
      current.subject = resolved(chunk.nominal());
      return;
    }
    Draft main = mains.get(mains.size() - 1);
    int verb = i + 1;
    while (is(verb, ADVERB) || (afterBreak && is(verb, PREPOSITION))) {
      verb++;
    }
    boolean finite = is(verb, VERB) && chunks.get(verb).isFiniteVerb();
    boolean mainWaits = main.subject != null && main.verb == null;
    if (afterBreak
        ? is(verb, VERB) && !(mainWaits && !is(i - 1, CONJUNCTION) && is(i + 1, PUNCTUATION))
        : finite && !mainWaits) {
      if (main.subject == null
          && main.verb == null
          && (!is(i - 1, CONJUNCTION) || current == main)) {
        current = main;
      } else if (afterBreak) {
        current =
            current.role == Role.MAIN || main.verb != null || mainWaits
                ? openMain()
                : open(current.role, "and");
      } else {
        open(reports() ? Role.CONTENT : Role.OPAQUE, "that");
      }
      current.subject = resolved(chunk.nominal());
    } else {
      modifier(chunk);
    }
  }

  /** "He" in "a man smiles as he reads" is the man. */
  private @Nullable Nominal resolved(@Nullable Nominal subject) {
    Nominal first = mains.get(0).subject;
    boolean refersBack =
        subject != null
            && first != null
            && first.isAnimate()
            && Words.lower(subject.head()).matches(first.core().isPlural() ? "they" : "he|she");
    return refersBack ? first : subject;
  }

  private void verb(int i) {
    Verb verb = new Verb(List.of(), chunks.get(i).tokens());
    int before = i - 1;
    while (is(before, ADVERB) && is(before - 1, CONJUNCTION, PUNCTUATION, ADVERB)) {
      before--;
    }
    Draft main = mains.get(mains.size() - 1);
    Verb previous = current.verb;
    if (previous == null && (verb.isFinite() || current.role != Role.MAIN)) {
      current.verb = verb;
    } else if (previous != null
        && is(before, CONJUNCTION)
        && (!verb.isFinite() || previous.isFinite() || main.verb != null)) {
      coordinate(previous, verb);
    } else if (verb.isFinite() && main.verb == null) {
      current = main;
      main.verb = verb;
    } else if (previous != null && verb.isFinite() && is(before, PUNCTUATION)) {
      coordinate(previous, verb);
    } else {
      Nominal subject = verb.isFinite() ? null : describedBy(i);
      open(subject == null ? Role.OPAQUE : Role.RELATIVE, "");
      current.subject = subject;
      current.verb = verb;
    }
  }

  private void coordinate(Verb previous, Verb verb) {
    Draft earlier = current;
    boolean shares = Words.hasTag(verb.first(), "VB", "VBG", "VBN") && !previous.isCopula();
    if (earlier.parent == null) {
      current = openMain();
    } else {
      current = earlier.parent;
      open(earlier.role, "and");
    }
    current.subject = earlier.subject;
    current.verb = new Verb(shares ? previous.auxiliaries() : List.of(), verb.tokens());
  }

  /** The subject of a participle: the noun before it, unless a person is the likelier doer. */
  private @Nullable Nominal describedBy(int i) {
    Nominal nearest = i > 0 ? chunks.get(i - 1).nominal() : null;
    Nominal subject = current.subject;
    if (nearest == null || subject == null) {
      return nearest == null ? subject : nearest;
    }
    Token participle = chunks.get(i).tokens().get(0);
    boolean acts =
        Words.hasTag(participle, "VBG")
            && !participle.lemma().matches("lead|contain|cover|overlook|surround");
    boolean bystander = nearest.isAnimate() && chunks.get(i - 1).opener().matches("in|among|of");
    return subject.isAnimate()
            && (bystander || !nearest.isAnimate())
            && (acts || (current.verb == null && !Words.hasTag(participle, "VBG")))
        ? subject
        : nearest;
  }

  private void subordinator(int i) {
    Chunk chunk = chunks.get(i);
    String word = chunk.opener();
    Nominal subject = current.subject;
    int noun = is(i - 1, PUNCTUATION) ? i - 2 : i - 1;
    Nominal antecedent = noun >= 0 ? chunks.get(noun).nominal() : null;
    if (word.matches("who|which|that") && antecedent != null && is(i + 1, VERB, ADVERB)) {
      // In "it tips down, which means…" the whole clause does the meaning.
      boolean ofClause =
          word.equals("which")
              && chunks.get(i + 1).tokens().get(0).lemma().matches("mean|cause|make");
      // In "this is the path that leads home" it is this that leads home.
      boolean ofSubject =
          subject != null
              && !subject.isPronoun()
              && current.verb != null
              && current.verb.isCopula()
              && is(noun - 1, VERB)
              && is(noun, Chunk.Kind.NOUN);
      open(ofClause ? Role.OPAQUE : Role.RELATIVE, word).subject = ofSubject ? subject : antecedent;
    } else if (word.equals("that")) {
      open(reports() || antecedent == null ? Role.CONTENT : Role.OPAQUE, word);
    } else if (word.equals("whether")
        || (chunk.tokens().get(0).tag().startsWith("W") && !word.equals("when"))
        || (word.equals("if") && reports() && is(i - 1, VERB))) {
      open(Role.OPAQUE, "that").cover(chunk.span());
    } else {
      Draft main = mains.get(mains.size() - 1);
      if (is(i - 1, CONJUNCTION) && main.verb != null && word.matches("if|when")) {
        current = openMain();
      } else if (word.matches("because|since|so|so that") && main.verb != null) {
        current = main;
      }
      // In "as much gas as was made" it is not the subject that was made.
      boolean compares = word.equals("as") && is(i + 1, VERB) && chunks.get(i + 1).isFiniteVerb();
      open(compares ? Role.OPAQUE : Role.ADVERBIAL, word).subject =
          is(i + 1, VERB) || (is(i + 1, ADVERB) && is(i + 2, VERB)) ? subject : null;
    }
  }

  private boolean reports() {
    return current.verb != null && current.verb.reports();
  }

  private Draft openMain() {
    Draft main = new Draft(Role.MAIN, "", null);
    mains.add(main);
    return main;
  }

  private Draft open(Role role, String opener) {
    Draft dependent = new Draft(role, opener, current);
    current.dependents.add(dependent);
    current = dependent;
    return dependent;
  }

  private boolean is(int i, Chunk.Kind... kinds) {
    return i >= 0 && i < chunks.size() && chunks.get(i).is(kinds);
  }

  /** A clause that is still being read. */
  private static final class Draft {
    final Role role;
    final String opener;
    final @Nullable Draft parent;
    final List<Chunk> fronted = new ArrayList<>();
    final List<Chunk> description = new ArrayList<>();
    final List<Chunk> complements = new ArrayList<>();
    final List<Draft> dependents = new ArrayList<>();
    @Nullable Nominal subject;
    @Nullable Verb verb;
    @Nullable Span span;

    Draft(Role role, String opener, @Nullable Draft parent) {
      this.role = role;
      this.opener = opener;
      this.parent = parent;
    }

    void cover(Span words) {
      span = span == null ? words : span.union(words);
      if (parent != null && parent.span != null) {
        parent.cover(words);
      }
    }

    static List<Clause> finish(List<Draft> drafts) {
      List<Clause> clauses = new ArrayList<>();
      for (Draft draft : drafts) {
        List<Clause> dependents = finish(draft.dependents);
        if (draft.span == null) {
          clauses.addAll(dependents);
        } else {
          draft.complements.addAll(draft.fronted);
          clauses.add(
              new Clause(
                  draft.role,
                  draft.opener,
                  draft.subject,
                  List.copyOf(draft.description),
                  draft.verb,
                  List.copyOf(draft.complements),
                  dependents,
                  draft.span));
        }
      }
      return List.copyOf(clauses);
    }
  }
}
