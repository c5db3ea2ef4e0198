"""Have HDF5 parse a file in a child process, so that its crash or hang becomes a refusal."""

import atexit
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.boxes import Box
from ..tensors.storage import Storage
from . import hdf5_links, hdf5_server
from .base import check_count
from .hdf5_server import Fields

HAS_PROCESSOR_TIMER = sys.platform != "win32"
MOST_IDLE = 4


@dataclass(frozen=True, kw_only=True)
class Dataset:
    dtype: str  # NumPy's name, or for opaque data the one that its attribute `dtype` gives
    itemsize: int
    is_text: bool
    is_big_endian: bool
    shape: list[int] | None  # None for HDF5's empty record
    offset: int | None  # None unless the data is one run of bytes
    stored_bytes: int
    lacks_chunks: bool


@dataclass(frozen=True)
class Contents:
    """By path from the root, whose own is "". A group is its attributes, each a list of texts."""

    groups: dict[str, dict[str, list[str]]]
    datasets: dict[str, Dataset]


def contents(storage: Storage, attributes: str) -> Contents:
    """All groups and datasets, with those attributes whose names match a regular expression."""
    request = {
        "kind": "list",
        "attributes": attributes,
        "most": limits.TENSORS,
        "deepest": limits.NESTING,
    }
    with _child(storage.path) as child:
        stated = hdf5_links.count(storage)  # while a new child starts
        reply, _ = child.ask(storage, request)
    datasets = {name: Dataset(**fields) for name, fields in reply["datasets"].items()}
    check_count(storage.path, len(datasets))
    found = len(datasets) + len(reply["groups"]) - 1  # no link leads to the root
    if found < stated:
        raise damaged(
            storage.path, f"it lists {stated:,} groups and datasets, but {found:,} can be reached"
        )
    return Contents(reply["groups"], datasets)


def start_early() -> None:
    """Have a child ready for the first file. If none starts, reading that file says so."""
    with suppress(ConversionError), _child(Path()):
        pass


def read_part(storage: Storage, name: str, box: Box) -> bytes:
    request = {"kind": "read", "name": name, "box": [[run.start, run.stop] for run in box]}
    with _child(storage.path) as child:
        _, data = child.ask(storage, request)
    return data


class _Child:
    def __init__(self, path: Path) -> None:
        self._is_ready = False
        try:
            self.process = subprocess.Popen(
                # -S saves time. The child is sent our own search path in its place.
                [sys.executable, "-S", hdf5_server.__file__],
                bufsize=2 * hdf5_server.PAGE_BYTES,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=Path(hdf5_server.__file__).anchor,  # so that it keeps no folder in use
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # a notebook's interrupt is not meant for an idle child
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise _cannot_start(path, str(error)) from None
        assert self.process.stdin and self.process.stdout
        self._requests = self.process.stdin
        self._replies = self.process.stdout
        settings = {
            "path": [os.path.abspath(entry) for entry in sys.path if entry],
            "has_timer": HAS_PROCESSOR_TIMER,
            "silence": limits.HDF5_SILENT_SECONDS,
        }
        self._send(settings)

    def ask(self, storage: Storage, request: Fields) -> tuple[Fields, bytes]:
        if not self._is_ready:
            self._await_start(storage.path)
        self._send(request | {"size": storage.size, "seconds": limits.HDF5_STEP_SECONDS})
        while True:
            try:
                reply, data = hdf5_server.receive(self._replies)
            except EOFError:
                raise _ended(storage.path, self.process.wait()) from None
            if reply["kind"] == "done":
                return reply, data
            if reply["kind"] != "bytes":
                raise _refusal(storage.path, reply["kind"], reply["about"])
            self._send({}, storage.view(reply["offset"], reply["length"]))

    def _send(self, fields: Fields, data: bytes | memoryview = b"") -> None:
        with suppress(OSError):  # the child has ended, which the next reading shows
            hdf5_server.send(self._requests, fields, data)

    def _await_start(self, path: Path) -> None:
        try:
            reply, _ = hdf5_server.receive(self._replies)
        except EOFError:
            raise _cannot_start(path, f"it ended with status {self.process.wait()}") from None
        if reply["kind"] != "ready":
            raise _cannot_start(path, reply["about"])
        self._is_ready = True

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        self._replies.close()
        with suppress(OSError):
            self._requests.close()


# Children that await a request, by the process that started them: a fork must not share them.
# Each is used by one thread at a time, and taking one from a list needs no lock.
_idle: dict[int, list[_Child]] = {}


@contextmanager
def _child(path: Path) -> Iterator[_Child]:
    """A child is used again, unless anything went wrong: HDF5's memory may then be corrupt."""
    idle = _idle.setdefault(os.getpid(), [])
    child = _take_living(idle) or _Child(path)
    try:
        yield child
    except BaseException:
        child.end()
        raise
    if len(idle) < MOST_IDLE:
        idle.append(child)
    else:
        child.end()


def _take_living(idle: list[_Child]) -> _Child | None:
    while True:
        try:
            child = idle.pop()
        except IndexError:
            return None
        if child.process.poll() is None:
            return child
        child.end()


@atexit.register
def end_idle_children() -> None:
    for child in _idle.pop(os.getpid(), []):
        child.end()


def _cannot_start(path: Path, cause: str) -> ConversionError:
    return ConversionError(
        f"{path}: the process that reads HDF5 did not start: {cause}. "
        f"Check that {sys.executable} runs, and can import h5py."
    )


def _ended(path: Path, status: int) -> ConversionError:
    if status == (-signal.SIGPROF if HAS_PROCESSOR_TIMER else hdf5_server.OVERDUE_STATUS):
        return damaged(path, "HDF5's parser hangs on it")
    if HAS_PROCESSOR_TIMER and -status in (signal.SIGKILL, signal.SIGTERM):
        return ConversionError(
            f"{path}: the process that read it was killed. If memory ran out, the file may be "
            "damaged. Run again, or download or save it again."
        )
    return damaged(path, "HDF5's parser crashes on it")


def _refusal(path: Path, kind: str, about: str) -> ConversionError:
    match kind:
        case "too deep":
            return past_limit(path, "the depth of nesting", limits.NESTING)
        case "too many":
            return past_limit(path, "the number of tensors", limits.TENSORS)
        case "bare type":
            return damaged(path, f"{about!r} is neither a group nor a dataset")
        case "link":
            return ConversionError(
                f"{path}: {about!r} is a link, which may lead outside the checkpoint and is not "
                "followed. Save the weights in one file."
            )
    return ConversionError(
        f"{path}: the HDF5 file is truncated or damaged ({about:.300}). Download or save it again."
    )
