"""A tensor's values as numbers to compute with, a few at a time."""

from collections.abc import Iterator

import numpy as np

from ..tensors.boxes import boxes
from ..tensors.copying import contiguous
from ..tensors.dtypes import FLOATS, Array, numpy_dtype
from ..tensors.lazy import Tensor

# These count elements and not bytes, so that tensors of one shape are cut alike in any dtype.
READ_AT_ONCE = 1 << 21
RUN_LENGTH = 1 << 18


def numbers(tensor: Tensor) -> Iterator[Array]:
    """Runs of values in C order. Floats are widened to float64."""
    for box in boxes(tensor.shape, READ_AT_ONCE):
        values = contiguous(tensor.read(box)).reshape(-1).view(numpy_dtype(tensor.dtype))
        for start in range(0, values.size, RUN_LENGTH):
            run = values[start : start + RUN_LENGTH]
            if tensor.dtype in FLOATS:
                with np.errstate(invalid="ignore"):  # a signalling NaN
                    run = run.astype(np.float64)
            yield run
