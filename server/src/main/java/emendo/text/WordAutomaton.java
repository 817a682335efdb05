package emendo.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import morfologik.fsa.FSATraversal;
import morfologik.fsa.MatchResult;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;

/** One of LanguageTool's English automata, made safe to share between threads. */
final class WordAutomaton {
  record Entry(String form, String tag) {}

  private final Dictionary automaton;

  WordAutomaton(String name) {
    try {
      automaton =
          Dictionary.read(
              WordAutomaton.class.getResource("/org/languagetool/resource/en/" + name + ".dict"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean contains(String word) {
    byte[] key = (word + automaton.metadata.getSeparatorAsChar()).getBytes(UTF_8);
    return new FSATraversal(automaton.fsa).match(key).kind == MatchResult.SEQUENCE_IS_A_PREFIX;
  }

  List<Entry> lookup(String word) {
    // A lookup allocates its buffers, so ask the cheaper question first.
    if (!contains(word)) {
      return List.of();
    }
    List<Entry> entries = new ArrayList<>();
    for (WordData data : new DictionaryLookup(automaton).lookup(word)) {
      entries.add(new Entry(data.getStem().toString(), String.valueOf(data.getTag())));
    }
    return entries;
  }
}
