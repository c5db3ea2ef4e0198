"""The CRC of a run of bytes, from those of its parts, which may be summed in any order."""

from collections.abc import Sequence
from functools import lru_cache

from ..tensors.storage import Checksum

BITS = 32
# A linear map of checksums, given by what each bit becomes.
Map = Sequence[int]


class PartialSums:
    def __init__(self, checksum: Checksum) -> None:
        self._checksum = checksum
        self._parts: list[tuple[int, int, int]] = []

    def add(self, offset: int, data: memoryview) -> None:
        self._parts.append((offset, len(data), self._checksum(data, 0)))

    def total(self) -> int:
        """crc(a + b) is crc(b) ^ (crc(a), moved on by as many zero bytes as b has)."""
        total = 0
        for _, length, value in sorted(self._parts):
            total = value ^ _applied(_moving_on(self._checksum, length), total)
        return total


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
