"""Turns a sentence and its correction into a label for each of the sentence's pieces."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

# RoBERTa's own cut, so that no token lies across two pieces. A piece holds the space before it.
PIECE = re.compile(r"'s|'t|'re|'ve|'m|'ll|'d| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+")

# What happens to a piece, and what is missing before it.
CHANGES = ["keep", "delete", "replace", "swap", "join", "rewrite"]
GAPS = ["none", "insert", "insert several"]

Block = tuple[str, int, int, int, int]


@dataclass(slots=True)
class Label:
    piece: str
    change: str = "keep"
    replacement: str = ""
    gap: str = "none"
    insertion: str = ""


def pieces(text: str) -> list[str]:
    return PIECE.findall(" " + text)


def labels(draft: str, revised: str) -> list[Label]:
    """One more than there are pieces, since something can be missing at the end."""
    old, new = pieces(draft), pieces(revised)
    found = [Label(piece) for piece in [*old, ""]]
    if draft == revised:
        return found
    for kind, start, end, new_start, new_end in blocks(old, new):
        if kind == "swap":
            found[start].change = "swap"
            continue
        olds, news = old[start:end], new[new_start:new_end]
        if follows_from_a_stop(olds, news, start):
            olds, news = olds[:-1], news[:-1]
        label_block(found[start : start + len(olds) + 1], news)
    return found


def blocks(old: list[str], new: list[str]) -> list[Block]:
    """The stretches that differ. Two neighbours that changed places are one."""
    olds, news = [piece.strip() for piece in old], [piece.strip() for piece in new]
    found: list[Block] = []
    for block in SequenceMatcher(None, olds, news, autojunk=False).get_opcodes():
        if block[0] == "equal":
            continue
        if found:
            _, start, _, new_start, _ = found[-1]
            both = olds[start : block[2]]
            if len(both) == 2 and both[::-1] == news[new_start : block[4]]:
                found[-1] = ("swap", start, block[2], new_start, block[4])
                continue
        found.append(block)
    return found


def follows_from_a_stop(old: list[str], new: list[str], start: int) -> bool:
    """Whether the last piece changes its capital only because of the edit before it."""
    if not old or not new or len(old) + len(new) == 2 or old[-1].lower() != new[-1].lower():
        return False
    return start == 0 or any(piece in (".", "?", "!") for piece in old[:-1] + new[:-1])


def label_block(found: list[Label], new: list[str]) -> None:
    """The last label is that of the piece after the block."""
    old = [label.piece for label in found[:-1]]
    if not old:
        insert(found[0], new)
    elif not new:
        for label in found[:-1]:
            label.change = "delete"
    elif len(old) == 2 and len(new) == 1 and old[0] + old[1].strip() == new[0]:
        found[0].change = "join"
    elif len(old) == len(new) <= 2:
        for label, piece in zip(found, new, strict=False):
            label.change, label.replacement = "replace", piece
    elif len(old) == 2 and len(new) == 1:
        kept = max((1, 0), key=lambda at: likeness(old[at], new[0]))
        found[kept].change, found[kept].replacement = "replace", new[0]
        found[1 - kept].change = "delete"
    elif len(old) == 1 and len(new) == 2 and old[0] != new[0] + new[1].strip():
        kept = max((1, 0), key=lambda at: likeness(old[0], new[at]))
        found[0].change, found[0].replacement = "replace", new[kept]
        insert(found[1 - kept], [new[1 - kept]])
    else:
        for label in found[:-1]:
            label.change = "rewrite"


def insert(label: Label, new: list[str]) -> None:
    label.gap, label.insertion = ("insert", new[0]) if len(new) == 1 else ("insert several", "")


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one.lower(), other.lower()).ratio()
