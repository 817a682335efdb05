package emendo.inference.torch;

/** How work is cut up for a device. */
public enum Batching {
  /** For a processor, which is fastest with no padding and a batch that fits its cache. */
  EXACT(768, 1),
  /** For a GPU, which is fastest with few and large operations. */
  PADDED(32_768, 32);

  final int tokensPerBatch;

  /** Each sequence is padded to a multiple of this, whatever its neighbours. */
  final int lengthStep;

  Batching(int tokensPerBatch, int lengthStep) {
    this.tokensPerBatch = tokensPerBatch;
    this.lengthStep = lengthStep;
  }
}
