"""The child process in which HDF5 parses a file, since a damaged one can crash or hang it.

It is run as a script, and imports nothing of this package, so that it starts quickly. It opens no
file: it asks its parent for bytes. It limits its own time, so a hang ends even if the parent is
killed, and otherwise it ends when its standard input does.
"""

import gc
import io
import json
import os
import re
import signal
import struct
import sys
import time
from functools import lru_cache
from typing import IO, Any

Fields = dict[str, Any]

# A message is a JSON object and some bytes, after the lengths of both.
LENGTHS = struct.Struct("<QQ")
# HDF5 reads a few bytes at a time, here and there, and each question to the parent takes time.
PAGE_BYTES = 32 << 10
KEPT_PAGES = 256
# Decompression is allowed the time that it would take at this rate, which is far below any real.
SLOWEST_BYTES_PER_SECOND = 2 << 20
# The status with which faulthandler ends a process.
OVERDUE_STATUS = 1


def send(stream: IO[bytes], fields: Fields, data: bytes | memoryview = b"") -> None:
    text = json.dumps(fields).encode()
    stream.write(LENGTHS.pack(len(text), len(data)) + text)
    stream.write(data)
    stream.flush()


def receive(stream: IO[bytes]) -> tuple[Fields, bytes]:
    text_length, data_length = LENGTHS.unpack(_exactly(stream, LENGTHS.size))
    return json.loads(_exactly(stream, text_length)), _exactly(stream, data_length)


def _exactly(stream: IO[bytes], length: int) -> bytes:
    data = stream.read(length)
    if len(data) != length:
        raise EOFError
    return data


class ProcessorTimer:
    """The system ends the process when its time is used up. Waiting, of any kind, costs none."""

    def __init__(self) -> None:
        import resource

        # A parent's ignored and blocked signals are inherited.
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPROF])
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def allow(self, seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)


class ThreadTimer:
    """For Windows, which has no such timer: a thread watches the processor time.

    A hang that holds the interpreter's lock stops that thread too. faulthandler's own thread needs
    no lock, and ends the process once ours has been silent for `silence` seconds.
    """

    def __init__(self, silence: float) -> None:
        import threading

        self._silence = silence
        self._deadline = float("inf")
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        self._deadline = time.process_time() + seconds

    def _watch(self) -> None:
        import faulthandler

        while time.process_time() < self._deadline:
            faulthandler.dump_traceback_later(self._silence, exit=True)
            time.sleep(self._silence / 30)
        os._exit(OVERDUE_STATUS)


class ParentsFile(io.RawIOBase):
    """The file of one request. Its time limit starts again whenever HDF5 gets further."""

    def __init__(self, replies: IO[bytes], timer: ProcessorTimer | ThreadTimer, request: Fields):
        self.seconds: float = request["seconds"]
        self._size: int = request["size"]
        self._replies = replies
        self._timer = timer
        self._position = 0
        self._pages_read: set[int] = set()
        self._page = lru_cache(KEPT_PAGES)(self._fetch_page)

    def note_progress(self) -> None:
        self._timer.allow(self.seconds)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origins = {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: self._size}
        self._position = origins[whence] + offset
        return self._position

    def readinto(self, buffer: Any) -> int:
        view = memoryview(buffer).cast("B")
        length = min(len(view), self._size - self._position)
        if length <= 0:
            return 0
        number, skip = divmod(self._position, PAGE_BYTES)
        if skip + length <= PAGE_BYTES:
            view[:length] = self._page(number)[skip : skip + length]
        else:
            view[:length] = self._fetch(self._position, length)
        if number not in self._pages_read:  # a loop that reads the same bytes again is a hang
            self._pages_read.add(number)
            self.note_progress()
        self._position += length
        return length

    def close(self) -> None:
        self._page.cache_clear()
        super().close()

    def _fetch_page(self, number: int) -> bytes:
        offset = number * PAGE_BYTES
        return self._fetch(offset, min(PAGE_BYTES, self._size - offset))

    def _fetch(self, offset: int, length: int) -> bytes:
        send(self._replies, {"kind": "bytes", "offset": offset, "length": length})
        _, data = receive(sys.stdin.buffer)
        return data


class Refusal(Exception):
    """Its arguments are a kind of reply, and the name of the object that it is about."""


class TreeWalk:
    """Lists the groups and datasets, by h5py's low-level calls, which are several times faster."""

    def __init__(self, source: ParentsFile, request: Fields) -> None:
        self.groups: dict[str, Fields] = {}
        self.datasets: dict[str, Fields] = {}
        self._source = source
        self._request = request
        self._wanted = re.compile(request["attributes"].encode())
        self._addresses: set[int] = set()

    def visit_group(self, group: Any, path: str) -> None:
        import h5py

        if path.count("/") >= self._request["deepest"]:
            raise Refusal("too deep", path)
        self.groups[path] = self._attributes(group)
        for key, address in self._links(group, path).items():
            self._source.note_progress()
            name = f"{path}/{key.decode()}".removeprefix("/")
            child = h5py.h5o.open(group, key)
            if address in self._addresses:
                _check_second_name(child, name)
            self._addresses.add(address)
            if isinstance(child, h5py.h5g.GroupID):
                self.visit_group(child, name)
            elif isinstance(child, h5py.h5d.DatasetID):
                self.datasets[name] = _describe(child, name)
            else:  # what HDF5 takes a dataset for once its header has lost the shape
                raise Refusal("bare type", name)

    def _links(self, group: Any, path: str) -> dict[bytes, int]:
        """The address of each member, in the order in which h5py gives them."""
        import h5py

        count = group.get_num_objs()
        if max(len(self.datasets), count) > self._request["most"]:
            raise Refusal("too many", path)
        if not count:
            return {}
        links = []

        def note(key: bytes, link: Any) -> bool | None:
            self._source.note_progress()
            links.append((key, link.type, link.u))
            return True if len(links) > count else None  # anything but None ends the iteration

        keeps_order = group.get_create_plist().get_link_creation_order()
        order = h5py.h5.INDEX_CRT_ORDER if keeps_order else h5py.h5.INDEX_NAME
        group.links.iterate(note, info=True, idx_type=order)
        addresses = {}
        for key, kind, address in links:
            if kind != h5py.h5l.TYPE_HARD:
                raise Refusal("link", f"{path}/{key.decode()}".removeprefix("/"))
            addresses[key] = address
        if len(addresses) != count:
            raise ValueError(f"the group {path!r} counts {count} members, and has other names")
        return addresses

    def _attributes(self, group: Any) -> Fields:
        import h5py

        keys: list[bytes] = []
        h5py.h5a.iterate(group, keys.append)
        wanted = [key.decode() for key in keys if self._wanted.fullmatch(key)]
        return {key: _texts(h5py.Group(group).attrs[key]) for key in wanted}


def _check_second_name(child: Any, name: str) -> None:
    import h5py

    if isinstance(child, h5py.h5g.GroupID):  # it may hold itself
        raise Refusal("too deep", name)
    if h5py.h5o.get_info(child).rc < 2:
        raise ValueError(f"{name!r} leads to a dataset that counts only one name, another")


def _texts(value: Any) -> list[str]:
    import numpy as np

    items = np.asarray(value).reshape(-1).tolist()
    return [item.decode() if isinstance(item, bytes) else str(item) for item in items]


def _describe(dataset: Any, name: str) -> Fields:
    """The fields of hdf5_client.Dataset."""
    import h5py

    properties = dataset.get_create_plist()
    layout = properties.get_layout()
    if layout == h5py.h5d.VIRTUAL or properties.get_external_count():
        raise Refusal("link", name)
    dtype = dataset.dtype
    is_opaque = dtype.kind == "V" and dtype.names is None
    stated = h5py.Dataset(dataset).attrs.get("dtype") if is_opaque else None
    lacks_chunks = False
    if layout == h5py.h5d.CHUNKED:
        needed = 1
        for size, step in zip(dataset.shape, properties.get_chunk()):
            needed *= -(-size // step)
        lacks_chunks = dataset.get_num_chunks() < needed
    return {
        "dtype": stated if isinstance(stated, str) else dtype.name,
        "itemsize": dtype.itemsize,
        "is_text": dtype.kind in "OSU",
        "is_big_endian": dtype.str.startswith(">"),
        "shape": dataset.shape,
        "offset": dataset.get_offset(),
        "stored_bytes": dataset.get_storage_size(),
        "lacks_chunks": lacks_chunks,
    }


def _read_part(source: ParentsFile, dataset: Any, request: Fields) -> bytes:
    """A box of a dataset, in C order and in the file's order of bytes."""
    import numpy as np

    box = tuple(slice(start, stop) for start, stop in request["box"])
    # Whole chunks are decompressed, however little of them is asked for.
    elements = np.prod([run.stop - run.start for run in box], dtype=float)
    elements += np.prod(dataset.chunks or (), dtype=float)
    source.seconds += float(elements) * dataset.dtype.itemsize / SLOWEST_BYTES_PER_SECOND
    source.note_progress()
    return np.asarray(dataset[box], dataset.dtype).tobytes()


def _answer(source: ParentsFile, request: Fields) -> tuple[Fields, bytes]:
    import h5py

    source.note_progress()
    with source, h5py.File(source, "r") as file:
        if request["kind"] == "read":
            return {"kind": "done"}, _read_part(source, file[request["name"]], request)
        walk = TreeWalk(source, request)
        walk.visit_group(file["/"].id, "")
        source.seconds += len(walk.datasets) / 1000  # for closing the file and for the reply
        source.note_progress()
        return {"kind": "done", "groups": walk.groups, "datasets": walk.datasets}, b""


def _start(settings: Fields) -> ProcessorTimer | ThreadTimer:
    sys.path[:] = settings["path"]
    gc.disable()  # importing makes many objects and no garbage
    import h5py  # noqa: F401

    gc.freeze()
    gc.enable()
    return ProcessorTimer() if settings["has_timer"] else ThreadTimer(settings["silence"])


def serve() -> None:
    # What a library prints must not get among the replies.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    settings, _ = receive(sys.stdin.buffer)
    try:
        timer = _start(settings)
    except Exception as error:
        send(replies, {"kind": "failed", "about": repr(error)})
        return
    send(replies, {"kind": "ready"})
    while True:
        timer.allow(1e6)
        request, _ = receive(sys.stdin.buffer)
        try:
            send(replies, *_answer(ParentsFile(replies, timer, request), request))
        except Refusal as refusal:
            send(replies, {"kind": refusal.args[0], "about": refusal.args[1]})
        except Exception as error:  # h5py raises nearly every class
            send(replies, {"kind": "failed", "about": str(error) or type(error).__name__})


if __name__ == "__main__":
    try:
        serve()
    finally:
        os._exit(0)  # HDF5's own cleaning up may hang as well
