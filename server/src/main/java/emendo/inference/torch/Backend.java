package emendo.inference.torch;

import java.util.Locale;

/** Where a network runs, in what format, and why there. */
public record Backend(boolean cuda, Precision precision, Batching batching, String reason) {
  /** For example, "the CPU in int8: no NVIDIA driver was found". */
  public String description() {
    return "the " + arithmetic() + ": " + reason;
  }

  /** Covers the arithmetic and the scripts that do it. */
  public String fingerprint() {
    return arithmetic()
        + " "
        + Script.code("layers", "t5", "encoder", "bert", "deberta").hashCode();
  }

  private String arithmetic() {
    return (cuda ? "GPU" : "CPU") + " in " + precision.name().toLowerCase(Locale.ROOT);
  }

  Backend because(String otherReason) {
    return new Backend(cuda, precision, batching, otherReason);
  }

  Backend inFullPrecision() {
    return new Backend(cuda, Precision.FP32, batching, reason);
  }
}
