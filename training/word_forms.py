"""Which words are forms of one another, as far as a body of text shows it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

IRREGULAR_VERBS = """
become became become, begin began begun, bite bit bitten, blow blew blown, break broke broken,
bring brought brought, build built built, buy bought bought, catch caught caught,
choose chose chosen, come came come, cost cost cost, cut cut cut, deal dealt dealt, do did done,
draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen,
feed fed fed, feel felt felt, fight fought fought, find found found, fly flew flown,
forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got got,
give gave given, go went gone, grow grew grown, hang hung hung, have had had, hear heard heard,
hide hid hidden, hit hit hit, hold held held, hurt hurt hurt, keep kept kept, know knew known,
lead led led, leave left left, lend lent lent, let let let, lose lost lost, make made made,
mean meant meant, meet met met, pay paid paid, put put put, read read read, ride rode ridden,
ring rang rung, rise rose risen, run ran run, say said said, see saw seen, seek sought sought,
sell sold sold, send sent sent, set set set, shake shook shaken, shine shone shone,
shoot shot shot, show showed shown, shut shut shut, sing sang sung, sink sank sunk, sit sat sat,
sleep slept slept, speak spoke spoken, spend spent spent, stand stood stood, steal stole stolen,
stick stuck stuck, swim swam swum, take took taken, teach taught taught, tear tore torn,
tell told told, think thought thought, throw threw thrown, understand understood understood,
wake woke woken, wear wore worn, win won won, write wrote written
"""
IRREGULAR_PLURALS = {
    **{"child": "children", "man": "men", "woman": "women", "person": "people", "foot": "feet"},
    **{"tooth": "teeth", "life": "lives", "wife": "wives", "knife": "knives", "shelf": "shelves"},
}
SUFFIXES = """
:ly le:ly y:ily :ally :ful y:iful :al e:al y:ic y:ical :y e:y :ness y:iness :ment e:ation :ation
e:ion :ion t:ce :ous e:ous :ive e:ive :ity e:ity :er e:er :est er:est :ance e:able :able ing:ed
ic:ical ion:ive ist:ism :ship :ty
"""
BEFORE_NOUNS = {"a", "an", "the", "my", "your", "his", "our", "their", "every", "each", "many"}


def with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh|^[dg]o)$", word) else "s")


def with_ed(word: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e") + "ed"


def shortenings(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(1, len(word) + 1)]


class WordForms:
    def __init__(self, sentences: Iterable[str]) -> None:
        words = re.findall("[a-z']+", " ".join(sentences).lower())
        self.counts = Counter(words)
        nouns = {word for before, word in pairwise(words) if before in BEFORE_NOUNS}
        self.plurals = {
            word: with_s(word)
            for word in sorted(self.counts)
            if len(word) > 2 and nouns & {word, with_s(word)} and with_s(word) in self.counts
        } | IRREGULAR_PLURALS
        self.singulars = {plural: word for word, plural in self.plurals.items()}
        # Each form leads to all five: base, -s, past, participle and -ing.
        self.verbs = {form: forms for forms in self.find_verbs() for form in forms}
        self.relatives: dict[str, list[str]] = defaultdict(list)
        for ending, other in (pair.split(":") for pair in SUFFIXES.split()):
            for word in sorted(self.counts):
                relative = word.removesuffix(ending) + other
                if len(word) > 3 and word.endswith(ending) and self.counts[relative] > 1:
                    self.relatives[word].append(relative)
                    self.relatives[relative].append(word)
        self.by_shortening: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self.counts):
            if self.counts[word] > 4:
                for short in shortenings(word):
                    self.by_shortening[short].append(word)

    def lookalikes(self, word: str) -> list[str]:
        """Other words that one slip of the pen makes of it."""
        found = {
            other for short in shortenings(word) for other in self.by_shortening.get(short, ())
        }
        return sorted(found - {word})

    def find_verbs(self) -> list[list[str]]:
        found = []
        for word in sorted(self.counts):
            doubled = word + word[-1]
            stem = doubled if doubled + "ed" in self.counts else word
            past, ing = with_ed(stem), re.sub("(?<!e)e$", "", stem) + "ing"
            if len(word) > 2 and self.counts[word] > 1 and past in self.counts:
                found.append([word, with_s(word), past, past, ing])
        for word, past, participle in map(str.split, IRREGULAR_VERBS.split(",")):
            doubled = word + word[-1] + "ing"
            ing = doubled if doubled in self.counts else re.sub("(?<!e)e$", "", word) + "ing"
            found.append([word, "has" if word == "have" else with_s(word), past, participle, ing])
        return found
