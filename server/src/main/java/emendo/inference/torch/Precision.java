package emendo.inference.torch;

/** The number format of the linear layers. Everything between them is 32-bit. */
public enum Precision {
  INT8,
  /** For the GPU. T5 overflows in fp16. */
  BF16,
  FP32
}
