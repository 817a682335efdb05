package emendo.correction;

import emendo.correction.align.Region;
import emendo.correction.align.Revision;
import emendo.correction.edit.SentencePair;
import emendo.text.Span;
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
    String before = mark.group(1);
    Revision revision =
        Revision.of(before + mark.group(2) + mark.group(5), before + mark.group(3) + mark.group(5));
    SentencePair pair = SentencePair.of(revision, revision.whole());
    Region region =
        revision.region(
            new Span(before.length(), before.length() + mark.group(2).length()),
            new Span(before.length(), before.length() + mark.group(3).length()));
    return new MarkedChange(pair.change(region), mark.group(4));
  }
}
