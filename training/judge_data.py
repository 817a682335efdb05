"""The judge's examples: pairs of texts, and what holds of stretches of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import inputs
import public_data
from exercises import INCOMPLETE, OFF_TOPIC, RIGHT, WRONG, Answer, Exercise, Span, overlaps, unmark
from slips import add_slips, restyle

TAGS = [
    "lacking",
    "contradicted",
    "gap-opens",
    "gap-closes",
    "asked-first",
    "in-point",
    "point-opens",
    "sound",
    "answered",
]
GRADES = {"correct": RIGHT, "contradictory": WRONG}
LINKS = r"(?:[\s,;:]|\b(?:and|but|so|because|while|then|or|when|if)\b)*"


@dataclass
class Example:
    """Texts are numbered 0 and 1.

    `each`: of one text's tokens, just those that touch the spans have the tag.
    `some`: whether any token in these spans of the second text has the tag.
    `whole`: whether the second text as a whole has the tag.
    """

    texts: tuple[str, str]
    each: list[tuple[str, int, list[Span]]] = field(default_factory=list)
    some: list[tuple[str, list[Span], bool]] = field(default_factory=list)
    whole: list[tuple[str, bool]] = field(default_factory=list)
    label: str = ""


def graded(prompt: str, reference: str, answer: str, label: str) -> Example:
    """An answer whose faults nobody has placed."""
    example = Example((inputs.answer_lead(prompt) + answer, reference), label=label)
    words = [m.span() for m in re.finditer(r"\w+", reference) if not re.fullmatch(LINKS, m[0])]
    example.some = [("lacking", words, label != RIGHT), ("contradicted", words, label == WRONG)]
    example.each = [("lacking", 1, [])] if label == RIGHT else []
    return example


def placed(exercise: Exercise, answer: Answer, *, phrases: bool = True) -> Example:
    """An answer with its gaps, which are whole phrases unless `phrases` is false."""
    first, wrong = unmark(inputs.answer_lead(exercise.prompt) + answer.text, "{}")
    gaps = answer.gaps
    denied = gaps[:1] if answer.label == WRONG else []
    example = Example((first, exercise.reference), label=answer.label)
    example.each = [("lacking", 1, gaps), ("contradicted", 1, denied), ("contradicted", 0, wrong)]
    if phrases and gaps:
        example.each += [
            ("gap-opens", 1, [(start, start + 1) for start, _ in gaps]),
            ("gap-closes", 1, [(end - 1, end) for _, end in gaps]),
        ]
    if answer.question:
        example.each.append(("asked-first", 1, gaps[:1]))
    for point in exercise.points:
        example.some.append(("lacking", [point], any(overlaps(point, gap) for gap in gaps)))
        example.some.append(("contradicted", [point], any(overlaps(point, gap) for gap in denied)))
    return example


def cuts(exercise: Exercise) -> Iterator[Example]:
    """The reference is cut a sentence at a time."""
    for sentence in re.finditer(r"\S.*?(?:(?<=\w{4})[.!?](?= [A-Z])|$)", exercise.reference):
        at = sentence.start()
        points = [(a - at, b - at) for a, b in exercise.points if overlaps((a, b), sentence.span())]
        opening = [(start, start + 1) for start, _ in points]
        yield Example(
            (inputs.CUT, sentence[0]), [("in-point", 1, points), ("point-opens", 1, opening)]
        )


def without(reference: str, gap: Span) -> str:
    before, after = reference[: gap[0]], reference[gap[1] :]
    if after.strip(" ."):
        opens_sentence = not before or before.endswith(". ")
        return before + re.sub(rf"^\.?{LINKS}", "", after) if opens_sentence else before + after[1:]
    return re.sub(f"{LINKS}$", "", before) + after


def derived(exercise: Exercise, other: Exercise, random: Random) -> Iterator[Answer]:
    """Answers that need no author: copies, copies that lack a gap, and answers to nothing."""
    reference, points = exercise.reference, exercise.points
    yield Answer(RIGHT, random.choice([restyle, add_slips, add_slips])(reference, random))
    gaps = sorted({gap for answer in exercise.answers for gap in answer.gaps if gap in points})
    if not exercise.prompt:
        gaps += [answer.gaps[0] for answer in exercise.answers if answer.label == INCOMPLETE]
    for gap in random.sample(gaps, min(2, len(gaps))):
        rest = without(reference, gap)
        if len(rest) > 10:
            yield Answer(INCOMPLETE, random.choice([restyle, add_slips])(rest, random), [gap])
    stray = unmark(random.choice(other.answers).text, "{}")[0]
    if len(stray) > 25:
        yield Answer(OFF_TOPIC, random.choice([stray, stray, "", exercise.prompt]), points)


def joined(parts: list[tuple[Exercise, Answer]], random: Random) -> Example:
    """Several exercises as one long one, answered in any order."""
    whole, gaps = Exercise(random.choice(["", "Summarise the text."]), "", []), []
    for exercise, answer in parts:
        at = len(whole.reference)
        whole.reference += exercise.reference + " "
        whole.points += [(start + at, end + at) for start, end in exercise.points]
        gaps += [(start + at, end + at) for start, end in answer.gaps]
    texts = [answer.text.rstrip(".") + "." for _, answer in parts if answer.text]
    if random.random() < 0.3:
        random.shuffle(texts)
    parts_label = INCOMPLETE if gaps else RIGHT
    label = WRONG if parts[0][1].label == WRONG else parts_label
    return placed(whole, Answer(label, " ".join(texts), gaps))


def long_examples(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    usable = [
        each for each in exercises if each.reference.endswith(".") and len(each.reference) < 200
    ]
    for _ in range(len(usable) // 2):
        parts = []
        for exercise in random.sample(usable, random.randint(2, 5)):
            full = [
                answer
                for answer in exercise.answers
                if answer.label == RIGHT and len(answer.text) > 0.7 * len(exercise.reference)
            ]
            short = [answer for answer in exercise.answers if answer.label == INCOMPLETE]
            absent = Answer(OFF_TOPIC, "", exercise.points)
            choices = full if random.random() < 0.75 else [*short, absent]
            parts.append((exercise, random.choice(choices or [absent])))
        yield joined(parts, random)


def from_authors(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    for exercise in exercises:
        for answer in exercise.answers:
            text = random.choice([restyle, restyle, restyle, add_slips])(answer.text, random)
            yield placed(exercise, Answer(answer.label, text, answer.gaps, answer.question))


def from_references(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    for exercise in exercises:
        for answer in derived(exercise, random.choice(exercises), random):
            yield placed(exercise, answer)


def cut_short(text: str, random: Random) -> tuple[str, Span] | None:
    """The first half or so of a text, and the span of the rest, if that says enough."""
    spaces = [match.start() for match in re.finditer(" ", text)]
    if len(spaces) < 4:
        return None
    at = spaces[int(len(spaces) * random.uniform(0.3, 0.6))]
    enough = len(public_data.words(text[at:]) - public_data.words(text[:at])) >= 2
    return (text[:at], (at + 1, len(text))) if enough else None


def from_stories(data: Path, random: Random, count: int) -> Iterator[Example]:
    for each in random.sample(list(public_data.story_questions(data)), count):
        everything = (0, len(each.answer))
        exercise = Exercise(each.question, each.answer, [everything])
        has_it = public_data.words(each.answer) <= public_data.words(each.source)
        lifted = has_it and len(each.answer) > 12 and len(each.source) < 250
        right = each.source if lifted else add_slips(each.answer, random)
        yield placed(exercise, Answer(RIGHT, restyle(right, random)))
        part = cut_short(each.answer, random)
        if part and random.random() < 0.7:
            short = Answer(INCOMPLETE, restyle(part[0], random), [part[1]])
            yield placed(exercise, short, phrases=False)
        else:
            stray = restyle(random.choice(each.others), random)
            yield placed(exercise, Answer(OFF_TOPIC, stray, [everything]), phrases=False)


def from_learners(data: Path, random: Random, count: int) -> Iterator[Example]:
    for written, corrected in random.sample(list(public_data.corrected_sentences(data)), count):
        yield graded("", corrected, written, RIGHT)
        joints = [*re.finditer(r",? (?:and|but|because|so|which|when|if|as|while) |, ", written)]
        if joints and joints[-1].start() > 20 and len(written[joints[-1].end() :].split()) > 3:
            yield graded("", corrected, written[: joints[-1].start()] + ".", INCOMPLETE)


def from_captions(data: Path, random: Random, count: int) -> Iterator[Example]:
    rows = [
        row for row in public_data.graded(data, "snli.dev.jsonl") if row["label"] == "entailment"
    ]
    for row in random.sample(rows, count):
        full, general = row["reference"], row["answer"]
        if len(public_data.words(full)) > len(public_data.words(general)) + 1:
            yield graded("", full, general, INCOMPLETE)
        if random.random() < 0.5:
            yield graded("", general, full, RIGHT)


def from_graders(data: Path, name: str) -> Iterator[Example]:
    for row in public_data.graded(data, name):
        label = GRADES.get(row["label"], INCOMPLETE)
        yield graded(row["prompt"], row["reference"], row["answer"], label)
