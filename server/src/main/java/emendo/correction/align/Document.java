package emendo.correction.align;

import emendo.text.Bisection;
import emendo.text.SentenceSplitter;
import emendo.text.SharedEnds;
import emendo.text.Span;
import emendo.text.Tokenizer;
import emendo.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A text as words. Gap {@code i} is the white space before word {@code i}. */
public final class Document {
  private final String text;
  private final List<Word> words;
  private final BitSet sentenceStarts = new BitSet();
  private final ComparableSentences sentences;

  public Document(String text) {
    this(text, Tokenizer.words(text));
  }

  private Document(String text, List<Word> words) {
    this.text = text;
    this.words = words;
    int start = 0;
    for (List<Word> sentence : SentenceSplitter.split(text, words)) {
      sentenceStarts.set(start);
      start += sentence.size();
    }
    sentenceStarts.set(start);
    sentences = new ComparableSentences(words, sentenceStarts);
  }

  /** Takes most of its words from a document that has nearly the same text, if there is one. */
  static Document near(String text, List<Document> others) {
    for (Document other : others) {
      if (SharedEnds.of(text, other.text).length() > text.length() / 2) {
        return new Document(text, Tokenizer.words(text, other.text, other.words));
      }
    }
    return new Document(text);
  }

  ComparableSentences sentences() {
    return sentences;
  }

  public String text() {
    return text;
  }

  public int size() {
    return words.size();
  }

  public String word(int index) {
    return words.get(index).text();
  }

  public List<String> words(int from, int to) {
    return words.subList(from, to).stream().map(Word::text).toList();
  }

  public Span gap(int index) {
    return new Span(
        index == 0 ? 0 : words.get(index - 1).span().end(),
        index == size() ? text.length() : words.get(index).span().start());
  }

  /** Whether a gap holds white space, as the two ends of the text are taken to. */
  public boolean isSpaced(int gap) {
    return gap == 0
        || gap == size()
        || words.get(gap - 1).span().end() < words.get(gap).span().start();
  }

  public boolean breaksLine(int gap) {
    Span span = gap(gap);
    for (int i = span.start(); i < span.end(); i++) {
      if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
        return true;
      }
    }
    return false;
  }

  public boolean breaksParagraph(int gap) {
    return gap > 0 && gap < size() && SentenceSplitter.hasBlankLine(text, gap(gap));
  }

  /** Whether a sentence starts, or the text ends, at this gap. */
  public boolean startsSentence(int gap) {
    return sentenceStarts.get(gap);
  }

  public int sentenceStart(int gap) {
    return sentenceStarts.previousSetBit(gap);
  }

  public int sentenceEnd(int gap) {
    return sentenceStarts.nextSetBit(gap);
  }

  /** Where some words stand; no words stand at the end of the word before them. */
  public Span span(int from, int to) {
    return from == to ? Span.at(gap(from).start()) : gap(from).gapTo(gap(to));
  }

  /** How many words end at or before an offset. */
  public int wordsEndedBy(int offset) {
    return Bisection.first(size(), index -> words.get(index).span().end() > offset);
  }

  /** How many words start before an offset. */
  public int wordsStartedBefore(int offset) {
    return Bisection.first(size(), index -> words.get(index).span().start() >= offset);
  }

  /** Some words, placed as if they were a text of their own with single spaces. */
  public List<Word> excerpt(int from, int to) {
    List<Word> excerpt = new ArrayList<>(to - from);
    int offset = 0;
    for (int i = from; i < to; i++) {
      int start = i > from && isSpaced(i) ? offset + 1 : offset;
      offset = start + word(i).length();
      excerpt.add(new Word(new Span(start, offset), word(i)));
    }
    return excerpt;
  }

  /** The text of {@link #excerpt}. */
  public String plainText(int from, int to) {
    StringBuilder plain = new StringBuilder();
    for (int i = from; i < to; i++) {
      plain.append(i > from && isSpaced(i) ? " " : "").append(word(i));
    }
    return plain.toString();
  }
}
