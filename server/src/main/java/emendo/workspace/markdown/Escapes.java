package emendo.workspace.markdown;

import java.util.regex.Pattern;

/** Keeps text that is put into Markdown from being read as markup. */
final class Escapes {
  private static final String INLINE =
      "[\\\\`*\\[\\]]|~(?!\\w)|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|<(?![\\s\\d=])|&(?=#?\\w+;)";
  private static final Pattern IN_TEXT = Pattern.compile(INLINE);
  private static final Pattern IN_TABLE = Pattern.compile(INLINE + "|\\|");

  /** What makes a line a heading, a list item, a quotation or a rule. */
  static final Pattern BLOCK_MARK = Pattern.compile(">|(?:#{1,6}|[-+]|-{2,}|=+)(?:\\s|$)");

  private Escapes() {}

  static String apply(String text, boolean inTable) {
    return (inTable ? IN_TABLE : IN_TEXT).matcher(text).replaceAll("\\\\$0");
  }
}
