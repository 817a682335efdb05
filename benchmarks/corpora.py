"""Turns public corpora into the benchmark's inputs."""

import itertools
import json
import random
import re
from collections import defaultdict
from typing import NamedTuple

SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+(?=[A-Z])|\n+")
LONGEST_PASSAGE = 600


class Pair(NamedTuple):
    draft: str
    revised: str


class Exercise(NamedTuple):
    reference: str
    answers: list[str]


class Reading(NamedTuple):
    """A question on one sentence, and its right answers: an empty one if it has none."""

    question: str
    sentence: str
    answers: list[str]


class Corpora:
    def __init__(self, folder):
        self.fce = folder / "corrections/fce/fce.train.json"
        self.snli = folder / "questions/snli.dev.jsonl"
        self.beetle = folder / "questions/beetle.train.jsonl"
        self.squad = folder / "questions/squad2/dev-half.json"

    def missing(self):
        files = (self.fce, self.snli, self.beetle, self.squad)
        return [file for file in files if not file.is_file()]

    def essays(self):
        """Each essay as a list of sentences, with the examiner's corrections applied."""
        return (list(corrected_sentences(essay)) for essay in json_lines(self.fce))

    def long_pair(self, words: int, skipped_words: int = 0) -> Pair:
        """Essays one after another, to the end of the sentence that makes up the words."""
        taken, count = [], -skipped_words
        for sentence in (one for essay in self.essays() for one in [*essay, Pair("\n\n", "\n\n")]):
            if count >= words:
                return joined(taken)
            if count >= 0:
                taken.append(sentence)
            count += len(sentence.draft.split())
        raise ValueError(f"{self.fce} has fewer than {skipped_words + words} words")

    def exercises(self, words):
        """References with three answers each, those nearest to the length first."""
        groups = itertools.groupby(json_lines(self.snli), lambda line: line["reference"])
        answers = {reference: [line["answer"] for line in lines] for reference, lines in groups}
        found = [Exercise(*entry) for entry in answers.items() if len(entry[1]) == 3]
        return sorted(found, key=lambda exercise: abs(len(exercise.reference.split()) - words))

    def class_answers(self, count: int) -> list[dict[str, str]]:
        """Different answers to the longest reference that has so many, as `batch` takes them."""
        classes = defaultdict(dict)
        for line in json_lines(self.beetle):
            classes[line["prompt"], line["reference"]][line["answer"]] = line
        full = (key for key, answers in classes.items() if len(answers) >= count)
        return list(classes[max(full, key=lambda key: len(key[1]))].values())[:count]

    def readings(self):
        """Shuffled. As in Emendo, a model reads about one sentence at a time."""
        found = [
            reading(case, paragraph["context"], place)
            for article in json.loads(self.squad.read_bytes())["data"]
            for paragraph in article["paragraphs"]
            for case in paragraph["qas"]
            for place in (case["answers"] or case.get("plausible_answers", []))[:1]
        ]
        random.Random(1).shuffle(found)
        return [one for one in found if len(one.sentence) < LONGEST_PASSAGE]


def joined(pairs):
    return Pair("".join(pair.draft for pair in pairs), "".join(pair.revised for pair in pairs))


def json_lines(file):
    with file.open(encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def sentence_bounds(text):
    return sorted({0, len(text), *(match.end() for match in SENTENCE_BREAK.finditer(text))})


def corrected_sentences(essay):
    text = essay["text"]
    marked = essay["edits"][0][1] if essay["edits"] else []
    edits = sorted((edit[:3] for edit in marked if edit[2] is not None), key=lambda e: e[:2])
    bounds = [at for at in sentence_bounds(text) if not any(s < at < e for s, e, _ in edits)]
    for start, end in itertools.pairwise(bounds):
        revised = text[start:end]
        for first, last, replacement in reversed(edits):
            if start <= first < end or first == end == len(text):
                revised = revised[: first - start] + replacement + revised[last - start :]
        yield Pair(text[start:end], revised)


def reading(case, text, place):
    bounds = sentence_bounds(text)
    start = max(at for at in bounds if at <= place["answer_start"])
    end = min(at for at in bounds if at >= place["answer_start"] + len(place["text"]))
    answers = [answer["text"] for answer in case["answers"]] or [""]
    return Reading(case["question"].strip(), text[start:end].strip(), answers)
