package emendo.cli;

import emendo.io.SafeFiles;
import emendo.report.Report;
import emendo.report.ReviewedPair;
import emendo.report.SavedReport;
import emendo.report.WorkCopies;
import emendo.report.page.StudentPage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes each student's pages, over those of an earlier run unless someone has changed them. */
final class StudentPages {
  private StudentPages() {}

  /** How many were written. */
  static int write(Report report, Path folder, Messages messages) {
    StudentFiles files = new StudentFiles(folder, "html");
    List<Path> written = new ArrayList<>();
    for (ReviewedPair pair : marked(report, messages)) {
      Path file = files.next(pair.identity());
      messages.attempt(
          file,
          () -> {
            switch (SavedReport.originOf(file)) {
              case NONE, EMENDO -> {
                SafeFiles.replace(
                    file, SavedReport.signed(StudentPage.write(pair, report.pairs())));
                written.add(file);
              }
              case EDITED ->
                  messages.remark(file + " has been edited, and was kept. Delete it to renew it.");
              case OTHER -> throw SavedReport.refuse(file);
            }
          });
    }
    return written.size();
  }

  static int write(Report report, FeedbackZip zip, Messages messages) {
    for (ReviewedPair pair : marked(report, messages)) {
      Path subject = Path.of(pair.subject().path()).toAbsolutePath().normalize();
      zip.add(
          subject,
          "html",
          StudentPage.write(pair, report.pairs()).getBytes(StandardCharsets.UTF_8),
          messages);
    }
    return zip.save();
  }

  private static List<ReviewedPair> marked(Report report, Messages messages) {
    List<ReviewedPair> marked = new ArrayList<>();
    for (WorkCopies work : WorkCopies.among(report.pairs())) {
      String waiting = work.marked().whyNotMarked();
      if (waiting.isEmpty()) {
        marked.add(work.latest());
      } else {
        messages.remark(work.marked().shown().path() + " has no page. " + waiting);
      }
    }
    return marked;
  }
}
