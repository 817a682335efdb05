"""Misspells a word as learners do: mostly by ear, and sometimes by a slip of the hand."""

import re
from random import Random

SOUNDS = r"""
(.)\1>\1 (.)\1>\1 (.)\1>\1 (?<=[aeiou])([lmnprstfc])(?=[aeiou])>\1\1 ful$>full ly$>lly
(?<=.)ie>ei ei>ie ea>e ea>ee ee>ea ee>i ou>o ou>u au>ou au>o oa>o ai>e ai>a oo>u
ence>ance ance>ence ent$>ant ant$>ent able>ible ible>able tion>cion tion>sion sion>tion
(?<=.)e$> (?<=[^aeiouys])$>e ely$>ly ally$>ly ies$>ys ied$>yed ing$>eing ous$>us
ph>f ck>k ck>c c(?=[ei])>s (?<=.)s(?=[ei])>c (?<=.)s(?=[aeiou])>z c(?=[aou])>k qu>cu
(?<=.)y>i (?<=.)i>y wh>w ^w(?=[aeiou])>wh th>t ght>gth ght>ht gh> sh>ch ch>sh sc>s xc>x
m(?=[pbf])>n n(?=[mt])> r(?=[^aeiou])> (?<=.)l>r (?<=.)r>l v>b (?<=.)t>d er$>ar or$>er
(?<=.)a>e (?<=.)e>a (?<=.)e>i (?<=.)i>e (?<=.)o>a (?<=.)u>a (?<=.)u>o (?<=.)o>u
(?<=..)e(?=.)> (?<=.)([aeiou])([aeiou])>\2\1 (?<=.)([aeiou])([rl])>\2\1 ^(?=s[tpc])>e
"""
BY_EAR = [(re.compile(rule.split(">")[0]), rule.split(">")[1]) for rule in SOUNDS.split()]


def misspell(word: str, random: Random) -> str:
    if random.random() < 0.25:
        at = random.randrange(1, len(word) - 1)
        dropped = word[:at] + word[at + 1 :]
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        added = word[:at] + random.choice("aeiouhnrst") + word[at:]
        return random.choice([dropped, dropped, swapped, added])
    while not (places := list((rule := random.choice(BY_EAR))[0].finditer(word))):
        if random.random() < 0.01:
            return word
    place = random.choice(places)
    written = word[: place.start()] + place.expand(rule[1]) + word[place.end() :]
    return misspell(written, random) if len(written) > 6 and random.random() < 0.12 else written
