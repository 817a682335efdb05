package emendo.workspace.markdown;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/** Reads "[^1]: Summer" as a block of prose, which CommonMark alone takes for a link's target. */
final class FootnoteParser extends AbstractBlockParser {
  static final String INDENT = "    ";
  private static final Pattern LABEL = Pattern.compile("\\[\\^[^\\s\\]]{1,40}]:\\h*+");

  /** A footnote's paragraphs. */
  static final class Footnote extends CustomBlock {}

  private final Footnote block = new Footnote();

  static @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser unused) {
    CharSequence line = state.getLine().getContent();
    Matcher label = LABEL.matcher(line).region(state.getNextNonSpaceIndex(), line.length());
    return state.getIndent() < INDENT.length() && label.lookingAt()
        ? BlockStart.of(new FootnoteParser()).atIndex(label.end())
        : BlockStart.none();
  }

  @Override
  public Block getBlock() {
    return block;
  }

  @Override
  public boolean isContainer() {
    return true;
  }

  @Override
  public boolean canContain(Block child) {
    return true;
  }

  @Override
  public @Nullable BlockContinue tryContinue(ParserState state) {
    if (state.isBlank()) {
      return BlockContinue.atIndex(state.getNextNonSpaceIndex());
    }
    return state.getIndent() >= INDENT.length()
        ? BlockContinue.atColumn(state.getColumn() + INDENT.length())
        : BlockContinue.none();
  }
}
