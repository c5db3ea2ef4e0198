"""Tell whether a file holds exactly the bytes that would be written, without writing its weights.

The writer lays the file out in a scratch folder, where holes stand for the weights. The weights
are compared with the tensors, and everything around them with that outline.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from ..formats.base import Slot
from ..tensors.checksums import Checksum
from ..tensors.storage import BLOCK
from .weights_file import WeightsFile


class _Differs(Exception):
    pass


class _ComparingFiller:
    def __init__(self, kept: BinaryIO) -> None:
        self._kept = kept
        self.compared: list[range] = []

    def advance(self, count: int) -> None:
        """Weights that the writer moves itself are in the outline, and are compared with it."""

    def fill(self, slots: Sequence[Slot], checksum: Checksum | None = None) -> list[int]:
        return [self._compare(slot, checksum) for slot in slots]

    def _compare(self, slot: Slot, checksum: Checksum | None) -> int:
        value = 0
        self._kept.seek(slot.offset)
        for chunk in slot.tensor.chunks():
            if self._kept.read(len(chunk)) != bytes(chunk):
                raise _Differs
            if checksum:
                value = checksum(chunk, value)
        self.compared.append(range(slot.offset, slot.offset + slot.tensor.nbytes))
        return value


def holds(path: Path, weights: WeightsFile, scratch: Path) -> bool:
    outline_path = scratch / weights.name
    with open(path, "rb") as kept:
        filler = _ComparingFiller(kept)
        try:
            weights.writer.write(outline_path, weights.tensors, filler)
        except _Differs:
            return False
        size = max([outline_path.stat().st_size, *(span.stop for span in filler.compared)])
        if path.stat().st_size != size:
            return False
        with open(outline_path, "rb") as outline:
            return all(_agree(kept, outline, gap) for gap in _gaps(filler.compared, size))


def _gaps(spans: Sequence[range], size: int) -> Iterator[range]:
    position = 0
    for span in sorted(spans, key=lambda span: span.start):
        yield range(position, span.start)
        position = max(position, span.stop)
    yield range(position, size)


def _agree(kept: BinaryIO, outline: BinaryIO, span: range) -> bool:
    kept.seek(span.start)
    outline.seek(span.start)
    for start in range(span.start, span.stop, BLOCK):
        length = min(BLOCK, span.stop - start)
        if kept.read(length) != outline.read(length).ljust(length, b"\0"):
            return False
    return True
