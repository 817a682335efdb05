package emendo.correction;

import emendo.text.Token;
import java.util.List;

/** One correction among the words around it: what a type is selected for and what is explained. */
public record Change(Side draft, Side revised) {

  /** A sentence, and the tokens {@code from} (inclusive) {@code to} (exclusive) that changed. */
  public record Side(List<Token> sentence, int from, int to) {
    public List<Token> tokens() {
      return sentence.subList(from, to);
    }
  }
}
