"""Element types, under NumPy's and ml_dtypes' names."""

from functools import cache
from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]

FLOAT8 = ("float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz", "float8_e8m0fnu")
CASTABLE = ("float32", "float16", "bfloat16", "float64")
FLOATS = (*CASTABLE, *FLOAT8)
ITEMSIZE = {
    "bool": 1,
    "int8": 1,
    "int16": 2,
    "int32": 4,
    "int64": 8,
    "uint8": 1,
    "uint16": 2,
    "uint32": 4,
    "uint64": 8,
    "float16": 2,
    "float32": 4,
    "float64": 8,
    "bfloat16": 2,
    **dict.fromkeys(FLOAT8, 1),
    "complex64": 8,
    "complex128": 16,
}
INTEGERS = tuple(name for name in ITEMSIZE if "int" in name)
NUMPY_NATIVE = tuple(name for name in ITEMSIZE if name != "bfloat16" and name not in FLOAT8)


def numpy_dtype(name: str) -> np.dtype[Any]:
    if name in NUMPY_NATIVE:
        return np.dtype(name)
    import ml_dtypes

    extended: np.dtype[Any] = np.dtype(getattr(ml_dtypes, name))
    return extended


@cache
def carrier(name: str) -> np.dtype[Any]:
    """A type of the same size in which to move elements, which keeps bits and needs no import."""
    size = ITEMSIZE[name]
    return np.dtype("V16" if size == 16 else f"u{size}")


def widened(bits: Array, dtype: str) -> Array:
    """Elements as float32, in a new array.

    The usual types are worked out here: importing ml_dtypes can take as long as copying a model.
    """
    if dtype == "bfloat16":
        return np.left_shift(bits, 16, dtype=np.uint32).view(np.float32)
    if dtype == "float8_e4m3fn":
        magnitude = (bits & 0x7F).astype(np.uint16)
        # Its exponent and fraction fit those of a float16, whose bias is 8 more.
        values = (magnitude << 7).view(np.float16).astype(np.float32) * 2**8
        values[magnitude == 0x7F] = np.nan
        return np.where(bits & 0x80, -values, values)
    return bits.view(numpy_dtype(dtype)).astype(np.float32)


def cast(values: Array, dtype: str) -> Array:
    """Round floats to nearest, ties to even."""
    with np.errstate(all="ignore"):
        if values.dtype == np.float64 and dtype == "bfloat16":
            values = _round_to_odd_float32(values)
        elif values.dtype.itemsize < 4:
            values = values.astype(np.float32)
        return values.astype(numpy_dtype(dtype))


def _round_to_odd_float32(values: Array) -> Array:
    # ml_dtypes reaches bfloat16 by way of float32,
    # and rounding to nearest twice can land on the wrong side.
    single = values.astype(np.float32)
    bits = single.view(np.uint32)
    inexact = np.isfinite(single) & (single != values)
    bits -= inexact & (np.abs(single) > np.abs(values))
    bits |= inexact
    return single
