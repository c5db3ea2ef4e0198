"""Move tensors into their places in laid-out files, from several threads."""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import nullcontext
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from ..formats.base import Slot
from ..tensors.checksums import Checksum, PartialSums
from ..tensors.lazy import Tensor
from ..tensors.storage import Access
from . import traversal
from .budget import Budget
from .crew import Arena, Crew, Task
from .progress import Advance

# Tensors of fewer bytes are written in batches, and segments of fewer are not worth taking apart.
SMALL_BYTES = 1 << 17
BATCH_BYTES = 1 << 22
BATCH_TENSORS = 1000


class ThreadedFiller:
    def __init__(self, advance: Advance) -> None:
        self._advance = advance
        self._lock = threading.Lock()

    def advance(self, count: int) -> None:
        with self._lock:
            self._advance(count)

    def fill(self, slots: Sequence[Slot], checksum: Checksum | None = None) -> list[int]:
        return _Filling(slots, checksum, self.advance).run()


class _Filling:
    def __init__(self, slots: Sequence[Slot], checksum: Checksum | None, advance: Advance) -> None:
        self._slots = slots
        self._sizes = [slot.tensor.nbytes for slot in slots]
        self._checksum = checksum
        self._advance = advance
        self._totals = [0] * len(slots)
        self._partial_sums: dict[int, PartialSums] = {}
        large = (slot.tensor for slot, size in zip(slots, self._sizes) if size >= SMALL_BYTES)
        access = max((tensor.grain().access for tensor in large), default=Access.RANDOM)
        self._budget = Budget.for_source(access)
        self._arena = Arena(min(self._budget.bands_bytes, sum(self._sizes)))
        self._crew = Crew(self._budget.threads, self._arena)
        # A batch is nearly all Python, so two at once would only fight for the interpreter.
        self._batch_turn = nullcontext() if access == Access.DISTANT else threading.Lock()

    def run(self) -> list[int]:
        self._crew.run(self._tasks())
        for number, sums in self._partial_sums.items():
            self._totals[number] = sums.total()
        return self._totals

    def _tasks(self) -> Iterator[Task]:
        batch: list[int] = []
        batch_bytes = 0
        for number, size in enumerate(self._sizes):
            if size < SMALL_BYTES:
                batch.append(number)
                batch_bytes += size
            else:
                yield from self._tasks_of_large(number)
            if batch_bytes >= BATCH_BYTES or len(batch) == BATCH_TENSORS:
                yield partial(self._write_batch, batch)
                batch, batch_bytes = [], 0
        yield partial(self._write_batch, batch)

    def _tasks_of_large(self, number: int) -> Iterator[Task]:
        path, offset, tensor = self._slots[number]
        _reserve(path, offset, tensor.nbytes)
        sums = None
        if self._checksum:
            sums = self._partial_sums[number] = PartialSums(self._checksum)
        for segment in _segments(tensor):
            write = partial(self._write_runs, path, offset, sums)
            yield from traversal.tasks(segment, write, self._budget, self._arena)
            offset += segment.nbytes

    def _write_runs(
        self, path: Path, offset: int, sums: PartialSums | None, runs: traversal.Runs
    ) -> None:
        with open(path, "r+b") as file:
            for start, data in runs:
                file.seek(offset + start)
                file.write(data)
                if sums:
                    sums.add(offset + start, data)
                self._report(len(data))

    def _write_batch(self, numbers: Sequence[int]) -> None:
        with self._batch_turn:
            for path, in_file in groupby(numbers, key=lambda number: self._slots[number].file):
                self._write_small(path, list(in_file))

    def _write_small(self, path: Path, numbers: Sequence[int]) -> None:
        position = 0
        with open(path, "r+b") as file:
            for number in numbers:
                _, offset, tensor = self._slots[number]
                if offset != position:  # a seek empties the file's buffer
                    file.seek(offset)
                for chunk in tensor.chunks():
                    file.write(chunk)
                    if self._checksum:
                        self._totals[number] = self._checksum(chunk, self._totals[number])
                position = offset + self._sizes[number]
        self._report(sum(self._sizes[number] for number in numbers))

    def _report(self, count: int) -> None:
        if self._crew.is_stopped:
            raise CancelledError
        self._advance(count)


def _segments(tensor: Tensor) -> Sequence[Tensor]:
    segments = [segment for segment in tensor.segments() if segment.size]
    return segments if tensor.nbytes >= len(segments) * SMALL_BYTES else [tensor]


def _reserve(path: Path, offset: int, length: int) -> None:
    """Writing to reserved blocks is faster. Where they cannot be reserved, nothing happens.

    os.posix_fallocate would write every block there instead.
    """
    # On a 32-bit system, the width of the arguments depends on the C library.
    if sys.platform == "linux" and sys.maxsize > 1 << 32:
        with open(path, "r+b") as file:
            _fallocate()(file.fileno(), 0, ctypes.c_int64(offset), ctypes.c_int64(length))


@cache
def _fallocate() -> Callable[..., int]:
    return ctypes.CDLL(None).fallocate
