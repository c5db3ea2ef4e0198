"""Move tensors into their places in laid-out files, from several threads."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import BinaryIO

from ..formats.base import Slot
from ..storage import Checksum
from ..tensor import Stored, Tensor, c_strides

# Each thread holds a few chunks, so their number bounds memory as well.
MOST_THREADS = 4
COPY_BYTES = 64 << 20


class ThreadedFiller:
    def __init__(self, advance: Callable[[int], object]) -> None:
        self._advance, self._lock = advance, threading.Lock()
        self._stopped = threading.Event()

    def advance(self, count: int) -> None:
        if self._stopped.is_set():
            raise CancelledError
        with self._lock:
            self._advance(count)

    def fill(self, slots: Sequence[Slot], checksum: Checksum | None = None) -> list[int]:
        with ThreadPoolExecutor(min(MOST_THREADS, os.cpu_count() or 1)) as pool:
            try:
                return list(pool.map(lambda slot: self._fill(slot, checksum), slots))
            except BaseException:
                self._stopped.set()
                raise

    def _fill(self, slot: Slot, checksum: Checksum | None) -> int:
        value = 0
        with open(slot.file, "r+b") as file:
            copied = 0
            for count in () if checksum else _copy_in_kernel(slot.tensor, file, slot.offset):
                copied += count
                self.advance(count)
            if copied < slot.tensor.nbytes:
                self.advance(-copied)
                file.seek(slot.offset)
                for chunk in slot.tensor.chunks():
                    file.write(chunk)
                    value = checksum(chunk, value) if checksum else 0
                    self.advance(len(chunk))
        return value


def _copy_in_kernel(tensor: Tensor, output: BinaryIO, offset: int) -> Iterator[int]:
    """Copy an untouched tensor from file to file. Stops short where the system cannot do that."""
    if not hasattr(os, "copy_file_range") or not isinstance(tensor, Stored):
        return
    if tensor.strides != c_strides(tensor.shape) or (place := tensor.storage.in_file()) is None or not tensor.size:
        return
    start, done = place[1] + tensor.offset * tensor.nbytes // tensor.size, 0
    with place[0].open() as source:
        while done < tensor.nbytes:
            length = min(COPY_BYTES, tensor.nbytes - done)
            try:
                count = os.copy_file_range(source.fileno(), output.fileno(), length, start + done, offset + done)
            except OSError:
                return
            if not count:
                return
            done += count
            yield count
