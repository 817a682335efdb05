package emendo.training.madeup;

import emendo.text.Capitals;
import emendo.text.Tagger;
import emendo.text.Token;
import emendo.training.corpus.MarkedText;
import emendo.training.corpus.MarkedWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * Puts learners' mistakes into correct text, so that the bounds of each are known. Mistakes crowd
 * together, as that is where the merger has something to decide. The same texts in the same order
 * always get the same mistakes.
 */
public final class MadeUpErrors {
  /** How much likelier a mistake is right after another. */
  private static final double CROWDING = 3;

  private static final double RUN_ON = 0.05;

  /** A kind of mistake, and its chance at each place where it can be made. */
  private record Kind(Function<Site, Optional<Slip>> make, double chance) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind(PhraseSlips::comparison, 0.5),
          new Kind(PhraseSlips::questionOrder, 0.45),
          new Kind(PhraseSlips::fragment, 0.025),
          new Kind(PhraseSlips::apostrophe, 0.06),
          new Kind(PhraseSlips::setPhrase, 0.08),
          new Kind(PhraseSlips::adverbOrder, 0.03),
          new Kind(PhraseSlips::phraseOrder, 0.012),
          new Kind(PhraseSlips::possession, 0.012),
          new Kind(PhraseSlips::name, 0.2),
          new Kind(PhraseSlips::compound, 0.15),
          new Kind(PhraseSlips::missingPhrase, 0.005),
          new Kind(PhraseSlips::extraPhrase, 0.004),
          new Kind(PhraseSlips::wording, 0.004),
          new Kind(VerbSlips::clause, 0.3),
          new Kind(VerbSlips::negation, 0.1),
          new Kind(VerbSlips::phrasal, 0.15),
          new Kind(VerbSlips::tense, 0.07),
          new Kind(VerbSlips::contractedTense, 0.02),
          new Kind(VerbSlips::form, 0.04),
          new Kind(VerbSlips::agreement, 0.03),
          new Kind(WordSlips::missingGrammarWord, 0.06),
          new Kind(WordSlips::extraGrammarWord, 0.025),
          new Kind(WordSlips::misspelling, 0.025),
          new Kind(WordSlips::preposition, 0.05),
          new Kind(WordSlips::capital, 0.08),
          new Kind(WordSlips::number, 0.025),
          new Kind(WordSlips::choice, 0.02),
          new Kind(WordSlips::grammarWord, 0.02),
          new Kind(WordSlips::derivation, 0.015),
          new Kind(WordSlips::missingWord, 0.006),
          new Kind(WordSlips::extraWord, 0.002),
          new Kind(WordSlips::mark, 0.02));

  private final Random random = new Random(0);
  private final Map<String, List<String>> wordsByTag = new HashMap<>();
  private final List<String> history = new ArrayList<>();
  private List<Token> previous = List.of();

  /** So many faulty versions of each sentence of a text. */
  public List<MarkedText> in(String text, int versions) {
    List<MarkedText> texts = new ArrayList<>();
    List<List<Token>> sentences = versions == 0 ? List.of() : Tagger.sentences(text);
    for (List<Token> sentence : sentences) {
      remember(sentence);
      for (int version = 0; version < versions; version++) {
        boolean runsOn =
            random.nextDouble() < RUN_ON
                && !previous.isEmpty()
                && previous.get(previous.size() - 1).word().equals(".");
        MarkedWords faulty = new MarkedWords();
        int start = runsOn ? runOn(sentence, faulty) : 0;
        spoil(sentence, start, faulty);
        texts.add(faulty.build());
      }
      previous = sentence;
    }
    return texts;
  }

  /** It was late[, we -> . We] left. Returns how many words of the sentence that takes. */
  private int runOn(List<Token> sentence, MarkedWords text) {
    Site start = new Site(sentence, 0, wordsByTag, history, random);
    text.keep(previous.subList(0, previous.size() - 1).stream().map(Token::word).toList());
    text.mark(
        List.of(start.any(",", ",", ""), start.word(0)), List.of(".", sentence.get(0).word()), "");
    return 1;
  }

  private void remember(List<Token> sentence) {
    for (Token token : sentence.subList(1, sentence.size())) {
      if (token.word().chars().allMatch(Character::isLetter)) {
        wordsByTag.computeIfAbsent(token.tag(), tag -> new ArrayList<>()).add(token.word());
        history.add(token.word());
      }
    }
  }

  private void spoil(List<Token> sentence, int start, MarkedWords text) {
    List<String> right = sentence.stream().map(Token::word).toList();
    boolean crowded = start > 0;
    boolean afterOmission = false;
    int at = start;
    while (at < right.size()) {
      Optional<Slip> slip =
          slip(new Site(sentence, at, wordsByTag, history, random), crowded, afterOmission);
      int end = at + slip.map(Slip::length).orElse(0);

      if (slip.isPresent()) {
        text.mark(slip.get().written(), right.subList(at, end), "");
      }
      crowded = end > at;
      afterOmission = crowded && slip.get().written().isEmpty() && !right.get(at).equals(",");
      if (end == at) {
        text.keep(right.subList(at, ++end));
      }
      at = end;
    }
  }

  /** Two missing words in a row are one missing phrase, unless the second is an article. */
  private Optional<Slip> slip(Site site, boolean crowded, boolean afterOmission) {
    for (Kind kind : KINDS) {
      if (random.nextDouble() < kind.chance * (crowded ? CROWDING : 1)) {
        Optional<Slip> slip = kind.make.apply(site);
        if (slip.isPresent()
            && !slip.get().written().equals(site.words(0, slip.get().length()))
            && !(afterOmission && slip.get().written().isEmpty() && !site.tagged(0, "DT"))) {
          return site.index() == 0 ? opening(site, slip.get()) : slip;
        }
      }
    }
    return Optional.empty();
  }

  /** The capital that goes with the first word is part of its mistake: [The rich -> Rich]. */
  private static Optional<Slip> opening(Site site, Slip slip) {
    List<String> written = new ArrayList<>(slip.written());
    int length = slip.length();
    if (length == 0 || written.isEmpty()) {
      written.add(site.word(length++));
    }
    if (length > site.sentence().size()) {
      return Optional.empty();
    }
    written.set(0, Capitals.capitalised(written.get(0)));
    return site.write(length, written);
  }
}
