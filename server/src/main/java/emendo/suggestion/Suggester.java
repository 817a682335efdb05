package emendo.suggestion;

import static java.util.stream.Collectors.groupingBy;

import emendo.inference.ModelSettings;
import emendo.inference.Models;
import emendo.inference.Progress;
import emendo.inference.UnavailableException;
import emendo.suggestion.Proposal.SourceKind;
import emendo.text.Cancellation;
import emendo.text.Edit;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Suggests corrections for a text that has no revision: each source proposes, and {@link Weighing}
 * chooses. A source loads when it is first used. Any thread may call this.
 */
@Internal
public final class Suggester implements AutoCloseable {
  private final Progress progress;
  private final Map<List<Variety>, Proposer> rules = new HashMap<>();
  private final Map<ChatServer, Proposer> chats = new HashMap<>();
  private final Map<ModelSettings, Models> models = new HashMap<>();
  private final Map<ModelSettings, EncoderProposer> encoders = new HashMap<>();
  private final Map<ModelSettings, String> failures = new HashMap<>();
  private @Nullable RuleProposer languageTool;

  /**
   * All that suggestions depend on besides the text.
   *
   * @param corpus what a trained model has learnt
   */
  public record Sources(
      SuggestionSettings settings, ModelSettings models, Precedents corpus, TutorHistory tutor) {}

  /**
   * The suggestions for one text, in its order.
   *
   * @param whyNoEncoder empty unless the encoder was wanted and could not be had
   */
  public record Suggestions(List<Suggestion> suggestions, String whyNoEncoder) {}

  public Suggester(Progress progress) {
    this.progress = progress;
  }

  public synchronized Suggestions suggest(String text, Sources sources, Cancellation cancellation) {
    return new Suggestions(
        chosen(text, sources.tutor, sentences -> candidates(sentences, sources, cancellation)),
        sources.settings.encoder() ? failures.getOrDefault(sources.models, "") : "");
  }

  /** The tutor's own corrections alone, which needs no model. */
  public static List<Suggestion> repeat(String text, TutorHistory tutor) {
    List<Proposer> own = List.of(new PrecedentProposer(tutor.corrections(), SourceKind.TUTOR));
    return chosen(
        text, tutor, sentences -> gather(sentences, own, Variety.BOTH, Cancellation.NEVER));
  }

  /** Frees the sources. They load again when they are needed, and a failed one is tried again. */
  @Override
  public synchronized void close() {
    models.values().forEach(Models::close);
    Stream.of(rules, chats, models, encoders, failures).forEach(Map::clear);
    languageTool = null;
  }

  private static List<Suggestion> chosen(
      String text, TutorHistory tutor, Function<List<PlainSentence>, List<ProposedChange>> source) {
    List<PlacedSentence> placed =
        PlacedSentence.allIn(text).stream()
            .filter(each -> Exemptions.isEnglish(each.sentence()))
            .toList();
    Map<PlainSentence, List<ProposedChange>> candidates =
        source.apply(placed.stream().map(PlacedSentence::sentence).distinct().toList()).stream()
            .collect(groupingBy(ProposedChange::sentence));
    boolean curly = text.contains("’") && !text.contains("'");
    List<Suggestion> suggestions = new ArrayList<>();
    for (PlacedSentence place : placed) {
      for (ProposedChange best :
          Weighing.choose(candidates.getOrDefault(place.sentence(), List.of()))) {
        SuggestionKey offer = SuggestionKey.of(place.sentence(), best.change());
        Edit edit = place.editOf(best.change());
        // Only now, so that the next best does not take the place of what was rejected.
        if (!tutor.rejected().contains(offer)) {
          String words = curly ? edit.replacement().replace('\'', '’') : edit.replacement();
          suggestions.add(new Suggestion(new Edit(edit.span(), words), offer, best.correctedIn()));
        }
      }
    }
    return suggestions;
  }

  List<ProposedChange> candidates(
      List<PlainSentence> all, Sources sources, Cancellation cancellation) {
    if (all.isEmpty()) {
      return List.of();
    }
    EncoderProposer encoder = sources.settings.encoder() ? encoder(sources.models) : null;
    List<PlainSentence> sentences =
        all.stream().filter(sentence -> encoder == null || encoder.canRead(sentence)).toList();
    List<Proposer> proposers =
        Stream.concat(proposers(sentences, sources), Stream.ofNullable(encoder)).toList();
    List<ProposedChange> candidates =
        gather(sentences, proposers, sources.settings.spelling(), cancellation);
    return encoder == null ? candidates : encoder.judge(candidates, cancellation);
  }

  private static List<ProposedChange> gather(
      List<PlainSentence> sentences,
      List<Proposer> proposers,
      Variety spelling,
      Cancellation cancellation) {
    List<List<List<Proposal>>> bySource =
        proposers.stream().map(proposer -> proposer.propose(sentences, cancellation)).toList();
    Exemptions exemptions = new Exemptions(sentences, spelling);
    List<ProposedChange> candidates = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      Map<WordChange, List<Proposal>> byChange = new LinkedHashMap<>();
      for (List<List<Proposal>> proposals : bySource) {
        for (Proposal proposal : proposals.get(i)) {
          byChange.computeIfAbsent(proposal.change(), it -> new ArrayList<>()).add(proposal);
        }
      }
      PlainSentence sentence = sentences.get(i);
      byChange.forEach(
          (change, same) -> candidates.add(new ProposedChange(sentence, change, same, null)));
    }
    return candidates.stream()
        .filter(Weighing::deservesOpinion)
        .filter(exemptions::allows)
        .toList();
  }

  private Stream<Proposer> proposers(List<PlainSentence> sentences, Sources sources) {
    RuleProposer tool = Objects.requireNonNullElseGet(languageTool, RuleProposer::new);
    languageTool = tool;
    Variety allowed = sources.settings.spelling();
    Variety preferred = allowed.preferredIn(sentences);
    return Stream.concat(
        Stream.of(
            rules.computeIfAbsent(
                List.of(allowed, preferred), it -> Memo.of(tool.in(allowed, preferred))),
            new PrecedentProposer(sources.corpus, SourceKind.CORPUS),
            new PrecedentProposer(sources.tutor.corrections(), SourceKind.TUTOR)),
        Stream.ofNullable(sources.settings.chat())
            .map(server -> chats.computeIfAbsent(server, it -> Memo.of(new ChatProposer(it)))));
  }

  /**
   * Null if it cannot be had, since the other sources need no download. Typing does not stop it.
   */
  private @Nullable EncoderProposer encoder(ModelSettings settings) {
    if (!encoders.containsKey(settings) && !failures.containsKey(settings)) {
      try {
        Models own = models.computeIfAbsent(settings, it -> Models.forSuggestions(it, progress));
        encoders.put(settings, new EncoderProposer(own.editTagger(Cancellation.NEVER)));
      } catch (UnavailableException e) {
        failures.put(settings, String.valueOf(e.getMessage()));
      }
    }
    return encoders.get(settings);
  }
}
