"""Starting the command, and converting a safetensors file for each framework."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import rivals
from agreement import require_model, require_tensors, within
from contests import Contest, Rival, compare
from method import Method
from noise import WEIGHTS
from printing import print_head, print_row
from timing import CONVERT, Command, Cost, measure, ratio, summary

from converters.environments import ENVIRONMENTS
from converters.pipeline.opening import open_path

BY_HAND = Path(__file__).with_name("by_hand.py")
# Of bfloat16's values under 1, float16 rounds only those among its subnormal numbers.
FLOAT16_ROUNDING = 2**-25


def _to_frameworks(source: Path, out: Path) -> list[Contest]:
    script = Rival(
        name="torch and Paddle script",
        environment=rivals.SCRIPT,
        arguments=[BY_HAND, "paddle", source, out / "w.pdparams"],
        agreement=None,
    )
    return [
        Contest(name="weightport to MindSpore", source=source, output="w.ckpt", flags=["--to=ms"]),
        Contest(name="weightport to Paddle", source=source, output="w.pdparams", rival=script),
        Contest(name="weightport to Keras", source=source, output="w.weights.h5"),
    ]


def bert(method: Method) -> None:
    source = open_path("google-bert/bert-base-uncased").path.parent
    *others, to_keras = _to_frameworks(source, method.out)
    keras_hub = Rival(
        name="keras-hub",
        environment=ENVIRONMENTS["tf"],
        arguments=[BY_HAND, "keras", source, method.out / to_keras.output],
        agreement=None,
    )
    contests = [*others, replace(to_keras, rival=keras_hub)]
    compare("bert-base, 440 MB", contests, method, rounds=5, copied=source / WEIGHTS)


def llama(method: Method) -> None:
    source = method.llama()
    contests = [
        replace(contest, check=partial(require_model, source))
        for contest in _to_frameworks(source, method.out)
    ]
    to_float16 = Contest(
        name="weightport to float16",
        source=source,
        output=WEIGHTS,
        flags=["--dtype=float16"],
        check=partial(require_tensors, source, agree=within(FLOAT16_ROUNDING)),
        rival=Rival(
            name="torch script",
            environment=rivals.SCRIPT,
            arguments=[BY_HAND, "float16", source, method.out / WEIGHTS],
        ),
    )
    title = f"Llama, bfloat16, {(source / WEIGHTS).stat().st_size / 1e9:.1f} GB"
    compare(title, [*contests, to_float16], method, rounds=5, copied=source / WEIGHTS)


def startup(method: Method) -> None:
    commands: dict[str, Command] = {
        "import numpy": [sys.executable, "-c", "import numpy"],
        "convert --help": [CONVERT, "--help"],
        "convert inspect, the Llama": [CONVERT, "inspect", method.llama()],
    }
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(method.rounds or 15):
        for name, command in commands.items():
            costs[name].append(measure(command, method.out, warm_bytes=0))

    print_head("start-up", "seconds", "against import numpy", "peak MiB")
    for name, runs in costs.items():
        cost, slower = summary(runs), ratio(runs, costs["import numpy"])
        print_row(name, f"{cost.seconds:.2f}", f"{slower:.2f}", f"{cost.peak_mib:.0f}")
