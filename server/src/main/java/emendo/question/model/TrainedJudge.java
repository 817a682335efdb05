package emendo.question.model;

import emendo.inference.Job;
import emendo.inference.Models;
import emendo.inference.TextPair;
import emendo.inference.TokenTagger;
import emendo.question.words.WordSpans;
import emendo.text.Cancellation;
import emendo.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An entailment model whose adapter tags tokens. {@code training/judge_data.py} defines the tags.
 */
final class TrainedJudge implements Judge {
  private final Models models;
  private final String checkpoint;
  private final StepOneCache cuts;
  private final RecentReplies<TextPair, Optional<Reading>> readings = new RecentReplies<>();
  private final RecentReplies<TextPair, Double> checks = new RecentReplies<>();

  /** The tokens of a stretch of text. */
  private record Pieces(Span span, List<String> tags, List<TokenTagger.Token> tokens) {
    double[] scores(String tag) {
      int index = tags.indexOf(tag);
      return tokens.stream().mapToDouble(token -> token.logits().get(index)).toArray();
    }

    double highest(String tag) {
      return Arrays.stream(scores(tag)).max().orElseThrow();
    }

    double mean(String tag) {
      return Arrays.stream(scores(tag)).average().orElseThrow();
    }
  }

  TrainedJudge(Models models, String checkpoint, StepOneCache cuts) {
    this.models = models;
    this.checkpoint = checkpoint;
    this.cuts = cuts;
  }

  @Override
  public List<Span> cut(String sentence, Cancellation cancellation) {
    List<String> key =
        List.of(models.fingerprint(checkpoint, Job.JUDGE, cancellation), Inputs.CUT, sentence);
    return List.of(
        cuts.get(key, Span[].class, () -> points(sentence, cancellation).toArray(Span[]::new)));
  }

  private List<Span> points(String sentence, Cancellation cancellation) {
    TokenTagger tagger = tagger(cancellation);
    TextPair pair = new TextPair(Inputs.CUT, sentence);
    if (!tagger.fits(pair)) {
      return List.of();
    }
    TokenTagger.Tagged tagged = tagger.tagPairs(List.of(pair), cancellation).get(0);
    List<Span> points = new ArrayList<>();
    for (Pieces word : pieces(tagger, tagged, 1, WordSpans.of(sentence))) {
      if (word.highest("in-point") > 0) {
        boolean opens = points.isEmpty() || word.highest("point-opens") > 0;
        points.add(opens ? word.span : points.remove(points.size() - 1).union(word.span));
      }
    }
    return points;
  }

  @Override
  public Optional<Reading> read(
      String prompt, String answer, String reference, Cancellation cancellation) {
    String lead = Inputs.answerLead(prompt);
    TextPair pair = new TextPair((lead + answer).stripTrailing(), reference);
    return readings.get(
        pair,
        () -> {
          TokenTagger tagger = tagger(cancellation);
          if (!tagger.fits(pair)) {
            return Optional.empty();
          }
          TokenTagger.Tagged tagged = tagger.tagPairs(List.of(pair), cancellation).get(0);
          List<Span> said = WordSpans.of(answer).stream().map(s -> s.shift(lead.length())).toList();
          return Optional.of(
              new Reading(
                  pieces(tagger, tagged, 1, WordSpans.of(reference)).stream()
                      .map(TrainedJudge::score)
                      .toList(),
                  pieces(tagger, tagged, 0, said).stream()
                      .map(w -> new Suspect(w.span.shift(-lead.length()), w.mean("contradicted")))
                      .toList()));
        });
  }

  private static WordScore score(Pieces word) {
    return new WordScore(
        word.span,
        word.highest("lacking"),
        word.highest("contradicted"),
        word.highest("gap-opens"),
        word.highest("gap-closes"),
        word.mean("asked-first"));
  }

  @Override
  public double soundness(Situation situation, String question, Cancellation cancellation) {
    TokenTagger tagger = tagger(cancellation);
    TextPair pair = new TextPair(Inputs.situation(situation), question);
    if (!tagger.fits(pair)) {
      return 0;
    }
    return checks.get(
        pair,
        () -> {
          TokenTagger.Tagged tagged = tagger.tagPairs(List.of(pair), cancellation).get(0);
          Pieces whole = pieces(tagger, tagged, 1, List.of(new Span(0, question.length()))).get(0);
          return whole.mean("sound");
        });
  }

  /** Each span with its tokens, but for those that the tokenizer dropped. */
  private static List<Pieces> pieces(
      TokenTagger tagger, TokenTagger.Tagged tagged, int text, List<Span> spans) {
    return spans.stream()
        .map(
            span ->
                new Pieces(
                    span,
                    tagger.tags(),
                    tagged.tokens().stream()
                        .filter(token -> token.text() == text && token.span().overlaps(span))
                        .toList()))
        .filter(pieces -> !pieces.tokens.isEmpty())
        .toList();
  }

  private TokenTagger tagger(Cancellation cancellation) {
    return models.tagger(checkpoint, Job.JUDGE, cancellation);
  }
}
