package emendo.inference.torch;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** 32-bit floats on their way into a script, row by row. */
record Tensor(ByteBuffer floats, List<Integer> shape) {
  /** A copy of the given rows of a matrix. */
  Tensor rows(int[] rows) {
    int rowBytes = shape.get(1) * Float.BYTES;
    ByteBuffer copy = ByteBuffer.allocateDirect(rows.length * rowBytes);
    for (int row : rows) {
      copy.put(floats.slice(row * rowBytes, rowBytes));
    }
    return new Tensor(
        copy.flip().order(ByteOrder.LITTLE_ENDIAN), List.of(rows.length, shape.get(1)));
  }
}
