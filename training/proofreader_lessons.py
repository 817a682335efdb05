"""Draws the proofreader's sentences, with real and made-up mistakes, as rows of labelled tokens."""

from functools import cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import proofreader_data as data
from edit_labels import CHANGES, GAPS, labels
from made_up_errors import MadeUpErrors
from proofreader_data import Pair

MOST_TOKENS = 72
NO_LABEL = -100
START, PAD, END = 0, 1, 2
UNLABELLED = (NO_LABEL,) * 4
SHARDS = 48

lessons: "Lessons"


def shard_rows(shard: int, epochs: int) -> tuple[list[Any], list[Any]]:
    return lessons.shard_rows(shard, epochs)


class Lessons:
    def __init__(self, folder: Path, tokenizer: Any) -> None:
        self.marked, self.corrected = data.marked(), data.corrected(folder)
        written = [data.sides(sentence) for sentence in self.marked]
        # Each source, and how often an epoch shows a sentence of it.
        self.clean = [
            (data.stories(folder), 0.6),
            (data.articles(folder), 0.7),
            (data.essays(folder), 1.2),
            (data.exercises(), 0.8),
            (data.plain_sentences(revised for _, revised in self.corrected), 0.7),
            (sorted({revised for draft, revised in written if draft != revised}), 1.2),
            (sorted({revised for draft, revised in written if draft == revised}), 2.0),
        ]
        sentences = [sentence for source, _ in self.clean for sentence in source]
        self.errors = MadeUpErrors(sentences, written + self.corrected)
        self.ids = cache(lambda piece: tokenizer.encode(piece, add_special_tokens=False).ids)

    def rows(self, epochs: int) -> tuple[list[Any], list[Any]]:
        """Those to begin with, and those to end on, of which more hold real mistakes."""
        global lessons  # The workers inherit it.
        lessons = self
        with get_context("fork").Pool(min(16, get_context().cpu_count())) as pool:
            shards = pool.starmap(shard_rows, [(shard, epochs) for shard in range(SHARDS)], 1)
        first = [row for shard in shards for row in shard[0]]
        return first, [row for shard in shards for row in shard[1]]

    def shard_rows(self, shard: int, epochs: int) -> tuple[list[Any], list[Any]]:
        random = Random(shard)
        first = self.made_up(shard, epochs, random) + self.real(shard, epochs / 9, random)
        last = self.made_up(shard, epochs / 30, random) + self.real(shard, epochs / 4, random)
        return self.encoded(first), self.encoded(last)

    def made_up(self, shard: int, epochs: float, random: Random) -> list[Pair]:
        pairs = []
        for source, often in self.clean:
            for sentence in source[shard::SHARDS]:
                for _ in range(int(often * epochs + random.random())):
                    runs_on = sentence.count(" ") < 14 and random.random() < 0.06
                    right = f"{sentence} {random.choice(source)}" if runs_on else sentence
                    pairs.append((self.errors.add(right, random), right))
        return pairs

    def real(self, shard: int, epochs: float, random: Random) -> list[Pair]:
        """A marked sentence shows another choice of its mistakes each time."""
        pairs = [
            data.sides(data.partly_mended(sentence, random.choice([0, 0.3, 0.6]), random))
            for sentence in self.marked[shard::SHARDS]
            for _ in range(int(1.5 * epochs + random.random()))
        ]
        return pairs + [
            pair
            for pair in self.corrected[shard::SHARDS]
            for _ in range(int(epochs + random.random()))
        ]

    def encoded(self, pairs: list[Pair]) -> list[Any]:
        return [
            np.array(row, np.int32) for row in map(self.tokens, pairs) if len(row) < MOST_TOKENS
        ]

    def tokens(self, pair: Pair) -> list[tuple[int, ...]]:
        """A token, its change, its gap, and their words. Only a piece's first has labels."""
        found: list[tuple[int, ...]] = [(START, *UNLABELLED)]
        for label in labels(*pair):
            first, *rest = self.ids(label.piece) or [END]
            replacement, insertion = self.ids(label.replacement), self.ids(label.insertion)
            # Of a longer word the head learns the first token, which is enough to rank spellings.
            change = "rewrite" if len(replacement) > 1 else label.change
            found.append(
                (
                    first,
                    CHANGES.index(change),
                    GAPS.index("insert several" if len(insertion) > 1 else label.gap),
                    replacement[0] if replacement and replacement[0] != first else NO_LABEL,
                    insertion[0] if len(insertion) == 1 else NO_LABEL,
                )
            )
            found += [(token, *UNLABELLED) for token in rest]
        return found
