"""Reads the model-labelled gaps and questions for public answers, which hold no corpus's text."""

from collections.abc import Iterator
from pathlib import Path

import exercises
import public_data
from exercises import Answer, Exercise, Span

GIVEN = "="


def spans(field: str) -> list[Span]:
    return [(int(a), int(b)) for a, b in (each.split("-") for each in field.split())]


def items(data: Path) -> dict[str, dict[str, str]]:
    """By id. A story's question is known by the number of its story and its own."""
    found = {
        row["id"]: row
        for name in ("snli.dev", "scientsbank.train", "beetle.train")
        for row in public_data.graded(data, f"{name}.jsonl")
    }
    for number, story in enumerate(public_data.rows(data / "questions/stories.train.jsonl")):
        for index, each in enumerate(story["questions"]):
            texts = {"prompt": each["question"], "reference": each["answer"].strip()}
            found[f"story-{number}-{index}"] = texts
    return found


def read(data: Path, name: str) -> Iterator[Exercise]:
    """Each has one answer, and its whole reference as one point."""
    known = items(data)
    for line in (exercises.FOLDER / f"labels/{name}.tsv").read_text(encoding="utf-8").splitlines():
        key, label, text, wrong, gaps, question, start = line.split("\t")
        item = known[key]
        text = item["answer"] if text == GIVEN else text
        for first, end in spans(wrong):
            text = f"{text[:first]}{{{text[first:end]}}}{text[end:]}"
        answer = Answer(label, text, spans(gaps), question, start)
        reference = item["reference"]
        yield Exercise(item.get("prompt", ""), reference, [(0, len(reference))], [answer])


def every(data: Path) -> list[Exercise]:
    return [each for name in ("pictures", "science", "tales") for each in read(data, name)]
