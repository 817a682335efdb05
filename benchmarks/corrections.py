"""How soon the language server shows corrections, and in how much memory."""

import itertools
import random
import re

from editor import Editor
from table import latency_row, memory_row

DRAFT, REVISION = "essay.draft.md", "essay.revised.md"
KEYSTROKE_LIMITS = {1_000: 0.010, 10_000: 0.030}
KEYSTROKES = 400
SECONDS_BETWEEN_KEYS = 0.1


def start(corpora, scaled):
    essay = corpora.long_pair(500)
    seconds = []
    for _ in range(scaled(10)):
        with Editor() as editor:
            editor.save(REVISION, essay.revised)
            editor.open(DRAFT, essay.draft)
            seconds.append(editor.await_corrections(DRAFT) - editor.launched)
    yield latency_row("Start to first diagnostics, 500 words", 1.2, seconds)


def keystrokes(corpora, scaled):
    for words, limit in KEYSTROKE_LIMITS.items():
        with Editor() as editor:
            seconds = list(type_into(editor, corpora.long_pair(words), scaled(KEYSTROKES)))
        yield latency_row(f"Keystroke to diagnostics, {words:,} words", limit, seconds)
        yield memory_row(f"Memory, corrections only, {words:,} words", 300, editor.cost.megabytes)


def type_into(editor, pair, count):
    """Opens the pair, types into it, and yields the wait after each key."""
    editor.open(REVISION, pair.revised)
    editor.open(DRAFT, pair.draft)
    editor.await_corrections(DRAFT)
    for name, offset, key in itertools.islice(keys(editor), count):
        editor.pause(SECONDS_BETWEEN_KEYS)
        pressed = editor.insert(name, offset, key)
        yield editor.await_corrections(name) - pressed


def keys(editor):
    """Types some word of the text in some other place, in the draft and the revision by turns."""
    chance = random.Random(1)
    for name in itertools.cycle([DRAFT, REVISION]):
        model, place = chance.sample(list(re.finditer(r" [a-z]+", editor.texts[name])), 2)
        for offset, key in enumerate(model[0], place.start()):
            yield name, offset, key
