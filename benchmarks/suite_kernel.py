"""What one core does with the kernel's loops and with NumPy, on a piece that is in memory."""

import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
from method import Method
from noise import DEVIATION
from printing import print_head, print_row

from converters.tensors import kernel
from converters.tensors.casting import Cast, RoundedResult
from converters.tensors.codes import ScaledCodes, Tiled
from converters.tensors.copying import contiguous
from converters.tensors.dtypes import Array, carrier, cast
from converters.tensors.lazy import InMemory, bytes_of

SHAPE = (1024, 2048)
BLOCK = (128, 128)


def _jobs() -> dict[str, Callable[[], Array]]:
    """Each gives the array whose bytes count."""
    values = np.random.default_rng(0).normal(0, DEVIATION, SHAPE).astype(np.float32)
    weights, codes = cast(values, "bfloat16"), cast(values / DEVIATION, "float8_e4m3fn")
    scales = np.full(np.floor_divide(SHAPE, BLOCK), DEVIATION, np.float32)
    decoded = ScaledCodes(InMemory(codes), Tiled(InMemory(scales), BLOCK, SHAPE))

    def summed() -> Array:
        kernel.crc32(bytes_of(weights))
        return weights

    return {
        "copy": weights.copy,
        **{
            f"transpose, {array.dtype}": partial(
                contiguous, array.view(carrier(array.dtype.name)).T
            )
            for array in (codes, weights, values)
        },
        "bfloat16 to float16": Cast("w", InMemory(weights), "float16").read_whole,
        "float32 to bfloat16": Cast("w", InMemory(values), "bfloat16").read_whole,
        "FP8 in blocks to bfloat16": RoundedResult("w", decoded, "bfloat16").read_whole,
        "CRC-32": summed,
    }


def loops(method: Method) -> None:
    usual, choices = kernel.LOOPS, [*kernel.INSTRUCTION_SETS, None]
    print_head("one core, GB/s of the result", *(choice or "no kernel" for choice in choices))
    for title, job in _jobs().items():
        speeds = []
        for choice in choices:
            kernel.LOOPS = choice
            seconds = np.median(timeit.repeat(job, number=1, repeat=method.rounds or 101))
            speeds.append(f"{job().nbytes / seconds / 1e9:.1f}")
        print_row(title, *speeds)
    kernel.LOOPS = usual
