"""The proofreader's sentences: clean ones, and learners' with their corrections."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from xml.etree import ElementTree

HERE = Path(__file__).parent
MARK = re.compile(r"\[([^\[\]]*?) -> ([^\[\]]*?)\]")
STOP = re.compile(r'(?<!\bM[rs]\.)(?<!\bMrs\.)(?<!\bDr\.)(?<=[.!?])\s+(?=["A-Z\[])|\n| \| ')
PLAIN = re.compile(r"[A-Z\"][A-Za-z0-9 ,.'\"!?:%$()-]*[.!?]\"?")
ARCHAIC = re.compile(r"\b(thou|thee|thy|thine|hast|hath|art|ye|whither|to-\w+|upon)\b|--", re.I)
STRAIGHT = str.maketrans("\u2018\u2019“”", "''\"\"")

# So many sentences at the start of CoNLL-2013 are kept for setting the weights of the sources.
HELD_OUT = 300

Pair = tuple[str, str]


def tidy(text: str) -> str:
    """Also puts together what a corpus has cut into tokens."""
    text = re.sub(r"\s+", " ", text.translate(STRAIGHT).replace("``", '"').replace("''", '"'))
    text = re.sub(r" (?=[,.;:!?%)]|n't\b|'(?:s|re|ve|m|ll|d)\b)|(?<=[($]) ", "", text)
    text = re.sub(r"(?<=s) ' ", "' ", text)
    return re.sub(r'" ([^"]*) "', r'"\1"', text).strip()


def plain_sentences(texts: Iterable[str]) -> list[str]:
    found = (tidy(each) for text in texts for each in STOP.split(text.translate(STRAIGHT)))
    return sorted(
        {
            each
            for each in found
            if PLAIN.fullmatch(each)
            and 3 <= each.count(" ") <= 36
            and each.count('"') % 2 == 0
            and not ARCHAIC.search(each)
        }
    )


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


def marked() -> list[str]:
    """The sentences of the essays beside this file, with their marks."""
    return [
        sentence
        for path in sorted((HERE / "essays").glob("*.txt"))
        for line in lines(path)
        if not line.startswith("#")
        for sentence in marked_sentences(line)
    ]


def sides(sentence: str) -> Pair:
    return tidy(MARK.sub(r"\1", sentence)), tidy(MARK.sub(r"\2", sentence))


def partly_mended(sentence: str, share: float, random: Random) -> str:
    return MARK.sub(lambda mark: mark[2] if random.random() < share else mark[0], sentence)


def marked_sentences(line: str) -> Iterator[str]:
    sentence = ""
    for part in STOP.split(line):
        sentence += " " + part
        if sentence.count("[") == sentence.count("]"):
            yield sentence
            sentence = ""


def m2(path: Path) -> Iterator[Pair]:
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        sentence, *marks = block.split("\n")
        words = sentence.split()[1:]
        revised: list[str] = []
        done = 0
        for place, _, correction, *_, annotator in (mark[2:].split("|||") for mark in marks):
            start, end = map(int, place.split())
            if start >= done and annotator == marks[0].split("|||")[-1]:
                revised += [*words[done:start], correction.replace("-NONE-", "")]
                done = end
        yield tidy(" ".join(words)), tidy(" ".join(revised + words[done:]))


def corrected(data: Path) -> list[Pair]:
    """What people marked in CoNLL-2013, CoNLL-2014 and ErAConD, less what is held out."""
    return [
        pair
        for corpus in ("conll2013", "conll2014", "eracond")
        for path in sorted((data / "corrections" / corpus).rglob("*.m2"))
        for pair in list(m2(path))[HELD_OUT if corpus == "conll2013" else 0 :]
        if 2 <= pair[0].count(" ") <= 50
    ]


def stories(data: Path) -> list[str]:
    """What their characters say counts apart too, since it is in the first and second person."""
    sections = [
        tidy(section)
        for line in lines(data / "questions/stories.train.jsonl")
        for section in json.loads(line)["sections"].values()
    ]
    spoken = [
        re.sub(",$", ".", speech) for text in sections for speech in re.findall('"(.*?)"', text)
    ]
    return plain_sentences(sections + spoken)


def articles(data: Path) -> list[str]:
    squad = json.loads((data / "questions/squad2/dev-half.json").read_text(encoding="utf-8"))
    texts = [each["context"] for article in squad["data"] for each in article["paragraphs"]]
    texts += [
        line.split("\t")[1]
        for line in lines(data / "questions/qamr/wiki-sentences.tsv")
        if "-LRB-" not in line
    ]
    for path in sorted((data / "corrections/tetra/original").glob("*-A.xml")):
        parts = ElementTree.parse(path).iter()
        texts.append(" ".join(part.get("crr", part.text or "").strip() for part in parts))
    return plain_sentences(texts)


def essays(data: Path) -> list[str]:
    pairs = lines(data / "corrections/argrewrite/pairs.jsonl")
    return plain_sentences(json.loads(line)["revised"] for line in pairs)


def exercises() -> list[str]:
    """The set questions, the references and the questions about gaps."""
    return plain_sentences(
        re.sub(r"[\[\]]", "", line[2:] if line[0] in "QR" else line.split(" | ")[2])
        for path in sorted((HERE / "exercises").glob("*.txt"))
        for line in lines(path)
        if line.startswith(("Q ", "R ")) or (line[0] == "~" and line.count(" | ") > 1)
    )
