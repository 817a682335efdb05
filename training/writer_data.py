"""The writer's examples: an input and the text that it should write."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import inputs
import public_data
from exercises import INCOMPLETE, OFF_TOPIC, Answer, Exercise, unmark
from slips import add_slips, restyle

Example = tuple[str, str]

ASKING = """what which where when whose does were have will would should could they them their else
other another second besides after before while during happen kind type many much long exactly
colour look wearing doing reason thing person people feel about from with into that this there then
next also make want need part place time result problem apart writer because made like give
compare must find first done object being come tell wrong once change used size food animal going
might material show know drink become building work order instead having cause name take hold good
often goes shape call react creature state clothes text these between each different evidence rule
only help gave came took said felt been both mean rest until next think number else"""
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


def stems(text: str) -> set[str]:
    return {word[:4] for word in public_data.words(text)}


def share(exercise: Exercise, answer: Answer, question: str) -> float:
    """How often a question is taught.

    A model that is taught to bring in words of its own also learns to invent facts. A student who
    has a part is never just asked the set question again.
    """
    own = stems(question) - stems(ASKING)
    again = question.split()[:1] == exercise.prompt.split()[:1] and own <= stems(exercise.prompt)
    if again and answer.label == INCOMPLETE and not FOR_MORE.search(question):
        return 0.2
    brought_in = own - stems(f"{exercise.prompt} {exercise.reference} {answer.text}")
    return {0: 1.0, 1: 0.3}.get(len(brought_in), 0.0)


def from_exercises(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    for exercise in exercises:
        for answer in exercise.answers:
            # A student takes "really" for a reproach.
            question = answer.question.replace(" really", "")
            if question and random.random() < share(exercise, answer, question):
                yield inputs.ask(about(exercise, answer, random)), question
                if answer.start and random.random() < 0.15:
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
