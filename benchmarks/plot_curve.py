"""Draws the table that `emendo eval --curve` prints, from standard input, as SVG."""

import math
import sys
from html import escape

WIDTH, HEIGHT = 640, 360
LEFT, RIGHT, TOP, BOTTOM = 56, 490, 16, 312
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7"]
STEP = 5


def text(x, y, words, anchor="middle", more=""):
    return (
        f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" {more}>{escape(str(words))}</text>'
    )


def plot(names, sizes, curves):
    low = STEP * math.floor(min(map(min, curves)) / STEP)
    high = STEP * math.floor(max(map(max, curves)) / STEP + 1)

    def x(size):
        return LEFT + (RIGHT - LEFT) * math.log(size / sizes[0], sizes[-1] / sizes[0])

    def y(score):
        return BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low)

    yield f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
    yield '  font-family="sans-serif" font-size="13">'
    yield f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>'
    for score in range(low, high + 1, STEP):
        yield f'<path d="M{LEFT} {y(score):.0f}H{RIGHT}" stroke="#ddd"/>'
        yield text(LEFT - 8, y(score) + 4, score, "end")
    for size in sizes:
        yield text(x(size), BOTTOM + 18, f"{size:,}")
    yield text((LEFT + RIGHT) / 2, HEIGHT - 8, "Training texts (logarithmic)")
    yield text(-(TOP + BOTTOM) / 2, 18, "Detection F1", more='transform="rotate(-90)"')
    for index, (name, curve) in enumerate(zip(names, curves, strict=True)):
        colour = COLOURS[index % len(COLOURS)]
        points = " ".join(f"{x(n):.0f},{y(f1):.1f}" for n, f1 in zip(sizes, curve, strict=True))
        yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        yield text(RIGHT + 8, y(curve[-1]) + 4, name, "start", f'fill="{colour}"')
    yield "</svg>"


def main():
    header, _, *rows = (line.strip("| \n").split(" | ") for line in sys.stdin if line.strip())
    sizes, *curves = zip(*([int(row[0]), *map(float, row[1:])] for row in rows), strict=True)
    print("\n".join(plot(header[1:], sizes, curves)))


if __name__ == "__main__":
    main()
