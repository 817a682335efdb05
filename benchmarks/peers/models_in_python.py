"""Does ModelsBenchmark.java's work with the named engine, in batches sorted by length."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

import ctranslate2
import numpy
import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from transformers import AutoModelForQuestionAnswering, AutoModelForSeq2SeqLM

BATCH = 16
MAX_ANSWER_TOKENS = 40
THREADS = int(os.environ["OMP_NUM_THREADS"])


class Transformers:
    def __init__(self, generator, answerer):
        torch.set_num_threads(THREADS)
        self.writer = AutoModelForSeq2SeqLM.from_pretrained(generator)
        self.reader = AutoModelForQuestionAnswering.from_pretrained(answerer)

    @torch.inference_mode()
    def generate(self, encodings, decoding):
        return self.writer.generate(
            **self.padded(encodings, self.writer),
            num_beams=decoding["beams"],
            early_stopping=True,
            max_new_tokens=decoding["maxTokens"],
            no_repeat_ngram_size=decoding["noRepeat"],
        ).tolist()

    @torch.inference_mode()
    def read(self, encodings):
        output = self.reader(**self.padded(encodings, self.reader))
        return torch.stack([output.start_logits, output.end_logits], 2).numpy()

    @staticmethod
    def padded(encodings, model):
        rows = [torch.tensor(encoding.ids) for encoding in encodings]
        ids = torch.nn.utils.rnn.pad_sequence(rows, True, model.config.pad_token_id)
        return {"input_ids": ids, "attention_mask": (ids != model.config.pad_token_id).long()}


class CTranslate2:
    def __init__(self, generator, answerer):
        self.writer = self.converted(generator, ctranslate2.Translator)
        self.reader = self.converted(answerer, ctranslate2.Encoder)
        self.vocabulary = tokenizer(generator).get_vocab()
        with safe_open(answerer / "model.safetensors", "numpy") as weights:
            self.head = weights.get_tensor("qa_outputs.weight")
            self.bias = weights.get_tensor("qa_outputs.bias")

    def generate(self, encodings, decoding):
        results = self.writer.translate_batch(
            [encoding.tokens for encoding in encodings],
            beam_size=decoding["beams"],
            max_decoding_length=decoding["maxTokens"],
            no_repeat_ngram_size=decoding["noRepeat"],
        )
        return [[self.vocabulary[token] for token in result.hypotheses[0]] for result in results]

    def read(self, encodings):
        output = self.reader.forward_batch([encoding.ids for encoding in encodings])
        states = numpy.array(output.last_hidden_state)
        return numpy.einsum("btd,kd->btk", states, self.head) + self.bias

    @staticmethod
    def converted(checkpoint, load):
        with tempfile.TemporaryDirectory() as folder:
            converter = ctranslate2.converters.TransformersConverter(str(checkpoint))
            converter.convert(folder, quantization="int8", force=True)
            return load(folder, intra_threads=THREADS)


def tokenizer(checkpoint):
    return Tokenizer.from_file(str(checkpoint / "tokenizer.json"))


def in_batches(model, encodings):
    order = sorted(range(len(encodings)), key=lambda i: len(encodings[i]))
    results = {}
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        results.update(zip(batch, model([encodings[i] for i in batch]), strict=True))
    return [results[i] for i in range(len(encodings))]


def best_span(encoding, passage, logits):
    """The answer as Emendo picks it: the likeliest span in whole words, unless no answer wins."""
    places = [i for i, text in enumerate(encoding.sequence_ids) if text == 1]
    scores = logits[places, 0][:, None] + logits[places, 1][None, :]
    length = numpy.arange(len(places))[None, :] - numpy.arange(len(places))[:, None]
    scores[(length < 0) | (length >= MAX_ANSWER_TOKENS)] = -numpy.inf
    if scores.max() < logits[0].sum():
        return ""
    ends = numpy.unravel_index(scores.argmax(), scores.shape)
    first, last = (encoding.word_to_chars(encoding.word_ids[places[i]], 1) for i in ends)
    return passage[first[0] : last[1]].strip()


def timed(job, inputs, warm_up):
    job(inputs[:warm_up])
    start = time.perf_counter()
    outputs = job(inputs)
    return {"seconds": time.perf_counter() - start, "outputs": outputs}


def main():
    work = json.load(sys.stdin)
    generator, answerer = (Path(work["folder"], work[job]) for job in ("generator", "answerer"))
    load = {"transformers": Transformers, "ctranslate2": CTranslate2}[sys.argv[1]]
    engine = load(generator, answerer)
    writer_tokens, reader_tokens = tokenizer(generator), tokenizer(answerer)

    def generate(prompts):
        encodings = [writer_tokens.encode(prompt) for prompt in prompts]
        outputs = in_batches(lambda batch: engine.generate(batch, work["decoding"]), encodings)
        return [writer_tokens.decode(ids).strip() for ids in outputs]

    def answer(pairs):
        encodings = [reader_tokens.encode(pair["first"], pair["second"]) for pair in pairs]
        passages = [pair["second"] for pair in pairs]
        return list(map(best_span, encodings, passages, in_batches(engine.read, encodings)))

    generation = timed(generate, work["prompts"], work["warmUp"])
    answering = timed(answer, work["questions"], work["warmUp"])
    print(json.dumps({"generation": generation, "answering": answering}))


if __name__ == "__main__":
    main()
