package emendo.lsp.schedule;

import emendo.inference.ModelSettings;
import emendo.inference.ModelStore;
import emendo.inference.UnavailableException;
import emendo.lsp.protocol.Editor;
import emendo.lsp.protocol.WorkProgress;
import emendo.lsp.result.Outcome;
import emendo.lsp.thread.Loop;
import emendo.lsp.thread.Timer;
import emendo.review.AnswerFindings;
import emendo.review.Findings;
import emendo.review.Notes;
import emendo.review.Reviewer;
import emendo.review.RevisionFindings;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.text.Prose;
import emendo.workspace.Choices;
import emendo.workspace.PairReader;
import emendo.workspace.PairReader.Loaded;
import emendo.workspace.Setting.Download;
import emendo.workspace.Source;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.lsp4j.MessageType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs reviews on two threads of its own, so that corrections never wait for a neural model. */
@Internal
public final class ReviewScheduler {
  private static final Logger LOG = LoggerFactory.getLogger(ReviewScheduler.class);

  /** How long a neural model stays loaded after its last use. */
  static final Duration IDLE = Duration.ofSeconds(Long.getLong("emendo.idleSeconds", 600));

  private static final Duration LONG_WORK = Duration.ofSeconds(1);

  private final Editor editor;
  private final Loop loop;
  private final WorkProgress progress;
  private final Reviewer reviewer;
  private final Downloads downloads;
  private final Timer idle;
  private final Executor corrections =
      Executors.newSingleThreadExecutor(Loop.daemons("emendo-corrections"));
  private final BlockingQueue<Runnable> waiting = new PriorityBlockingQueue<>();
  private final Executor questions =
      new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, waiting, ReviewScheduler::questionThread);
  private final AtomicLong tickets = new AtomicLong();

  /**
   * What a run reads besides the disk.
   *
   * @param unsavedNotes notes that have no file to lie beside
   * @param inView whether the student's text is open, and so goes before a class's other answers
   */
  record Job(
      PairAnalysis.Run run,
      Source subject,
      Source partner,
      Choices editorChoices,
      Notes unsavedNotes,
      boolean inView) {}

  /** What the question thread does first. */
  private enum Turn {
    IN_VIEW,
    OUT_OF_VIEW,
    PREVIEW
  }

  private record Queued(Turn turn, long ticket, Runnable work)
      implements Runnable, Comparable<Queued> {
    @Override
    public void run() {
      work.run();
    }

    @Override
    public int compareTo(Queued other) {
      return turn != other.turn ? turn.compareTo(other.turn) : Long.compare(ticket, other.ticket);
    }
  }

  public ReviewScheduler(Editor editor, Loop loop, Downloads downloads) {
    this.editor = editor;
    this.loop = loop;
    this.downloads = downloads;
    progress = new WorkProgress(editor);
    reviewer = new Reviewer(progress);
    idle = new Timer(loop, () -> enqueue(Turn.OUT_OF_VIEW, this::freeModels));
  }

  public Reviewer reviewer() {
    return reviewer;
  }

  /** Loads the tagger and the correction model while the editor is still saying hello. */
  public void warmUp() {
    corrections.execute(
        () ->
            reviewer.review(
                new Submission.Revision(
                    Prose.plain("He go to scool."),
                    Prose.plain("He goes to school."),
                    Notes.NONE,
                    Settings.DEFAULT)));
  }

  void start(Job job) {
    if (job.run.link().isPreview()) {
      enqueue(Turn.PREVIEW, () -> preview(job));
    } else if (job.run.link().asksQuestions()) {
      enqueue(job.inView ? Turn.IN_VIEW : Turn.OUT_OF_VIEW, () -> ask(job));
    } else {
      corrections.execute(() -> attempt(job));
    }
  }

  /** The models' threads inherit its priority, and so give way to a keystroke. */
  @SuppressWarnings("ThreadPriorityCheck") // No result depends on it.
  private static Thread questionThread(Runnable work) {
    Thread thread = Loop.daemons("emendo-questions").newThread(work);
    thread.setPriority(Thread.MIN_PRIORITY);
    return thread;
  }

  private void enqueue(Turn turn, Runnable work) {
    questions.execute(new Queued(turn, tickets.incrementAndGet(), work));
  }

  private void ask(Job job) {
    Timer slow = new Timer(loop, () -> progress.mention("Reading " + job.subject.name()));
    slow.restart(LONG_WORK);
    idle.stop();
    attempt(job);
    slow.stop();
    loop.execute(progress::finish);
    idle.restart(IDLE);
  }

  /**
   * A preview gives way to any answer, and starts again after it. It downloads nothing, and leaves
   * it to the answers to say what is wrong.
   */
  private void preview(Job job) {
    PairAnalysis.Run run = job.run;
    if (run.isOutdated()) {
      return;
    }
    idle.stop();
    try {
      Loaded loaded = read(job, new AtomicReference<>(job.editorChoices));
      Submission.Answer pair = (Submission.Answer) withModelsAtHand(loaded.submission());
      Submission.Answer blank =
          new Submission.Answer(
              pair.reference(), Prose.plain(""), "", "", pair.notes(), pair.settings());
      if (reviewer.needsModels(blank) && !Downloads.isDone(pair.settings().models())) {
        throw new UnavailableException("The models are not downloaded.");
      }
      AnswerFindings all =
          reviewer.preview(
              blank,
              () ->
                  run.isOutdated()
                      || (waiting.peek() instanceof Queued next && next.turn != Turn.PREVIEW),
              some -> {
                if (run.isFirst()) {
                  run.report(reviewed(run, loaded, some, some), false);
                }
              });
      run.report(reviewed(run, loaded, all, all), true);
    } catch (CancellationException stopped) {
      start(job);
    } catch (BadInputException | UnavailableException e) {
      run.report(Outcome.Held.failure(String.valueOf(e.getMessage())), true);
    } catch (RuntimeException e) {
      LOG.error("The preview of {} failed.", job.subject.name(), e);
    } finally {
      loop.execute(progress::finish);
      idle.restart(IDLE);
    }
  }

  private void freeModels() {
    reviewer.close();
    System.gc();
    LOG.debug("Freed the question models.");
  }

  private void attempt(Job job) {
    if (job.run.isOutdated()) {
      return;
    }
    LOG.debug("Reviewing {}", job.subject.name());
    try {
      job.run.report(review(job), true);
    } catch (CancellationException outdated) {
      LOG.debug("Stopped reviewing an outdated {}", job.subject.name());
    } catch (BadInputException e) {
      job.run.report(Outcome.Held.failure(String.valueOf(e.getMessage())), true);
    } catch (UnavailableException e) {
      editor.tellOnce(MessageType.Error, String.valueOf(e.getMessage()));
      job.run.report(Outcome.Held.failure(String.valueOf(e.getMessage())), true);
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      LOG.error("The review of {} failed.", job.subject.name(), e);
      job.run.report(Outcome.Held.failure("Emendo failed: " + e), true);
    }
  }

  private static Loaded read(Job job, AtomicReference<Choices> choices) {
    Loaded loaded =
        new PairReader(project -> choices.updateAndGet(project::over).toSettings())
            .read(job.run.link().mode(), job.subject, job.partner);
    Submission read = loaded.submission();
    return new Loaded(
        loaded.subject(),
        loaded.partner(),
        read.with(read.notes().followedBy(job.unsavedNotes), read.settings()));
  }

  private Outcome review(Job job) {
    PairAnalysis.Run run = job.run;
    AtomicReference<Choices> choices = new AtomicReference<>(job.editorChoices);
    Loaded loaded = read(job, choices);
    Submission submission = loaded.submission();
    if (submission instanceof Submission.Answer answer && reviewer.needsModels(answer)) {
      Download choice = Objects.requireNonNull(choices.get()).download();
      ModelSettings wanted = answer.settings().models();
      submission = withModelsAtHand(answer);
      if (!submission.settings().models().equals(wanted)) {
        downloads.upgrade(wanted, choice, () -> enqueue(Turn.IN_VIEW, this::freeModels));
      }
      Optional<Outcome> held =
          downloads.provide(
              submission.settings().models(), choice, progress, news -> run.report(news, false));
      if (held.isPresent()) {
        return held.get();
      }
    }
    Findings findings =
        run.review()
            .run(
                submission,
                run::isOutdated,
                early -> run.report(reviewed(run, loaded, early, early), false));
    Submission open =
        submission instanceof Submission.Revision ? submission.unfocused().revealed() : submission;
    Findings forTutor =
        open.equals(submission) ? findings : run.review().run(open, run::isOutdated, early -> {});
    return reviewed(run, loaded, findings, forTutor);
  }

  private static Submission withModelsAtHand(Submission submission) {
    Settings settings = submission.settings();
    return submission.with(
        submission.notes(), settings.withModels(new ModelStore(settings.models()).atHand()));
  }

  private static Outcome reviewed(
      PairAnalysis.Run run, Loaded loaded, Findings findings, Findings forTutor) {
    if (loaded.submission() instanceof Submission.Answer pair
        && findings instanceof AnswerFindings answer) {
      return new Outcome.OfAnswer(run.link(), loaded.subject(), loaded.partner(), pair, answer);
    }
    return new Outcome.OfDraft(
        run.link(),
        loaded.subject(),
        loaded.partner(),
        loaded.submission(),
        (RevisionFindings) findings,
        (RevisionFindings) forTutor);
  }
}
