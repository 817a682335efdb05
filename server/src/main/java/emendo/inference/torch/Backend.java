package emendo.inference.torch;

/** Where a network runs, and in what format. */
public record Backend(boolean cuda, Precision precision) {
  /** A processor is fastest while a batch fits its cache; a GPU wants all that it can get. */
  public int tokensPerBatch() {
    return cuda ? 32_768 : 768;
  }

  /** Sequences are padded to a multiple of this, so that a GPU sees few and large runs. */
  public int lengthStep() {
    return cuda ? 32 : 1;
  }
}
