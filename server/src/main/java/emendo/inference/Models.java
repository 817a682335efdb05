package emendo.inference;

import emendo.inference.torch.Adapter;
import emendo.inference.torch.Backend;
import emendo.inference.torch.Bert;
import emendo.inference.torch.Bert.Head;
import emendo.inference.torch.Config;
import emendo.inference.torch.Network;
import emendo.inference.torch.T5;
import emendo.inference.torch.Torch;
import emendo.text.Cancellation;
import emendo.text.Internal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The neural models, each fetched and loaded when it is first asked for. Any thread may use them.
 * Closing frees their memory and cancels work in progress; asking again loads them anew.
 */
public final class Models implements AutoCloseable {
  private interface Loader<T> {
    T load(Path checkpoint, @Nullable Adapter adapter, Backend backend) throws IOException;
  }

  private record Key(Class<?> kind, String checkpoint, @Nullable Job job) {}

  private final ModelSettings settings;
  private final Progress progress;
  private final ModelStore store;
  private final String work;
  private final Map<Key, Object> loaded = new HashMap<>();
  private final Map<String, String> chosen = new HashMap<>();
  private final List<Network> networks = new ArrayList<>();
  private @Nullable Backend backend;

  /** Touches neither PyTorch nor the disk. */
  public Models(ModelSettings settings, Progress progress) {
    this(settings, progress, new ModelStore(settings), "Questions");
  }

  private Models(ModelSettings settings, Progress progress, ModelStore store, String work) {
    this.settings = settings;
    this.progress = progress;
    this.store = store;
    this.work = work;
  }

  @Internal
  public static Models forSuggestions(ModelSettings settings, Progress progress) {
    return new Models(settings, progress, ModelStore.forSuggestions(settings), "Suggestions");
  }

  public TextGenerator generator(String checkpoint, Cancellation cancellation) {
    return generator(checkpoint, null, cancellation);
  }

  /** With the job's adapter, if the model has one. So it is with every method that takes a job. */
  @Internal
  public TextGenerator generator(String checkpoint, @Nullable Job job, Cancellation cancellation) {
    return get(
        TextGenerator.class,
        checkpoint,
        job,
        cancellation,
        (folder, adapter, backend) ->
            new TextGenerator(own(T5.load(folder, adapter, backend, cancellation))));
  }

  public SpanReader reader(String checkpoint, Cancellation cancellation) {
    return get(
        SpanReader.class,
        checkpoint,
        null,
        cancellation,
        (folder, adapter, backend) ->
            new SpanReader(own(Bert.load(folder, Head.SPAN, backend, cancellation))));
  }

  public PairClassifier classifier(String checkpoint, Cancellation cancellation) {
    return get(
        PairClassifier.class,
        checkpoint,
        null,
        cancellation,
        (folder, adapter, backend) -> {
          List<String> labels = new Config(folder).labels();
          return new PairClassifier(
              own(Bert.load(folder, Head.CLASSES, backend, cancellation)), labels);
        });
  }

  @Internal
  public TokenTagger tagger(String checkpoint, Job job, Cancellation cancellation) {
    return get(
        TokenTagger.class,
        checkpoint,
        job,
        cancellation,
        (folder, adapter, backend) -> {
          Bert network = own(Bert.load(folder, adapter, Head.TAGS, backend, cancellation));
          return new TokenTagger(
              network,
              adapter == null ? List.of() : adapter.tags(),
              network.labelCount() == 0 ? List.of() : new Config(folder).labels());
        });
  }

  @Internal
  public EditTagger editTagger(Cancellation cancellation) {
    return get(
        EditTagger.class,
        EditTagger.CHECKPOINT,
        Job.PROOFREADER,
        cancellation,
        (folder, adapter, backend) ->
            new EditTagger(
                own(Bert.load(folder, adapter, Head.EDITS, backend, cancellation)),
                adapter == null ? List.of() : adapter.tags()));
  }

  public Embedder embedder(String checkpoint, Cancellation cancellation) {
    return get(
        Embedder.class,
        checkpoint,
        null,
        cancellation,
        (folder, adapter, backend) ->
            new Embedder(own(Bert.load(folder, Head.NONE, backend, cancellation))));
  }

  /** Where the models run, in what format, and why. This loads PyTorch, but no model. */
  public String device() {
    return backend().description();
  }

  /**
   * The checkpoint that runs when this one is asked for: itself or, where it cannot be had, the
   * smaller one that is here. It may download, and gives the same name ever after.
   */
  @Internal
  public synchronized String chosen(String checkpoint, Cancellation cancellation) {
    return chosen.computeIfAbsent(
        checkpoint,
        wanted -> {
          // Nobody should wait for a download only to hear that the model cannot run.
          backend();
          Torch.startTokenizer();
          return store.choose(wanted, progress, cancellation);
        });
  }

  /** Changes whenever the checkpoint's results can. It fetches the files, but loads no weights. */
  public String fingerprint(String checkpoint, Cancellation cancellation) {
    return fingerprint(checkpoint, null, cancellation);
  }

  @Internal
  public String fingerprint(String wanted, @Nullable Job job, Cancellation cancellation) {
    String checkpoint = chosen(wanted, cancellation);
    return get(
        String.class,
        checkpoint,
        job,
        cancellation,
        (folder, adapter, backend) ->
            String.join(" ", checkpoint, store.version(checkpoint), backend.fingerprint())
                + (adapter == null ? "" : " " + adapter.fingerprint()));
  }

  @Override
  public synchronized void close() {
    networks.forEach(Network::close);
    networks.clear();
    loaded.clear();
  }

  private synchronized <T> T get(
      Class<T> kind,
      String wanted,
      @Nullable Job job,
      Cancellation cancellation,
      Loader<T> loader) {
    String checkpoint = chosen(wanted, cancellation);
    Key key = new Key(kind, checkpoint, job != null && job.hasAdapterFor(checkpoint) ? job : null);
    return kind.cast(loaded.computeIfAbsent(key, absent -> load(key, cancellation, loader)));
  }

  private <T> T load(Key key, Cancellation cancellation, Loader<T> loader) {
    String checkpoint = key.checkpoint();
    Job job = key.job();
    Backend backend = backend();
    Path folder = store.fetch(checkpoint, progress, cancellation);
    try {
      return loader.load(folder, job == null ? null : job.adapterFor(checkpoint), backend);
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new UnavailableException(
          "The model %s in %s cannot be used: %s".formatted(checkpoint, folder, Torch.gist(e)), e);
    }
  }

  private synchronized Backend backend() {
    if (backend == null) {
      backend = Torch.start(settings, ModelStore.cacheFolder());
      if (settings.device() == Device.AUTO) {
        progress.report(work + " run on " + backend.description(), 0, 0);
      }
    }
    return backend;
  }

  private <N extends Network> N own(N network) {
    networks.add(network);
    return network;
  }
}
