package emendo.cli;

import emendo.report.Names;
import emendo.review.Mark;
import emendo.review.Marking;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.review.practice.PastEssay;
import emendo.review.practice.Practice;
import emendo.text.BadInputException;
import emendo.workspace.Pair;
import emendo.workspace.PairReader;
import emendo.workspace.Pairing;
import emendo.workspace.Project;
import emendo.workspace.Project.Identity;
import emendo.workspace.Roster;
import emendo.workspace.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers each student's marked essays, and what they have put right since. */
final class PastWork {
  /**
   * One student's record.
   *
   * @param essays oldest first
   * @param settings those of the last essay
   * @param practised the ids of the marks that they corrected in earlier exercises
   */
  record Student(
      Identity identity, List<PastEssay> essays, Settings settings, Set<String> practised) {}

  private final PairReader reader;
  private final Reviewer reviewer;
  private final Messages messages;
  private final Map<String, Set<String>> practised = new TreeMap<>();
  private final Map<String, Student> students = new TreeMap<>(Names.ORDER);

  PastWork(PairReader reader, Reviewer reviewer, Messages messages) {
    this.reader = reader;
    this.reviewer = reviewer;
    this.messages = messages;
  }

  /** The pairs in {@code output} add no essay, and only show what has been put right. */
  List<Student> read(Pairing.Found found, List<Pair> output) {
    Set<Pair> exercises =
        Stream.concat(found.pairs().stream(), output.stream())
            .distinct()
            .filter(this::readExercise)
            .collect(Collectors.toSet());
    List<Pair> essays =
        found.pairs().stream()
            .filter(pair -> pair.mode() == Pair.Mode.REVISION && !exercises.contains(pair))
            .toList();
    Roster roster = new Roster(found.with(essays, found.unpaired()));
    List<Pair> withCopies =
        Stream.concat(essays.stream(), output.stream().filter(PastWork::isHandedBackEssay))
            .filter(pair -> !exercises.contains(pair))
            .distinct()
            .toList();
    Roster copies = new Roster(found.with(withCopies, found.unpaired()));
    EachPair.run(
        roster.originals().stream()
            .sorted(
                Comparator.comparing(
                    pair -> roster.identify(pair.subject()).assignment(), Names.ORDER))
            .toList(),
        found.problems(),
        messages,
        pair -> readEssay(pair, copies.latest(pair), roster.identify(pair.subject())));
    return List.copyOf(students.values());
  }

  private static boolean isHandedBackEssay(Pair pair) {
    return pair.mode() == Pair.Mode.REVISION && Source.file(pair.partner()).isSealed();
  }

  private boolean readExercise(Pair pair) {
    try {
      if (isHandedBackEssay(pair)
          && reader.read(pair).submission() instanceof Submission.HandedBack work
          && Practice.hasMade(work.marking().marks())) {
        done(work)
            .map(Mark::id)
            .forEach(practisedBy(Project.of(pair.subject()).identify(pair.subject()))::add);
        return true;
      }
    } catch (BadInputException unreadable) {
      // It is then taken for an essay, and reading that says what is wrong.
      return false;
    }
    return false;
  }

  private void readEssay(Pair original, Pair latest, Identity identity) {
    Submission marked = reader.read(original).submission();
    Marking marking = reviewer.markingOf(marked).orElseThrow();
    if (marking.unrelated() || marking.isEmpty()) {
      EachPair.mentionUnmarked(original.subject(), messages);
      return;
    }
    PastEssay essay =
        PastEssay.of(
            marking,
            done(latest.equals(original) ? marked : reader.read(latest).submission())
                .map(Mark::origin)
                .collect(Collectors.toSet()),
            marked instanceof Submission.HandedBack ? marking.reveal() : Reveal.ANSWER);
    Student before = students.get(keyOf(identity));
    List<PastEssay> essays = new ArrayList<>(before == null ? List.of() : before.essays);
    essays.add(essay);
    students.put(
        keyOf(identity), new Student(identity, essays, marked.settings(), practisedBy(identity)));
  }

  private Stream<Mark> done(Submission submission) {
    return submission instanceof Submission.HandedBack
            && reviewer.review(submission.unfocused()) instanceof RevisionFindings findings
        ? findings.marks().stream().filter(mark -> mark.status() == Mark.Status.DONE)
        : Stream.empty();
  }

  private Set<String> practisedBy(Identity identity) {
    return practised.computeIfAbsent(keyOf(identity), unused -> new HashSet<>());
  }

  private static String keyOf(Identity identity) {
    return Roster.key(identity.studentFileName());
  }
}
