package emendo.inference;

import emendo.inference.torch.Decoder;
import emendo.inference.torch.Decoder.Next;
import emendo.inference.torch.Decoder.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The search for the likeliest outputs of one prompt. */
final class BeamSearch {
  /** An output so far, from the start token on. Its parent is the node before its last token. */
  record Beam(List<Integer> tokens, float logProbability, int parent) {
    int last() {
      return tokens.get(tokens.size() - 1);
    }

    double score() {
      return (double) logProbability / (tokens.size() - 1);
    }
  }

  private final Decoding decoding;
  private final int endToken;
  private final List<Beam> finished = new ArrayList<>();
  private List<Beam> running;
  private int nodesFed;

  BeamSearch(Decoding decoding, int startToken, int endToken) {
    this.decoding = decoding;
    this.endToken = endToken;
    running = List.of(new Beam(List.of(startToken), 0, Decoder.ROOT));
  }

  boolean isDone() {
    return finished.size() >= decoding.beams() || running.isEmpty();
  }

  List<Node> nodes() {
    return running.stream().map(beam -> new Node(beam.last(), beam.parent())).toList();
  }

  /** Enough next tokens to fill every beam from one, though some end it or are banned. */
  int candidatesNeeded() {
    return decoding.beams()
        + 1
        + running.stream().mapToInt(beam -> banned(beam).size()).max().orElse(0);
  }

  /** Takes the likeliest tokens after each of {@link #nodes}. */
  void advance(List<List<Next>> likeliest) {
    List<Beam> candidates = new ArrayList<>();
    for (int i = 0; i < running.size(); i++) {
      Beam beam = running.get(i);
      Set<Integer> banned = banned(beam);
      for (Next next : likeliest.get(i)) {
        if (!banned.contains(next.token())) {
          List<Integer> tokens =
              Stream.concat(beam.tokens().stream(), Stream.of(next.token())).toList();
          candidates.add(
              new Beam(tokens, beam.logProbability() + next.logProbability(), nodesFed + i));
        }
      }
    }
    nodesFed += running.size();
    candidates.sort(
        Comparator.comparingDouble(Beam::logProbability).reversed().thenComparing(Beam::last));
    candidates.stream().limit(decoding.beams()).filter(this::ends).forEach(finished::add);
    running = candidates.stream().filter(beam -> !ends(beam)).limit(decoding.beams()).toList();
  }

  List<Beam> best() {
    return finished.stream()
        .sorted(Comparator.comparingDouble(Beam::score).reversed())
        .limit(decoding.beams())
        .toList();
  }

  private boolean ends(Beam beam) {
    return beam.last() == endToken || beam.tokens().size() > decoding.maxTokens();
  }

  private Set<Integer> banned(Beam beam) {
    List<Integer> tokens = beam.tokens();
    int context = decoding.noRepeat() - 1;
    Set<Integer> banned = new HashSet<>();
    for (int i = 0; context >= 0 && i + context < tokens.size(); i++) {
      List<Integer> tail = tokens.subList(tokens.size() - context, tokens.size());
      if (tokens.subList(i, i + context).equals(tail)) {
        banned.add(tokens.get(i + context));
      }
    }
    return banned;
  }
}
