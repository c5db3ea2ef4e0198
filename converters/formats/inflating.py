"""A deflated member of a zip archive, as a storage."""

import threading
import zlib
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import damaged
from ..tensors.storage import BLOCK, Access, Storage

# Going back starts from a mark, of which a member gets up to this many. Each holds about 40 kB.
MARKS_IN_MEMBER = 64
MOST_MARKS = 256
PACKED_BYTES = 1 << 18


@dataclass(kw_only=True)
class _Place:
    """An inflater that has come so far."""

    inflater: Any = field(default_factory=lambda: zlib.decompressobj(-zlib.MAX_WBITS))
    consumed: int = 0
    position: int = 0

    def copy(self) -> "_Place":
        return replace(self, inflater=self.inflater.copy())


class _Marks:
    """The latest marks of all members together, so that they do not grow with the model."""

    def __init__(self) -> None:
        self._marks: deque[tuple[object, _Place]] = deque(maxlen=MOST_MARKS)
        self._lock = threading.Lock()

    def add(self, member: object, place: _Place) -> None:
        with self._lock:
            self._marks.append((member, place.copy()))

    def last_before(self, member: object, position: int) -> _Place:
        with self._lock:
            marks = [mark for owner, mark in self._marks if owner is member]
        earlier = (mark for mark in marks if mark.position <= position)
        return max(earlier, key=lambda mark: mark.position, default=_Place())


_MARKS = _Marks()


class Inflated(Storage):
    """Reading on from the last position is cheapest. A jump goes by the nearest mark."""

    access = Access.IN_ORDER

    def __init__(self, packed: Storage, size: int) -> None:
        self.path = packed.path
        self.size = size
        self._packed = packed
        self._lock = threading.Lock()
        self._place: _Place | None = None
        self._key = object()  # by which its marks are known, without keeping it alive
        self._between_marks = max(BLOCK, size // MARKS_IN_MEMBER)

    def __reduce__(self) -> tuple[type, tuple[Storage, int]]:
        return Inflated, (self._packed, self.size)

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        with self._lock:
            place = self._nearest_place(offset)
            self._place = None  # in case this fails midway
            while place.position < offset:
                self._next(place, offset - place.position)
            while len(buffer):
                data = self._next(place, len(buffer))
                buffer[: len(data)] = data
                buffer = buffer[len(data) :]
            if place.position < self.size:
                self._place = place

    def _nearest_place(self, offset: int) -> _Place:
        mark = _MARKS.last_before(self._key, offset)
        if self._place and mark.position <= self._place.position <= offset:
            return self._place
        return mark.copy()

    def _next(self, place: _Place, most: int) -> bytes:
        length = min(PACKED_BYTES, self._packed.size - place.consumed)
        packed = self._packed.read(place.consumed, length)
        try:
            data: bytes = place.inflater.decompress(packed, min(most, BLOCK))
        except zlib.error as error:
            raise damaged(self.path, str(error)) from None
        if not data and (not packed or place.inflater.eof):
            raise damaged(self.path, "a compressed member ends early")
        place.consumed += len(packed) - len(place.inflater.unconsumed_tail)
        place.position += len(data)
        if place.position % self._between_marks < len(data):
            latest = _MARKS.last_before(self._key, place.position)
            if place.position - latest.position > self._between_marks // 2:
                _MARKS.add(self._key, place)
        return data
