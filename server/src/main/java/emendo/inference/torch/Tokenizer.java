package emendo.inference.torch;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.huggingface.tokenizers.jni.CharSpan;
import emendo.inference.torch.Tokens.Piece;
import emendo.text.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** A checkpoint's own tokenizer. It never cuts or pads, and its offsets count UTF-16 units. */
public final class Tokenizer implements AutoCloseable {
  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  private record Word(long text, long number) {}

  private final HuggingFaceTokenizer tokenizer;

  public Tokenizer(Path checkpoint) throws IOException {
    try (InputStream in = TokenizerFile.open(checkpoint)) {
      tokenizer =
          HuggingFaceTokenizer.newInstance(in, Map.of("truncation", "false", "padding", "false"));
    }
  }

  static void tryOut() throws IOException {
    String json =
        "{\"model\": {\"type\": \"WordLevel\", \"vocab\": {\"a\": 0}, \"unk_token\": \"a\"}}";
    try (HuggingFaceTokenizer tiny =
        HuggingFaceTokenizer.newInstance(
            new ByteArrayInputStream(json.getBytes(UTF_8)), Map.of())) {
      tiny.encode("a");
    }
  }

  public synchronized Tokens encode(String text) {
    return tokens(open().encode(wellFormed(text)), List.of(text));
  }

  public synchronized Tokens encode(String first, String second) {
    return tokens(open().encode(wellFormed(first), wellFormed(second)), List.of(first, second));
  }

  public synchronized String decode(List<Integer> ids) {
    return open().decode(ids.stream().mapToLong(Integer::longValue).toArray(), true).strip();
  }

  @Override
  public synchronized void close() {
    tokenizer.close();
  }

  private HuggingFaceTokenizer open() {
    if (tokenizer.isReleased()) {
      throw new CancellationException("The model was closed.");
    }
    return tokenizer;
  }

  private static String wellFormed(String text) {
    return LONE_SURROGATE.matcher(text).replaceAll("\uFFFD");
  }

  private static Tokens tokens(Encoding encoding, List<String> texts) {
    long[] text = encoding.getSequenceIds();
    long[] word = encoding.getWordIds();
    CharSpan[] spans = encoding.getCharTokenSpans();
    List<int[]> offsets = texts.stream().map(Tokenizer::codePointOffsets).toList();
    Map<Word, Span> words = new HashMap<>();
    Span[] own = new Span[text.length];
    Arrays.fill(own, Span.at(0));
    for (int i = 0; i < text.length; i++) {
      if (text[i] >= 0 && spans[i] != null) {
        int[] offset = offsets.get((int) text[i]);
        Span span = new Span(offset[spans[i].getStart()], offset[spans[i].getEnd()]);
        own[i] = withoutLeadingSpace(span, texts.get((int) text[i]));
        words.merge(new Word(text[i], word[i]), span, Span::union);
      }
    }
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < text.length; i++) {
      Span span = words.getOrDefault(new Word(text[i], word[i]), Span.at(0));
      pieces.add(
          new Piece(
              (int) encoding.getIds()[i],
              (int) encoding.getTypeIds()[i],
              (int) text[i],
              span,
              own[i]));
    }
    return new Tokens(List.copyOf(pieces));
  }

  private static Span withoutLeadingSpace(Span span, String text) {
    int start = span.start();
    while (start < span.end()
        && (Character.isWhitespace(text.charAt(start))
            || Character.isSpaceChar(text.charAt(start)))) {
      start++;
    }
    return new Span(start, span.end());
  }

  private static int[] codePointOffsets(String text) {
    int[] offsets = new int[text.codePointCount(0, text.length()) + 1];
    for (int i = 1; i < offsets.length; i++) {
      offsets[i] = text.offsetByCodePoints(offsets[i - 1], 1);
    }
    return offsets;
  }
}
