package emendo.inference.torch;

import emendo.text.Internal;
import emendo.text.Span;
import java.util.List;

/** A text, or a pair of texts, as a model reads it. */
public record Tokens(List<Piece> pieces) {
  /**
   * One token.
   *
   * @param text which text of the pair it comes from: 0, 1, or -1 for a special token
   * @param word the whole word that it is part of, in that text
   * @param span its own part of that word, without the space before it
   */
  public record Piece(int id, int type, int text, Span word, @Internal Span span) {
    public Piece(int id, int type, int text, Span word) {
      this(id, type, text, word, word);
    }
  }

  public int size() {
    return pieces.size();
  }

  public int id(int position) {
    return pieces.get(position).id();
  }

  public List<Integer> ids() {
    return pieces.stream().map(Piece::id).toList();
  }
}
