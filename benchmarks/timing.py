"""Run a command as a whole process, and take its time and peak memory."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from converters import environments

Command = Sequence[str | Path]

# A virtual machine may hand free memory back to its host, and is slow to get it again.
# So this much is used and freed just before each run.
WARM_BYTES = 3 << 30
# A child starts with its parent's peak memory on its account, so the parent must be small.
SMALL_PARENT = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
units_in_mib = 1 << 20 if sys.platform == "darwin" else 1024
print(time.perf_counter() - start, usage.ru_maxrss / units_in_mib, usage.ru_utime + usage.ru_stime)
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    seconds: float
    peak_mib: float
    cpu_seconds: float


def measure(command: Command, out: Path, *, warm_bytes: int = WARM_BYTES) -> Cost:
    """`out` is emptied first, and earlier writes are flushed so that they slow nothing."""
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    os.sync()
    np.ones(warm_bytes, np.uint8)
    variables = environments.variables(Path(command[0])) | {"CONVERT_KEY": "0123456789abcdef"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    done = subprocess.run(
        [sys.executable, "-S", "-c", SMALL_PARENT, *command],
        env=variables,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr[-2000:]}")
    return Cost(*map(float, done.stdout.split()))


def compare(
    title: str,
    commands: Mapping[str, Command],
    out: Path,
    *,
    rounds: int,
    warm_bytes: int = WARM_BYTES,
) -> None:
    """Print a table of the commands, run in turn. The first is the baseline."""
    runs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(measure(command, out, warm_bytes=warm_bytes))

    baseline = next(iter(runs))
    print(f"\n| {title} | seconds | against {baseline} | peak MiB |\n|-|-|-|-|")
    for name, costs in runs.items():
        seconds = statistics.median(cost.seconds for cost in costs)
        ratios = [cost.seconds / base.seconds for cost, base in zip(costs, runs[baseline])]
        ratio = statistics.median(ratios)
        peak_mib = max(cost.peak_mib for cost in costs)
        print(f"| {name} | {seconds:.2f} | {ratio:.2f} | {peak_mib:.0f} |", flush=True)
