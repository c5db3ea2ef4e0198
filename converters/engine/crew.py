"""Threads that take tasks in order, and the memory that the tasks borrow."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import cached_property

import numpy as np

from ..tensors.dtypes import Array
from ..tensors.storage import files_kept_open

Task = Callable[[], None]
CACHE_LINE = 64
KEPT_BYTES = 24 << 20


class Arena:
    """One allocation that is lent out in parts, as fresh memory costs more than filling it does."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lent: dict[int, range] = {}
        self._is_closed = False
        self._changed = threading.Condition()

    @cached_property
    def _memory(self) -> Array:
        memory = np.empty(self._size + CACHE_LINE, np.uint8)
        return memory[-memory.ctypes.data % CACHE_LINE :]

    def borrow(self, length: int) -> Array:
        """Waits until there is room."""
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._gap(length) is not None)
            start = self._gap(length)
            if start is None:
                raise CancelledError
            part = self._memory[start : start + length]
            self._lent[id(part)] = range(start, start + length)
            return part

    def give_back(self, part: Array) -> None:
        with self._changed:
            del self._lent[id(part)]
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def _gap(self, length: int) -> int | None:
        start = 0
        for lent in sorted(self._lent.values(), key=lambda lent: lent.start):
            if start + length <= lent.start:
                break
            start = lent.stop + -lent.stop % CACHE_LINE
        return start if start + length <= self._size else None


def _keep_freed_memory() -> None:
    """glibc keeps up to twice the largest block that has been freed, and hands the rest back.

    Without this, the tasks' buffers would be fresh pages each time.
    """
    np.empty(KEPT_BYTES // 2, np.uint8)


class Crew:
    def __init__(self, threads: int, arena: Arena) -> None:
        self.is_stopped = False
        self._threads = threads
        self._arena = arena
        self._taking = threading.Lock()
        self._taken = 0
        self._errors: dict[int, BaseException] = {}

    def run(self, tasks: Iterator[Task]) -> None:
        """Making a task may wait for the arena. If tasks fail, the earliest's error is raised."""
        _keep_freed_memory()
        with ThreadPoolExecutor(self._threads) as pool:
            try:
                for worker in [pool.submit(self._work, tasks) for _ in range(self._threads)]:
                    worker.result()
            except BaseException:
                self._stop()
                raise
        if self._errors:
            raise self._errors[min(self._errors)]

    def _work(self, tasks: Iterator[Task]) -> None:
        while not self.is_stopped:
            number = 0
            try:
                with self._taking:
                    number = self._taken = self._taken + 1
                    task = next(tasks, None)
                if task is None:
                    return
                with files_kept_open():
                    task()
            except BaseException as error:
                if not (self.is_stopped and isinstance(error, CancelledError)):
                    self._errors[number] = error
                self._stop()

    def _stop(self) -> None:
        self.is_stopped = True
        self._arena.close()
