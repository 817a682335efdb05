package emendo.inference.torch;

import java.util.Locale;

/** Where a network runs, in what format, and why there. */
public record Backend(boolean cuda, Precision precision, String reason) {
  /** For example, "the CPU in int8: no NVIDIA driver was found". */
  public String description() {
    return "the " + arithmetic() + ": " + reason;
  }

  public String arithmetic() {
    return (cuda ? "GPU" : "CPU") + " in " + precision.name().toLowerCase(Locale.ROOT);
  }

  /** A processor is fastest while a batch fits its cache; a GPU wants all that it can get. */
  int tokensPerBatch() {
    return cuda ? 32_768 : 768;
  }

  /** Sequences are padded to a multiple of this, so that a GPU sees few and large runs. */
  int lengthStep() {
    return cuda ? 32 : 1;
  }
}
