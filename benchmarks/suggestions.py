"""How soon suggestions come, with the encoder and from LanguageTool alone."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from corpora import Corpora
from processes import EMENDO, finish
from table import Row, latency_row

WORDS = 300
ESSAYS = 40
ESSAYS_TO_LOAD = 3


class Waits(NamedTuple):
    first: float
    essays: list[float]
    edits: list[float]
    megabytes: float


def latency(corpora: Corpora, scaled: Callable[[int], int]) -> Iterator[Row]:
    subprocess.run([EMENDO, "models", "pull", "--suggestions"], check=True, capture_output=True)
    drafts = [
        corpora.long_pair(WORDS, skipped_words=2 * WORDS * number).draft
        for number in range(ESSAYS_TO_LOAD + scaled(ESSAYS))
    ]
    full, alone = measure(drafts), measure(drafts, "--no-encoder")
    for work, ours, theirs in (
        (f"Suggestions, {WORDS} words", full.essays, alone.essays),
        ("Suggestions after an edit to one sentence", full.edits, alone.edits),
    ):
        row = latency_row(work, 2, ours)
        beside = f"{row.measured}; LanguageTool alone, median {statistics.median(theirs):.2f} s"
        yield row._replace(measured=beside)
    yield Row(
        "Start to first suggestions, and memory",
        "None",
        f"{full.first:.1f} s, {full.megabytes:,.0f} MB; "
        f"LanguageTool alone {alone.first:.1f} s, {alone.megabytes:,.0f} MB",
        met=True,
    )


def measure(drafts: list[str], *options: str) -> Waits:
    command = [str(EMENDO), "batch", "--device=cpu", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        loading = [wait(process, draft) for draft in drafts[:ESSAYS_TO_LOAD]]
        essays, edits = [], []
        for draft in drafts[ESSAYS_TO_LOAD:]:
            essays.append(wait(process, draft))
            middle = draft.index(" ", len(draft) // 2)
            edits.append(wait(process, draft[:middle] + " also" + draft[middle:]))
        assert process.stdin
        process.stdin.close()
        return Waits(loading[0], essays, edits, finish(process).megabytes)


def wait(process: subprocess.Popen[bytes], draft: str) -> float:
    assert process.stdin and process.stdout
    sent = time.perf_counter()
    process.stdin.write(json.dumps({"id": 1, "draft": draft, "suggest": True}).encode() + b"\n")
    process.stdin.flush()
    reply = json.loads(process.stdout.readline())
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return time.perf_counter() - sent
