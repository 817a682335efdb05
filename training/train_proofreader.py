"""Trains the adapter that tags a sentence's edits in one pass, and proposes their words."""

from copy import copy, deepcopy
from random import Random
from typing import Any

import torch
from torch.nn.functional import cross_entropy, gelu
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForMaskedLM

import int8
import lora
from edit_labels import CHANGES, GAPS
from proofreader_lessons import END, NO_LABEL, PAD, Lessons

MASK = 50264
ON_GPU = lora.DEVICE == "cuda"

# Each stage's share of the seconds, the batch and the rate. The second ends among real mistakes, so
# that the probabilities are theirs. A processor has time for little else.
STAGES = [(0.78, 1, 1), (0.22, 0.5, 0.35)] if ON_GPU else [(0.3, 1, 1), (0.7, 1, 0.8)]


class WordHead(torch.nn.Module):  # type: ignore[misc]
    """Starts as the head that fills a mask, and shares its table of words."""

    def __init__(self, head: Any) -> None:
        super().__init__()
        self.dense, self.layer_norm = deepcopy(head.dense), deepcopy(head.layer_norm)
        self.bias = torch.nn.Parameter(head.bias.detach().clone())
        self.requires_grad_(True)

    def forward(self, states: Any, words: Any) -> Any:
        return words(self.layer_norm(gelu(self.dense(states)))).float() + self.bias


def adapted(chosen: Any) -> Any:
    model = AutoModelForMaskedLM.from_pretrained(chosen.weights or chosen.base).float()
    lora.add(model, chosen.layers or r"\.layer\.", chosen.rank)
    model.tagger = torch.nn.Linear(model.config.hidden_size, len(CHANGES) + len(GAPS))
    with torch.no_grad():
        model.tagger.bias[[0, len(CHANGES)]] = 4.0  # Most words are right.
    model.replacer, model.inserter = WordHead(model.lm_head), WordHead(model.lm_head)
    model.words = torch.nn.Linear(1, 1, bias=False)
    model.words.weight = model.roberta.embeddings.word_embeddings.weight
    model.filler = WordHead(model.lm_head).requires_grad_(False)
    if not ON_GPU:
        int8.convert(model.words)
    if chosen.resume:
        lora.load(model, chosen.resume)
    return model.to(lora.DEVICE)


def states_of(model: Any, ids: Any) -> Any:
    return model.roberta(input_ids=ids, attention_mask=ids != PAD).last_hidden_state


def edit_loss(model: Any, states: Any, batch: Any) -> Any:
    ids, change, gap, replacement, insertion = batch.unbind(2)
    changes, gaps = model.tagger(states).float().flatten(0, 1).split([len(CHANGES), len(GAPS)], 1)
    words = model.words
    replaced, inserted = replacement != NO_LABEL, insertion != NO_LABEL
    others = model.replacer(states[replaced], words).scatter(1, ids[replaced][:, None], -1e4)
    missing = model.inserter(states[inserted], words)
    return (
        cross_entropy(changes, change.flatten(), reduction="sum")
        + cross_entropy(gaps, gap.flatten(), reduction="sum")
        + cross_entropy(others, replacement[replaced], reduction="sum") / 2
        + cross_entropy(missing, insertion[inserted], reduction="sum") / 2
    )


def loss_of(model: Any, rows: list[Any]) -> Any:
    """Some sentences come again with masks, so that the model can still fill them."""
    batch = pad_sequence([torch.from_numpy(row) for row in rows], True, NO_LABEL)
    batch = batch.to(lora.DEVICE).long()
    ids = batch[:, :, 0].masked_fill(batch[:, :, 0] == NO_LABEL, PAD)
    again, kept = ids[::8], batch[::8, :, 1] == CHANGES.index("keep")
    hidden = (torch.rand(again.shape, device=lora.DEVICE) < 0.15) & kept & (again > END)
    states = states_of(model, torch.cat([ids, again.masked_fill(hidden, MASK)]))
    filled = model.filler(states[len(ids) :][hidden], model.words)
    forgetting = cross_entropy(filled, again[hidden], reduction="sum")
    return (edit_loss(model, states[: len(ids)], batch) + forgetting / 2) / len(rows)


def main() -> None:
    chosen = lora.options(__doc__, "FacebookAI/roberta-base", 6, 8e-4, 16)
    lessons = Lessons(chosen.data, lora.tokenizer_of(chosen).backend_tokenizer)
    first, last = lessons.rows(chosen.epochs)
    print(f"{len(first)} sentences, then {len(last)}", flush=True)
    model = adapted(chosen)
    random = Random(lora.SEED)
    for rows, (seconds, size, rate) in zip((first, last), STAGES, strict=True):
        stage = copy(chosen)
        stage.rate, stage.seconds = chosen.rate * rate, chosen.seconds * seconds
        # The square keeps lengths closer together, and so saves padding.
        steps = lora.batches(rows, lambda row: len(row) ** 2, int(chosen.batch * size), random)
        lora.train(model, steps, lambda batch: loss_of(model, batch), stage)
        lora.save(model, "proofreader", chosen, tags=",".join(CHANGES + GAPS))


if __name__ == "__main__":
    main()
