package emendo.text;

import static org.assertj.core.api.Assertions.assertThat;

import emendo.text.LineIndex.Place;
import org.junit.jupiter.api.Test;

class LineIndexTest {
  private final LineIndex lines = new LineIndex("ab\r\n🎉c\rd\n");

  @Test
  void countsEveryKindOfLineBreakAndUtf16Units() {
    assertThat(lines.place(6)).isEqualTo(new Place(1, 2));
    assertThat(lines.place(8)).isEqualTo(new Place(2, 0));
    assertThat(lines.place(10)).isEqualTo(new Place(3, 0));
    assertThat(lines.offset(1, 2)).isEqualTo(6);
  }

  @Test
  void keepsPositionsInsideTheText() {
    assertThat(lines.offset(0, 99)).isEqualTo(2);
    assertThat(lines.offset(99, 0)).isEqualTo(10);
    assertThat(lines.offset(-1, -1)).isZero();
  }
}
