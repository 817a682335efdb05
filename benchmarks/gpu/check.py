"""Runs Emendo's TorchScript on a GPU and on the processor, with any PyTorch and without Java.

It compares their results, times the models' work for a class, and fills the GPU's memory.
"""

import argparse
import itertools
import re
import time
import warnings
from pathlib import Path

import torch

from networks import ROOT, Backend, Encoder, Writer

PROCESSOR = Backend("cpu", "INT8", 768, 1)
ANSWERS_AT_ONCE = 32
READER_LAYERS = 6  # As many as TinyRoBERTa has.
QUESTION = "Why was Maria late?"
REFERENCE = (
    "Maria missed the early train because her alarm did not ring, so she took a taxi to the"
    " airport and arrived twenty minutes late."
)
GAPS = ["her alarm did not ring", "a taxi", "twenty minutes"]
ANSWERS = [
    f"{who} {what}{ending}"
    for ending, what, who in itertools.product(
        [".", " so she was late.", " and then she go to the airport.", ", it was a very bad day."],
        ["missed the train", "miss her bus", "did not wake up", "lost a ticket", "slept too long"],
        ["Maria", "She", "I think the girl"],
    )
]


class Models:
    def __init__(self, options: argparse.Namespace, backend: Backend) -> None:
        adapters = ROOT / "models/adapters"
        judge = adapters / "judge/cross-encoder--nli-deberta-v3-base.safetensors"
        writer = adapters / "writer/google--flan-t5-base.safetensors"
        self.judge = Encoder(options.judge, judge, backend, 12)
        self.writer = Writer(options.writer, writer, backend)
        self.reader = Encoder(options.reader, None, backend, READER_LAYERS)

    def seconds_for(self, answers: list[str]) -> dict[str, float]:
        networks = {"judge": self.judge, "writer": self.writer, "reader": self.reader}
        for network in networks.values():
            network.seconds = 0
        for first in range(0, len(answers), ANSWERS_AT_ONCE):
            self.review(answers[first : first + ANSWERS_AT_ONCE])
        return {name: network.seconds for name, network in networks.items()}

    def review(self, answers: list[str]) -> None:
        """A verdict, three gaps with five drafts each, a check of each draft, and three hints."""
        self.judge.run(readings(answers))
        best: list[str] = []
        for gaps in (GAPS[:1], GAPS[1:]):
            situations = [situation(gap, answer) for gap in gaps for answer in answers]
            drafts = self.writer.generate(asks(situations), 5, 28)
            best += [beams[0] for beams in drafts]
            for first, beam in itertools.product(range(0, len(drafts), len(answers)), range(5)):
                turn = range(first, first + len(answers))
                self.reader.run([(drafts[i][beam], f"{QUESTION} {REFERENCE}") for i in turn])
                self.judge.run([(situations[i], drafts[i][beam]) for i in turn])
        hints = zip(itertools.cycle(answers), best)
        self.writer.generate(
            [f"Begin a reply. Student: {a} Question: {q}" for a, q in hints], 1, 16
        )


def readings(answers: list[str]) -> list[tuple[str, str]]:
    return [(f"Question: {QUESTION} Answer: {answer}", REFERENCE) for answer in answers]


def situation(gap: str, answer: str) -> str:
    return f"Task: {QUESTION} Text: {REFERENCE.replace(gap, f'* {gap} *')} Student: {answer}"


def asks(situations: list[str]) -> list[str]:
    return [f"Ask the student for the part in stars. {one}" for one in situations]


def compare(gpu: Models, cpu: Models, answers: list[str]) -> None:
    pairs = readings(answers)
    ours, theirs = (torch.cat(side.judge.run(pairs)).sigmoid() for side in (gpu, cpu))
    alone = torch.cat([gpu.judge.run([pair])[0] for pair in pairs]).sigmoid()
    print(
        f"Judge, {ours.numel():,} scores: mean difference {(ours - theirs).abs().mean():.4f},"
        f" largest {(ours - theirs).abs().max():.3f}; on the same side of a half"
        f" {((ours > 0.5) == (theirs > 0.5)).float().mean():.2%}."
        f" On the GPU, alone against in a batch: at most {(ours - alone).abs().max():.4f}."
    )
    ours, theirs = (torch.cat(side.reader.run(pairs)) for side in (gpu, cpu))
    print(f"Reader: least cosine of two states {torch.cosine_similarity(ours, theirs).min():.4f}.")
    prompts = asks([situation(gap, one) for gap, one in zip(itertools.cycle(GAPS), answers)])
    both = list(zip(*(side.writer.generate(prompts, 5, 28) for side in (gpu, cpu)), strict=True))
    print(
        f"Writer, {len(both)} prompts: the same first beam {sum(g[0] == c[0] for g, c in both)};"
        f" the GPU's first among the processor's five {sum(g[0] in c for g, c in both)}."
    )
    for ours, theirs in both[:3] + [(g, c) for g, c in both[3:] if g[0] != c[0]]:
        print(f"  GPU: {ours[0]}  Processor: {theirs[0]}")


def time_class(name: str, models: Models, answers: list[str]) -> float:
    seconds = models.seconds_for(answers)
    parts = ", ".join(f"{network} {time:.2f}" for network, time in seconds.items())
    print(f"{name}, {len(answers)} answers: {sum(seconds.values()):.2f} s ({parts}).")
    return sum(seconds.values()) / len(answers)


def exhaust_memory(judge: Encoder) -> None:
    java = ROOT / "server/src/main/java/emendo/inference/torch/Batcher.java"
    signs = re.findall(r'message\.contains\("(.*?)"\)', java.read_text())
    batch = [judge.tokenizer.encode(*pair).ids for pair in readings(ANSWERS * 8)]
    print(f"Peak of the GPU's memory so far: {torch.cuda.max_memory_allocated() / 1e6:,.0f} MB.")
    torch.cuda.empty_cache()
    limit = torch.cuda.memory_reserved() + 200e6
    torch.cuda.set_per_process_memory_fraction(limit / torch.cuda.mem_get_info()[1])
    while batch:
        try:
            judge.batch(batch)
            print(f"With 200 MB to spare, {len(batch)} texts fit.")
            return
        except RuntimeError as error:
            found = [sign for sign in signs if sign in str(error)]
            print(f"{len(batch)} texts: {str(error).strip().splitlines()[-1][:90]}; has {found}")
            batch = batch[: len(batch) // 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writer", type=Path, help="the folder of flan-t5-base")
    parser.add_argument("judge", type=Path, help="the folder of nli-deberta-v3-base")
    parser.add_argument("reader", type=Path, help="the folder of any RoBERTa")
    parser.add_argument("--device", default="cuda", help="cpu tries the GPU's format without one")
    parser.add_argument("--answers", type=int, choices=range(1, 61), default=60, metavar="1..60")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    torch._C._set_graph_executor_optimize(False)
    start, cuda, answers = time.perf_counter(), options.device == "cuda", ANSWERS[: options.answers]
    print(f"PyTorch {torch.__version__}, {torch.cuda.get_device_name() if cuda else 'no GPU'}.")
    gpu = Models(options, Backend(options.device, "BF16", 32_768, 32))
    time_class("GPU, first run", gpu, answers)
    quick = time_class("GPU", gpu, answers) if cuda else None
    cpu = Models(options, PROCESSOR)
    compare(gpu, cpu, answers[::4])
    if quick:
        exhaust_memory(gpu.judge)
        torch.set_num_threads(2)
        slow = time_class("Two threads of the processor", cpu, answers[::20])
        print(f"The GPU is {slow / quick:.0f} times as fast.")
    print(f"All of this took {time.perf_counter() - start:.0f} s.")


if __name__ == "__main__":
    main()
