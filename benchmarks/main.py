"""Measures Emendo against its targets and its peers, and prints a Markdown table."""

import argparse
import os
import platform
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import batch
import corrections
import models
import questions
from corpora import Corpora
from processes import EMENDO
from table import HEADER

GROUPS = {
    "batch": batch.against_errant,
    "start": corrections.start,
    "keystrokes": corrections.keystrokes,
    "scaling": batch.scaling,
    "models": models.against_peers,
    "questions": questions.latency,
    "keystrokes-beside-questions": questions.keystrokes,
}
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


def main():
    options = parse_options()
    # This also builds Emendo, which must not happen on the clock.
    subprocess.run([EMENDO, "models", "pull"], check=True, stdout=sys.stderr)
    print(describe_machine())
    if options.share < 1:
        print(f"A trial with {options.share:.0%} of the work, too little to judge by.")
    print(f"\n{HEADER}", flush=True)
    corpora = Corpora(options.data)
    for group in options.only:
        for row in GROUPS[group](corpora, lambda full: max(1, round(full * options.share))):
            print(row, flush=True)


if __name__ == "__main__":
    main()
