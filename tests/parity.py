"""Real checkpoints in every framework against PyTorch. `make parity` prints a table."""

import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import environments

from converters import convert
from converters.pipeline.preparing import source_under
from converters.tables import catalog
from converters.verification.checkpoints import Options, verify_checkpoints
from converters.verification.processes import Workers

# Each with its family.
MODELS = {
    "sentence-transformers/all-MiniLM-L6-v2": "bert",
    "albert/albert-base-v2": "albert",
    "FacebookAI/roberta-base": "roberta",
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english": "distilbert",
    "openai-community/gpt2": "gpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "llama",
    "google-t5/t5-small": "t5",
    "google/vit-base-patch16-224": "vit",
    "timm/resnet18.a1_in1k": "resnet",
    "sentence-transformers/all-mpnet-base-v2": "mpnet",
    "facebook/bart-large-mnli": "bart",
    "openai/whisper-tiny": "whisper",
    "facebook/dinov2-small": "dinov2",
}
MEASUREMENTS = Path(__file__).parent.parent / "docs" / "measurements.md"
TARGETS = ("pt", "tf", "ms", "pd", "of")
BOUNDS = dict.fromkeys(TARGETS, 1e-4) | {"ms": 5e-4}
# Each column's target and dtype.
COLUMNS = {to: (to, "float32") for to in TARGETS} | {
    "float16": ("pt", "float16"),
    "bfloat16": ("pt", "bfloat16"),
}
# These are also run on texts, which each library tokenises with its own tokenizer.
FROM_TEXT = ("roberta", "distilbert", "mpnet", "bart")
TEXTS = ("The weights have arrived.", "Ada Lovelace wrote her notes in 1843, in London.")
UNKNOWN_KEYS = "keys that no table of"


class Cell(NamedTuple):
    text: str
    passes: bool


def verified(model, to, workers, scratch, dtype="float32"):
    report = convert(model, scratch / "output", to, dtype=dtype)
    assert not [warning for warning in report.warnings if UNKNOWN_KEYS in warning], report.warnings
    sides = [source_under(path, None, None) for path in (model, scratch / "output")]
    result = verify_checkpoints(*sides, Options(), workers)
    if report.family in FROM_TEXT and to != "pt" and result.independent:
        from_text = verify_checkpoints(*sides, Options(texts=TEXTS), workers)
        assert from_text.ok and from_text.independent, from_text
    shutil.rmtree(scratch / "output")
    return result


def largest(result):
    return max(block.error for block in result.blocks)


def cell(model, to, dtype, workers, scratch):
    result = verified(model, to, workers, scratch, dtype)
    family = source_under(model, None, None).describe().family.name
    error = largest(result)
    passes = result.ok and (dtype != "float32" or error < BOUNDS[to])
    text = f"{error:.1e}" if error else "0"
    if not result.independent:
        text += " †"
        passes = passes and catalog.default_layout(family, to).is_plain
    return Cell(text if passes else f"{text} FAILS", passes)


def proven():
    """Each family and framework with an independent pass in the table that the docs have."""
    found = set()
    for line in MEASUREMENTS.read_text(encoding="utf-8").splitlines():
        model, *cells = line.strip("| ").split(" | ")
        if model in MODELS:
            passed = [to for to, text in zip(TARGETS, cells) if " " not in text]
            found |= {(MODELS[model], to) for to in passed}
    return found


def main(*models):
    for environment in environments.ENVIRONMENTS.values():
        environment.install()
    print(f"| checkpoint | {' | '.join(COLUMNS)} |")
    print("|-" * (len(COLUMNS) + 1) + "|")
    status = 0
    with tempfile.TemporaryDirectory() as scratch, closing(Workers({}, 600)) as workers:
        for model in models or MODELS:
            row = [cell(model, to, dtype, workers, Path(scratch)) for to, dtype in COLUMNS.values()]
            print(f"| {model} | {' | '.join(each.text for each in row)} |", flush=True)
            if not all(each.passes for each in row):
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
