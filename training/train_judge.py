"""Trains the adapter that cuts a reference into points, judges them, and checks questions."""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from transformers import AutoModelForSequenceClassification

import checker_data
import corpus_labels
import exercises
import judge_data
import lora
from exercises import Exercise
from judge_data import TAGS, Example

MOST_TOKENS = 384
ENTAILMENT = {"+": "entailment", "~": "neutral", "?": "neutral", "!": "contradiction"}


class Tokens:
    """Where each token of a batch stands."""

    def __init__(self, encoded: Any) -> None:
        self.texts = np.array([[-1 if n is None else n for n in e.sequence_ids] for e in encoded])
        self.places = np.array([each.offsets for each in encoded])

    def touching(self, row: int, text: int, spans: list[exercises.Span] | None = None) -> Any:
        starts, ends = self.places[row].T
        inside = np.full(len(starts), spans is None)
        for start, end in spans or []:
            inside |= (starts < end) & (start < ends)
        return inside & (self.texts[row] == text)


def read(model: Any, tokenizer: Any, texts: list[tuple[str, str]]) -> tuple[Tokens, Any, Any]:
    """The tokens, their tags' logits, and the logits of the model's own head."""
    firsts, seconds = map(list, zip(*texts, strict=True))
    given = tokenizer(firsts, seconds, padding=True, truncation=True, max_length=MOST_TOKENS)
    ids, mask = (on_device(given[key]) for key in ("input_ids", "attention_mask"))
    if model.config.model_type == "deberta-v2":
        narrow_positions(model.deberta.encoder, ids.shape[1])
    output = model(ids, mask, output_hidden_states=True)
    tags = model.tagger(output.hidden_states[-1])
    return Tokens(given.encodings), tags.float(), output.logits.float()


def narrow_positions(encoder: Any, length: int) -> None:
    """DeBERTa scores 512 relative positions, however few a batch can have."""
    middle = len(encoder.rel_embeddings.weight) // 2
    reach = min(middle, length)
    near = encoder.rel_embeddings.weight[middle - reach : middle + reach]
    encoder.get_rel_embedding = lambda: encoder.LayerNorm(near)
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = reach


def on_device(values: Any) -> Any:
    return torch.from_numpy(np.array(values)).to(lora.DEVICE)


def token_loss(batch: list[Example], tokens: Tokens, logits: Any) -> Any:
    targets, weights = np.zeros(logits.shape, "float32"), np.zeros(logits.shape, "float32")
    for row, example in enumerate(batch):
        for tag, text, spans in example.each:
            known = tokens.touching(row, text)
            weights[row, known, TAGS.index(tag)] = 1 / max(8, known.sum()) ** 0.5 / 3
            targets[row, tokens.touching(row, text, spans), TAGS.index(tag)] = 1
    return binary_cross_entropy_with_logits(
        logits, on_device(targets), on_device(weights), reduction="sum"
    )


def span_loss(batch: list[Example], tokens: Tokens, logits: Any) -> Any:
    """A span has a tag if any of its tokens has; a whole text, by the mean of its tokens."""
    spans = []
    for row, example in enumerate(batch):
        weight = (2 / max(2, len(example.some))) ** 0.5
        for tag, places, holds in example.some:
            spans.append(
                (row, TAGS.index(tag), holds, weight, True, tokens.touching(row, 1, places))
            )
        for tag, holds in example.whole:
            spans.append((row, TAGS.index(tag), holds, 1.0, False, tokens.touching(row, 1)))
    spans = [span for span in spans if span[-1].any()]
    if not spans:
        return 0
    rows, tags, targets, weights, by_any, inside = map(on_device, zip(*spans, strict=True))
    scores = logits[rows, :, tags]
    highest = scores.masked_fill(~inside, -1e4).amax(1)
    pooled = torch.where(by_any, highest, (scores * inside).sum(1) / inside.sum(1))
    return binary_cross_entropy_with_logits(
        pooled, targets.float(), weights.float(), reduction="sum"
    )


def mixture(
    written: list[Exercise], labelled: list[Exercise], data: Path, random: Random
) -> list[Example]:
    """One round of examples: at most so many of each kind, drawn afresh."""
    kinds: list[tuple[int, Iterable[Example]]] = [
        (12000, judge_data.from_authors(written, random)),
        (4200, judge_data.from_authors(labelled, random)),
        (1400, judge_data.from_references(written, random)),
        (200, judge_data.long_examples(written, random)),
        (2000, (example for each in written for example in judge_data.cuts(each))),
        (4000, checker_data.from_exercises(written, random)),
        (1800, judge_data.from_graders(data, "scientsbank.train.jsonl")),
        (1100, judge_data.from_graders(data, "beetle.train.jsonl")),
        (700, judge_data.from_stories(data, random, 400)),
        (800, judge_data.from_learners(data, random, 600)),
        (600, judge_data.from_captions(data, random, 600)),
    ]
    pools = [(count, list(examples)) for count, examples in kinds]
    return [each for count, pool in pools for each in random.sample(pool, min(count, len(pool)))]


def main() -> tuple[Any, Any]:
    chosen = lora.options(__doc__, "cross-encoder/nli-deberta-v3-base", 3, 6e-4, 16)
    tokenizer = lora.tokenizer_of(chosen)
    model = AutoModelForSequenceClassification.from_pretrained(chosen.weights or chosen.base)
    lora.add(model, chosen.layers or ".layer.", chosen.rank)
    model.tagger = torch.nn.Linear(model.config.hidden_size, len(TAGS))
    if chosen.resume:
        lora.load(model, chosen.resume)
    model.to(lora.DEVICE)

    def loss_of(batch: list[Example]) -> Any:
        tokens, logits, own = read(model, tokenizer, [example.texts for example in batch])
        # The model's own head is not used afterwards, but it carries over what the model knows.
        labels = [model.config.label2id.get(ENTAILMENT.get(each.label), -100) for each in batch]
        entailment = cross_entropy(own, on_device(labels), reduction="sum")
        tagging = token_loss(batch, tokens, logits) + span_loss(batch, tokens, logits)
        return (tagging + entailment / 2) / len(batch)

    random = Random(lora.SEED)
    written, labelled = (
        [each for each in source if exercises.bucket(each.reference) >= chosen.hold_out]
        for source in (exercises.written(), corpus_labels.every(chosen.data))
    )
    steps = []
    for _ in range(chosen.epochs):
        examples = mixture(written, labelled, chosen.data, random)
        steps += lora.batches(examples, lambda each: len("".join(each.texts)), chosen.batch, random)
    lora.train(model, steps, loss_of, chosen)
    lora.save(model, "judge", chosen, tags=",".join(TAGS))
    return model, tokenizer


if __name__ == "__main__":
    main()
