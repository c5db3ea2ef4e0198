"""Mutations of files that Keras and NumPy saved, each given to `convert inspect` as a process.

Only a process shows a crash or a hang in a C library, and only a comparison with the sound file
shows a tensor that was lost in silence.
"""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SAVED = Path(__file__).parent / "saved"
FILES = ("keras2.h5", "keras3.weights.h5", "model.keras", "dtypes.npz")
# By the clock, so it must allow for a busy machine.
SECONDS = 600

UNHARMED = "unharmed"
REFUSED = "refused"
# Damage that leaves a well-formed file, so that no reader can see it.
UNSEEN_VALUES = "unseen: values or their type changed, and HDF5 keeps no checksum of them"
UNSEEN_NAME = "unseen: a letter of a name changed, and Keras 3 keeps no second copy of it"
NO_FAULTS = (UNHARMED, REFUSED, UNSEEN_VALUES, UNSEEN_NAME)


def mutate(data, generator):
    """Mostly one byte in place: anything that shifts the rest is refused at the first offset."""
    changed = bytearray(data)
    at = generator.randrange(len(data))
    if generator.random() < 0.7:  # most of a small HDF5 file is padding
        while not data[at]:
            at = generator.randrange(len(data))
    kind = generator.random()
    if kind < 0.5:
        changed[at] ^= 1 << generator.randrange(8)
    elif kind < 0.7:
        changed[at] ^= 0xFF
    elif kind < 0.85:
        changed[at] = generator.choice([byte for byte in (0, 1, 255) if byte != data[at]])
    elif kind < 0.96:
        length = len(data[at : at + generator.choice([2, 4, 8, 16])])
        changed[at : at + length] = generator.choice([bytes(length), generator.randbytes(length)])
    elif kind < 0.98:
        del changed[at:]
    else:
        del changed[at : at + generator.randint(1, 16)]
    return bytes(changed)


def changed_places(sound, damaged):
    return [at for at, (old, new) in enumerate(zip(sound, damaged)) if old != new]


def _contents(tensors):
    return {item["name"]: (item["dtype"], item["shape"], item["sha256"]) for item in tensors}


def _touches_a_name(sound, damaged, names):
    """Whether the damage lies in the very text of a part of one of these names."""
    places = changed_places(sound, damaged)
    parts = {part.encode() + b"\0" for name in names for part in name.split("/")}
    for part in parts:
        for at in places:
            if part in sound[max(0, at - len(part) + 1) : at + len(part)]:
                return True
    return False


def judge(file_name, sound, damaged, expected, found):
    """What it means that the damaged file was read, given both lists of tensors."""
    expected = _contents(expected)
    found = _contents(found)
    if list(found.items()) == list(expected.items()):
        return UNHARMED
    if len(found) != len(expected):
        return "lost a tensor"
    if list(found) == list(expected):
        return UNSEEN_VALUES if file_name.endswith(".h5") else "changed values"
    is_only_renamed = sorted(found.values()) == sorted(expected.values())
    if file_name.endswith(".weights.h5") and is_only_renamed:
        renamed = expected.keys() - found.keys()
        if _touches_a_name(sound, damaged, renamed):
            return UNSEEN_NAME
    return "renamed or moved a tensor"


def inspect_as_process(path):
    return subprocess.run(
        [sys.executable, "-m", "converters", "inspect", path, "--json", "--hash"],
        capture_output=True,
        text=True,
        timeout=SECONDS,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )


def run(file_name, count, folder):
    """Counts the outcomes. Each fault is listed with the mutation that gave it."""
    sound = (SAVED / file_name).read_bytes()
    expected = json.loads(inspect_as_process(SAVED / file_name).stdout)["tensors"]

    def attempt(number):
        damaged = mutate(sound, random.Random(f"{file_name} {number}"))
        path = folder / f"{number}-{file_name}"
        path.write_bytes(damaged)
        try:
            done = inspect_as_process(path)
        except subprocess.TimeoutExpired:
            outcome = "hang"
        else:
            if done.returncode == 0:
                found = json.loads(done.stdout)["tensors"]
                outcome = judge(file_name, sound, damaged, expected, found)
            elif done.returncode == 2 and done.stderr.startswith(f"error: {path}: "):
                outcome = REFUSED
            else:
                outcome = f"status {done.returncode}, {done.stderr[-200:]!r}"
        path.unlink()
        if outcome in NO_FAULTS:
            return outcome
        return f"FAULT: {outcome}: mutation {number}, at {changed_places(sound, damaged)[:1]}"

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return Counter(pool.map(attempt, range(count)))
