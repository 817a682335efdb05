"""Measures Emendo against its targets and its peers, and prints a Markdown table."""

import argparse
import os
import platform
import re
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import batch
import corrections
import models
import questions
import suggestions
from corpora import Corpora
from processes import EMENDO, ROOT
from table import HEADER

# Each with the share of its work that --quick does.
GROUPS = {
    "start": (corrections.start, 1),
    "keystrokes": (corrections.keystrokes, 1 / 2),
    "keystrokes-beside-questions": (questions.keystrokes, 1 / 2),
    "batch": (batch.against_errant, 1 / 5),
    "class": (questions.whole_class, 1),
    "models": (models.against_peers, 1 / 3),
    "questions": (questions.latency, 1 / 5),
    "scaling": (batch.scaling, 1 / 2),
    "suggestions": (suggestions.latency, 1 / 4),
}
PAGE = ROOT / "docs/speed.md"
FIGURES = re.compile(r"(?<=## Figures\n\n).*?\n\n(\|[^\n]*\n)+", re.DOTALL)
PEERS = ["errant", "spacy", "transformers", "torch", "ctranslate2"]


def parse_options():
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora that docs/speed.md lists")
    parser.add_argument(
        "--only", nargs="+", choices=GROUPS, default=GROUPS, help="the rows to measure"
    )
    parser.add_argument(
        "--share", type=float, default=1, help="do only this share of the work, such as 0.1"
    )
    parser.add_argument("--quick", action="store_true", help="fewer repeats, in about 8 minutes")
    parser.add_argument("--write", action="store_true", help="put the table into docs/speed.md")
    options = parser.parse_args()
    if not 0 < options.share <= 1:
        parser.error("--share must be above 0 and at most 1")
    if missing := Corpora(options.data).missing():
        parser.error(f"{missing[0]} is missing; docs/speed.md says where to get it")
    return options


def describe_machine():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    doctor = subprocess.check_output([EMENDO, "doctor", "--device=cpu"], text=True)
    java, arithmetic = re.search(r"Java +(\S+).*the CPU in (\w+)", doctor, re.DOTALL).groups()
    return (
        f"{processor[1] if processor else platform.machine()}, "
        f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f} at the start. "
        f"Java {java}; Emendo's models in {arithmetic}. "
        f"Peers: {', '.join(f'{peer} {version(peer)}' for peer in PEERS)}."
    )


def scale(full: int, share: float) -> int:
    return max(1, round(full * share))


def main():
    options = parse_options()
    # This also builds Emendo, which must not happen on the clock.
    subprocess.run([EMENDO, "models", "pull"], check=True, stdout=sys.stderr)
    report = describe_machine() + (" Run with `--quick`." if options.quick else "")
    if options.share < 1:
        report += f" A trial with {options.share:.0%} of the work, too little to judge by."
    report += f"\n\n{HEADER}\n"
    print(report, end="", flush=True)
    corpora = Corpora(options.data)
    for group in options.only:
        measure, quick = GROUPS[group]
        share = options.share * (quick if options.quick else 1)
        for row in measure(corpora, partial(scale, share=share)):
            print(row, flush=True)
            report += f"{row}\n"
            if options.write:
                before, _, after = FIGURES.split(PAGE.read_text(encoding="utf-8"), 1)
                PAGE.write_text(before + report + after, encoding="utf-8")


if __name__ == "__main__":
    main()
