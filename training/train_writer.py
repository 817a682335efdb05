"""Trains the adapter that writes a question for a gap, and the start of a reply to it."""

from random import Random
from typing import Any

from transformers import AutoModelForSeq2SeqLM

import corpus_labels
import exercises
import lora
import writer_data

MOST_TOKENS = 320
PUBLIC_QUESTIONS = 1200


def main() -> tuple[Any, Any]:
    chosen = lora.options(__doc__, "google/flan-t5-base", 6, 1.5e-3, 16)
    tokenizer = lora.tokenizer_of(chosen)
    model = AutoModelForSeq2SeqLM.from_pretrained(chosen.weights or chosen.base, dropout_rate=0.05)
    lora.add(model, chosen.layers or ".block.", chosen.rank)
    if chosen.resume:
        lora.load(model, chosen.resume)
    model.to(lora.DEVICE)

    def loss_of(batch: list[writer_data.Example]) -> Any:
        given, wanted = (
            tokenizer(
                list(texts),
                padding=True,
                truncation=True,
                max_length=MOST_TOKENS,
                return_tensors="pt",
            ).to(lora.DEVICE)
            for texts in zip(*batch, strict=True)
        )
        labels = wanted["input_ids"].masked_fill(wanted["attention_mask"] == 0, -100)
        return model(**given, labels=labels, use_cache=False).loss

    random = Random(lora.SEED)
    written = [
        each
        for each in [
            *exercises.written(),
            *exercises.gap_questions(),
            *corpus_labels.every(chosen.data),
        ]
        if exercises.bucket(each.reference) >= chosen.hold_out
    ]
    steps = []
    for _ in range(chosen.epochs):
        examples = list(writer_data.from_exercises(written, random))
        examples += writer_data.from_public_data(chosen.data, random, PUBLIC_QUESTIONS)
        steps += lora.batches(examples, lambda each: len(each[0]), chosen.batch, random)
    lora.train(model, steps, loss_of, chosen)
    lora.save(model, "writer", chosen)
    return model, tokenizer


if __name__ == "__main__":
    main()
