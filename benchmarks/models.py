#!/usr/bin/env python3
"""Times Emendo's generation and answering against transformers (fp32) and CTranslate2 (int8).

All get the same weights, inputs, beams and threads, each in a process of its own. The peers get
batches sorted by length. Needs `pip install torch transformers ctranslate2`, and
`./emendo models pull` beforehand.
"""

import argparse
import json
import os
import random
import re
import string
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("EMENDO_CACHE", Path.home() / ".cache/emendo"))
PROMPT = "Generate a question that has the following answer: \n{} \nfor the following movie plot: \n{}"
DECODING = {"beams": 5, "maxTokens": 32, "noRepeat": 3}
MAX_ANSWER_TOKENS = 40
BATCH = 16
ENGINES = {"transformers": "transformers, fp32", "ctranslate2": "CTranslate2, int8", "emendo": "Emendo"}


def sample(squad):
    """Shuffled (question, sentence, answers): as in Emendo, the passage is about one sentence."""
    cases = []
    for article in json.loads(squad.read_text(encoding="utf-8"))["data"]:
        for paragraph in article["paragraphs"]:
            text = paragraph["context"]
            bounds = [0, *(m.end() for m in re.finditer(r"(?<=[a-z)][.?!])\s+(?=[A-Z])", text)), len(text)]
            for case in paragraph["qas"]:
                for place in (case["answers"] or case.get("plausible_answers", []))[:1]:
                    start = max(b for b in bounds if b <= place["answer_start"])
                    end = min(b for b in bounds if b >= place["answer_start"] + len(place["text"]))
                    answers = [answer["text"] for answer in case["answers"]] or [""]
                    if end - start < 600:
                        cases.append((case["question"].strip(), text[start:end].strip(), answers))
    random.Random(1).shuffle(cases)
    return cases


def best_span(encoding, passage, logits):
    """The answer as Emendo picks it: the likeliest span in whole words, unless no answer wins."""
    import numpy

    places = [i for i, text in enumerate(encoding.sequence_ids) if text == 1]
    scores = logits[places, 0][:, None] + logits[places, 1][None, :]
    length = numpy.arange(len(places))[None, :] - numpy.arange(len(places))[:, None]
    scores[(length < 0) | (length >= MAX_ANSWER_TOKENS)] = -numpy.inf
    if scores.max() < logits[0].sum():
        return ""
    ends = numpy.unravel_index(scores.argmax(), scores.shape)
    first, last = (encoding.word_to_chars(encoding.word_ids[places[i]], 1) for i in ends)
    return passage[first[0] : last[1]].strip()


def transformers_models(generator, answerer, threads, scratch):
    import torch
    from transformers import AutoModelForQuestionAnswering, AutoModelForSeq2SeqLM

    torch.set_num_threads(threads)
    writer = AutoModelForSeq2SeqLM.from_pretrained(generator)
    reader = AutoModelForQuestionAnswering.from_pretrained(answerer)

    def padded(encodings, model):
        rows = [torch.tensor(encoding.ids) for encoding in encodings]
        ids = torch.nn.utils.rnn.pad_sequence(rows, True, model.config.pad_token_id)
        return {"input_ids": ids, "attention_mask": (ids != model.config.pad_token_id).long()}

    @torch.inference_mode()
    def generate(encodings):
        return writer.generate(
            **padded(encodings, writer), num_beams=DECODING["beams"], early_stopping=True,
            max_new_tokens=DECODING["maxTokens"], no_repeat_ngram_size=DECODING["noRepeat"],
        ).tolist()

    @torch.inference_mode()
    def read(encodings):
        output = reader(**padded(encodings, reader))
        return torch.stack([output.start_logits, output.end_logits], 2).numpy()

    return generate, read


def ctranslate2_models(generator, answerer, threads, scratch):
    import ctranslate2
    import numpy
    from safetensors import safe_open

    def convert(folder):
        converter = ctranslate2.converters.TransformersConverter(str(folder))
        return converter.convert(str(scratch / folder.name), quantization="int8")

    writer = ctranslate2.Translator(convert(generator), intra_threads=threads)
    reader = ctranslate2.Encoder(convert(answerer), intra_threads=threads)
    vocabulary = tokenizer(generator)
    with safe_open(answerer / "model.safetensors", "numpy") as weights:
        head, bias = weights.get_tensor("qa_outputs.weight"), weights.get_tensor("qa_outputs.bias")

    def generate(encodings):
        results = writer.translate_batch(
            [encoding.tokens for encoding in encodings], beam_size=DECODING["beams"],
            max_decoding_length=DECODING["maxTokens"], no_repeat_ngram_size=DECODING["noRepeat"],
        )
        return [[vocabulary.token_to_id(token) for token in result.hypotheses[0]] for result in results]

    def read(encodings):
        states = reader.forward_batch([encoding.ids for encoding in encodings]).last_hidden_state
        return numpy.einsum("btd,kd->btk", numpy.array(states), head) + bias

    return generate, read


def tokenizer(folder):
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(folder / "tokenizer.json"))


def in_batches(model, encodings):
    order = sorted(range(len(encodings)), key=lambda i: len(encodings[i]))
    results = {}
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        results.update(zip(batch, model([encodings[i] for i in batch])))
    return [results[i] for i in range(len(encodings))]


def run_peer(engine, work_file):
    work = json.loads(work_file.read_text())
    generator, answerer = (CACHE / "models" / work[job] for job in ("generator", "answerer"))
    load = transformers_models if engine == "transformers" else ctranslate2_models
    writer, reader = load(generator, answerer, work["threads"], work_file.parent)
    writer_tokens, reader_tokens = tokenizer(generator), tokenizer(answerer)

    def generate(prompts):
        outputs = in_batches(writer, [writer_tokens.encode(prompt) for prompt in prompts])
        return [writer_tokens.decode(ids).strip() for ids in outputs]

    def answer(pairs):
        encodings = [reader_tokens.encode(pair["first"], pair["second"]) for pair in pairs]
        return list(map(best_span, encodings, (pair["second"] for pair in pairs), in_batches(reader, encodings)))

    def timed(job, inputs):
        job(inputs[: work["warmUp"]])
        wall, cpu = time.perf_counter(), time.process_time()
        outputs = job(inputs)
        return {"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu, "outputs": outputs}

    print(json.dumps({"generation": timed(generate, work["prompts"]), "answering": timed(answer, work["questions"])}))


def run(engine, work_file, options):
    if engine == "emendo":
        command = ["java", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-cp", options.class_path,
                   ROOT / "benchmarks/ModelsBenchmark.java", work_file]
    else:
        command = [sys.executable, "-c", f"import models; models.run_peer({engine!r}, models.Path({str(work_file)!r}))"]
    threads = {name: str(options.threads) for name in ("EMENDO_THREADS", "OMP_NUM_THREADS")}
    environment = os.environ | threads | {"PYTHONPATH": str(ROOT / "benchmarks"), "PYTHONDONTWRITEBYTECODE": "1"}
    return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)


def f1(text, references):
    """SQuAD's overlap of words, with the nearest reference."""

    def words(value):
        plain = value.lower().translate(str.maketrans("", "", string.punctuation))
        return Counter(word for word in plain.split() if word not in ("a", "an", "the"))

    def overlap(ours, theirs):
        return 2 * (ours & theirs).total() / (ours + theirs).total() if ours or theirs else 1

    return max(overlap(words(text), words(reference)) for reference in references)


def print_table(results, references):
    print("| Work | Engine | Wall s | CPU s | Times faster | Same output, % | F1 |")
    print("|---|---|--:|--:|--:|--:|--:|")
    baseline = next(iter(results.values()))
    for job, expected in references.items():
        for engine, result in results.items():
            ours, base, count = result[job], baseline[job], len(expected)
            same = sum(a == b for a, b in zip(ours["outputs"], base["outputs"]))
            score = sum(map(f1, ours["outputs"], expected))
            print(f"| {job.capitalize()}, {count} | {ENGINES[engine]} | {ours['wall']:.1f} | {ours['cpu']:.1f} "
                  f"| {base['wall'] / ours['wall']:.2f} | {100 * same / count:.1f} | {100 * score / count:.1f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("squad", type=Path, help="SQuAD 2.0's development set, or a part of it")
    parser.add_argument("--prompts", type=int, default=64)
    parser.add_argument("--questions", type=int, default=320)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=list(ENGINES))
    parser.add_argument("--generator", default="google/flan-t5-small")
    parser.add_argument("--answerer", default="deepset/tinyroberta-squad2")
    parser.add_argument("--class-path", default=str(ROOT / "server/target/emendo.jar"))
    options = parser.parse_args()

    cases = sample(options.squad)
    written = [case for case in cases if case[2][0]][: options.prompts]
    asked = cases[: options.questions]
    work = {
        "generator": options.generator, "answerer": options.answerer, "decoding": DECODING,
        "threads": options.threads, "warmUp": 4,
        "prompts": [PROMPT.format(answers[0], sentence) for _, sentence, answers in written],
        "questions": [{"first": question, "second": sentence} for question, sentence, _ in asked],
    }
    with tempfile.TemporaryDirectory() as scratch:
        work_file = Path(scratch) / "work.json"
        work_file.write_text(json.dumps(work))
        results = {engine: run(engine, work_file, options) for engine in options.engines}
    print_table(results, {"generation": [[case[0]] for case in written], "answering": [case[2] for case in asked]})


if __name__ == "__main__":
    main()
