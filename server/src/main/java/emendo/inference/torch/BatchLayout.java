package emendo.inference.torch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Where the sequences of a batch lie when they are put end to end. */
final class BatchLayout {
  private final int[] lengths;
  private final int[] starts;

  BatchLayout(IntStream lengths, Backend backend) {
    this.lengths = lengths.toArray();
    starts = new int[this.lengths.length + 1];
    int step = backend.batching().lengthStep;
    for (int i = 0; i < this.lengths.length; i++) {
      starts[i + 1] = starts[i] + (this.lengths[i] + step - 1) / step * step;
    }
  }

  int start(int sequence) {
    return starts[sequence];
  }

  /** A value for each (sequence, position), and zero for padding. */
  int[] fill(IntBinaryOperator value) {
    int[] values = new int[starts[lengths.length]];
    for (int sequence = 0; sequence < lengths.length; sequence++) {
      for (int position = 0; position < lengths[sequence]; position++) {
        values[starts[sequence] + position] = value.applyAsInt(sequence, position);
      }
    }
    return values;
  }

  int[] present() {
    return fill((sequence, position) -> 1);
  }

  int[] all() {
    return IntStream.range(0, lengths.length).toArray();
  }

  /** (first token, sequences, length) for each stretch of neighbours of equal length. */
  int[] runs(int[] sequences) {
    List<int[]> runs = new ArrayList<>();
    int[] run = {0, 0, 0};
    for (int sequence : sequences) {
      int length = starts[sequence + 1] - starts[sequence];
      if (length != run[2] || starts[sequence] != run[0] + run[1] * length) {
        run = new int[] {starts[sequence], 0, length};
        runs.add(run);
      }
      run[1]++;
    }
    return runs.stream().flatMapToInt(Arrays::stream).toArray();
  }
}
