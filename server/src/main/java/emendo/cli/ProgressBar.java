package emendo.cli;

import emendo.inference.Progress;
import java.io.PrintStream;
import picocli.CommandLine.Help.Ansi;

/**
 * Shows progress on standard error: a bar that redraws itself on a terminal, and elsewhere one
 * plain line for each quarter of a task. Closing it wipes the bar.
 */
final class ProgressBar implements Progress, AutoCloseable {
  private static final int BAR_WIDTH = 20;
  private static final int LINE_WIDTH = 79;
  private static final int PERCENT_PER_LINE = 25;

  private final PrintStream out;
  private final boolean terminal;
  private String shown = "";

  ProgressBar() {
    this(System.err, Ansi.AUTO.enabled());
  }

  ProgressBar(PrintStream out, boolean terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  @Override
  public synchronized void report(String task, long done, long total) {
    String name = task.replaceAll("\\p{Cc}", " ");
    int percent = total == 0 ? 0 : (int) (100 * Math.min(done, total) / total);
    if (terminal) {
      String bar = total == 0 ? "" : bar(percent);
      draw(shorten(name, LINE_WIDTH - bar.length()) + bar);
      return;
    }
    String line = total == 0 ? name : name + ": " + (percent - percent % PERCENT_PER_LINE) + "%";
    if (!line.equals(shown)) {
      out.println(line);
      shown = line;
    }
  }

  @Override
  public synchronized void close() {
    if (terminal) {
      draw("");
    }
  }

  private void draw(String line) {
    if (!line.equals(shown)) {
      out.print("\r" + " ".repeat(shown.length()) + "\r" + line);
      out.flush();
      shown = line;
    }
  }

  private static String bar(int percent) {
    int filled = BAR_WIDTH * percent / 100;
    return " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + percent + "%";
  }

  /** A line that wraps cannot be redrawn. */
  private static String shorten(String task, int width) {
    return task.length() <= width ? task : task.substring(0, width - 3) + "...";
  }
}
