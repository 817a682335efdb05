"""What `emendo batch` costs: beside ERRANT, and as the texts grow."""

import random

from corpora import Pair, joined
from processes import EMENDO, exchange, peer
from table import Row

TIMES_FASTER = 5
TIMES_DEARER = 12
WORDS = 20_000
LOADS_THE_MODELS = Pair("He go to scool.", "He goes to school.")
# More threads would only add to ERRANT's CPU time.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def against_errant(corpora, scaled):
    """Emendo always gets every essay, since a part would be mostly the JIT compiler's work."""
    essays = list(corpora.essays())
    changed = [pair for essay in essays for pair in essay if pair.draft != pair.revised]
    sample = random.Random(1).sample(changed, scaled(len(changed)))
    ours, _ = review(map(joined, essays))
    # The first start also reads its files from the disk.
    start = min(errant_seconds([LOADS_THE_MODELS]) for _ in range(2))
    theirs = start + (errant_seconds(sample) - start) * len(changed) / len(sample)
    part = f", scaled up from {len(sample):,} of them" if len(sample) < len(changed) else ""
    yield Row(
        f"`batch`, {len(essays):,} essays, CPU time",
        f"{TIMES_FASTER} times faster than ERRANT",
        f"{theirs / ours.cpu:.1f} times: {ours.cpu:.1f} s; ERRANT {theirs:.1f} s for the "
        f"{len(changed):,} changed sentences{part}",
        theirs / ours.cpu >= TIMES_FASTER,
    )


def errant_seconds(pairs: list[Pair]) -> float:
    return exchange(peer("corrections_by_errant.py"), pairs, ONE_THREAD)[0].cpu


def scaling(corpora, scaled):
    words = scaled(WORDS)
    start, _ = review([LOADS_THE_MODELS])
    base, _ = review([LOADS_THE_MODELS, corpora.long_pair(words)])
    long = corpora.long_pair(10 * words)
    unrelated = Pair(long.draft, corpora.long_pair(10 * words, skipped_words=10 * words).revised)
    for kind, pair in (("Related", long), ("Unrelated", unrelated)):
        cost, _ = review([LOADS_THE_MODELS, pair])
        # Start-up would flatter the ratio.
        time = (cost.cpu - start.cpu) / (base.cpu - start.cpu)
        memory = cost.megabytes / base.megabytes
        yield Row(
            f"{kind} texts of {10 * words:,} words, against a pair of {words:,}",
            f"{TIMES_DEARER} times the time and memory",
            f"{time:.1f} times the CPU time ({cost.cpu - start.cpu:.1f} s), "
            f"{memory:.1f} times the memory ({cost.megabytes:,.0f} MB)",
            max(time, memory) <= TIMES_DEARER,
        )


def review(pairs):
    requests = ({"id": number, **pair._asdict()} for number, pair in enumerate(pairs))
    return exchange([EMENDO, "batch"], requests)
