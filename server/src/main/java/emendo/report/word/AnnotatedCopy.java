package emendo.report.word;

import emendo.report.Names;
import emendo.review.AnswerFindings;
import emendo.review.Findings;
import emendo.review.Notes;
import emendo.review.Reveal;
import emendo.review.RevisionFindings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Prose;
import emendo.workspace.Document;
import emendo.workspace.Documents;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Project.Identity;
import emendo.workspace.markdown.Markdown;
import emendo.workspace.word.CommentNotes;
import emendo.workspace.word.Layout;
import emendo.workspace.word.TrackedChanges;
import emendo.workspace.word.WordFile;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.WordProse;
import java.util.List;
import java.util.Objects;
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
            "Feedback for "
                + Names.student(identity.student())
                + " · "
                + Names.assignment(identity.assignment()));
    Prose prose = subject.prose();
    List<Markdown.Format> formats =
        subject.source().markdown() ? Markdown.formats(prose.source()) : List.of();
    return annotate(
        pair, findings, document.file(), Typesetter.set(document, prose.text(), formats));
  }

  /** The comments in the student's own Word file stay in it, so they are not written again. */
  private static Submission withProse(Submission submission, Prose own) {
    if (submission instanceof Submission.Revision pair) {
      Notes comments = CommentNotes.of(pair.draft(), pair.revision());
      Notes notes =
          CommentNotes.ofRevisionAlone(pair.draft(), pair.revision())
              .followedBy(pair.notes().without(comments.all()::contains));
      return new Submission.Revision(
          own, new WithoutMarkup(pair.revision()), notes, pair.settings());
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

  private static byte[] inOriginal(Loaded pair, WordProse original, Findings findings) {
    WordFile file = Documents.openWord(Objects.requireNonNull(pair.subject().source().path()));
    Layout layout = file.layOut(original.view());
    if (!layout.text().equals(original.text())) {
      throw new BadInputException("It was changed during the review. Run the command again.");
    }
    file.keepComments(original.comments());
    if (hidesAnswers(pair)) {
      file.parts()
          .parts("header", "footer")
          .forEach(part -> TrackedChanges.settle(part, original.view()));
    }
    return annotate(pair, findings, file.parts(), layout);
  }

  private static byte[] annotate(Loaded pair, Findings findings, WordPackage file, Layout layout) {
    if (layout.pieces().isEmpty()) {
      throw new BadInputException("It holds no text to mark.");
    }
    Annotator annotator = new Annotator(file, layout, tutor(pair));
    if (findings instanceof RevisionFindings revision) {
      annotator.add(
          revision,
          hidesAnswers(pair) || revision.outOfFocus() > 0
              ? List.of()
              : Paragraphing.edits(layout.text(), pair.partner().prose().text(), revision.marks()));
    } else {
      annotator.add((AnswerFindings) findings);
    }
    return file.save();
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
