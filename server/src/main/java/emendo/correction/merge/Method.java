package emendo.correction.merge;

/** How basic edits are merged into corrections. */
public enum Method {
  /** The paper's baseline, after Swanson and Yamangil: edits with no word between them. */
  ADJACENT,
  /** Maximum entropy over the features of the paper's Table 1. */
  PAPER,
  /** Table 1, with features of the edits in context and of each whole candidate correction. */
  FULL
}
