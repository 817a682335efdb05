package emendo.inference;

/** Where the user wants the neural models to run. */
public enum Device {
  /** On the GPU when one can be used, and otherwise on the processor. */
  AUTO,
  CPU,
  /** On the GPU, or not at all. */
  CUDA
}
