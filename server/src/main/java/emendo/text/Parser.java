package emendo.text;

import edu.stanford.nlp.io.IOUtils;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.parser.common.ParserQuery;
import edu.stanford.nlp.parser.lexparser.LexicalizedParser;
import edu.stanford.nlp.trees.Tree;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Finds the constituents of a sentence. Thread-safe; the grammar loads on first use. */
public final class Parser {
  /** Parsing takes cubic time: half a second at this length, and five at twice as much. */
  public static final int MOST_WORDS = 45;

  private static final int LONGEST_WORD = 40;

  private Parser() {}

  /**
   * Parses one or more words under the tags that they have. A sentence that is too long or has no
   * parse comes back as a flat fragment.
   */
  public static Phrase parse(List<Token> sentence) {
    return parse(sentence, true);
  }

  /** The same, but the grammar chooses the tags. */
  public static Phrase retagAndParse(List<Token> sentence) {
    return parse(sentence, false);
  }

  private static Phrase parse(List<Token> sentence, boolean keepTags) {
    if (sentence.size() <= MOST_WORDS) {
      ParserQuery query = Model.GRAMMAR.parserQuery();
      if (query.parse(sentence.stream().map(token -> label(token, keepTags)).toList())) {
        return phrase(query.getBestParse().firstChild(), sentence.iterator());
      }
    }
    return Phrase.of("FRAG", sentence.stream().map(Phrase::word).toList());
  }

  private static CoreLabel label(Token token, boolean keepTag) {
    String word = token.word();
    CoreLabel label =
        CoreLabel.wordFromString(word.substring(0, Math.min(word.length(), LONGEST_WORD)));
    if (keepTag) {
      label.setTag(token.tag());
    }
    return label;
  }

  private static Phrase phrase(Tree tree, Iterator<Token> tokens) {
    if (tree.isPreTerminal()) {
      Token token = tokens.next();
      String tag = tree.value();
      return Phrase.word(
          new Token(token.span(), token.word(), tag, Tagger.lemma(token.word(), tag)));
    }
    List<Phrase> children = new ArrayList<>();
    for (Tree child : tree.children()) {
      children.add(phrase(child, tokens));
    }
    return Phrase.of(tree.value(), children);
  }

  private static final class Model {
    static final LexicalizedParser GRAMMAR = load();

    // LexicalizedParser.loadModel(path) would announce itself on standard error.
    private static LexicalizedParser load() {
      try (ObjectInputStream grammar =
          IOUtils.readStreamFromString(LexicalizedParser.DEFAULT_PARSER_LOC)) {
        return LexicalizedParser.loadModel(grammar);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
