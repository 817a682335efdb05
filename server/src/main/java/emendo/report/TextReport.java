package emendo.report;

import static emendo.text.LearnerText.SUGGESTIONS;

import emendo.review.AnswerFindings;
import emendo.review.RevisionFindings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Findings for a person at a terminal, laid out as a compiler's are. */
public final class TextReport {
  private static final int REACH = 40;
  private static final String BOLD = "1";
  private static final String FAINT = "2";
  private static final String GREEN = "1;32";
  private static final String YELLOW = "1;33";
  private static final String CYAN = "1;36";
  private static final String RED = "1;31";
  private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
  private static final Pattern WIDE =
      Pattern.compile(
          "[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");

  private final boolean colour;
  private final StringBuilder out = new StringBuilder();

  private TextReport(boolean colour) {
    this.colour = colour;
  }

  /** Failures are only counted here: their messages belong on standard error. */
  public static String write(Report report, boolean colour) {
    TextReport text = new TextReport(colour);
    report.pairs().forEach(text::pair);
    report
        .unchecked()
        .forEach(
            file ->
                text.line(
                    text.paint(BOLD, file.path() + ":")
                        + " not checked: "
                        + Inert.line(file.reason())));
    text.line(
        (report.unchecked().isEmpty() ? "" : "\n")
            + text.paint(report.failures().isEmpty() ? BOLD : RED, summary(report)));
    return text.out.toString();
  }

  /** The counts of a whole run, on one line. */
  public static String summary(Report report) {
    List<ReviewedPair> drafts = report.pairs().stream().filter(ReviewedPair::isSuggested).toList();
    if (drafts.isEmpty()) {
      return summaryOfPairs(report);
    }
    Report rest =
        new Report(
            report.pairs().stream().filter(pair -> !pair.isSuggested()).toList(),
            report.failures(),
            report.unchecked());
    return "%s in %s. %s%s"
        .formatted(
            Numbers.count(report.count() - rest.count(), "suggestion"),
            Numbers.count(drafts.size(), "draft"),
            SUGGESTIONS.of("only-some"),
            rest.pairs().isEmpty() && rest.failures().isEmpty() ? "" : " " + summaryOfPairs(rest));
  }

  private static String summaryOfPairs(Report report) {
    List<String> found = new ArrayList<>();
    int hidden =
        sum(report, pair -> pair.findings() instanceof RevisionFindings all ? all.outOfFocus() : 0);
    if (report.pairs().stream().anyMatch(pair -> pair.findings() instanceof RevisionFindings)) {
      int shown =
          sum(report, pair -> pair.findings() instanceof RevisionFindings all ? all.count() : 0);
      int improvements =
          sum(
              report,
              pair -> pair.findings() instanceof RevisionFindings all ? all.improvements() : 0);
      found.add(corrections(shown, improvements, hidden));
      int changed =
          sum(report, pair -> pair.findings() instanceof RevisionFindings all ? all.changed() : 0);
      if (changed > 0) {
        found.add(Numbers.count(changed, "change") + " to review");
      }
      int replaced =
          sum(
              report,
              pair -> pair.findings() instanceof RevisionFindings all && all.isReplaced() ? 1 : 0);
      if (replaced > 0) {
        found.add(Numbers.count(replaced, "text") + " emptied or replaced");
      }
    }
    if (report.pairs().stream().anyMatch(pair -> pair.findings() instanceof AnswerFindings)) {
      found.add(
          Numbers.count(
              sum(
                  report,
                  pair ->
                      pair.findings() instanceof AnswerFindings all ? all.questions().size() : 0),
              "question"));
    }
    int skipped =
        sum(
            report,
            pair ->
                pair.findings() instanceof AnswerFindings all
                    ? all.count() - all.questions().size()
                    : 0);
    if (skipped > 0) {
      found.add(Numbers.count(skipped, "skipped answer"));
    }
    String reviewed =
        !found.isEmpty()
            ? String.join(", ", found) + " in " + Numbers.count(report.pairs().size(), "pair") + "."
            : report.failures().isEmpty() ? "No changed prose to review." : "Nothing was reviewed.";
    return reviewed
        + (hidden == 0
            ? ""
            : " The focus leaves out "
                + hidden
                + ": to see all, remove --focus, corrections.focus or the focus note.")
        + (report.unchecked().isEmpty()
            ? ""
            : " " + Numbers.count(report.unchecked().size(), "file") + " not checked.")
        + (report.failures().isEmpty()
            ? ""
            : " " + Numbers.count(report.failures().size(), "file") + " could not be reviewed.");
  }

  /** Where a focus hides all that there is, a count of none would read as a clean text. */
  private static String corrections(int shown, int improvements, int hidden) {
    return shown == 0 && hidden > 0
        ? "nothing of the chosen types"
        : Numbers.count(shown - improvements, "correction")
            + (improvements == 0 ? "" : " and " + Numbers.count(improvements, "improvement"));
  }

  private static int sum(Report report, ToIntFunction<ReviewedPair> count) {
    return report.pairs().stream().mapToInt(count).sum();
  }

  private void pair(ReviewedPair pair) {
    ReportedFinding.current(pair).forEach(finding -> finding(pair, finding));
    String name = paint(BOLD, pair.shown().path() + ":");
    ReportedFinding.remarks(pair).forEach(remark -> line(name + " " + Inert.line(remark)));
    line(name + " " + outcome(pair) + "\n");
  }

  private static String outcome(ReviewedPair pair) {
    return pair.findings().match(draft -> outcome(pair, draft), answer -> answer.score().text());
  }

  private static String outcome(ReviewedPair pair, RevisionFindings revision) {
    if (revision.suggested()) {
      return Numbers.count(revision.count(), "suggestion")
          + " in "
          + Numbers.count(revision.words(), "word");
    }
    if (revision.isReplaced()) {
      return "not the text that was marked";
    }
    int changed = revision.changed();
    return (revision.count() + revision.outOfFocus() + changed == 0
            ? "no corrections"
            : corrections(revision.count(), revision.improvements(), revision.outOfFocus()))
        + " in "
        + Numbers.count(revision.words(), "word")
        + (pair.partner().isSealed() ? ", " + revision.progress() : "")
        + (changed == 0 ? "" : ", " + changed + " changed or deleted")
        + (revision.outOfFocus() == 0
            ? ""
            : ", " + revision.outOfFocus() + " more outside the focus");
  }

  private void finding(ReviewedPair pair, ReportedFinding finding) {
    Position at = finding.position();
    String style = finding.warning() ? YELLOW : CYAN;
    String place =
        at.paragraph() == null
            ? ":" + at.line() + ":" + at.column() + ":"
            : ": paragraph " + at.paragraph() + ":";
    line(
        paint(BOLD, pair.shown().path() + place)
            + " "
            + paint(style, finding.title())
            + (finding.code().isEmpty() ? "" : " " + paint(FAINT, "[" + finding.code() + "]")));

    // The sentence is made inert as a whole, since a command may straddle the span's edge.
    Excerpt excerpt = Excerpt.of(pair.shown().prose().source(), finding.span(), REACH);
    String sentence = Inert.line(excerpt.before() + excerpt.words() + excerpt.after());
    int start = Math.min(Inert.line(excerpt.before()).length(), sentence.length());
    int end = Math.max(start, sentence.length() - Inert.line(excerpt.after()).length());
    String gutter = paint(FAINT, "  |") + " ";
    if (!finding.kind().equals("skipped")) {
      line(
          gutter
              + sentence.substring(0, start)
              + colour(style, sentence.substring(start, end))
              + sentence.substring(end));
      line(
          gutter
              + " ".repeat(width(sentence.substring(0, start)))
              + paint(style, "^".repeat(Math.max(1, width(sentence.substring(start, end)))))
              + change(pair, finding));
    }
    for (String note : List.of(finding.message(), ReportedFinding.tutorSays(finding.comment()))) {
      if (!note.isEmpty()) {
        line(paint(FAINT, "  =") + " " + Inert.line(note));
      }
    }
    line("");
  }

  private String change(ReviewedPair pair, ReportedFinding finding) {
    String replacement = finding.replacement();
    if (replacement == null || (replacement.isBlank() && finding.original().isBlank())) {
      return "";
    }
    if (pair.mended()) {
      return " "
          + paint(
              FAINT,
              finding.original().isBlank()
                  ? "added"
                  : "before: \"" + finding.original().strip() + "\"");
    }
    return " "
        + paint(
            GREEN,
            replacement.isBlank()
                ? "(leave out)"
                : (finding.span().isEmpty() ? "+ " : "") + replacement.strip());
  }

  /** How many cells of a terminal the text fills. */
  private static int width(String text) {
    return text.codePointCount(0, text.length())
        - (int) NO_WIDTH.matcher(text).results().count()
        + (int) WIDE.matcher(text).results().count();
  }

  private String paint(String style, String text) {
    return colour(style, Inert.line(text));
  }

  private String colour(String style, String inert) {
    return colour && !inert.isEmpty() ? "\033[" + style + "m" + inert + "\033[0m" : inert;
  }

  private void line(String text) {
    out.append(text).append('\n');
  }
}
