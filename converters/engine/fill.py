"""Move tensors into their places in laid-out files, from several threads."""

import ctypes
import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor

from ..formats.base import Slot
from ..tensors.storage import Checksum
from .progress import Advance

# Each thread holds a few chunks, so their number bounds memory as well.
MOST_THREADS = 4


class ThreadedFiller:
    def __init__(self, advance: Advance) -> None:
        self._advance = advance
        self._lock = threading.Lock()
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
                if checksum:
                    value = checksum(chunk, value)
                self.advance(len(chunk))
                del chunk  # before the next one is made
        return value


def _reserve(descriptor: int, offset: int, length: int) -> None:
    """Writing to reserved blocks is faster. Where they cannot be reserved, nothing happens.

    os.posix_fallocate would write every block there instead.
    """
    # On a 32-bit system, the width of the arguments depends on the C library.
    if sys.platform == "linux" and sys.maxsize > 1 << 32:
        ctypes.CDLL(None).fallocate(descriptor, 0, ctypes.c_int64(offset), ctypes.c_int64(length))
