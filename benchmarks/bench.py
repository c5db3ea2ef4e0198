"""Print the tables of speed and memory in docs/measurements.md.

usage: bench.py [speed] [startup] [formats] [scale]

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
from timing import WARM_BYTES, Command, compare, measure

from converters.environments import ENVIRONMENTS, LINUX_X86, MAC_ARM, Environment
from converters.pipeline.opening import open_path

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


SUITES: dict[str, Callable[[Path], None]] = {
    "speed": speed,
    "startup": startup,
    "formats": partial(every_format, model=SMALL),
    "scale": partial(every_format, model=LARGE),
}

if __name__ == "__main__":
    for suite in sys.argv[1:] or ("speed", "startup", "formats"):
        with tempfile.TemporaryDirectory(dir=os.environ.get("BENCH_FOLDER")) as folder:
            SUITES[suite](Path(folder))
