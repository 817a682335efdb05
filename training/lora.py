"""Low-rank adapters (Hu et al. 2021): adding them, training them and storing them."""

import argparse
import json
import math
import re
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file
from transformers import PreTrainedTokenizerFast

import exercises
import int8

MODELS = Path(__file__).parent.parent / "models"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SCALE = 2.0
SEED = 1
WARM_UP = 0.05

T = TypeVar("T")


def options(description: str | None, base: str, epochs: int, rate: float, rank: int) -> Any:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder of public corpora")
    parser.add_argument("--base", default=base, help="a model in models/neural.json")
    parser.add_argument("--weights", help="a folder that holds that model, in place of the hub")
    parser.add_argument("--output", type=Path, default=MODELS / "adapters")
    parser.add_argument("--epochs", type=int, default=epochs)
    parser.add_argument("--rate", type=float, default=rate)
    parser.add_argument("--rank", type=int, default=rank)
    parser.add_argument("--layers", help="a pattern for the names of the layers to adapt")
    parser.add_argument("--resume", type=Path, help="an adapter to go on from")
    parser.add_argument("--batch", type=int, default=64)
    parser.add_argument("--steps", type=int, help="stop after so many batches")
    parser.add_argument("--seconds", type=float, default=math.inf, help="end sooner if need be")
    parser.add_argument("--hold-out", type=int, default=exercises.HELD_OUT, help="percent")
    torch.manual_seed(SEED)
    return parser.parse_args()


def revision(base: str) -> str:
    pinned = json.loads((MODELS / "neural.json").read_text(encoding="utf-8"))
    return str(pinned["checkpoints"][base]["revision"])


def tokenizer_of(chosen: Any) -> Any:
    """Just as its file describes it, which is how Emendo reads it too."""
    folder = chosen.weights or snapshot_download(chosen.base, allow_patterns="*.json")
    file = Path(folder) / "tokenizer.json"
    pad = "[PAD]" if "deberta" in chosen.base else "<pad>"
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(file), pad_token=pad)
    tokenizer.model_input_names = ["input_ids", "attention_mask"]
    return tokenizer


def add(model: Any, within: str, rank: int) -> None:
    """Freezes the model, and adapts each linear layer whose name matches `within`."""

    def adapt(layer: Any, given: Any, output: Any) -> Any:
        low = torch.nn.functional.linear(given[0], layer.lora_A)
        return output + torch.nn.functional.linear(low, SCALE * layer.lora_B)

    model.requires_grad_(False)
    for name, layer in model.named_modules():
        if not isinstance(layer, torch.nn.Linear):
            continue
        if DEVICE == "cpu" and re.search(r"\.\d+\.", name):
            int8.convert(layer)
        if re.search(within, name):
            bound = 1 / math.sqrt(layer.in_features)
            down = torch.empty(rank, layer.in_features).uniform_(-bound, bound)
            layer.lora_A = torch.nn.Parameter(down)
            layer.lora_B = torch.nn.Parameter(torch.zeros(layer.out_features, rank))
            layer.register_forward_hook(adapt)


def batches(
    items: Sequence[T], length: Callable[[T], int], size: int, random: Random
) -> list[list[T]]:
    """Shuffled batches, each of items of about one length."""
    ordered = sorted(items, key=lambda item: length(item) * random.uniform(0.6, 1.4))
    cut = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    random.shuffle(cut)
    return cut


def train(model: Any, steps: Sequence[T], loss_of: Callable[[T], Any], chosen: Any) -> None:
    """The rate falls to nothing by the last step or the last second, whichever comes first."""
    steps = steps[: chosen.steps]
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, fused=True)
    # A short run on a processor has no time to overfit, and dropout is slow there.
    model.train(DEVICE == "cuda")
    total, start = 0.0, time.monotonic()
    for number, batch in enumerate(steps, 1):
        seconds = time.monotonic() - start
        done = max(number / (len(steps) + 1), seconds / chosen.seconds)
        if done >= 1:
            break
        optimiser.param_groups[0]["lr"] = chosen.rate * min(done / WARM_UP, 1 - done)
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        total += loss.detach()
        if number % 50 == 0:
            print(f"step {number} of {len(steps)}, {seconds:.0f} s: {total / 50:.3f}", flush=True)
            total = 0.0
    model.eval()


def load(model: Any, path: Path) -> None:
    for name, tensor in load_file(path).items():
        model.get_parameter(name).data = tensor.float() / (SCALE if name.endswith("lora_B") else 1)


def save(model: Any, job: str, chosen: Any, **metadata: str) -> None:
    tensors = {
        name: (parameter * (SCALE if name.endswith("lora_B") else 1)).detach().half().cpu()
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    }
    path = chosen.output / job / f"{chosen.base.replace('/', '--')}.safetensors"
    path.parent.mkdir(parents=True, exist_ok=True)
    about = {"format": "1", "base": chosen.base, "revision": revision(chosen.base)}
    save_file(tensors, path, metadata=about | metadata)
