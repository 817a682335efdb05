package emendo.suggestion;

import static java.util.Objects.requireNonNull;

import emendo.inference.EditTagger;
import emendo.inference.EditTagger.Masked;
import emendo.inference.EditTagger.TaggedPiece;
import emendo.inference.Guesses;
import emendo.inference.Guesses.Guess;
import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Cancellation;
import emendo.text.Capitals;
import emendo.text.Edit;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The encoder as a source of proposals, and as a judge of everyone's. */
final class EncoderProposer implements Proposer {
  private static final double LEAST_PROPOSED = 0.05;

  /** Two neighbours this likely are one correction, as in "to swim" for "swimming". */
  private static final double LEAST_JOINED = 0.35;

  private final EditTagger tagger;
  private final Memo<PlainSentence, List<Proposal>> proposals = new Memo<>();
  private final Memo<Masked, Guesses> fillings = new Memo<>();

  /** A missing word competes with no other, so it is measured against these odds. */
  private static final double OF_NO_WORD = Math.log(0.2);

  private record PieceEdit(Edit edit, double probability) {}

  EncoderProposer(EditTagger tagger) {
    this.tagger = tagger;
  }

  boolean canRead(PlainSentence sentence) {
    return tagger.fits(sentence.text());
  }

  @Override
  public List<List<Proposal>> propose(List<PlainSentence> sentences, Cancellation cancellation) {
    return proposals.get(
        sentences,
        fresh -> {
          List<List<TaggedPiece>> all =
              tagger.tag(fresh.stream().map(PlainSentence::text).toList(), cancellation);
          return IntStream.range(0, fresh.size())
              .mapToObj(i -> proposals(fresh.get(i), all.get(i)))
              .toList();
        });
  }

  /**
   * Each with its {@link MaskOpinion}. Only these few places are masked, each in a pass of its own.
   */
  List<ProposedChange> judge(List<ProposedChange> candidates, Cancellation cancellation) {
    List<Masked> masks =
        candidates.stream().filter(EncoderProposer::isSmall).map(EncoderProposer::mask).toList();
    Iterator<Guesses> filled =
        fillings.get(masks, fresh -> tagger.fill(fresh, cancellation)).iterator();
    List<ProposedChange> judged = new ArrayList<>();
    for (ProposedChange next : candidates) {
      judged.add(next.with(isSmall(next) ? opinion(next, filled.next()) : MaskOpinion.NEUTRAL));
    }
    return judged;
  }

  private static MaskOpinion opinion(ProposedChange candidate, Guesses guesses) {
    return new MaskOpinion(
        likelihood(candidate.original(), guesses),
        likelihood(candidate.change().replacement(), guesses));
  }

  private static double likelihood(String words, Guesses guesses) {
    return words.isEmpty() ? OF_NO_WORD : guesses.likelihoodOf(words);
  }

  private static boolean isSmall(ProposedChange candidate) {
    WordChange change = candidate.change();
    return change.to() - change.from() <= 1
        && (Respelling.appliesTo(candidate)
            || new PlainSentence(change.replacement()).words().size() <= 1);
  }

  private static Masked mask(ProposedChange candidate) {
    PlainSentence sentence = candidate.sentence();
    return new Masked(
        sentence.text(), sentence.span(candidate.change().from(), candidate.change().to()));
  }

  private static List<Proposal> proposals(PlainSentence sentence, List<TaggedPiece> pieces) {
    List<Proposal> single = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      for (PieceEdit step : steps(sentence, pieces, i)) {
        sentence
            .changeOf(step.edit)
            .filter(change -> step.probability > LEAST_PROPOSED)
            .ifPresent(
                change -> single.add(new Proposal(change, SourceKind.ENCODER, step.probability)));
      }
    }
    return joined(sentence, single).stream()
        .flatMap(
            proposal ->
                withCapitals(sentence, proposal.change()).stream()
                    .map(change -> new Proposal(change, SourceKind.ENCODER, proposal.confidence())))
        .toList();
  }

  private static List<PieceEdit> steps(
      PlainSentence sentence, List<TaggedPiece> pieces, int index) {
    TaggedPiece piece = pieces.get(index);
    Span span = piece.span();
    List<PieceEdit> steps = new ArrayList<>();
    for (Guess guess : piece.insertions().above(LEAST_PROPOSED)) {
      String spaced = (PlainSentence.isWord(guess.word()) ? " " : "") + guess.word() + " ";
      Span place = Span.at(index == 0 ? 0 : pieces.get(index - 1).span().end());
      steps.add(new PieceEdit(new Edit(place, spaced), tag(piece, "insert") * guess.probability()));
    }
    if (span.isEmpty()) {
      return steps;
    }
    for (Guess guess : piece.replacements().above(LEAST_PROPOSED)) {
      String spaced = (PlainSentence.isWord(guess.word()) ? " " : "") + guess.word();
      steps.add(new PieceEdit(new Edit(span, spaced), tag(piece, "replace") * guess.probability()));
    }
    steps.add(new PieceEdit(new Edit(span, ""), tag(piece, "delete")));
    Span next = pieces.get(index + 1).span();
    String word = span.of(sentence.text());
    String following = next.of(sentence.text());
    if (PlainSentence.isWord(word) && PlainSentence.isWord(following)) {
      steps.add(new PieceEdit(new Edit(span.union(next), word + following), tag(piece, "join")));
      steps.add(
          new PieceEdit(new Edit(span.union(next), following + " " + word), tag(piece, "swap")));
    }
    return steps;
  }

  /** Half of such a pair would be worse than neither, so the pair takes the place of both. */
  private static List<Proposal> joined(PlainSentence sentence, List<Proposal> single) {
    List<Proposal> likely = single.stream().filter(it -> it.confidence() > LEAST_JOINED).toList();
    List<Proposal> all = new ArrayList<>(single);
    for (Proposal first : likely) {
      for (Proposal second : likely) {
        WordChange one = first.change();
        WordChange next = second.change();
        if (one.to() == next.from() && !next.equals(one) && belongTogether(sentence, one, next)) {
          String words = (one.replacement() + " " + next.replacement()).strip();
          double confidence = (first.confidence() + second.confidence()) / 2;
          all.removeAll(List.of(first, second));
          sentence
              .changeOf(sentence.editOf(new WordChange(one.from(), next.to(), words)))
              .ifPresent(both -> all.add(new Proposal(both, SourceKind.ENCODER, confidence)));
        }
      }
    }
    return all;
  }

  private static boolean belongTogether(PlainSentence sentence, WordChange one, WordChange next) {
    return !(one.isInsertion() && next.isInsertion())
        && (one.isDeletion() || next.isDeletion() || one.replacement().equalsIgnoreCase("to"))
        && Stream.of(one, next)
            .flatMap(change -> Stream.of(sentence.original(change), change.replacement()))
            .allMatch(
                words ->
                    words.isEmpty() || (PlainSentence.isWord(words) && WordFacts.areKnown(words)));
  }

  /** The tagger leaves it to us that a sentence's first word, and no other, takes a capital. */
  private static Optional<WordChange> withCapitals(PlainSentence sentence, WordChange change) {
    String next = sentence.word(change.to());
    String words = change.replacement();
    boolean opens = change.from() == 0 && WordFacts.isCapitalised(sentence.word(0));
    if (!PlainSentence.isWord(next)) {
      return Optional.of(change);
    }
    if (words.matches("[.?!]") || (opens && change.isDeletion())) {
      words = (words + " " + Capitals.capitalised(next)).strip();
    } else if (opens && change.isInsertion()) {
      words = Capitals.capitalised(words) + " " + WordFacts.uncapitalised(next);
    } else {
      return Optional.of(change);
    }
    return sentence.changeOf(
        sentence.editOf(new WordChange(change.from(), change.to() + 1, words)));
  }

  private static double tag(TaggedPiece piece, String name) {
    return requireNonNull(piece.tags().get(name));
  }
}
