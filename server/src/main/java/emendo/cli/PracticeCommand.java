package emendo.cli;

import emendo.cli.PastWork.Student;
import emendo.inference.Progress;
import emendo.report.Inert;
import emendo.report.Names;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.practice.Mistake;
import emendo.review.practice.Practice;
import emendo.review.practice.Selection;
import emendo.text.BadInputException;
import emendo.workspace.Choices;
import emendo.workspace.FileName;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.PracticeHandout;
import emendo.workspace.Roster;
import emendo.workspace.Setting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Makes exercises from marked essays. */
@Command(
    name = "practice",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Write each student an exercise from their own past mistakes, and a class one anonymous sheet with a key.",
      "Unless you choose otherwise with --reveal, each mark shows a hint, and the answer when asked."
    })
final class PracticeCommand implements Callable<Integer> {
  private static final int MOST_SENTENCES = 99;
  private static final int SHORTEST_NAME = 2;

  @Spec private CommandSpec spec;
  @Mixin private PairOptions pairs;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR|FILE.docx",
      description =
          "Where the students' folders and the sheet go, or a name for the sheet alone. No file is replaced.")
  private Path output = Path.of("");

  @Option(
      names = "--sentences",
      paramLabel = "N",
      description = "The most sentences in an exercise (default: 10).")
  private int sentences = 10;

  @Option(
      names = "--one-more",
      description = "Let a student ask for one step more than --reveal shows.")
  private boolean oneMore;

  @Mixin private SettingsOptions settings;

  private boolean anyMade;
  private boolean anyWritten;

  @Override
  public Integer call() {
    validate();
    Pairing.Found found = pairs.find();
    Messages messages = new Messages(spec.commandLine().getErr());
    EachPair.mentionLeftOut(found, messages);
    try (Reviewer reviewer = new Reviewer(Progress.NONE)) {
      PairReader reader = pairs.reader(this::settingsFor);
      List<Student> students = new PastWork(reader, reviewer, messages).read(found, inOutput());
      if (!isOneSheet()) {
        PracticeHandout handout =
            new PracticeHandout(output.toAbsolutePath().normalize(), reviewer);
        students.forEach(each -> messages.attempt(output, () -> write(each, handout, messages)));
      }
      if (isOneSheet() ? !students.isEmpty() : students.size() > 1) {
        messages.attempt(output, () -> writeSheet(students, messages));
      }
      if (!anyWritten && (anyMade || students.isEmpty())) {
        EachPair.mentionNothingNew(anyMade, output, messages);
      }
    }
    return messages.status();
  }

  private void validate() {
    settings.applyTo(Choices.NONE);
    if (sentences < 1 || sentences > MOST_SENTENCES) {
      throw new BadInputException("--sentences takes a number from 1 to " + MOST_SENTENCES + ".");
    }
    if (!isOneSheet() && (Files.isRegularFile(output) || FileName.of(output).isPresent())) {
      throw new BadInputException(
          "--output takes a folder, or a .docx file for the class's sheet.");
    }
  }

  private boolean isOneSheet() {
    return FileName.hasExtension(output, "docx");
  }

  /** An exercise that shows its answers at once is none, so that takes a choice. */
  private Settings settingsFor(Choices project) {
    Settings asked = settings.applyTo(project);
    Settings.Corrections chosen = asked.corrections();
    Settings hinted =
        settings.applyTo(project.over(Choices.NONE.with(Setting.REVEAL, Reveal.HINT)));
    return chosen.reveal() == Reveal.ANSWER && hinted.corrections().reveal() == Reveal.HINT
        ? asked.withReveal(Reveal.HINT, true)
        : asked.withReveal(chosen.reveal(), oneMore || chosen.oneMore());
  }

  private List<Pair> inOutput() {
    return Files.isDirectory(output)
        ? Pairing.search(List.of(output), pairs.excluded()).pairs()
        : List.of();
  }

  private void write(Student student, PracticeHandout handout, Messages messages) {
    Predicate<Mistake> isNew = mistake -> !student.practised().contains(Practice.idOf(mistake));
    List<Mistake> chosen =
        choose(new Selection().add(student.essays(), inFocus(student).and(isNew)), student);
    if (chosen.isEmpty()) {
      messages.remark(
          Names.student(student.identity().student()) + " has nothing left to practise.");
      return;
    }
    anyMade = true;
    handout
        .add(new Practice(chosen), student.identity(), student.settings())
        .ifPresent(this::announce);
  }

  private void writeSheet(List<Student> students, Messages messages) {
    Set<String> names =
        students.stream()
            .flatMap(student -> wordsOf(student.identity().student()))
            .filter(name -> name.length() >= SHORTEST_NAME)
            .map(Roster::key)
            .collect(Collectors.toSet());
    Selection selection = new Selection();
    for (Student student : students) {
      selection.add(
          student.essays(),
          inFocus(student)
              .and(mistake -> mistake.reveal() == Reveal.ANSWER && isAnonymous(mistake, names)));
    }
    List<Mistake> chosen = choose(selection, students.get(0));
    if (chosen.isEmpty()) {
      messages.remark(
          "No sheet was written: no sentence is free of names and has a correction that may be shown.");
      return;
    }
    anyMade = true;
    (isOneSheet() ? new ClassSheet(output, chosen) : ClassSheet.in(output, chosen))
        .write()
        .forEach(this::announce);
  }

  /** It holds no name of the class, no address and no telephone number. */
  private static boolean isAnonymous(Mistake mistake, Set<String> names) {
    String both = mistake.sentence() + " " + mistake.corrected();
    return !both.matches(".*(?:@|\\d(?:[ -]?\\d){6}|(?i:my name)).*")
        && wordsOf(both)
            .filter(word -> !Character.isLowerCase(word.codePointAt(0)))
            .map(Roster::key)
            .noneMatch(names::contains);
  }

  private static Stream<String> wordsOf(String text) {
    return Stream.of(text.split("[^\\p{L}\\p{M}]+")).filter(word -> !word.isEmpty());
  }

  private static Predicate<Mistake> inFocus(Student student) {
    List<String> codes = student.settings().corrections().focus().codes();
    return mistake ->
        codes.isEmpty() || codes.stream().anyMatch(mistake.label().code()::equalsIgnoreCase);
  }

  private List<Mistake> choose(Selection selection, Student student) {
    int commonest = student.settings().corrections().focus().commonest();
    return selection.choose(sentences, commonest > 0 ? commonest : sentences);
  }

  private void announce(Path file) {
    anyWritten = true;
    spec.commandLine().getOut().println(Inert.line(WorkingFolder.show(file)));
  }
}
