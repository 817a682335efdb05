"""Adds learners' slips to an answer. None of them changes what it says."""

import re
from random import Random

DROPPED = {"a", "an", "the", "is", "are", "was", "were", "has", "had", "it", "that"}
CONFUSED = [
    ("a", "the"),
    ("is", "are", "was", "were"),
    ("has", "have", "had"),
    ("in", "on", "at"),
    ("for", "of"),
    ("didn't", "don't", "doesn't", "dont", "didnt", "not"),
    ("because", "becouse", "becuase", "cause", "beacuse"),
    ("their", "there"),
    ("much", "many"),
    ("who", "which", "that"),
]
SOUNDS = [("ph", "f"), ("ck", "k"), ("ie", "ei"), ("ou", "o"), ("ea", "e"), ("y", "i"), ("c", "k")]


def misspell(word: str, random: Random) -> str:
    at = random.randrange(2, len(word) - 1)
    spellings = [
        word[:at] + word[at + 1 :],
        word[:at] + word[at] + word[at:],
        word[:at] + word[at + 1] + word[at] + word[at + 2 :],
        word[:at] + re.sub("[aeiou]", random.choice("aeiou"), word[at:], count=1),
        re.sub(r"(.)\1", r"\1", word),
        *(word.replace(old, new, 1) for old, new in SOUNDS if old in word),
    ]
    return random.choice(spellings)


def slip(word: str, random: Random) -> str:
    if word in DROPPED and random.random() < 0.5:
        return ""
    for words in CONFUSED:
        if word in words and word != "not":
            return random.choice(words)
    if not word.isalpha() or len(word) < 5:
        return word
    if word.endswith(("ed", "s")) and random.random() < 0.5:
        return re.sub("(ed|s)$", "", word)
    return misspell(word, random)


def restyle(text: str, random: Random) -> str:
    """Capitals and final stops say nothing of an answer's worth."""
    text = text.rstrip(".") + random.choice([".", ""])
    return random.choice([text, text.lower(), text[:1].upper() + text[1:]])


def add_slips(text: str, random: Random) -> str:
    rate = random.choice([0.1, 0.2, 0.35])
    words = [slip(word, random) if random.random() < rate else word for word in text.split()]
    return restyle(" ".join(filter(None, words)) or text, random)
