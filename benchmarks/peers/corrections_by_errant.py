"""ERRANT at its best: reads aligned sentences, parses them in batches, and prints their edits."""

import json
import sys

# spaCy would spend seconds on importing PyTorch, which ERRANT does not need.
sys.modules["torch"] = None

import errant  # noqa: E402
import spacy  # noqa: E402

nlp = spacy.load("en_core_web_sm", exclude=["ner", "senter"])
annotator = errant.load("en", nlp)
parsed = nlp.pipe((text.strip() for line in sys.stdin for text in json.loads(line)), batch_size=256)
for draft in parsed:
    edits = annotator.annotate(draft, next(parsed))
    print(json.dumps([[edit.o_start, edit.o_end, edit.c_str, edit.type] for edit in edits]))
