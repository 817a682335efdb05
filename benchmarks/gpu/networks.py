"""Emendo's TorchScript, packed, filled and called as `emendo.inference.torch` does it in Java."""

import io
import json
import math
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = ROOT / "server/src/main/resources/emendo/inference/torch"
END_TOKEN = 1
NO_REPEAT = 3


class Backend(NamedTuple):
    device: str
    precision: str
    tokens_per_batch: int
    length_step: int


class Beam(NamedTuple):
    tokens: tuple[int, ...]
    log_probability: float
    ancestors: tuple[int, ...]


def compile_script(*sources: str) -> Any:
    def text(value: str) -> str:
        return f"X{chr(len(value))}\0\0\0{value}"

    attributes = text("training") + "\x89"
    attributes += "".join(text(name) + text("") for name in ("device", "precision"))
    attributes += "".join(text(name) + "}" for name in ("weights", "packed", "state"))
    entries = {
        "version": "10\n",
        "constants.pkl": "\x80\2).",
        "data.pkl": "\x80\2c__torch__\nNetwork\n)\x81}(" + attributes + "ub.",
        "code/__torch__.py": "".join((SCRIPTS / f"{s}.torchscript").read_text() for s in sources),
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in entries.items():
            zipped.writestr(f"network/{name}", content.encode("latin-1"))
    archive.seek(0)
    return torch.jit.load(archive)


class Network:
    """`seconds` adds up the time in the script, until each result is back on the processor."""

    def __init__(self, folder: Path, adapter: Path | None, backend: Backend, *sources: str) -> None:
        self.backend = backend
        self.seconds = 0.0
        self.config = json.loads((folder / "config.json").read_text())
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.file = load_file(folder / "model.safetensors") | (
            load_file(adapter) if adapter else {}
        )
        self.script = compile_script("layers", *sources)
        self.script.configure(backend.device, backend.precision)

    def call(self, method: str, *arguments: Any) -> Any:
        start = time.perf_counter()
        result = getattr(self.script, method)(*arguments)
        result = None if result is None else result.cpu()
        self.seconds += time.perf_counter() - start
        return result

    def read(self, *names: str) -> Any:
        parts = [self.file[name].to(torch.float32, copy=True) for name in names]
        for name, part in zip(names, parts, strict=True):
            up, down = (name.removesuffix("weight") + side for side in ("lora_B", "lora_A"))
            if name.endswith(".weight") and up in self.file:
                self.script.add_product(part, self.file[up].float(), self.file[down].float())
        return parts[0] if len(parts) == 1 else torch.cat(parts)

    def in_batches(
        self, inputs: list[list[int]], extra: int, work: Callable[[list[list[int]]], list[Any]]
    ) -> list[Any]:
        batches: list[list[int]] = []
        room = 0
        for i in sorted(range(len(inputs)), key=lambda i: len(inputs[i])):
            if len(inputs[i]) + extra > room:
                batches.append([])
                room = self.backend.tokens_per_batch
            batches[-1].append(i)
            room -= len(inputs[i]) + extra
        results: dict[int, Any] = {}
        for batch in batches:
            results.update(zip(batch, work([inputs[i] for i in batch]), strict=True))
        return [results[i] for i in range(len(inputs))]


class Layout:
    def __init__(self, sequences: list[list[int]], step: int) -> None:
        self.widths = [math.ceil(len(one) / step) * step for one in sequences]
        self.starts = [sum(self.widths[:i]) for i in range(len(sequences))]
        self.tokens = self.fill(sequences)
        self.present = self.fill([[1] * len(one) for one in sequences])

    def fill(self, rows: list[list[int]]) -> list[int]:
        padded = (row + [0] * (n - len(row)) for row, n in zip(rows, self.widths, strict=True))
        return [value for row in padded for value in row]

    def runs(self, sequences: list[int] | range) -> list[int]:
        runs: list[int] = []
        for i in sequences:
            start, width = self.starts[i], self.widths[i]
            if not runs or width != runs[-1] or start != runs[-3] + runs[-2] * width:
                runs += [start, 0, width]
            runs[-2] += 1
        return runs


class Encoder(Network):
    """DeBERTa with its adapter's tags, or else RoBERTa's hidden states after that many layers."""

    def __init__(self, folder: Path, adapter: Path | None, backend: Backend, layers: int) -> None:
        self.tags = adapter is not None
        super().__init__(folder, adapter, backend, "encoder", "deberta" if self.tags else "bert")
        heads, epsilon = self.config["num_attention_heads"], self.config["layer_norm_eps"]
        self.shape = (layers, heads, epsilon)
        words = next(name for name in self.file if name.endswith("word_embeddings.weight"))
        prefix = words.removesuffix("embeddings.word_embeddings.weight")
        self.words = self.file[words]
        self.copy("put", "norm", f"{prefix}embeddings.LayerNorm")
        if self.tags:
            self.copy("put", "tags", "tagger")
            self.copy("put", "distance_norm", f"{prefix}encoder.LayerNorm")
            distances = self.read(f"{prefix}encoder.rel_embeddings.weight")
            self.script.put_distances(distances, 512, 512, epsilon)
        else:
            self.script.put_table("words", self.read(words))
            for name, table in (("types", "token_type"), ("positions", "position")):
                self.script.put(name, self.read(f"{prefix}embeddings.{table}_embeddings.weight"))
        for i in range(layers):
            layer, suffix = f"{prefix}encoder.layer.{i}.", "_proj" if self.tags else ""
            qkv = [f"{layer}attention.self.{part}{suffix}" for part in ("query", "key", "value")]
            self.copy("put_linear", f"{i}.qkv", *qkv)
            self.copy("put_linear", f"{i}.out", f"{layer}attention.output.dense")
            self.copy("put", f"{i}.norm", f"{layer}attention.output.LayerNorm")
            self.copy("put_linear", f"{i}.up", f"{layer}intermediate.dense")
            self.copy("put_linear", f"{i}.down", f"{layer}output.dense")
            self.copy("put", f"{i}.ff_norm", f"{layer}output.LayerNorm")
            if self.tags:
                both = self.read(*(f"{name}.weight" for name in qkv[:2]))
                self.script.project_distances(f"{i}.", both, heads)

    def copy(self, method: str, to: str, *names: str) -> None:
        self.call(method, to, self.read(*(f"{name}.weight" for name in names)))
        self.call("put", f"{to}.bias", self.read(*(f"{name}.bias" for name in names)))

    def run(self, pairs: list[tuple[str, str]]) -> list[Any]:
        """For each pair, a row for each token."""
        return self.in_batches([self.tokenizer.encode(*pair).ids for pair in pairs], 0, self.batch)

    def batch(self, inputs: list[list[int]]) -> list[Any]:
        layout = Layout(inputs, self.backend.length_step)
        tokens, sizes = layout.tokens, [len(one) for one in inputs]
        if self.tags:
            words, rows = torch.tensor(tokens).unique(return_inverse=True)
            self.call("put", "words", self.words[words].float())
            tokens = rows.tolist()
        positions = layout.fill([list(range(2, size + 2)) for size in sizes])
        wanted = [at for at, present in enumerate(layout.present) if present]
        runs = layout.runs(range(len(inputs)))
        method = "tag_logits" if self.tags else "encode"
        types = [0] * len(tokens)
        output = self.call(
            method, self.shape, tokens, types, positions, layout.present, runs, wanted
        )
        return list(output.split(sizes))


class Search:
    def __init__(self, beams: int, max_tokens: int) -> None:
        self.beams, self.max_tokens = beams, max_tokens
        self.running = [Beam((0,), 0, ())]
        self.finished: list[Beam] = []
        self.fed = 0

    def distances(self) -> Iterator[int]:
        for i, beam in enumerate(self.running):
            row = [-1] * (self.fed + len(self.running))
            for distance, node in enumerate((self.fed + i, *beam.ancestors)):
                row[node] = distance
            yield from row

    def advance(self, likeliest: list[list[list[float]]]) -> None:
        candidates = []
        for i, (beam, row) in enumerate(zip(self.running, likeliest, strict=True)):
            seen = set(zip(*(beam.tokens[n:] for n in range(NO_REPEAT)), strict=False))
            for token, score in row:
                tokens = (*beam.tokens, int(token))
                if self.beams == 1 or tokens[-NO_REPEAT:] not in seen:
                    ancestors = (self.fed + i, *beam.ancestors)
                    candidates.append(Beam(tokens, beam.log_probability + score, ancestors))
        self.fed += len(self.running)
        candidates.sort(key=lambda beam: -beam.log_probability)
        self.finished += filter(self.ends, candidates[: self.beams])
        self.running = [beam for beam in candidates if not self.ends(beam)][: self.beams]

    def ends(self, beam: Beam) -> bool:
        return beam.tokens[-1] == END_TOKEN or len(beam.tokens) > self.max_tokens

    def best(self) -> list[Beam]:
        ranked = sorted(self.finished, key=lambda b: -b.log_probability / (len(b.tokens) - 1))
        return ranked[: self.beams]


class Writer(Network):
    """Flan-T5."""

    def __init__(self, folder: Path, adapter: Path | None, backend: Backend) -> None:
        super().__init__(folder, adapter, backend, "t5")
        layers = self.config["num_layers"]
        self.shape = (layers, layers, self.config["num_heads"], True)
        self.script.put_table("words", self.read("shared.weight"))
        buckets = {
            "encoder": [16 * (d > 0) + bucket(abs(d), 16) for d in range(-128, 129)],
            "decoder": [bucket(d, 32) for d in range(129)],
        }
        for stack, rows in buckets.items():
            self.copy_norm(f"{stack}.norm", f"{stack}.final_layer_norm")
            bias = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
            self.script.put(f"{stack}.positions", self.read(bias)[rows])
            for i in range(layers):
                self.copy_layer(f"{stack}.block.{i}.layer.", f"{stack}.{i}.", stack == "decoder")
        self.script.put_vocabulary(self.read("lm_head.weight"), 1.0)

    def copy_layer(self, block: str, to: str, decoder: bool) -> None:
        own, cross, last = f"{block}0.", f"{block}1.", f"{block}{1 + decoder}."
        self.copy_norm(f"{to}norm", f"{own}layer_norm")
        self.copy_linear(f"{to}qkv", f"{own}SelfAttention.", "q", "k", "v")
        self.copy_linear(f"{to}out", f"{own}SelfAttention.", "o")
        if decoder:
            self.copy_norm(f"{to}cross_norm", f"{cross}layer_norm")
            self.copy_linear(f"{to}cross_q", f"{cross}EncDecAttention.", "q")
            self.copy_linear(f"{to}cross_kv", f"{cross}EncDecAttention.", "k", "v")
            self.copy_linear(f"{to}cross_out", f"{cross}EncDecAttention.", "o")
        self.copy_norm(f"{to}ff_norm", f"{last}layer_norm")
        self.copy_linear(f"{to}up", f"{last}DenseReluDense.", "wi_0", "wi_1")
        self.copy_linear(f"{to}down", f"{last}DenseReluDense.", "wo")

    def copy_norm(self, to: str, name: str) -> None:
        self.script.put_norm(to, self.read(f"{name}.weight"), self.config["layer_norm_epsilon"])

    def copy_linear(self, to: str, prefix: str, *parts: str) -> None:
        self.script.put_linear(to, self.read(*(f"{prefix}{part}.weight" for part in parts)))

    def generate(self, prompts: list[str], beams: int, max_tokens: int) -> list[list[str]]:
        """For each prompt, its beams, best first."""
        inputs = [self.tokenizer.encode(prompt).ids for prompt in prompts]
        return self.in_batches(inputs, beams, lambda batch: self.search(batch, beams, max_tokens))

    def search(self, inputs: list[list[int]], beams: int, max_tokens: int) -> list[list[str]]:
        layout = Layout(inputs, self.backend.length_step)
        searches = [Search(beams, max_tokens) for _ in inputs]
        going = list(range(len(inputs)))
        self.call("forget")
        self.call("encode", self.shape, layout.tokens, layout.present, layout.runs(going))
        while going:
            tokens = [beam.tokens[-1] for i in going for beam in searches[i].running]
            distances = [distance for i in going for distance in searches[i].distances()]
            runs = layout.runs(going)
            rows = self.call("likeliest", self.shape, tokens, distances, runs, beams + NO_REPEAT)
            for i, own in zip(going, rows.chunk(len(going)), strict=True):
                searches[i].advance(own.tolist())
            left = [i for i in going if searches[i].running and len(searches[i].finished) < beams]
            if 0 < len(left) < len(going):
                self.call("keep", [going.index(i) for i in left])
            going = left
        return [[self.tokenizer.decode(b.tokens).strip() for b in s.best()] for s in searches]


def bucket(distance: int, count: int) -> int:
    exact = count // 2
    if distance < exact:
        return distance
    share = math.log(distance / exact) / math.log(128 / exact)
    return min(count - 1, exact + int(share * (count - exact)))
