"""Writes what no adapter has learnt from as labelled `emendo batch` requests, a file a source."""

import argparse
import json
from pathlib import Path

import exercises
import public_data

LABELS = {
    "+": "correct",
    "~": "partially_correct_incomplete",
    "!": "contradictory",
    "?": "incorrect",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public corpora")
    parser.add_argument("output", type=Path)
    chosen = parser.parse_args()
    sources = {
        name: list(
            filter(public_data.is_held_out, public_data.rows(chosen.data / "questions" / name))
        )
        for name in ("beetle.train.jsonl", "scientsbank.train.jsonl", "snli.dev.jsonl")
    }
    sources["exercises.jsonl"] = [
        {
            "id": f"{number}-{index}",
            "prompt": exercise.prompt,
            "reference": exercise.reference,
            "answer": exercises.unmark(answer.text, "{}")[0],
            "label": LABELS[answer.label],
        }
        for number, exercise in enumerate(exercises.written())
        for index, answer in enumerate(exercise.answers)
        if exercises.bucket(exercise.reference) < exercises.HELD_OUT
    ]
    chosen.output.mkdir(parents=True, exist_ok=True)
    for name, rows in sources.items():
        lines = "".join(json.dumps(row) + "\n" for row in rows)
        (chosen.output / name).write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    main()
