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
from converters.verification.checkpoints import Options, verify_checkpoints
from converters.verification.processes import Workers

MODELS = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "albert/albert-base-v2",
    "FacebookAI/roberta-base",
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
    "openai-community/gpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "google-t5/t5-small",
    "google/vit-base-patch16-224",
    "timm/resnet18.a1_in1k",
)
TARGETS = ("pt", "tf", "ms", "pd", "of")
BOUNDS = dict.fromkeys(TARGETS, 1e-4) | {"ms": 5e-4}
# Each column's target and dtype.
COLUMNS = {to: (to, "float32") for to in TARGETS} | {
    "float16": ("pt", "float16"),
    "bfloat16": ("pt", "bfloat16"),
}
UNKNOWN_KEYS = "keys that no table of"


class Cell(NamedTuple):
    text: str
    passes: bool


def verified(model, to, workers, scratch, dtype="float32"):
    report = convert(model, scratch / "output", to, dtype=dtype)
    assert not [warning for warning in report.warnings if UNKNOWN_KEYS in warning], report.warnings
    result = verify_checkpoints(
        *(source_under(path, None, None) for path in (model, scratch / "output")),
        Options(),
        workers,
    )
    shutil.rmtree(scratch / "output")
    return result


def largest(result):
    return max(block.error for block in result.blocks)


def cell(model, to, dtype, workers, scratch):
    result = verified(model, to, workers, scratch, dtype)
    error = largest(result)
    passes = result.ok and (dtype != "float32" or error < BOUNDS[to])
    text = f"{error:.1e}" if error else "0"
    if not result.independent:
        text += " †"
        passes = passes and to == "of"  # the one framework with no library of text models
    return Cell(text if passes else f"{text} FAILS", passes)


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
