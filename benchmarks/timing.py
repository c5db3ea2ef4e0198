"""Run a command as a whole process, and take its time and peak memory."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from converters import environments

Command = Sequence[str | Path]

CONVERT = Path(sys.executable).with_name("convert")
KEY = "0123456789abcdef"
# A virtual machine may hand free memory back to its host, and is slow to get it again.
# So this much is used and freed just before each run.
WARM_BYTES = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 3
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
    variables = environments.variables(Path(command[0])) | {"CONVERT_KEY": KEY}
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


def summary(costs: Sequence[Cost]) -> Cost:
    """The median times and the highest memory."""
    return Cost(
        seconds=statistics.median(cost.seconds for cost in costs),
        peak_mib=max(cost.peak_mib for cost in costs),
        cpu_seconds=statistics.median(cost.cpu_seconds for cost in costs),
    )


def ratio(costs: Sequence[Cost], baseline: Sequence[Cost]) -> float:
    """The median of each round's ratio, which a slow spell of the machine disturbs least."""
    return statistics.median(cost.seconds / base.seconds for cost, base in zip(costs, baseline))
