"""Print the tables of speed and memory in docs/measurements.md.

usage: bench.py [speed] [startup] [formats] [scale] [planning] [experts]

Files go under BENCH_FOLDER, or else the temporary folder.
"""

import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from llamas import LARGE, SMALL, Llama
from mixtures import HUGE, ONE_BLOCK, Mixture
from timing import WARM_BYTES, Command, compare, measure

from converters.environments import ENVIRONMENTS, LINUX_X86, MAC_ARM, Environment
from converters.pipeline.opening import open_path
from converters.tables import catalog

HERE = Path(__file__).parent
CONVERT = Path(sys.executable).with_name("convert")
BY_HAND = HERE / "by_hand.py"
# The script that people write by hand needs torch and Paddle in one environment.
SCRIPT_ENVIRONMENT = Environment("script", "3.11", (LINUX_X86, MAC_ARM), pins_folder=HERE)
# An output's name, and its flags. Those with --raw have no Llama layout.
FORMATS = {
    "safetensors": ("w.safetensors",),
    "torch zip": ("w.pt",),
    "MindSpore": ("w.ckpt", "--to=ms"),
    "MindSpore, AES-GCM": ("w.ckpt", "--to=ms", "--encrypt=AES-GCM"),
    "Paddle": ("w.pdparams",),
    "OneFlow": ("w", "--to=of"),
    "Keras 3": ("w.weights.h5",),
    "TensorBundle": ("w.ckpt", "--to=tf", "--raw"),
    "npz": ("w.npz",),
}


def copy(source: Path, out: Path) -> Command:
    return ["cp", "-L", source / "model.safetensors", out]


def speed(root: Path) -> None:
    out = root / "out"
    keras_environment = ENVIRONMENTS["tf"]
    keras_environment.install()
    SCRIPT_ENVIRONMENT.install()

    def rivals(source: Path) -> dict[str, Command]:
        paddle_script: Command = [SCRIPT_ENVIRONMENT.python, BY_HAND, "paddle"]
        return {
            "cp": copy(source, out),
            "weightport to MindSpore": [CONVERT, source, out / "w.ckpt", "--to=ms"],
            "weightport to Paddle": [CONVERT, source, out / "w.pdparams"],
            "torch and Paddle script": [*paddle_script, source, out / "w.pdparams"],
            "weightport to Keras": [CONVERT, source, out / "w.weights.h5"],
        }

    bert = open_path("google-bert/bert-base-uncased").path.parent
    keras_hub: Command = [keras_environment.python, BY_HAND, "keras", bert, out / "w.weights.h5"]
    compare("bert-base, 440 MB", rivals(bert) | {"keras-hub": keras_hub}, out, rounds=5)
    llama = SMALL.save(root / "llama", "bfloat16")
    compare("Llama, bfloat16, 2.2 GB", rivals(llama), out, rounds=5)


def startup(root: Path) -> None:
    llama = SMALL.save(root / "llama", "bfloat16")
    commands: dict[str, Command] = {
        "import numpy": [sys.executable, "-c", "import numpy"],
        "convert --help": [CONVERT, "--help"],
        "convert inspect, 2.2 GB": [CONVERT, "inspect", llama],
    }
    compare("start-up", commands, root / "out", rounds=15, warm_bytes=0)


def every_format(root: Path, model: Llama, *, warm_bytes: int = WARM_BYTES) -> None:
    """In float16, which every format holds. Never more than two copies lie on the disk."""
    timed = partial(measure, warm_bytes=warm_bytes)
    source, middle = model.save(root / "llama", "float16"), root / "middle"
    weights = source / "model.safetensors"
    config = model.save_config(root)
    gigabytes = weights.stat().st_size / 1e9

    rounds = 3 if gigabytes < 5 else 1
    copying = statistics.median(timed(copy(source, middle), middle).seconds for _ in range(rounds))
    print(f"\n{gigabytes:.1f} GB, of which cp takes {copying / gigabytes:.2f} s/GB\n")
    print("| format | written: s/GB | peak MiB | read: s/GB | peak MiB |\n|-|-|-|-|-|")
    for title, (name, *flags) in FORMATS.items():
        written = timed([CONVERT, source, middle / name, *flags], middle)
        way_back = "--raw" if "--raw" in flags else f"--config={config}"
        read = timed([CONVERT, middle / name, weights, way_back], source)
        model.save_config(source)
        cells = [f"{run.seconds / gigabytes:.2f} | {run.peak_mib:.0f}" for run in (written, read)]
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


def planning(root: Path, model: Mixture, *, rounds: int = 3) -> None:
    """A dry run to each layout. The source's weights are holes, and are never read."""
    out = root / "out"
    apart = model.save_hollow(root / "apart")
    stacked = model.save_hollow(root / "stacked", is_stacked=True)
    print(f"\n{model.num_hidden_layers} layers of {model.num_experts} experts\n")
    print(
        "| layout | from hf: CPU seconds | peak MiB | from transformers5: CPU seconds | peak MiB |"
    )
    print("|-|-|-|-|-|")
    for layout in catalog.layouts("qwen3_moe"):
        cells = []
        for source in (apart, stacked):
            command: Command = [CONVERT, source, out / "model", f"--layout={layout}", "--dry-run"]
            if layout == "oneflow":  # which has no bfloat16
                command = [*command, "--dtype=float16"]
            costs = [measure(command, out, warm_bytes=0) for _ in range(rounds)]
            seconds = statistics.median(cost.cpu_seconds for cost in costs)
            cells.append(f"{seconds:.2f} | {max(cost.peak_mib for cost in costs):.0f}")
        print(f"| {layout} | {' | '.join(cells)} |", flush=True)


def experts(root: Path) -> None:
    source, out = ONE_BLOCK.save(root / "apart"), root / "out"
    commands = {"cp": copy(source, out)}
    for layout in ("transformers5", "keras-hub"):
        stacked = root / layout
        measure([CONVERT, source, stacked, f"--layout={layout}"], stacked, warm_bytes=0)
        commands[f"to {layout}"] = [CONVERT, source, out / "model", f"--layout={layout}"]
        commands[f"from {layout}"] = [CONVERT, stacked, out / "model", "--to=hf"]
    compare("128 experts, bfloat16, 1.3 GB", commands, out, rounds=3)


SUITES: dict[str, Callable[[Path], None]] = {
    "speed": speed,
    "startup": startup,
    "formats": partial(every_format, model=SMALL),
    "scale": partial(every_format, model=LARGE),
    "planning": partial(planning, model=HUGE),
    "experts": experts,
}

if __name__ == "__main__":
    for suite in sys.argv[1:] or ("speed", "startup", "formats", "planning", "experts"):
        with tempfile.TemporaryDirectory(dir=os.environ.get("BENCH_FOLDER")) as folder:
            SUITES[suite](Path(folder))
