"""How many cores this process may use."""

import math
import os
from pathlib import Path

# In a container, its share of the processor: "max 100000", or microseconds and their period.
QUOTA = Path("/sys/fs/cgroup/cpu.max")


def available() -> int:
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        quota, period = map(int, QUOTA.read_text().split())
    except (OSError, ValueError):
        return count or 1
    return min(count or 1, math.ceil(quota / period))
