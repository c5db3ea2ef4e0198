"""Whole processes, run in turn: median time, its ratio to a baseline's, and peak memory.

usage: bench.py [speed] [startup] [formats] [scale]      Files go under BENCH_FOLDER, or the temporary folder.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from converters import environments, formats
from converters.api.registry import describe
from converters.engine.weights_file import WeightsFile
from converters.pipeline.source import open_path
from converters.tensors.lazy import Tensor

CONVERT, BY_HAND = Path(sys.executable).with_name("convert"), Path(__file__).with_name("by_hand.py")
LLAMA = {"model_type": "llama", "architectures": ["LlamaForCausalLM"], "vocab_size": 32000}
SMALL = LLAMA | {"hidden_size": 2048, "intermediate_size": 5632, "num_hidden_layers": 22}
SMALL |= {"num_attention_heads": 32, "num_key_value_heads": 4}
LARGE = LLAMA | {"hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 50}
LARGE |= {"num_attention_heads": 32, "num_key_value_heads": 8}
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
# A virtual machine may hand free memory back to its host, and is slow to get it again.
# So this much is used and freed just before each run.
WARM_BYTES = 3 << 30
# The child of a large process starts with that one's peak memory on its account, so a small one measures.
MEASURE = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1024))
sys.exit(bool(status))
"""


class Noise(Tensor):
    POOL = np.random.default_rng(0).integers(0x3000, 0x3C00, 1 << 23, np.uint16)

    def __init__(self, dtype, shape):
        self.dtype, self.shape = dtype, shape

    def read(self, box):
        return np.resize(self.POOL, [part.stop - part.start for part in box])


def llama(folder, config, dtype):
    specs = [spec for layer in describe(config, None).layers() for spec in layer.tensors.values()]
    tensors = {
        f"{'model.' * ('lm_head' not in spec.name)}{spec.name}": Noise(dtype, spec.shape)
        for spec in specs
    }
    folder.mkdir()
    (folder / "config.json").write_text(json.dumps(config))
    WeightsFile("model.safetensors", formats.writer("safetensors", "pt"), tensors).write(
        folder, lambda count: None
    )
    return folder


def measure(command, out, warm=WARM_BYTES):
    """Seconds and MiB. `out` is emptied first, and earlier writes are flushed so that they slow nothing."""
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    os.sync()
    np.ones(warm, np.uint8)
    variables = environments.variables(Path(command[0])) | {"CONVERT_KEY": "0123456789abcdef"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    done = subprocess.run(
        [sys.executable, "-S", "-c", MEASURE, *command],
        env=variables,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr[-2000:]}")
    return tuple(map(float, done.stdout.split()))


def compare(title, commands, out, rounds, warm=WARM_BYTES):
    """The first command is the baseline."""
    runs = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(measure(command, out, warm))
    baseline = next(iter(runs))
    print(f"\n| {title} | seconds | against {baseline} | peak MiB |\n|-|-|-|-|")
    for name, results in runs.items():
        ratio = statistics.median(
            ours[0] / theirs[0] for ours, theirs in zip(results, runs[baseline])
        )
        seconds, memory = (
            statistics.median(run[0] for run in results),
            max(run[1] for run in results),
        )
        print(f"| {name} | {seconds:.2f} | {ratio:.2f} | {memory:.0f} |", flush=True)


def copy(source, out):
    return ["cp", "-L", source / "model.safetensors", out]


def speed(root):
    out, pythons = root / "out", {}
    for name in ("script", "tf"):
        environments.ENVIRONMENTS[name].install()
        pythons[name] = environments.ENVIRONMENTS[name].python
    bert = open_path("google-bert/bert-base-uncased").path.parent
    for title, source in (
        ("bert-base, 440 MB", bert),
        ("Llama, bfloat16, 2.2 GB", llama(root / "speed", SMALL, "bfloat16")),
    ):
        commands = {
            "cp": copy(source, out),
            "weightport to MindSpore": [CONVERT, source, out / "w.ckpt", "--to=ms"],
            "weightport to Paddle": [CONVERT, source, out / "w.pdparams"],
            "torch and Paddle script": [
                pythons["script"],
                BY_HAND,
                "paddle",
                source,
                out / "w.pdparams",
            ],
            "weightport to Keras": [CONVERT, source, out / "w.weights.h5"],
        }
        if source == bert:
            commands["keras-hub"] = [pythons["tf"], BY_HAND, "keras", source, out / "w.weights.h5"]
        compare(title, commands, out, 5)


def startup(root):
    source = llama(root / "startup", SMALL, "bfloat16")
    commands = {
        "import numpy": [sys.executable, "-c", "import numpy"],
        "convert --help": [CONVERT, "--help"],
    }
    compare(
        "start-up",
        commands | {"convert inspect, 2.2 GB": [CONVERT, "inspect", source]},
        root / "out",
        15,
        0,
    )


def every_format(root, config=SMALL):
    """In float16, which every format holds. Never more than two copies lie on the disk."""
    source, middle = llama(root / "formats", config, "float16"), root / "middle"
    size = (source / "model.safetensors").stat().st_size / 1e9
    baseline = statistics.median(
        measure(copy(source, middle), middle)[0] for _ in range(3 if size < 5 else 1)
    )
    print(
        f"\n{size:.1f} GB, of which cp takes {baseline / size:.2f} s/GB\n\n"
        "| format | written: s/GB | peak MiB | read: s/GB | peak MiB |\n|-|-|-|-|-|"
    )
    for title, (name, *flags) in FORMATS.items():
        written = measure([CONVERT, source, middle / name, *flags], middle)
        way_back = ["--raw"] if "--raw" in flags else ["--config", root / "config.json"]
        (root / "config.json").write_text(json.dumps(config))
        read = measure([CONVERT, middle / name, source / "model.safetensors", *way_back], source)
        shutil.copy(root / "config.json", source)
        print(
            f"| {title} | {written[0] / size:.2f} | {written[1]:.0f} | {read[0] / size:.2f} | {read[1]:.0f} |",
            flush=True,
        )


SUITES = {
    "speed": speed,
    "startup": startup,
    "formats": every_format,
    "scale": lambda root: every_format(root, LARGE),
}

if __name__ == "__main__":
    for suite in sys.argv[1:] or ("speed", "startup", "formats"):
        with tempfile.TemporaryDirectory(dir=os.environ.get("BENCH_FOLDER")) as folder:
            SUITES[suite](Path(folder))
