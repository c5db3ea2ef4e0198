"""Move tensors into their places in laid-out files, from several threads."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor

from ..formats.base import Slot
from ..tensors.storage import Checksum

# Each thread holds a few chunks, so their number bounds memory as well.
MOST_THREADS = 4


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
            _reserve(file.fileno(), slot.offset, slot.tensor.nbytes)
            file.seek(slot.offset)
            for chunk in slot.tensor.chunks():
                file.write(chunk)
                value = checksum(chunk, value) if checksum else 0
                self.advance(len(chunk))
                del chunk  # before the next one is made
        return value


def _reserve(descriptor: int, offset: int, length: int) -> None:
    """Writing to reserved blocks is faster. os.posix_fallocate would write every block where none can be reserved."""
    if sys.platform == "linux":
        ctypes.CDLL(None).fallocate(descriptor, 0, ctypes.c_long(offset), ctypes.c_long(length))
