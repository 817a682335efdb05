package emendo.review;

import emendo.correction.explanation.Catalogue;
import emendo.correction.explanation.CodeEntry;
import emendo.correction.explanation.CodeSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a tutor means by a comment on some words.
 *
 * @param codes the error codes that it starts with
 * @param text the rest of it
 * @param isPraise whether praise is all that it says, since praise for a mistake would mislead
 */
record MarginComment(List<CodeEntry> codes, String text, boolean isPraise) {
  private static final int LONGEST_PRAISE = 300;
  private static final List<CodeSheet> BUILT_IN =
      List.of(CodeSheet.classroom(), CodeSheet.cambridge());
  private static final Pattern BETWEEN_CODES = Pattern.compile("[\\s,;/+&]*");
  private static final Pattern AFTER_CODES =
      Pattern.compile("\\s*(?:[.!?:=–—]+|-\\s|(?=\\()|$)\\s*");
  private static final Pattern CLAUSE_END = Pattern.compile("[.!,;:–—]+|\\s-\\s");
  private static final Pattern PRAISE =
      RemarkPhrases.pattern(
          "(?:(?:%1$s\\s+){0,5}%2$s.*|.{1,40}\\s(?:is|are|was)\\s+(?:%1$s\\s+){0,3}%2$s\\W*)",
          "praise.lead", "praise.word");
  private static final Pattern FILLER = RemarkPhrases.pattern("%s|\\P{L}*", "praise.filler");
  private static final Pattern NAME = Pattern.compile(",\\s*\\p{Lu}\\p{Ll}+(?=\\s*(?:[.!]|$))");
  private static final Pattern DOUBT = RemarkPhrases.pattern("%s|[?→]|->", "praise.doubt");
  private static final Pattern WORD_TOO = RemarkPhrases.pattern("%s", "code.words");

  /** {@code sheet} is the one in use, whose codes come before those of the others. */
  static MarginComment read(String comment, @Nullable CodeSheet sheet) {
    String text = comment.strip();
    List<CodeEntry> codes = new ArrayList<>();
    MarginComment read = new MarginComment(List.of(), text, onlyPraises(text));
    Matcher between = BETWEEN_CODES.matcher(text);
    for (int at = 0; between.find(at); ) {
      Optional<CodeEntry> code = codeAt(text, between.end(), sheet);
      if (code.isEmpty()) {
        break;
      }
      CodeEntry written = code.get();
      at = between.end() + written.code().length();
      codes.add(
          sheet == null || sheet.entries().contains(written)
              ? written
              : sheet.entryFor(written.code()).orElse(written));
      Matcher after = AFTER_CODES.matcher(text).region(at, text.length());
      if (after.lookingAt()) {
        read =
            new MarginComment(
                codes.stream().distinct().toList(), text.substring(after.end()), false);
      }
    }
    return read.expanded();
  }

  private static boolean onlyPraises(String text) {
    if (text.length() > LONGEST_PRAISE || DOUBT.matcher(text).find()) {
      return false;
    }
    List<String> clauses =
        CLAUSE_END
            .splitAsStream(NAME.matcher(text).replaceAll(""))
            .map(String::strip)
            .filter(clause -> PRAISE.matcher(clause).matches() || !FILLER.matcher(clause).matches())
            .toList();
    return !clauses.isEmpty() && clauses.stream().allMatch(PRAISE.asMatchPredicate());
  }

  /** An entry of the tutor's own that praises is no error, and stands for its words. */
  private MarginComment expanded() {
    if (codes.size() == 1
        && !Catalogue.contains(codes.get(0))
        && onlyPraises(codes.get(0).title())) {
      CodeEntry entry = codes.get(0);
      String title = entry.title().replaceFirst("(?<=[\\p{L}\\p{N}])$", ".");
      return new MarginComment(
          List.of(), String.join(" ", title, entry.rule(), text).strip(), true);
    }
    return this;
  }

  /** The longest code that is written at an offset; of two, the one in the same capitals. */
  private static Optional<CodeEntry> codeAt(String text, int at, @Nullable CodeSheet sheet) {
    return Stream.concat(Stream.ofNullable(sheet), BUILT_IN.stream())
        .flatMap(each -> each.entries().stream())
        .filter(entry -> isWritten(entry, text, at))
        .reduce((best, next) -> fit(next, text, at) > fit(best, text, at) ? next : best);
  }

  private static int fit(CodeEntry entry, String text, int at) {
    boolean isOwn = !Catalogue.contains(entry);
    return 4 * entry.code().length()
        + (isOwn ? 2 : 0)
        + (text.startsWith(entry.code(), at) ? 1 : 0);
  }

  private static boolean isWritten(CodeEntry entry, String text, int at) {
    String code = entry.code();
    int end = at + code.length();
    return text.regionMatches(true, at, code, 0, code.length())
        && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)))
        && (text.startsWith(code, at) || !WORD_TOO.matcher(code).matches());
  }
}
