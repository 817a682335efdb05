package emendo.suggestion;

import emendo.text.Edit;
import emendo.text.SentenceSplitter;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A sentence, and the way between its offsets and those of the whole text. */
final class PlacedSentence {
  private static final int MOST_WORDS = 100;

  private final PlainSentence sentence;
  private final int[] origins;

  /** A sentence that never ends is cut, so that every source can read it. */
  static List<PlacedSentence> allIn(String text) {
    List<PlacedSentence> all = new ArrayList<>();
    for (List<Word> words : SentenceSplitter.split(text, Tokenizer.words(text))) {
      for (int from = 0; from < words.size(); from += MOST_WORDS) {
        all.add(new PlacedSentence(words.subList(from, Math.min(words.size(), from + MOST_WORDS))));
      }
    }
    return all;
  }

  private PlacedSentence(List<Word> words) {
    StringBuilder text = new StringBuilder();
    IntStream.Builder offsets = IntStream.builder();
    int end = words.get(0).span().start();
    for (Word word : words) {
      Span span = word.span();
      if (end < span.start()) {
        text.append(' ');
        offsets.add(end);
      }
      text.append(word.text());
      for (int i = 0; i < word.text().length(); i++) {
        offsets.add(Math.min(span.start() + i, span.end()));
      }
      end = span.end();
    }
    sentence = new PlainSentence(text.toString());
    origins = offsets.add(end).build().toArray();
  }

  PlainSentence sentence() {
    return sentence;
  }

  Span span() {
    return inText(new Span(0, origins.length - 1));
  }

  Edit editOf(WordChange change) {
    Edit edit = sentence.editOf(change);
    return new Edit(inText(edit.span()), edit.replacement());
  }

  /** Nothing for an edit that reaches outside the sentence. */
  Optional<WordChange> changeOf(Edit edit) {
    if (!span().contains(edit.span())) {
      return Optional.empty();
    }
    Span own = new Span(inSentence(edit.span().start()), inSentence(edit.span().end()));
    return sentence.changeOf(new Edit(own, edit.replacement().replace('’', '\'')));
  }

  private Span inText(Span span) {
    return new Span(origins[span.start()], origins[span.end()]);
  }

  private int inSentence(int offset) {
    int found = Arrays.binarySearch(origins, offset);
    return found >= 0 ? found : -found - 1;
  }
}
