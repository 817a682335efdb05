"""The writer's examples: an input and the text that it should write."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import inputs
import public_data
from exercises import OFF_TOPIC, Answer, Exercise, unmark
from slips import add_slips, restyle

Example = tuple[str, str]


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
            if answer.start and random.random() < 0.35:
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
