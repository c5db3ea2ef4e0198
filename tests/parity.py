"""Real checkpoints in every framework against PyTorch. `make parity` prints the table of docs/verify.md."""

import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from converters import convert, environments
from converters.pipeline.source import source_under
from converters.verification.checkpoints import Options, verify_checkpoints
from converters.verification.processes import Workers

MODELS = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "albert/albert-base-v2",
    "openai-community/gpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "google-t5/t5-small",
    "google/vit-base-patch16-224",
    "timm/resnet18.a1_in1k",
)
TARGETS = ("pt", "tf", "ms", "pd", "of")
BOUNDS = dict.fromkeys(TARGETS, 1e-4) | {"ms": 5e-4}


def verified(model, to, workers, scratch, dtype="float32"):
    convert(model, scratch / "output", to, dtype=dtype)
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
    passes = result.ok and (dtype != "float32" or largest(result) < BOUNDS[to])
    return (f"{largest(result):.1e}" if largest(result) else "0") + ("" if passes else " FAILS")


def main(*models):
    for name in TARGETS:
        environments.ENVIRONMENTS[name].install()
    columns, failures = (
        [*((to, "float32") for to in TARGETS), ("pt", "float16"), ("pt", "bfloat16")],
        0,
    )
    print(
        f"| checkpoint | {' | '.join(to if dtype == 'float32' else dtype for to, dtype in columns)} |\n|{'-|' * 8}"
    )
    with tempfile.TemporaryDirectory() as scratch, closing(Workers({}, 600)) as workers:
        for model in models or MODELS:
            cells = [cell(model, to, dtype, workers, Path(scratch)) for to, dtype in columns]
            failures += sum("FAILS" in text for text in cells)
            print(f"| {model} | {' | '.join(cells)} |", flush=True)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
