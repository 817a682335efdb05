package emendo.correction;

import emendo.text.Tagger;
import emendo.text.Token;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sentence with one change marked in it: {@code She [have -> has | AGV] a car.} */
public record MarkedChange(Change change, String code) {
  private static final Pattern MARK =
      Pattern.compile("(.*)\\[(.*) -> (.*?)(?: \\| (\\S+))?](.*)", Pattern.DOTALL);

  public static MarkedChange parse(String marked) {
    Matcher mark = MARK.matcher(marked);
    if (!mark.matches()) {
      throw new IllegalArgumentException("No [old -> new] in: " + marked);
    }
    return new MarkedChange(
        new Change(
            side(mark.group(1), mark.group(2), mark.group(5)),
            side(mark.group(1), mark.group(3), mark.group(5))),
        mark.group(4));
  }

  private static Change.Side side(String before, String changed, String after) {
    List<Token> tokens = Tagger.tag(before + changed + after);
    int end = before.length() + changed.length();
    return new Change.Side(
        tokens,
        (int) tokens.stream().filter(token -> token.span().end() <= before.length()).count(),
        (int) tokens.stream().filter(token -> token.span().start() < end).count());
  }
}
