package emendo.cli;

import emendo.review.Worksheet;
import emendo.text.BadInputException;
import emendo.workspace.Documents;
import emendo.workspace.Pairing;
import emendo.workspace.Source;
import emendo.workspace.Submitter;
import emendo.workspace.school.FormColumns;
import emendo.workspace.school.FormQuestions;
import emendo.workspace.school.Responses;
import emendo.workspace.school.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes each student's essay or worksheet from the spreadsheet of a Google or Microsoft form. */
record FormImport(FormOptions options, ImportTarget target, Messages messages) {
  /** What Google, Microsoft and a browser add to a form's title. */
  private static final Pattern ADDITIONS =
      Pattern.compile(
          "(?iu)(?:\\.csv)?(?:\\h?[(（](?:\\d+(?:-\\d+)?|(?:resp|rép|antwo|rispo|odpow|ответы|yanıt|回答|응답)\\p{L}*)[)）](?: - .*)?| - Form Responses \\d+)*\\.\\w+$");

  /** {@code beside} is the folder in which the tutor keeps the file, or the zip that held it. */
  void run(Path file, Path beside) {
    Table table = Table.read(file, options.encoding, messages::remark);
    FormColumns form = new FormColumns(table, options.names);
    List<Integer> given = options.columns.stream().map(form::named).toList();
    Optional<Path> reference = target.reference().or(() -> findReference(form, beside));
    FormQuestions questions =
        reference
            .map(key -> FormQuestions.of(worksheet(key), form, given))
            .orElseGet(() -> FormQuestions.ofEssay(form, given));
    Responses responses = Responses.of(form, questions, options.repeats, options.anonymous);

    List<Integer> unused =
        form.answers().stream().filter(column -> !questions.columns().contains(column)).toList();
    if (!unused.isEmpty()) {
      messages.remark(file + ": These columns were passed over: " + form.describe(unused) + ".");
    }
    responses.passedOver().forEach(reason -> messages.remark(file + ": " + reason));
    responses.unclear().forEach(why -> messages.fail(ExitStatus.BAD_INPUT, file + ": " + why));
    String title = ADDITIONS.matcher(String.valueOf(file.getFileName())).replaceFirst("");
    Path folder = target.folderFor(title, beside);
    for (Responses.Response response : responses.chosen()) {
      String student = new Submitter(response.name(), response.address(), "", folder).stem();
      if (response.text().matches("(?ms).*(?:^|\\d\\. )#(?:NAME\\?|ERROR!)$.*")) {
        messages.remark(
            "%s: In row %d a spreadsheet program took an answer for a formula. Download the responses again."
                .formatted(file, response.row()));
      }
      messages.attempt(
          file,
          () ->
              reference.ifPresentOrElse(
                  key -> target.writeAnswer(key, student, response.text(), beside),
                  () -> target.copies().addEssay(folder.resolve(student), response.text())));
    }
  }

  /** The reference that sets the form's questions, in the class's folder or beside the form. */
  private Optional<Path> findReference(FormColumns form, Path beside) {
    List<Path> inClass = fitting(Pairing.referencesIn(target.root(beside), 3), form);
    List<Path> found = inClass.isEmpty() ? fitting(Pairing.referencesIn(beside, 1), form) : inClass;
    if (found.size() > 1) {
      throw new BadInputException(
          "Its questions are in several references, such as %s and %s. Name one with --reference."
              .formatted(found.get(0), found.get(1)));
    }
    return found.stream().findFirst();
  }

  private static List<Path> fitting(List<Path> references, FormColumns form) {
    return references.stream()
        .filter(
            reference -> {
              try {
                return FormQuestions.fit(worksheet(reference), form);
              } catch (BadInputException unreadable) {
                return false;
              }
            })
        .toList();
  }

  private static Worksheet worksheet(Path reference) {
    return Worksheet.of(Documents.readNumbered(Source.file(reference)).prose().text());
  }
}
