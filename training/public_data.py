"""Reads the public corpora that the adapters learn from, without what is held out."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from exercises import bucket

# Percent of the references or prompts. held_out.py writes these out.
HELD_OUT = 30


@dataclass
class StoryQuestion:
    """`others` answer other questions on the story, and `source` is the nearest sentence."""

    question: str
    answer: str
    source: str
    others: list[str]


def rows(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def is_held_out(row: dict[str, str]) -> bool:
    return bucket(row.get("prompt") or row["reference"]) < HELD_OUT


def graded(data: Path, name: str) -> list[dict[str, str]]:
    return [row for row in rows(data / "questions" / name) if not is_held_out(row)]


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}|\d+", text.lower()))


def sentences(text: str) -> list[str]:
    return [each.strip('"') for each in re.split(r'(?<=[.!?])"?\s+', text)]


def nearest(text: str, topic: str) -> str:
    return max(sentences(text), key=lambda sentence: len(words(sentence) & words(topic)))


def story_questions(data: Path) -> Iterator[StoryQuestion]:
    for story in rows(data / "questions/stories.train.jsonl"):
        for each in story["questions"]:
            question, answer = each["question"], each["answer"].strip()
            numbers = re.findall(r"\d+", each["sections"])
            section = " ".join(story["sections"].get(number, "") for number in numbers)
            others = [
                other["answer"]
                for other in story["questions"]
                if other["sections"] != each["sections"]
                and not words(other["answer"]) & words(answer)
            ]
            if answer and others:
                yield StoryQuestion(
                    question, answer, nearest(section, f"{question} {answer}"), others
                )


def squad_questions(data: Path) -> Iterator[StoryQuestion]:
    squad = json.loads((data / "questions/squad2/dev-half.json").read_text(encoding="utf-8"))
    for paragraph in (each for article in squad["data"] for each in article["paragraphs"]):
        for each in paragraph["qas"]:
            if each["answers"]:
                question, answer = each["question"], each["answers"][0]["text"]
                source = nearest(paragraph["context"], f"{question} {answer}")
                yield StoryQuestion(question, answer, source, [])


def untokenise(tokens: list[str]) -> str:
    return re.sub(r" (?=[,.;:!?)%]|n't|'\w)|(?<=\() ", "", " ".join(filter(None, tokens)))


def corrected_sentences(data: Path) -> Iterator[tuple[str, str]]:
    """A learner's sentence from the CoNLL shared tasks, and its correction."""
    for name in ("conll2013/official-preprocessed.m2", "conll2014/official-2014.0.m2"):
        text = (data / "corrections" / name).read_text(encoding="utf-8")
        for block in text.strip().split("\n\n"):
            first, *edits = block.splitlines()
            written = first.split()[1:]
            corrected = list(written)
            for edit in reversed(edits):
                place, _, replacement, *_ = edit[2:].split("|||")
                start, end = map(int, place.split())
                if start >= 0:
                    corrected[start:end] = replacement.split()
            if corrected != written and 8 <= len(corrected) <= 40:
                yield untokenise(written), untokenise(corrected)
