package emendo.inference;

import emendo.inference.store.Checkpoint;
import emendo.inference.torch.Adapter;
import emendo.text.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a pretrained model can be adapted to. The adapters are bundled, one a job and model. */
@Internal
public enum Job {
  /** The entailer, taught to judge students' answers. */
  JUDGE,
  /** The generator, taught to ask for what an answer leaves out. */
  WRITER,
  /** An encoder, taught to tag the edits that a learner's sentence needs. */
  PROOFREADER;

  /** Loads nothing, and needs neither the model nor PyTorch. */
  public boolean hasAdapterFor(String checkpoint) {
    return Job.class.getResource(resource(checkpoint)) != null;
  }

  @Nullable Adapter adapterFor(String checkpoint) throws IOException {
    try (InputStream in = Job.class.getResourceAsStream(resource(checkpoint))) {
      if (in == null) {
        return null;
      }
      Adapter adapter = new Adapter(in.readAllBytes());
      adapter.require("base", checkpoint);
      Checkpoint pinned = Checkpoint.pinned(checkpoint).orElse(null);
      if (pinned != null) {
        adapter.require("revision", pinned.revision());
      }
      return adapter;
    }
  }

  private String resource(String checkpoint) {
    Checkpoint.checkName(checkpoint);
    return "/emendo/models/adapters/%s/%s.safetensors"
        .formatted(name().toLowerCase(Locale.ROOT), checkpoint.replace("/", "--"));
  }
}
