#!/usr/bin/env python3
"""Records what transformers makes of the parity tests' cases, in recorded.json beside this file.

It also writes tiny/: checkpoints with random weights, for the supported variants that no default
model has, and random adapters for them. Needs `pip install torch transformers peft`, and the real
models in Emendo's cache. Arguments name the cases to record anew, and leave the others alone.
"""

import json
import os
import sys
from pathlib import Path

import peft
import safetensors.torch
import tokenizers
import torch
import transformers as hf

HERE = Path(__file__).resolve().parent
MODELS = Path(os.environ.get("EMENDO_CACHE", Path.home() / ".cache/emendo")) / "models"
PASSAGE = "Zoë, a naïve 🎸 player, bought two “vintage” amplifiers\r\nin Malmö on Friday."
ASK = "Generate a question that has the following answer: \n{} \nfor the following movie plot: \n{}"
PROMPTS = [
    ASK.format("a blue hat", "A man in a blue hat plays a guitar."),
    ASK.format("on Friday", PASSAGE),
    "Repeat: the cat sat, the cat sat, the cat sat, the cat sat, the cat sat, the cat sat",
    "Summarize: "
    + " ".join(f"On day {day} the river rose by {day * 3} inches." for day in range(1, 15)),
]
CONTINUATION = (
    "What is the man wearing on his head while he plays the old guitar "
    "outside the railway station today?"
)
QUESTIONS = [
    ("Where did Zoë buy them?", PASSAGE),
    ("What did she buy?", PASSAGE),
    ("What colour is the dog?", PASSAGE),
]
CLAIMS = [
    (PASSAGE, "Zoë went shopping."),
    ("The circuit is closed.", "The circuit is open."),
    ("A man sings.", "A tall man sings."),
]
# Long enough for DeBERTa's distances to share their rows.
LONG_CLAIM = (" ".join(PROMPTS[3:] * 2), "The river fell.")
TEXTS = [PASSAGE, "Water evaporates."]


def folder(name):
    return HERE / name if name.startswith("tiny/") else MODELS / name


def load(kind, case):
    """A case is a model's name, or that and the job of an adapter: "tiny/t5 writer"."""
    name, *job = case.split()
    model = kind.from_pretrained(folder(name), dtype=torch.float32)
    if job:
        model = adapt(model, name, *job)
    return model.eval(), hf.AutoTokenizer.from_pretrained(folder(name))


def adapt(model, name, job):
    """Writes a random adapter for every linear layer, and has peft apply it without merging."""
    torch.manual_seed(2)
    tensors = {}
    metadata = {"format": "1", "base": name, "revision": "main"}

    def random(key, *shape):
        tensors[key] = (torch.randn(shape) * 0.1).half()
        return torch.nn.Parameter(tensors[key].float())

    stored = safetensors.torch.load_file(folder(name) / "model.safetensors")
    prefix = "" if name != "tiny/roberta" else "roberta."
    linear = [
        key
        for key, module in model.named_modules()
        if isinstance(module, torch.nn.Linear) and f"{prefix}{key}.weight" in stored
    ]
    peft.inject_adapter_in_model(peft.LoraConfig(r=2, lora_alpha=2, target_modules=linear), model)
    for key in linear:
        for half in "lora_A", "lora_B":
            layer = model.get_submodule(f"{key}.{half}.default")
            layer.weight = random(f"{prefix}{key}.{half}", *layer.weight.shape)
    if job == "judge":
        metadata["tags"] = "kept,missing,wrong"
        model.tagger = torch.nn.Linear(model.config.hidden_size, 3)
        model.tagger.weight = random("tagger.weight", *model.tagger.weight.shape)
        model.tagger.bias = random("tagger.bias", 3)
        if hasattr(model, "classifier"):
            head = model.classifier.base_layer
            head.bias = random("classifier.bias", *head.bias.shape)
    path = HERE.parent / "models/adapters" / job / (name.replace("/", "--") + ".safetensors")
    path.parent.mkdir(parents=True, exist_ok=True)
    safetensors.torch.save_file(tensors, path, metadata)
    return model


def numbers(tensor):
    return [round(value, 5) for value in tensor.flatten().tolist()]


def generator(name):
    model, tokenizer = load(hf.AutoModelForSeq2SeqLM, name)
    for prompt in PROMPTS:
        inputs = tokenizer(prompt, return_tensors="pt", return_token_type_ids=False)
        target = tokenizer(CONTINUATION, return_tensors="pt").input_ids
        scores = model(**inputs, labels=target).logits[0].log_softmax(1)
        beams = model.generate(
            **inputs,
            num_beams=5,
            num_return_sequences=5,
            no_repeat_ngram_size=3,
            max_new_tokens=20,
            early_stopping=True,
            return_dict_in_generate=True,
            output_scores=True,
        )
        greedy = model.generate(**inputs, max_new_tokens=20)
        yield {
            "first": prompt,
            "second": CONTINUATION,
            "ids": inputs.input_ids[0].tolist(),
            "numbers": numbers(scores.topk(5).values),
            "beams": [
                text.strip()
                for text in tokenizer.batch_decode(beams.sequences, skip_special_tokens=True)
            ],
            "beamScores": numbers(beams.sequences_scores),
            "greedy": tokenizer.decode(greedy[0], skip_special_tokens=True).strip(),
        }


def encoder(kind, name, cases, output):
    model, tokenizer = load(kind, name)
    for first, second in cases:
        inputs = tokenizer(first, second, return_tensors="pt", return_token_type_ids=True)
        yield {
            "first": first,
            "second": second,
            "ids": inputs.input_ids[0].tolist(),
            "numbers": numbers(output(model(**inputs))),
        }


def reader(name):
    return encoder(
        hf.AutoModelForQuestionAnswering,
        name,
        QUESTIONS,
        lambda out: torch.stack([out.start_logits, out.end_logits], 2),
    )


def classifier(name):
    cases = [*CLAIMS, LONG_CLAIM] if "deberta" in name else CLAIMS
    return encoder(
        hf.AutoModelForSequenceClassification, name, cases, lambda out: out.logits.softmax(1)
    )


def tagger(name):
    """The labels' probabilities, if any, then the logits of each token that is part of a text."""
    headless = "roberta" in name
    kind = hf.AutoModel if headless else hf.AutoModelForSequenceClassification
    model, tokenizer = load(kind, name)
    for first, second in [(text, None) for text in TEXTS] if headless else CLAIMS:
        inputs = tokenizer(first, second, return_tensors="pt", return_token_type_ids=True)
        out = model(**inputs, output_hidden_states=True)
        in_text = [text is not None for text in inputs.sequence_ids()]
        yield {
            "first": first,
            "second": second,
            "ids": inputs.input_ids[0].tolist(),
            "numbers": ([] if headless else numbers(out.logits.softmax(1)))
            + numbers(model.tagger(out.hidden_states[-1][0, in_text])),
        }


def embedder(name):
    cases = [(text, None) for text in TEXTS]
    return encoder(
        hf.AutoModel,
        name,
        cases,
        lambda out: torch.nn.functional.normalize(out.last_hidden_state.mean(1)),
    )


def write_tiny_checkpoints():
    """An original T5 in bf16, a BERT in fp16, a RoBERTa without tokenizer.json and a DeBERTa."""
    torch.manual_seed(1)
    corpus = [*PROMPTS, CONTINUATION, *(text for pair in QUESTIONS + CLAIMS for text in pair)]

    def save(name, model, dtype):
        for weight in model.parameters():
            weight.add_(torch.randn_like(weight), alpha=0.1)
        model.to(dtype).save_pretrained(HERE / "tiny" / name)
        (HERE / "tiny" / name / "generation_config.json").unlink(missing_ok=True)
        return HERE / "tiny" / name

    words = sorted({word for text in corpus for word in text.split()})
    pieces = [
        ("<pad>", 0.0),
        ("</s>", 0.0),
        ("<unk>", 0.0),
        *(("▁" + word, -1.0) for word in words),
    ]
    config = hf.T5Config(
        vocab_size=len(pieces),
        d_model=32,
        d_kv=8,
        d_ff=64,
        num_layers=2,
        num_decoder_layers=1,
        num_heads=3,
        decoder_start_token_id=0,
    )
    t5 = save("t5", hf.T5ForConditionalGeneration(config), torch.bfloat16)
    hf.T5Tokenizer(vocab=pieces, extra_ids=0).save_pretrained(t5)

    shape = {
        "hidden_size": 32,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 64,
        "max_position_embeddings": 128,
    }
    config = hf.BertConfig(vocab_size=200, id2label={0: "ENTAILMENT", 1: "OTHER"}, **shape)
    bert = save("bert", hf.BertForSequenceClassification(config), torch.float16)
    vocabulary = dict.fromkeys(
        [
            "[PAD]",
            "[UNK]",
            "[CLS]",
            "[SEP]",
            "[MASK]",
            *(word.lower().strip(".,") for word in words),
        ]
    )
    hf.BertTokenizer(vocab={word: id for id, word in enumerate(vocabulary)}).save_pretrained(bert)

    config = hf.RobertaConfig(vocab_size=320, type_vocab_size=1, **shape)
    roberta = save("roberta", hf.RobertaForQuestionAnswering(config), torch.float16)
    bpe = tokenizers.ByteLevelBPETokenizer()
    bpe.train_from_iterator(
        corpus, 320, special_tokens=["<s>", "<pad>", "</s>", "<unk>", "<mask>"], show_progress=False
    )
    bpe.save_model(str(roberta))

    specials = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]"]
    pieces = [*((token, 0.0) for token in specials), *pieces[3:]]
    config = hf.DebertaV2Config(
        vocab_size=len(pieces),
        id2label={0: "contradiction", 1: "entailment", 2: "neutral"},
        pooler_hidden_size=32,
        relative_attention=True,
        position_buckets=16,
        position_biased_input=False,
        share_att_key=True,
        norm_rel_ebd="layer_norm",
        pos_att_type=["p2c", "c2p"],
        **shape | {"max_position_embeddings": 270},
    )
    deberta = save("deberta", hf.DebertaV2ForSequenceClassification(config), torch.float16)
    hf.DebertaV2Tokenizer(vocab=pieces).save_pretrained(deberta)


JOBS = {
    "google/flan-t5-small": generator,
    "tiny/t5": generator,
    "tiny/t5 writer": generator,
    "deepset/tinyroberta-squad2": reader,
    "tiny/roberta": reader,
    "tiny/roberta judge": tagger,
    "cross-encoder/nli-MiniLM2-L6-H768": classifier,
    "cross-encoder/nli-deberta-v3-base": classifier,
    "tiny/bert": classifier,
    "tiny/bert judge": tagger,
    "tiny/deberta": classifier,
    "tiny/deberta judge": tagger,
    "sentence-transformers/all-MiniLM-L6-v2": embedder,
}
wanted = sys.argv[1:] or list(JOBS)
recording = HERE / "recorded.json"
cases = [c for c in json.loads(recording.read_text())["cases"] if c["checkpoint"] not in wanted]
with torch.no_grad():
    write_tiny_checkpoints()
    cases += [{"checkpoint": name, **case} for name in wanted for case in JOBS[name](name)]
lines = ",\n".join(json.dumps(case) for case in cases)
recording.write_text(f'{{"transformers": "{hf.__version__}", "cases": [\n{lines}\n]}}\n')
