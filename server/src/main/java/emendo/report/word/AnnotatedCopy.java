package emendo.report.word;

import static emendo.text.LearnerText.REPORTS;

import emendo.report.Names;
import emendo.review.AnswerFindings;
import emendo.review.Findings;
import emendo.review.Remarks;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Project.Identity;
import emendo.workspace.ReturnedWordFile;
import emendo.workspace.markdown.Markdown;
import emendo.workspace.word.Layout;
import emendo.workspace.word.TrackedChanges;
import emendo.workspace.word.WordFile;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.WordProse;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A student's text as a Word file, with the findings as tracked changes and comments. */
public final class AnnotatedCopy {
  private static final String TUTOR = "Tutor";

  private AnnotatedCopy() {}

  /** The pair as it must be reviewed for {@link #write}. */
  public static Loaded prepare(Loaded pair) {
    Prose own = new WithoutMarkup(pair.subject().prose());
    return new Loaded(pair.subject(), pair.partner(), withProse(pair.submission(), own));
  }

  public static byte[] write(Loaded pair, Findings findings, Identity identity) {
    return annotated(pair, findings, identity).save();
  }

  /** Where the correcting is left to the student, this seals the marking in for its return. */
  @Internal
  public static byte[] write(Loaded pair, Findings findings, Identity identity, Reviewer reviewer) {
    WordPackage file = annotated(pair, findings, identity);
    Set<String> tutors =
        pair.subject().prose() instanceof WordProse original ? original.view().undone() : Set.of();
    if (pair.submission() instanceof Submission.HandedBack again) {
      ReturnedWordFile.seal(file, again.marking(), identity, tutors);
    } else if (pair.submission() instanceof Submission.Revision marked
        && (hidesAnswers(pair) || hasOnlyMarks(findings))) {
      ReturnedWordFile.seal(file, reviewer.mark(marked, Cancellation.NEVER), identity, tutors);
    }
    return file.save();
  }

  /** As in an essay that was marked with codes alone. */
  private static boolean hasOnlyMarks(Findings findings) {
    return findings instanceof RevisionFindings draft
        && draft.corrections().isEmpty()
        && findings.count() > 0;
  }

  private static WordPackage annotated(Loaded pair, Findings findings, Identity identity) {
    if (findings instanceof RevisionFindings revision && revision.unrelated()) {
      throw new BadInputException(
          (revision.isReplaced()
                  ? "This is not the text that was marked"
                  : "The draft and its revision seem unrelated")
              + ", so no Word file was written.");
    }
    Document subject = pair.subject();
    if (subject.prose() instanceof WordProse original) {
      return inOriginal(pair, original, findings);
    }
    NewDocument document =
        new NewDocument(
            REPORTS.of(
                "word.header",
                Names.student(identity.student()),
                Names.assignment(identity.assignment())));
    Prose prose = subject.prose();
    List<Markdown.Format> formats =
        subject.source().markdown() ? Markdown.formats(prose.source()) : List.of();
    return annotate(
        pair, findings, document.file(), Typesetter.set(document, prose.text(), formats));
  }

  private static Submission withProse(Submission submission, Prose own) {
    if (submission instanceof Submission.Revision pair) {
      return new Submission.Revision(
          own, new WithoutMarkup(pair.revision()), pair.notes(), pair.settings());
    }
    if (submission instanceof Submission.HandedBack work) {
      return new Submission.HandedBack(own, work.marking(), work.notes(), work.settings());
    }
    Submission.Answer answer = (Submission.Answer) submission;
    return new Submission.Answer(
        answer.reference(),
        own,
        answer.prompt(),
        answer.answerName(),
        answer.notes(),
        answer.settings());
  }

  private static WordPackage inOriginal(Loaded pair, WordProse original, Findings findings) {
    WordFile file = Documents.openWord(Objects.requireNonNull(pair.subject().source().path()));
    Layout layout = file.layOut(original.view());
    if (!layout.text().equals(original.text())) {
      throw new BadInputException("It was changed during the review. Run the command again.");
    }
    file.keepComments(original.comments());
    ReturnedWordFile.unseal(file.parts());
    if (hidesAnswers(pair)) {
      file.parts()
          .parts("header", "footer")
          .forEach(part -> TrackedChanges.settle(part, original.view()));
    }
    return annotate(pair, findings, file.parts(), layout);
  }

  private static WordPackage annotate(
      Loaded pair, Findings findings, WordPackage file, Layout layout) {
    if (layout.pieces().isEmpty()) {
      throw new BadInputException("It holds no text to mark.");
    }
    Annotator annotator =
        new Annotator(
            file,
            layout,
            tutor(pair),
            pair.subject().prose() instanceof WordProse original ? original.comments() : List.of());
    if (findings instanceof RevisionFindings revision) {
      annotator.add(
          revision,
          !hidesAnswers(pair)
                  && revision.outOfFocus() == 0
                  && pair.submission() instanceof Submission.Revision marked
              ? Paragraphing.edits(
                  layout.text(),
                  Remarks.in(marked, Cancellation.NEVER).blankedOut(),
                  revision.marks())
              : List.of());
    } else if (findings instanceof AnswerFindings answer) {
      annotator.add(answer);
    }
    return file;
  }

  private static boolean hidesAnswers(Loaded pair) {
    return pair.submission().settings().corrections().reveal() != Reveal.ANSWER;
  }

  /** Whoever made the tracked changes that the new ones replace. */
  private static String tutor(Loaded pair) {
    return pair.subject().prose() instanceof WordProse original
            && !original.view().undone().isEmpty()
        ? String.join(", ", new TreeSet<>(original.view().undone()))
        : TUTOR;
  }
}
