"""The rows that the benchmark prints."""

import math
import statistics
from typing import NamedTuple

HEADER = "| Work | Target | Measured | Met |\n|---|---|---|---|"


class Row(NamedTuple):
    work: str
    target: str
    measured: str
    met: bool

    def __str__(self):
        return f"| {self.work} | {self.target} | {self.measured} | {'yes' if self.met else 'no'} |"


def latency_row(work: str, limit: float, seconds: list[float]) -> Row:
    """Holds the 95th percentile, by nearest rank, against the limit."""
    high = sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]

    def show(value):
        return f"{value:.2f} s" if limit >= 1 else f"{1000 * value:.1f} ms"

    target = f"{limit} s" if limit >= 1 else f"{1000 * limit:.0f} ms"
    spread = f"median {show(statistics.median(seconds))}, slowest {show(max(seconds))}"
    measured = f"{show(high)} ({spread}, of {len(seconds)})"
    return Row(work, target, measured, high <= limit)


def memory_row(work, limit, megabytes):
    return Row(work, f"{limit:,} MB", f"{megabytes:,.0f} MB", megabytes <= limit)
