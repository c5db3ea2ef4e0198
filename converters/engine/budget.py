"""How many threads write a file, and how they share a fixed amount of memory."""

from dataclasses import dataclass

from ..tensors import lazy
from ..tensors.storage import Access
from . import cores

MOST_THREADS = 16
# They mostly wait for the network, so more are of use than there are cores.
DISTANT_THREADS = 8
# The elements that all threads together work on. Each takes up to about 12 bytes meanwhile.
ELEMENTS_AT_WORK = 1 << 22
# The room in which transposed tensors are put together. The largest matrices of the usual models
# of 8 billion weights fit it whole, and are then written in one run.
BANDS_BYTES = 128 << 20


@dataclass(frozen=True, kw_only=True)
class Budget:
    threads: int
    piece: int  # the most elements that a thread reads at once
    bands_bytes: int

    @classmethod
    def for_source(cls, access: Access) -> "Budget":
        if access == Access.DISTANT:
            # Each piece is a request, so pieces stay large, and the bands give way.
            return cls(threads=DISTANT_THREADS, piece=lazy.PIECE // 2, bands_bytes=BANDS_BYTES // 2)
        threads = min(cores.available(), MOST_THREADS)
        piece = min(lazy.PIECE, ELEMENTS_AT_WORK // threads)
        return cls(threads=threads, piece=piece, bands_bytes=BANDS_BYTES)
