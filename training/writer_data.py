"""The writer's examples: an input and the text that it should write."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import inputs
import public_data
from exercises import OFF_TOPIC, Answer, Exercise, unmark
from slips import add_slips, restyle

Example = tuple[str, str]

ASKING = """what which where when whose does were have will would should could they them their else
other another second besides after before while during happen kind type many much long exactly
colour look wearing doing reason thing person people feel about from with into that this there then
next also make want need part place time result problem apart writer because"""
FOR_MORE = re.compile(r"\b(else|other|another|second|besides|after|apart)\b")


def about(exercise: Exercise, answer: Answer, random: Random) -> str:
    text, wrong = unmark(random.choice([restyle, restyle, add_slips])(answer.text, random), "{}")
    # The judge does not find every wrong word, and a student may have written nothing yet.
    if random.random() < 0.25:
        wrong = []
    own = public_data.words(text) - public_data.words(exercise.prompt)
    if answer.label == OFF_TOPIC and not own & public_data.words(answer.question):
        text = random.choice([text, text, ""])
    return inputs.situation(exercise.prompt, exercise.reference, answer.gaps[0], text, wrong)


def from_exercises(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    for exercise in exercises:
        for answer in exercise.answers:
            # A student takes "really" for a reproach.
            question = answer.question.replace(" really", "")
            if question:
                yield inputs.ask(about(exercise, answer, random)), question
            if answer.start and random.random() < 0.15:
                yield inputs.begin(question, unmark(answer.text, "{}")[0]), answer.start


def stems(text: str) -> set[str]:
    return {word[:4] for word in public_data.words(text)}


def is_plain(exercise: Exercise, answer: Answer) -> bool:
    """Whether a question takes all its words from the texts, and is not the set question again."""
    own = stems(answer.question) - stems(ASKING)
    known = stems(f"{exercise.prompt} {exercise.reference} {answer.text}")
    again = answer.question.split()[:1] == exercise.prompt.split()[:1] and own <= stems(
        exercise.prompt
    )
    return own <= known and (not again or bool(FOR_MORE.search(answer.question)))


def plain_questions(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    """A model that is taught to come at a gap from a new side also learns to invent facts.

    So it ends on plain questions alone, and twice on those that ask a student for more.
    """
    for exercise in exercises:
        for answer in exercise.answers:
            question = answer.question.replace(" really", "")
            if question and is_plain(exercise, Answer(answer.label, answer.text, [], question)):
                for _ in range(2 if FOR_MORE.search(question) else 1):
                    yield inputs.ask(about(exercise, answer, random)), question
                if answer.start and random.random() < 0.1:
                    yield inputs.begin(question, unmark(answer.text, "{}")[0]), answer.start


def from_public_data(data: Path, random: Random, count: int) -> Iterator[Example]:
    """Questions on a span of a sentence, as if to a student who has written nothing."""
    spans = [
        each
        for each in [*public_data.story_questions(data), *public_data.squad_questions(data)]
        if each.answer in each.source and len(each.answer) + 15 < len(each.source) < 250
    ]
    for each in random.sample(spans, count):
        start = each.source.index(each.answer)
        gap = (start, start + len(each.answer))
        yield inputs.ask(inputs.situation("", each.source, gap, "", [])), each.question
