"""Rectangular parts of a tensor, and ways to cut a tensor into them."""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod

from .dtypes import Array

Shape = tuple[int, ...]
Box = tuple[slice, ...]

# A cut falls on a multiple of this where it can, which suits cache lines and the kernel's tiles.
ROUND_LENGTH = 64


def whole_box(shape: Shape) -> Box:
    return tuple([slice(0, size) for size in shape])


def extent(box: Box) -> Shape:
    return tuple([part.stop - part.start for part in box])


@lru_cache(maxsize=1024)  # many tensors have few shapes, and so share these tuples
def c_strides(shape: Shape) -> Shape:
    strides = [1] * len(shape)
    for axis in range(len(shape) - 1, 0, -1):
        strides[axis - 1] = strides[axis] * shape[axis]
    return tuple(strides)


def with_run(box: Box, axis: int, run: slice) -> Box:
    return (*box[:axis], run, *box[axis + 1 :])


def measured_from(outer: Box, box: Box) -> Box:
    """A box's place in an array that holds `outer`."""
    return tuple(
        slice(run.start - origin.start, run.stop - origin.start) for run, origin in zip(box, outer)
    )


def rows_of(array: Array, axis: int, wanted: slice, held: slice) -> Array:
    """Some rows of an array that holds the rows `held`."""
    run = slice(wanted.start - held.start, wanted.stop - held.start)
    return array[(*[slice(None)] * axis, run)]


def boxes(shape: Shape, most: int) -> Iterator[Box]:
    """Cut a shape into boxes of at most `most` elements that follow one another in C order."""
    if 0 in shape:
        return
    whole = whole_box(shape)
    if prod(shape) <= most:
        yield whole
        return
    axis = next(axis for axis in range(len(shape)) if prod(shape[axis + 1 :]) <= most)
    step = most // prod(shape[axis + 1 :])
    for outer in itertools.product(*map(range, shape[:axis])):
        for start in range(0, shape[axis], step):
            run = slice(start, min(start + step, shape[axis]))
            yield (*(slice(index, index + 1) for index in outer), run, *whole[axis + 1 :])


def tiles(box: Box, axes: Shape, most: int, shortest_run: int = 1) -> Iterator[Box]:
    """Cut a box into boxes of at most `most` elements that follow one another in an order of axes.

    In C order, a tile is made of separate runs. Where that order would leave them shorter than
    `shortest_run`, it gives way.
    """
    sizes = _tile_shape(extent(box), axes, most, min(shortest_run, most))
    runs = [
        [slice(start, min(start + size, run.stop)) for start in range(run.start, run.stop, size)]
        for run, size in zip(box, sizes)
    ]
    places = [axes.index(axis) for axis in range(len(box))]
    for tile in itertools.product(*(runs[axis] for axis in axes)):
        yield tuple(tile[place] for place in places)


def _tile_shape(shape: Shape, axes: Sequence[int], most: int, shortest_run: int) -> Shape:
    sizes = [1] * len(shape)
    for axis in reversed(range(len(shape))):
        sizes[axis] = min(shape[axis], shortest_run // prod(sizes))
        if sizes[axis] < shape[axis]:
            break
    for axis in reversed(axes):
        longest = most // (prod(sizes) // sizes[axis])
        sizes[axis] = _even_share(shape[axis], longest)
        if sizes[axis] < shape[axis]:
            break
    return tuple(sizes)


def _even_share(length: int, longest: int) -> int:
    """So that the last tile is not much shorter than the others."""
    if length <= longest:
        return length
    unit = ROUND_LENGTH if longest >= ROUND_LENGTH else 1
    units, most_units = -(-length // unit), longest // unit
    count = -(-units // most_units)
    return -(-units // count) * unit


def runs_of(shape: Shape, box: Box) -> tuple[Iterator[int], int]:
    """Where in C order each run of a box's elements starts, and how long the runs are."""
    sizes, strides = extent(box), c_strides(shape)
    last_cut = max((axis for axis, size in enumerate(shape) if sizes[axis] < size), default=0)
    corner = sum(run.start * stride for run, stride in zip(box, strides))
    steps = [range(0, size * stride, stride) for size, stride in zip(sizes[:last_cut], strides)]
    return (corner + sum(step) for step in itertools.product(*steps)), prod(sizes[last_cut:])
