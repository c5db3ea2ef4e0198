"""A file on the Hub as a storage, read by ranges.

A request is widened to whole blocks, and the blocks at its two ends are kept for a while. So small
tensors come many at a time, or along with a large neighbour, and no byte is fetched twice.
"""

import os
import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from ..errors import ConversionError
from ..formats import detect
from ..formats.base import Checkpoint
from ..tensors.storage import Access, Storage
from .hub_ranges import Address, RangeReader

BLOCK_BYTES = 128 << 10
KEPT_BLOCKS = 128
OPENED_AT_ONCE = 16

Block = Future[bytearray]


class _RecentBlocks:
    """Those of all files together, so that memory does not grow with the number of shards."""

    def __init__(self) -> None:
        self._blocks: OrderedDict[Hashable, Block] = OrderedDict()
        self._lock = threading.Lock()

    def claim(self, key: Hashable) -> tuple[Block, bool]:
        """The block, and whether the caller is the one to fetch it."""
        with self._lock:
            block = self._blocks.pop(key, None)
            is_new = block is None or (block.done() and block.exception() is not None)
            if block is None or is_new:
                block = Future()
            self._blocks[key] = block
            if len(self._blocks) > KEPT_BLOCKS:
                self._blocks.popitem(last=False)
            return block, is_new


_RECENT = _RecentBlocks()


class HubFile(Storage):
    access = Access.DISTANT

    def __init__(self, path: Path, reader: RangeReader) -> None:
        """`path` is where the cache would have it."""
        self.path = path
        self.size = reader.content().size
        self._reader = reader
        self._identity = (reader.address, reader.content())

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        wanted = range(offset, offset + len(buffer))
        first, last = self._block_around(wanted[0]), self._block_around(wanted[-1])
        claims = {span: _RECENT.claim((self._identity, span)) for span in {first, last}}
        middle = {}
        if first.stop < last.start:  # the blocks between them go straight into the buffer
            middle[first.stop] = buffer[first.stop - offset : last.start - offset]
        self._fetch(middle, {span: block for span, (block, is_new) in claims.items() if is_new})

        # Only now wait for other threads' blocks, as they may be waiting for ours.
        for span, (block, _) in claims.items():
            part = _shared(span, wanted)
            held = memoryview(block.result())[part.start - span.start : part.stop - span.start]
            buffer[part.start - offset : part.stop - offset] = held

    def _block_around(self, position: int) -> range:
        start = position - position % BLOCK_BYTES
        return range(start, min(start + BLOCK_BYTES, self.size))

    def _fetch(self, middle: dict[int, memoryview], blocks: dict[range, Block]) -> None:
        """In one request, as they lie side by side. `middle` is keyed by its place in the file."""
        try:
            contents = {span: bytearray(len(span)) for span in blocks}
            places = middle | {span.start: memoryview(data) for span, data in contents.items()}
            if places:
                start = min(places)
                stop = start + sum(map(len, places.values()))
                _fill([places[key] for key in sorted(places)], self._reader.read(start, stop))
        except BaseException as error:
            for block in blocks.values():
                block.set_exception(error)
            raise
        for span, block in blocks.items():
            block.set_result(contents[span])


class NotSafetensors(ConversionError):
    def __init__(self, model_id: str, name: str) -> None:
        super().__init__(
            f"{model_id}: only safetensors files can be streamed, and {name} is not one. "
            "Drop --stream to download it."
        )


def read_headers(model_id: str, folder: Path, names: Sequence[str]) -> dict[str, Checkpoint]:
    """Open the files that a commit's folder lacks.

    Those that the cache has for another commit are left out, as their download moves nothing.
    """

    def opened(name: str) -> Checkpoint | None:
        reader = RangeReader(Address(model_id=model_id, commit=folder.name, name=name))
        if os.path.isfile(folder.parent.parent / "blobs" / reader.content().etag):
            return None
        checkpoint = None
        if name.endswith(".safetensors"):
            checkpoint = detect.read_if_safetensors(HubFile(folder / name, reader))
        if checkpoint is None:
            raise NotSafetensors(model_id, name)
        return checkpoint

    with ThreadPoolExecutor(OPENED_AT_ONCE) as pool:
        found = list(pool.map(opened, names))
    return {name: checkpoint for name, checkpoint in zip(names, found) if checkpoint is not None}


def _shared(first: range, second: range) -> range:
    return range(max(first.start, second.start), min(first.stop, second.stop))


def _fill(buffers: Sequence[memoryview], pieces: Iterable[bytes]) -> None:
    following = iter(buffers)
    room = next(following)
    for piece in pieces:
        rest = memoryview(piece)
        while len(rest):
            if not len(room):
                room = next(following)
            length = min(len(room), len(rest))
            room[:length] = rest[:length]
            room, rest = room[length:], rest[length:]
