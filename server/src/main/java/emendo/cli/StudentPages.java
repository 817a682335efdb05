package emendo.cli;

import emendo.io.SafeFiles;
import emendo.report.Report;
import emendo.report.SavedReport;
import emendo.report.WorkCopies;
import emendo.report.page.StudentPage;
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
    for (WorkCopies work : WorkCopies.among(report.pairs())) {
      String waiting = work.marked().whyNotMarked();
      if (!waiting.isEmpty()) {
        messages.remark(work.marked().shown().path() + " has no page. " + waiting);
        continue;
      }
      Path file = files.next(work.latest().identity());
      messages.attempt(
          file,
          () -> {
            switch (SavedReport.originOf(file)) {
              case NONE, EMENDO -> {
                SafeFiles.replace(file, SavedReport.signed(StudentPage.write(work.latest())));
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
}
