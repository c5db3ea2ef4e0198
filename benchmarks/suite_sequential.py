"""Transposing one large matrix out of a file that is compressed or encrypted."""

import sys
from functools import partial
from pathlib import Path

import numpy as np
from agreement import same_bits
from method import MANY_THREADS, Method
from noise import Noise
from printing import print_head, print_row
from timing import CONVERT, KEY, Command

from converters import convert, open_checkpoint

MEBIBYTES = (128, 320, 560)
TINY_MEBIBYTES = (1,)
COLUMNS = 8192
NAME = "dense.weight"
TABLE = """\
version: 1
from_framework: ms
framework: pd
rules:
  - {layer: linear, from: dense, to: dense, without: [bias]}
"""
# MindSpore's modes of encryption are their files' stems.
SOURCES = {"compressed .npz": "w.npz", "AES-GCM": "AES-GCM.ckpt", "AES-CBC": "AES-CBC.ckpt"}


def _matrix(mebibytes: int) -> Noise:
    return Noise(NAME, "float32", ((mebibytes << 20) // (4 * COLUMNS), COLUMNS))


def _save(folder: Path, matrix: Noise) -> None:
    folder.mkdir()
    np.savez_compressed(folder / "w.npz", **{NAME: matrix.numpy()})  # type: ignore[arg-type]
    for mode in ("AES-GCM", "AES-CBC"):
        convert(folder / "w.npz", folder / f"{mode}.ckpt", "ms", raw=True, encrypt=mode, key=KEY)


def sequential(method: Method) -> None:
    table, output = method.scratch / "table.yaml", method.out / "w.pdparams"
    table.write_text(TABLE)
    memory = ("peak MiB", f"with {MANY_THREADS} threads")
    print_head("one float32 matrix, to Paddle", "MiB", "seconds", "s/GB", "CPU s/GB", *memory)
    for title, file in SOURCES.items():
        for mebibytes in TINY_MEBIBYTES if method.is_tiny else MEBIBYTES:
            matrix = _matrix(mebibytes)
            source = method.source(f"matrix-{mebibytes}", partial(_save, matrix=matrix)) / file
            command: Command = [CONVERT, source, output, f"--mapping={table}"]
            cost = method.repeat(command, rounds=3)
            if method.with_checks and not same_bits(
                open_checkpoint(output)[NAME], matrix.numpy().T
            ):
                sys.exit(f"{source} was not transposed right")
            gigabytes = matrix.nbytes / 1e9
            times = (cost.seconds, cost.seconds / gigabytes, cost.cpu_seconds / gigabytes)
            peaks = (cost.peak_mib, method.peak_with_many_threads(command))
            cells = [*(f"{time:.2f}" for time in times), *(f"{peak:.0f}" for peak in peaks)]
            print_row(title, str(mebibytes), *cells)
