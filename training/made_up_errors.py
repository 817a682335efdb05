"""Puts learners' errors into clean sentences, for the proofreader to find."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from random import Random

from misspellings import misspell
from proofreader_data import HERE, Pair, lines, tidy
from word_forms import BEFORE_NOUNS, WordForms, with_ed

WORD = re.compile(r" ?(?:[A-Za-z]+(?:['-][A-Za-z]+)*|\d+(?:[.,:]\d+)*|\S)")
LONGEST_PHRASE = 4
MISSPELT = "<misspelt>"
MODALS = {"can", "could", "will", "would", "should", "must", "may", "might", "did", "does", "do"}
MODALS |= {"can't", "couldn't", "won't", "didn't", "doesn't", "don't", "not", "cannot"}
HAVE = {"have", "has", "had", "haven't", "hasn't", "hadn't", "i've", "never", "already", "just"}
BE = {"am", "is", "are", "was", "were", "be", "been", "being", "i'm", "it's", "get", "got"}
SUBJECTS = {"i", "you", "we", "they", "he", "she", "it", "who", "which", "people"}
ASKING = {"what", "where", "how", "why", "much", "long"}
PREPOSITIONS = {"of", "for", "in", "about", "by", "without", "at", "from", "with", "on", "to"}
ADVERBS = {"always", "never", "also", "often", "usually", "really", "still", "already", "only"}
ADVERBS |= {"just", "ever", "probably", "enough", "not", "all", "even"}
MASS_NOUNS = {"information", "advice", "furniture", "equipment", "homework", "knowledge", "music"}
MASS_NOUNS |= {
    "luggage",
    "research",
    "work",
    "money",
    "traffic",
    "weather",
    "accommodation",
    "food",
}
MASS_NOUNS |= {"fun", "progress", "transport", "pollution", "help", "time", "shopping", "evidence"}

# How likely it is, how many words it takes the place of, and the words that a learner writes.
Error = tuple[float, int, str]


def listed_confusions() -> Iterator[tuple[str, str, float]]:
    for line in lines(HERE / "confusions.txt"):
        if not line.startswith("#"):
            percent, rights, wrongs = line.split("|")
            for right in rights.split(","):
                for wrong in wrongs.split(","):
                    share = float(percent) / 100 / len(wrongs.split(","))
                    yield right.strip(), wrong.replace("*", right.strip()).strip(), share


def seen_confusions(pairs: list[Pair]) -> Iterator[tuple[str, str, float]]:
    """What was corrected in these sentences, as often as it was there, with a word before it."""
    seen: Counter[Pair] = Counter()
    phrases: Counter[str] = Counter()
    for pair in pairs:
        old, new = ([word.strip().lower() for word in WORD.findall(text)] for text in pair)
        for size in range(1, LONGEST_PHRASE + 1):
            phrases.update(" ".join(new[at : at + size]) for at in range(len(new) - size + 1))
        for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            if (
                kind != "equal"
                and start
                and new_start
                and max(end - start, new_end - new_start) < 3
            ):
                for before in (0, 1) if kind == "replace" else (1,):
                    meant, put = new[new_start - before : new_end], old[start - before : end]
                    seen[" ".join(meant), " ".join(put)] += 1
    for (right, wrong), count in seen.items():
        yield right, wrong, min(0.12, 0.4 * count / (phrases[right] + 6))


class MadeUpErrors:
    def __init__(self, sentences: list[str], marked: list[Pair]) -> None:
        self.forms = WordForms(sentences)
        self.confusions: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for right, wrong, share in [*listed_confusions(), *seen_confusions(marked)]:
            self.confusions[right].append((wrong, share))
        self.choices = lru_cache(8)(self.errors_of)

    def errors_of(self, sentence: str) -> list[tuple[str, list[Error]]]:
        """Each word, with the space before it and what can go wrong there."""
        spaced = WORD.findall(" " + sentence)
        words = [word.strip() for word in spaced]
        lower = [word.lower() for word in words]
        return [
            (word, [*self.confused(lower, at), *self.slips(words, at), *self.misformed(lower, at)])
            for at, word in enumerate(spaced)
        ]

    def add(self, sentence: str, random: Random) -> str:
        choices = self.choices(sentence)
        level = random.choice([0, 0.4, 0.7, 1, 1, 1.4, 2])
        written, at = "", 0
        while at < len(choices):
            taken, (wrong, errors) = 1, choices[at]
            draw = random.random()
            for share, length, text in errors:
                draw -= share * level
                if draw < 0:
                    taken = length
                    wrong = " " + (misspell(wrong.strip(), random) if text == MISSPELT else text)
                    break
            written += wrong
            at += taken
        written = tidy(written)
        if sentence[0].isupper() and random.random() > 0.01 * level:
            written = written[:1].upper() + written[1:]
        return written or sentence

    def confused(self, lower: list[str], at: int) -> Iterator[Error]:
        for length in range(min(LONGEST_PHRASE, len(lower) - at), 0, -1):
            for wrong, share in self.confusions.get(" ".join(lower[at : at + length]), ()):
                yield share, length, re.sub(r"\bi\b", "I", wrong)

    def slips(self, words: list[str], at: int) -> Iterator[Error]:
        """Spelling, capitals, punctuation and order."""
        word, after = words[at], words[at + 1] if at + 1 < len(words) else ""
        if word.isalpha() and len(word) > 3 and (word.islower() or at == 0):
            yield min(0.05, 0.004 + 0.001 * (len(word) - 3) ** 2), 1, MISSPELT
            alike = self.forms.lookalikes(word)
            yield from ((0.006 / len(alike), 1, other) for other in alike)
        if at and word.istitle() and word.lower() not in self.forms.verbs:
            yield 0.02, 1, word.lower()
        if word == "I":
            yield 0.008, 1, "i"
        if word.lower() in self.forms.plurals and word.islower():
            yield 0.004, 1, word.title()
        yield from self.mispunctuated(word, after, at)
        if word.isalpha() and after.isalpha():
            yield 0.03 if after in ("that", "because", "if", "what") else 0.0015, 1, word + ","
            if at:
                yield 0.06 if ADVERBS & {word, after} else 0.001, 2, f"{after} {word}"
            yield 0.0005, 1, f"{word} {word.lower()}"

    def mispunctuated(self, word: str, after: str, at: int) -> Iterator[Error]:
        if word == ",":
            yield 0.2 if at < 5 else 0.08, 1, ""
        elif word == "?":
            yield 0.12, 1, "."
        elif word == "." and after.istitle():
            following = after if after == "I" else after.lower()
            yield 0.35, 2, ", " + following
            yield 0.12, 2, following
        elif word == "." and not after:
            yield from ((0.004, 1, stop) for stop in ("", "", ",", "?"))
        elif "'" in word:
            yield 0.2 if word.endswith("'s") else 0.03, 1, word.replace("'", "")
            yield 0.1 if word.endswith("'s") else 0, 1, word[:-2]
        elif "-" in word[1:]:
            yield 0.1, 1, word.replace("-", " ")

    def misformed(self, lower: list[str], at: int) -> list[Error]:
        word, before = lower[at], lower[at - 1] if at else ""
        after = lower[at + 1] if at + 1 < len(lower) else ""
        errors = [(0.012, 1, other) for other in self.forms.relatives.get(word, [])[:3]]
        if word.endswith("ly"):
            errors = [(0.06, 1, other) for _, _, other in errors]
        if word == "to" and after in self.forms.verbs and self.forms.verbs[after][0] == after:
            ing = self.forms.verbs[after][4]
            errors += [(0.03, 1, ""), (0.02, 2, ing), (0.015, 2, f"for {ing}"), (0.015, 1, "for")]
        if word in MODALS - {"not"} and after in SUBJECTS and at:
            errors.append((0.08, 2, re.sub(r"\bi\b", "I", f"{after} {word}")))
        if before in ASKING and word in SUBJECTS and after in MODALS | BE:
            errors.append((0.15, 2, re.sub(r"\bi\b", "I", f"{after} {word}")))
        if word in MODALS and after in self.forms.verbs:
            errors.append((0.015, 1, f"{word} to"))
        verb = word in self.forms.verbs and before not in BEFORE_NOUNS
        if verb:
            errors += self.verb_errors(word, before)
        if not verb or before not in SUBJECTS | MODALS | {"to"}:
            errors += self.noun_errors(word, before)
        return errors

    def verb_errors(self, word: str, before: str) -> list[Error]:
        base, third, past, participle, ing = self.forms.verbs[word]
        if word == ing:
            often = 0.09 if before in PREPOSITIONS else 0.04
            shares = {base: often, f"to {base}": 0 if before in BE else often / 2, participle: 0.01}
        elif word == participle and before in HAVE | BE:
            shares = {base: 0.08, past: 0.05, ing: 0.02, with_ed(base): 0.02}
        elif word == base and before in MODALS | {"to"}:
            shares = {past: 0.025, ing: 0.02, third: 0.008}
        elif word == base and before in SUBJECTS:
            shares = {third: 0.03, past: 0.02, ing: 0.01, f"are {base}": 0.005}
        elif word == base:
            shares = {third: 0.012, ing: 0.005, past: 0.005}
        elif word == third:
            shares = {base: 0.12 if before in SUBJECTS else 0.04, past: 0.008, f"is {base}": 0.004}
        else:
            shares = {base: 0.03, third: 0.006, participle: 0.01, with_ed(base): 0.01}
            if before in SUBJECTS:
                shares |= {f"have {participle}": 0.015, f"was {past}": 0.008, f"was {base}": 0.003}
        return [(share, 1, form) for form, share in shares.items() if form != word]

    def noun_errors(self, word: str, before: str) -> list[Error]:
        errors: list[Error] = []
        if word in self.forms.singulars:
            errors += [(0.06, 1, self.forms.singulars[word]), (0.004, 1, word[:-1] + "'s")]
        if word in MASS_NOUNS:
            errors.append((0.06, 1, word + "s"))
        elif word in self.forms.plurals:
            errors.append((0.015, 1, self.forms.plurals[word]))
        if before in PREPOSITIONS | BE or before in self.forms.verbs:
            if word in self.forms.singulars or word in MASS_NOUNS:
                errors += [(0.06, 1, f"the {word}"), (0.02, 1, f"a {word}")]
            elif before in PREPOSITIONS - {"to"} and word not in self.confusions:
                errors.append((0.02, 1, f"the {word}"))
        if before in BEFORE_NOUNS and word.endswith(("al", "ent", "ant", "ful", "ous", "ive")):
            errors.append((0.006, 1, word + "s"))
        return errors
