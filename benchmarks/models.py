"""Times generation and answering beside transformers (fp32) and CTranslate2 (int8).

All get the same weights, inputs, beams and threads, each in a process of its own. Loading and one
batch to warm up are not timed.
"""

import json
import os
import statistics
import string
from collections import Counter

from processes import BENCHMARKS, MODELS, ROOT, exchange, peer
from table import Row

PROMPT = (
    "Generate a question that has the following answer: \n{} \nfor the following movie plot: \n{}"
)
ENGINES = {
    "Emendo": [
        "java",
        f"@{ROOT}/packaging/lib/jvm.options",
        f"--class-path={ROOT}/server/target/emendo.jar",
        BENCHMARKS / "ModelsBenchmark.java",
    ],
    "transformers": peer("models_in_python.py", "transformers"),
    "CTranslate2": peer("models_in_python.py", "ctranslate2"),
}
QUIET = {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "TRANSFORMERS_VERBOSITY": "error",
}


def against_peers(corpora, scaled):
    readings = corpora.readings()
    written = [reading for reading in readings if reading.answers[0]][: scaled(96)]
    asked = readings[: scaled(480)]
    work = {
        "folder": str(MODELS),
        "generator": "google/flan-t5-small",
        "answerer": "deepset/tinyroberta-squad2",
        "decoding": {"beams": 5, "maxTokens": 32, "noRepeat": 3},
        "warmUp": scaled(16),
        "prompts": [PROMPT.format(one.answers[0], one.sentence) for one in written],
        "questions": [{"first": one.question, "second": one.sentence} for one in asked],
    }
    threads = str(len(os.sched_getaffinity(0)))
    environment = QUIET | {"EMENDO_THREADS": threads, "OMP_NUM_THREADS": threads}
    results = {
        engine: json.loads(exchange(command, [work], environment)[1][0])
        for engine, command in ENGINES.items()
    }
    yield compare("generation", "CTranslate2", 1, results, [[one.question] for one in written])
    yield compare("answering", "transformers", 2.5, results, [one.answers for one in asked])


def compare(job, rival, target, results, references):
    seconds = {engine: result[job]["seconds"] for engine, result in results.items()}
    speed = seconds[rival] / seconds["Emendo"]
    details = "; ".join(
        f"{engine} {seconds[engine]:.1f} s, "
        f"F1 {100 * statistics.mean(map(f1, result[job]['outputs'], references)):.1f}"
        for engine, result in results.items()
    )
    return Row(
        f"{job.capitalize()}, {len(references)} inputs",
        f"{target:.1f} times as fast as {rival}",
        f"{speed:.2f} times: {details}",
        speed >= target,
    )


def f1(text, references):
    """SQuAD's overlap of words, with the nearest reference."""

    def words(value):
        plain = value.lower().translate(str.maketrans("", "", string.punctuation))
        return Counter(word for word in plain.split() if word not in ("a", "an", "the"))

    def overlap(ours, theirs):
        return 2 * (ours & theirs).total() / (ours + theirs).total() if ours or theirs else 1

    return max(overlap(words(text), words(reference)) for reference in references)
