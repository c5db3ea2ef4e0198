"""The tasks that write one large tensor, so that each byte of its source is read once.

A tensor that lies in C order is cut into pieces, and each is read and written by itself. Any other
is cut along its grain into bands, as large as memory allows. The pieces of a band are transposed
into one buffer, and the thread that finishes it writes it out.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import prod

from ..tensors.boxes import Box, extent, measured_from, runs_of, tiles, whole_box
from ..tensors.copying import copy_into
from ..tensors.dtypes import ITEMSIZE, Array, carrier
from ..tensors.lazy import Tensor, bytes_of
from ..tensors.storage import Access
from .budget import Budget
from .crew import Arena, Task

# Each run of bytes, after where it starts within the tensor.
Runs = Iterable[tuple[int, memoryview]]
Write = Callable[[Runs], None]

# Short writes are slow. To spare them, a band takes only a part of each of the source's rows. That
# costs little where the source can be read at any place, and a whole pass otherwise.
SHORTEST_WRITE_BYTES = {Access.RANDOM: 8 << 10, Access.IN_ORDER: 256, Access.DISTANT: 256}
# Fewer elements in a run leave a transpose nothing to gain from vector instructions.
SHORTEST_TRANSPOSED = 16
# A long run is written in steps, between which progress is shown and an interruption is heeded.
WRITE_BYTES = 8 << 20


def tasks(tensor: Tensor, write: Write, budget: Budget, arena: Arena) -> Iterator[Task]:
    grain = tensor.grain()
    is_in_order = grain.access == Access.IN_ORDER
    whole = whole_box(tensor.shape)
    if grain.is_c_order(tensor.shape) or tensor.size <= budget.piece:
        pieces = tiles(whole, grain.axes, budget.piece)
        copies: Iterator[Task] = (partial(_copy, tensor, piece, write) for piece in pieces)
        yield from [partial(_in_turn, copies)] if is_in_order else copies
        return
    itemsize = ITEMSIZE[tensor.dtype]
    shortest = max(1, SHORTEST_WRITE_BYTES[grain.access] // itemsize)
    bands = list(tiles(whole, grain.axes, budget.bands_bytes // itemsize, shortest))
    largest = prod(extent(bands[0])) * itemsize
    if is_in_order:
        memory = arena.borrow(largest)
        steps = (step for box in bands for step in _Band(tensor, box, memory, write).steps(budget))
        yield partial(_in_turn, steps, then=partial(arena.give_back, memory))
        return
    for box in bands:
        memory = arena.borrow(prod(extent(box)) * itemsize)
        band = _Band(tensor, box, memory, write, then=partial(arena.give_back, memory))
        yield from band.steps(budget)


def _nothing() -> None:
    pass


def _in_turn(steps: Iterable[Task], then: Task = _nothing) -> None:
    for step in steps:
        step()
    then()


def _copy(tensor: Tensor, box: Box, write: Write) -> None:
    write(_runs(tensor, box, bytes_of(tensor.read(box))))


def _runs(tensor: Tensor, box: Box, data: memoryview) -> Runs:
    itemsize = ITEMSIZE[tensor.dtype]
    starts, elements = runs_of(tensor.shape, box)
    length = elements * itemsize
    for number, start in enumerate(starts):
        run = data[number * length : (number + 1) * length]
        for done in range(0, length, WRITE_BYTES):
            yield start * itemsize + done, run[done : done + WRITE_BYTES]


class _Band:
    def __init__(
        self, tensor: Tensor, box: Box, memory: Array, write: Write, then: Task = _nothing
    ) -> None:
        self._tensor = tensor
        self._box = box
        self._write = write
        self._then = then
        shape = extent(box)
        self._lacking = prod(shape)
        length = self._lacking * ITEMSIZE[tensor.dtype]
        self._elements = memory[:length].view(carrier(tensor.dtype)).reshape(shape)
        self._counting = threading.Lock()

    def steps(self, budget: Budget) -> Iterator[Task]:
        grain = self._tensor.grain()
        shortest = SHORTEST_TRANSPOSED if grain.access == Access.RANDOM else 1
        for piece in tiles(self._box, grain.axes, budget.piece, shortest):
            yield partial(self._add, piece)

    def _add(self, piece: Box) -> None:
        place = self._elements[measured_from(self._box, piece)]
        copy_into(place, self._tensor.read(piece))
        with self._counting:
            self._lacking -= place.size
            is_complete = not self._lacking
        if is_complete:
            self._write(_runs(self._tensor, self._box, bytes_of(self._elements)))
            self._then()
