"""Examples that teach the judge to check a question.

A question is `sound` if it is good English, the gap answers it, it assumes nothing that the
reference denies and it names the right person. It is `answered` if the student has replied already.
"""

import re
from collections.abc import Iterator
from random import Random

import inputs
from exercises import INCOMPLETE, RIGHT, Answer, Exercise, overlaps, unmark
from judge_data import Example

OTHER_PERSON = {"he": "she", "she": "he", "his": "her", "him": "her", "her": "his", "they": "he"}


def check(exercise: Exercise, answer: Answer, question: str, **tags: bool) -> Example:
    text, wrong = unmark(answer.text, "{}")
    about = inputs.situation(exercise.prompt, exercise.reference, answer.gaps[0], text, wrong)
    return Example((about, question), whole=list(tags.items()))


def spoilt(question: str, exercise: Exercise, other: Exercise, random: Random) -> Iterator[str]:
    """The question about the wrong person, or assuming what the reference does not say."""
    told = f"{exercise.prompt} {exercise.reference}"
    people = [word for word in re.findall(r"\w+", question) if word in OTHER_PERSON]
    if people and re.search(rf"\b{people[0]}\b", told, re.IGNORECASE):
        yield re.sub(rf"\b{people[0]}\b", OTHER_PERSON[people[0]], question)
    named = r"(?<=the )[a-z]{4,}|(?<=[a-z] )[A-Z][a-z]+"
    own = [word for word in re.findall(named, question) if word in told]
    for source in (told, f"{other.prompt} {other.reference}"):
        if own:
            old = random.choice(own)
            alike = [word for word in re.findall(named, source) if word.islower() == old.islower()]
            new = [word for word in alike if word not in question]
            if new and (source != told or not old.islower()):
                yield question.replace(old, random.choice(new))
    denied = re.sub(r"^(Why \w+)(?= )", r"\1n't", question)
    if re.match(r"Why (did|does|do|was|were|is|are)n't", denied) and denied != question:
        yield denied


def from_exercises(exercises: list[Exercise], random: Random) -> Iterator[Example]:
    for exercise in exercises:
        asked = [answer for answer in exercise.answers if answer.question]
        right = [answer for answer in exercise.answers if answer.label == RIGHT]
        for answer in random.sample(asked, (len(asked) + 1) // 2):
            yield check(exercise, answer, answer.question, sound=True, answered=False)
            apart = [each for each in asked if not overlaps(each.gaps[0], answer.gaps[0])]
            changed = list(spoilt(answer.question, exercise, random.choice(exercises), random))
            if changed and random.random() < 0.5:
                yield check(exercise, answer, random.choice(changed), sound=False)
            if apart:
                other = random.choice(apart)
                said = not any(overlaps(other.gaps[0], gap) for gap in answer.gaps)
                yield check(exercise, answer, other.question, sound=False, answered=said)
            if right and random.random() < 0.2:
                full = Answer(INCOMPLETE, random.choice(right).text, answer.gaps)
                yield check(exercise, full, answer.question, answered=True)
