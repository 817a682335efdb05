"""Reads the model-labelled exercises. README.md gives their format."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

Span = tuple[int, int]

FOLDER = Path(__file__).parent
# Percent of the exercises.
HELD_OUT = 5
RIGHT, INCOMPLETE, WRONG, OFF_TOPIC = "+", "~", "!", "?"


@dataclass
class Answer:
    """`text` has braces round its wrong words, and `question` asks for the first of `gaps`."""

    label: str
    text: str
    gaps: list[Span] = field(default_factory=list)
    question: str = ""
    start: str = ""


@dataclass
class Exercise:
    prompt: str
    reference: str
    points: list[Span]
    answers: list[Answer] = field(default_factory=list)


def bucket(key: str) -> int:
    """A number below 100 that depends on the key alone, by which data is held out."""
    return zlib.crc32(key.encode()) % 100


def unmark(marked: str, brackets: str) -> tuple[str, list[Span]]:
    """The text without its brackets, and the spans that they held."""
    text, spans = "", []
    for index, part in enumerate(re.split(f"[{re.escape(brackets)}]", marked)):
        if index % 2:
            spans.append((len(text), len(text) + len(part)))
        text += part
    return text, spans


def locate(gap: str, exercise: Exercise) -> Span:
    for pattern in (rf"(?<!\w){re.escape(gap)}(?!\w)", re.escape(gap)):
        for match in re.finditer(pattern, exercise.reference):
            if any(start <= match.start() and match.end() <= end for start, end in exercise.points):
                return match.span()
    raise ValueError(f"{gap!r} is in no point of {exercise.reference!r}")


def overlaps(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def read_answer(label: str, line: str, exercise: Exercise) -> Answer:
    if label == RIGHT:
        return Answer(label, line)
    text, listed, question, start = line.split(" | ")
    named = listed.split(" ;; ")
    gaps = [locate(gap, exercise) for gap in named if gap != "*"]
    if "*" in named:
        gaps += [each for each in exercise.points if not any(overlaps(each, gap) for gap in gaps)]
    return Answer(label, text, gaps, question, start)


def read(path: Path) -> Iterator[Exercise]:
    prompt, exercise = "", Exercise("", "", [])
    for line in [*path.read_text(encoding="utf-8").splitlines(), ""]:
        mark, _, text = line.partition(" ")
        if not mark:
            if exercise.answers:
                yield exercise
            prompt, exercise = "", Exercise("", "", [])
        elif mark == "Q":
            prompt = text
        elif mark == "R":
            reference, points = unmark(text, "[]")
            exercise = Exercise(prompt, reference, points or [(0, len(reference))])
        elif mark == "A":
            answer, gap, question = text.split(" | ")
            exercise.answers.append(Answer(INCOMPLETE, answer, [locate(gap, exercise)], question))
        elif mark != "#":
            exercise.answers.append(read_answer(mark, text, exercise))


def written() -> list[Exercise]:
    return [each for path in sorted(FOLDER.glob("exercises/*.txt")) for each in read(path)]


def gap_questions() -> list[Exercise]:
    """These mark no points, and only one gap of each answer."""
    return list(read(FOLDER / "gaps.txt"))
