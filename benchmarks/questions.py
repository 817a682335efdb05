"""How soon the language server asks questions, and what that costs the corrections."""

import json
import time
from collections.abc import Callable, Iterator

from corpora import Corpora
from corrections import KEYSTROKES, type_into
from editor import Editor
from processes import EMENDO, exchange
from table import Row, latency_row, memory_row

REFERENCE_WORDS = 25
EXERCISES_TO_LOAD_MODELS = 3
EXERCISES_IN_HAND = 3
KEYSTROKE_LIMITS = {1_000: 0.015, 10_000: 0.050}
CLASS_SIZE = 60
CLASS_SECONDS = 30


def latency(corpora, scaled):
    exercises = enumerate(corpora.exercises(REFERENCE_WORDS))
    first, judged, edited, further = [], [], [], []
    with Editor() as editor:
        load_models(editor, exercises)
        for _ in range(scaled(40)):
            number, exercise = next(exercises)
            name, opened = open_answer(editor, number, exercise)
            first.append(editor.await_question(name) - opened)
            editor.await_review(name)

            changed = editor.insert(name, len(exercise.answers[0]), " " + exercise.answers[1])
            judged.append(editor.await_verdict(name) - changed)
            edited.append(editor.await_review(name) - changed)

            other = f"{number}.answer.other.md"
            opened = editor.open(other, exercise.answers[2])
            further.append(editor.await_review(other) - opened)
    yield latency_row(f"First question, new {REFERENCE_WORDS}-word reference", 2.5, first)
    yield latency_row("Verdict after an edit to the answer", 1, judged)
    yield latency_row("All questions after an edit to the answer", 1, edited)
    yield latency_row("All questions on one more answer", 1, further)
    yield memory_row("Memory with the question models", 2500, editor.cost.megabytes)


def whole_class(corpora: Corpora, scaled: Callable[[int], int]) -> Iterator[Row]:
    answers = corpora.class_answers(CLASS_SIZE)[: scaled(CLASS_SIZE)]
    start = time.perf_counter()
    cost, replies = exchange([EMENDO, "batch", "--device=cpu"], answers)
    seconds = time.perf_counter() - start
    questions = sum(len(json.loads(reply)["questions"]) for reply in replies)
    yield Row(
        f"{len(answers)} answers to one {len(answers[0]['reference'].split())}-word reference",
        f"{CLASS_SECONDS} s for {CLASS_SIZE}",
        f"{seconds:.1f} s with loading ({cost.cpu:.0f} s of CPU time), for {questions} questions",
        seconds <= CLASS_SECONDS * len(answers) / CLASS_SIZE,
    )


def keystrokes(corpora, scaled):
    for words, limit in KEYSTROKE_LIMITS.items():
        exercises = enumerate(corpora.exercises(REFERENCE_WORDS))
        seconds = []
        with Editor() as editor:
            load_models(editor, exercises)
            in_hand = replenish(editor, [], exercises)
            for wait in type_into(editor, corpora.long_pair(words), scaled(KEYSTROKES)):
                seconds.append(wait)
                in_hand = replenish(editor, in_hand, exercises)
        yield latency_row(f"Keystroke beside questions, {words:,} words", limit, seconds)


def load_models(editor, exercises):
    for _ in range(EXERCISES_TO_LOAD_MODELS):
        name, _ = open_answer(editor, *next(exercises))
        editor.await_review(name)


def replenish(editor, in_hand, exercises):
    """Opens new exercises in place of those that are done, so that the models never rest."""
    in_hand = [name for name in in_hand if not editor.is_reviewed(name)]
    while len(in_hand) < EXERCISES_IN_HAND:
        in_hand.append(open_answer(editor, *next(exercises))[0])
    return in_hand


def open_answer(editor, number, exercise):
    name = f"{number}.answer.md"
    editor.save(f"{number}.reference.md", exercise.reference)
    return name, editor.open(name, exercise.answers[0])
