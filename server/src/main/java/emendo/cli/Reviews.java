package emendo.cli;

import emendo.inference.ModelSettings;
import emendo.inference.UnavailableException;
import emendo.report.Inert;
import emendo.report.Report;
import emendo.report.Report.Failure;
import emendo.review.Findings;
import emendo.review.Reviewer;
import emendo.review.Submission;
import emendo.text.BadInputException;
import emendo.workspace.Pair;
import emendo.workspace.PairReader.Loaded;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Help.Ansi;

/** The reviews of many pairs, in the order given. A pair that fails stops no other. */
record Reviews(List<Reviewed> done, List<Failure> failures) {
  private static final long HEAP_PER_THREAD = 400L << 20;

  /** Answers take turns at the models, so more threads than cores only make fuller batches. */
  static final int ANSWERS_AT_ONCE = 32;

  /** A pair, its texts and its findings. */
  record Reviewed(Pair pair, Loaded loaded, Findings findings) {}

  /** {@code problems} are what the search for the pairs could not read. */
  static Reviews run(List<Pair> pairs, List<String> problems, Function<Pair, Loaded> reader) {
    Runtime runtime = Runtime.getRuntime();
    int threads =
        (int)
            Math.max(
                1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_THREAD));
    ExecutorService essays = Executors.newFixedThreadPool(threads);
    ExecutorService answers = Executors.newFixedThreadPool(ANSWERS_AT_ONCE);
    try (ProgressBar bar = new ProgressBar();
        Reviewer reviewer = new Reviewer(bar)) {
      AtomicInteger finished = new AtomicInteger();
      Map<ModelSettings, UnavailableException> unavailable = new ConcurrentHashMap<>();
      List<CompletableFuture<Reviewed>> running = new ArrayList<>();
      Map<Path, CompletableFuture<Reviewed>> firstAnswers = new LinkedHashMap<>();
      for (Pair pair : pairs) {
        Supplier<Reviewed> review = () -> review(pair, reader.apply(pair), reviewer, unavailable);
        CompletableFuture<Reviewed> started =
            pair.mode() == Pair.Mode.REVISION
                ? CompletableFuture.supplyAsync(review, essays)
                : startAnswer(pair.partner(), review, firstAnswers, answers);
        running.add(
            started.whenComplete(
                (reviewed, failure) -> {
                  if (Ansi.AUTO.enabled()) {
                    bar.report(
                        "Reviewing " + pairs.size() + " pairs",
                        finished.incrementAndGet(),
                        pairs.size());
                  }
                }));
      }
      return collect(pairs, running, problems);
    } finally {
      essays.shutdown();
      answers.shutdown();
    }
  }

  int status() {
    return failures.stream()
        .mapToInt(failure -> failure.badInput() ? ExitStatus.BAD_INPUT : ExitStatus.COULD_NOT_RUN)
        .max()
        .orElse(ExitStatus.OK);
  }

  /** Says each cause once, after the files that it stopped. */
  void printFailures(PrintWriter err) {
    for (String message : failures.stream().map(Failure::message).distinct().toList()) {
      String files =
          failures.stream()
              .filter(failure -> failure.message().equals(message))
              .map(Failure::path)
              .filter(path -> !message.contains(path))
              .collect(Collectors.joining(", "));
      err.println(Inert.line("emendo: " + (files.isEmpty() ? "" : files + ": ") + message));
    }
  }

  /**
   * The first answer of all fetches the models, and the first to each reference does the work that
   * the rest reuse.
   */
  private static CompletableFuture<Reviewed> startAnswer(
      Path reference,
      Supplier<Reviewed> review,
      Map<Path, CompletableFuture<Reviewed>> firstAnswers,
      ExecutorService threads) {
    CompletableFuture<Reviewed> started =
        firstAnswers.isEmpty()
            ? CompletableFuture.supplyAsync(review, threads)
            : firstAnswers
                .getOrDefault(reference, firstAnswers.values().iterator().next())
                .handleAsync((done, failure) -> review.get(), threads);
    firstAnswers.putIfAbsent(reference, started);
    return started;
  }

  /** Models that could not be had for one answer are not asked for again by each of the others. */
  private static Reviewed review(
      Pair pair,
      Loaded loaded,
      Reviewer reviewer,
      Map<ModelSettings, UnavailableException> unavailable) {
    Submission submission = loaded.submission();
    if (!(submission instanceof Submission.Answer)) {
      return new Reviewed(pair, loaded, reviewer.review(submission));
    }
    UnavailableException earlier = unavailable.get(submission.settings().models());
    if (earlier != null) {
      throw earlier;
    }
    try {
      return new Reviewed(pair, loaded, reviewer.review(submission));
    } catch (UnavailableException e) {
      unavailable.put(submission.settings().models(), e);
      throw e;
    }
  }

  private static Reviews collect(
      List<Pair> pairs, List<CompletableFuture<Reviewed>> running, List<String> problems) {
    List<Reviewed> done = new ArrayList<>();
    List<Failure> failures = new ArrayList<>();
    problems.forEach(
        problem ->
            failures.add(new Failure(null, "", WorkingFolder.shortenPathsIn(problem), true)));
    for (int i = 0; i < pairs.size(); i++) {
      try {
        done.add(running.get(i).join());
      } catch (CompletionException e) {
        failures.add(failure(pairs.get(i), Objects.requireNonNull(e.getCause())));
      }
    }
    return new Reviews(List.copyOf(done), List.copyOf(failures));
  }

  private static Failure failure(Pair pair, Throwable cause) {
    boolean foreseen = cause instanceof BadInputException || cause instanceof UnavailableException;
    String message = foreseen ? String.valueOf(cause.getMessage()) : "Emendo failed: " + cause;
    Report.Paths paths =
        new Report.Paths(
            pair.mode(), WorkingFolder.show(pair.subject()), WorkingFolder.show(pair.partner()));
    return new Failure(
        paths,
        paths.subject(),
        WorkingFolder.shortenPathsIn(message),
        cause instanceof BadInputException);
  }
}
