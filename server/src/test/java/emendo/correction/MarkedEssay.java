package emendo.correction;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text with all its corrections marked: {@code We arrived [to -> at | RT] [ -> the | MD] port.}
 */
public record MarkedEssay(String draft, String revised, List<Mark> marks) {
  static final Corrector BUILT_IN = new Corrector(CorrectionModel.builtIn());

  private static final Pattern MARK =
      Pattern.compile("\\[(.*?) -> (.*?) \\| (\\w+)]", Pattern.DOTALL);

  /** A correction, placed by the visible characters before it so that spaces do not count. */
  public record Mark(int place, String old, String fresh, String code) {
    static Mark of(String before, String old, String fresh, String code) {
      return new Mark(before.replaceAll("\\s", "").length(), old.strip(), fresh.strip(), code);
    }
  }

  public static MarkedEssay parse(String marked) {
    List<Mark> marks = new ArrayList<>();
    Matcher mark = MARK.matcher(marked);
    while (mark.find()) {
      String before = side(marked.substring(0, mark.start()), "$1");
      marks.add(Mark.of(before, mark.group(1), mark.group(2), mark.group(3)));
    }
    return new MarkedEssay(side(marked, "$1"), side(marked, "$2"), marks);
  }

  private static String side(String marked, String group) {
    return MARK.matcher(marked).replaceAll(group).replaceAll(" +", " ");
  }

  /** Asserts that the built-in model finds just what is marked. */
  static void check(String marked) {
    check(BUILT_IN, marked);
  }

  public static void check(Corrector corrector, String marked) {
    MarkedEssay essay = parse(marked);
    assertThat(corrector.compare(essay.draft, essay.revised, Cancellation.NEVER).corrections())
        .map(
            found ->
                Mark.of(
                    essay.draft.substring(0, found.span().start()),
                    found.original(),
                    found.replacement(),
                    found.code()))
        .as(marked)
        .isEqualTo(essay.marks);
  }
}
