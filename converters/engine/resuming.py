"""The hidden folder of a sharded conversion, which outlives an interruption so that --resume can go on from it.

state.json   {"version": 1, "fingerprint": a hash of the sources' file times and the plan}
new/         the finished shards, each synced before it was moved here
work/        shards being written
"""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import ConversionError
from ..text import json_bytes, read_json

VERSION = 1
STATE = "state.json"


def fingerprint(sources: Collection[Path], plan: object) -> str:
    statuses = {str(path.resolve()): path.stat() for path in sources}
    files = sorted(
        (name, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        for name, status in statuses.items()
    )
    return hashlib.sha256(json.dumps([files, plan]).encode()).hexdigest()


def finished(hidden: Path, expected: str) -> set[str]:
    """The shards that an interrupted run of this very conversion left."""
    if not (hidden / STATE).is_file():
        return set()
    state = read_json(hidden / STATE)
    if state.get("version") != VERSION:
        raise ConversionError(
            f"{hidden}: another release began this conversion. Upgrade weightport, or drop --resume."
        )
    if state.get("fingerprint") != expected:
        raise ConversionError(
            f"{hidden}: the source or the plan has changed since this conversion was interrupted. "
            "Give the same flags as then, or drop --resume to start again."
        )
    return {path.name for path in (hidden / "new").glob("*")}


@contextmanager
def workspace(hidden: Path, expected: str, resume: bool) -> Iterator[None]:
    hidden.mkdir(exist_ok=True)
    with open(hidden / "lock", "w") as lock:
        _hold(lock.fileno(), hidden)
        goes_on = resume and finished(hidden, expected)
        for name in ("work",) if goes_on else ("work", "new"):
            shutil.rmtree(hidden / name, ignore_errors=True)
            (hidden / name).mkdir(exist_ok=True)
        (hidden / "work" / STATE).write_bytes(
            json_bytes({"version": VERSION, "fingerprint": expected})
        )
        os.replace(hidden / "work" / STATE, hidden / STATE)
        yield


def _hold(descriptor: int, hidden: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Hindered(
                f"{hidden}: another conversion is writing this output. Wait for it to end."
            ) from None


class Hindered(ConversionError):
    """A refusal that says nothing against the finished shards, which therefore stay."""
