package emendo.question.words;

import emendo.text.Internal;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Some sentences on one line, as a model reads them, and the way back to where they stand. */
@Internal
public final class JoinedText {
  private final List<Sentence> sentences;
  private final String text;
  private final List<Integer> sources = new ArrayList<>();

  /** A word that {@link Respeller} mended is read in its mended form. */
  public JoinedText(List<Sentence> sentences) {
    this.sentences = sentences;
    StringBuilder joined = new StringBuilder();
    for (Sentence sentence : sentences) {
      if (!joined.isEmpty()) {
        boolean unstopped = Character.isLetterOrDigit(joined.charAt(joined.length() - 1));
        append(joined, unstopped ? "; " : " ", Span.at(sentence.span().start()));
      }
      int at = sentence.span().start();
      for (Token token : sentence.tokens()) {
        append(joined, token.span().start() > at ? " " : "", Span.at(at));
        append(joined, spelling(token, sentence), token.span());
        at = token.span().end();
      }
    }
    text = joined.toString();
  }

  private static String spelling(Token token, Sentence sentence) {
    Span local = sentence.local(token.span());
    String written = local.end() <= sentence.text().length() ? local.of(sentence.text()) : "";
    return written.equalsIgnoreCase(token.word()) ? written : token.word();
  }

  private void append(StringBuilder joined, String piece, Span source) {
    joined.append(piece);
    int last = Math.max(source.start(), source.end() - 1);
    for (int i = 0; i < piece.length(); i++) {
      sources.add(i == piece.length() - 1 ? last : Math.min(source.start() + i, last));
    }
  }

  public List<Sentence> sentences() {
    return sentences;
  }

  public String text() {
    return text;
  }

  /** Where some characters of {@link #text} stand. */
  public Span toSource(Span local) {
    return new Span(sources.get(local.start()), sources.get(local.end() - 1) + 1);
  }

  /** What {@link #text} holds of a span of the source. */
  public Span toLocal(Span source) {
    int start = (int) sources.stream().filter(offset -> offset < source.start()).count();
    int end = (int) sources.stream().filter(offset -> offset < source.end()).count();
    while (start < end && (text.charAt(start) == ' ' || text.charAt(start) == ';')) {
      start++;
    }
    return new Span(start, end);
  }
}
