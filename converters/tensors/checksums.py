"""The CRC of a run of bytes, which threads may sum in parts and in any order."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache

from ..errors import damaged
from .storage import Access, Storage

BITS = 32
SUMMED_BYTES = 2 << 20
STRETCH_BYTES = 32 << 20

Checksum = Callable[[memoryview, int], int]
# A linear map of checksums, given by what each bit becomes.
Map = Sequence[int]


def checksum_of(storage: Storage, update: Checksum) -> int:
    value = 0
    for offset in range(0, storage.size, SUMMED_BYTES):
        value = update(storage.view(offset, min(SUMMED_BYTES, storage.size - offset)), value)
    return value


class Checked(Storage):
    """Bytes with a stored checksum, which is compared before the first of them is handed out."""

    def __init__(self, base: Storage, update: Checksum, expected: int, what: str) -> None:
        self.path = base.path
        self.size = base.size
        self.access = base.access
        self._base = base
        self._update = update
        self._expected = expected
        self._what = what
        self._passed = False
        self._sum: _SharedSum | None = None
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type, tuple[Storage, Checksum, int, str]]:
        return Checked, (self._base, self._update, self._expected, self._what)

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        self._base.read_into(offset, buffer)
        if self._passed:
            return
        is_whole = len(buffer) == self.size
        found = self._update(buffer, 0) if is_whole else self._shared_sum().total()
        if found != self._expected:
            raise damaged(self.path, f"the checksum of {self._what} does not match")
        self._passed = True

    def _shared_sum(self) -> "_SharedSum":
        with self._lock:
            self._sum = self._sum or _SharedSum(self._base, self._update)
            return self._sum


class _SharedSum:
    """A whole model may lie in one flat storage. The threads that need its sum share the work."""

    def __init__(self, storage: Storage, update: Checksum) -> None:
        length = STRETCH_BYTES if storage.access == Access.RANDOM else storage.size
        self._stretches = [
            (storage.window(start, min(length, storage.size - start)), threading.Lock())
            for start in range(0, storage.size, length)
        ]
        self._update = update
        self._sums: dict[int, int] = {}

    def total(self) -> int:
        self._sum_stretches(waiting=False)
        self._sum_stretches(waiting=True)  # for those that other threads have taken
        total = 0
        for number, (stretch, _) in enumerate(self._stretches):
            total = _joined(self._update, total, self._sums[number], stretch.size)
        return total

    def _sum_stretches(self, *, waiting: bool) -> None:
        for number, (stretch, lock) in enumerate(self._stretches):
            if lock.acquire(blocking=waiting):
                try:
                    if number not in self._sums:
                        self._sums[number] = checksum_of(stretch, self._update)
                finally:
                    lock.release()


class PartialSums:
    def __init__(self, checksum: Checksum) -> None:
        self._checksum = checksum
        self._parts: list[tuple[int, int, int]] = []

    def add(self, offset: int, data: memoryview) -> None:
        self._parts.append((offset, len(data), self._checksum(data, 0)))

    def total(self) -> int:
        total = 0
        for _, length, value in sorted(self._parts):
            total = _joined(self._checksum, total, value, length)
        return total


def _joined(checksum: Checksum, first: int, second: int, second_length: int) -> int:
    """crc(a + b) is crc(b) ^ (crc(a), moved on by as many zero bytes as b has)."""
    return second ^ _applied(_moving_on(checksum, second_length), first) if first else second


@lru_cache(maxsize=1024)
def _moving_on(checksum: Checksum, length: int) -> Map:
    if length == 1:
        zero = memoryview(b"\0")
        return [checksum(zero, 1 << bit) ^ checksum(zero, 0) for bit in range(BITS)]
    half = _moving_on(checksum, length // 2)
    twice = [_applied(half, image) for image in half]
    return [_applied(_moving_on(checksum, 1), image) for image in twice] if length % 2 else twice


def _applied(images: Map, value: int) -> int:
    result = 0
    for bit, image in enumerate(images):
        if value >> bit & 1:
            result ^= image
    return result
