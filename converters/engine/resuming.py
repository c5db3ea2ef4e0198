"""What a sharded conversion keeps in its hidden folder, so that --resume can go on from it.

state.json   {"version": 1, "fingerprint": a hash of the sources' file times and the plan,
              "commits": that of each source from the Hub, if there is one}
new/         the finished shards, each synced before it was moved here
sums/        each shard's size and checksum; weightport 0.1.0 wrote none
work/        shards being written
"""

import json
import os
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.checksums import checksum_of
from ..tensors.kernel import crc32
from ..tensors.storage import File
from ..text import json_bytes, read_json
from . import files
from .compare import holds
from .exchange import NEW
from .progress import Advance
from .staging import STATE
from .weights_file import WeightsFile

VERSION = 1
SUMS, WORK = "sums", "work"


class Identity(NamedTuple):
    """What tells one conversion from another."""

    fingerprint: str
    commits: Mapping[str, str]  # by Hub id. They serve only to explain a refusal


def fingerprint(sources: Collection[Path], plan: object) -> str:
    import hashlib

    statuses = {str(path.resolve()): path.stat() for path in sources}
    stamps = sorted(
        (name, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        for name, status in statuses.items()
    )
    return hashlib.sha256(json.dumps([stamps, plan]).encode()).hexdigest()


def was_begun(hidden: Path, expected: Identity) -> bool:
    """Whether a run of this very conversion was interrupted. That of another one is refused."""
    if not (hidden / STATE).is_file():
        return False
    try:
        state = read_json(hidden / STATE)
    except ConversionError:
        raise ConversionError(
            f"{hidden / STATE}: the record of the interrupted conversion is damaged. "
            "Drop --resume to start again."
        ) from None
    if state.get("version") != VERSION:
        raise ConversionError(
            f"{hidden}: another release began this conversion. "
            "Upgrade weightport, or drop --resume."
        )
    if state.get("fingerprint") != expected.fingerprint and not _is_of_first_release(hidden):
        raise _moved(hidden, state.get("commits"), expected.commits) or _changed(hidden)
    return True


def _is_of_first_release(hidden: Path) -> bool:
    return not (hidden / SUMS).exists()


def vouch_for_first_release(hidden: Path, shards: Collection[WeightsFile]) -> None:
    """Its fingerprint covered a list of small files that has since grown, so its shards must tell.

    One that holds just what would be written now shows the conversion to be the same.
    """
    if not _is_of_first_release(hidden) or not files.names_under(hidden / NEW):
        return
    (hidden / WORK).mkdir(exist_ok=True)
    finished = (shard for shard in shards if (hidden / NEW / shard.name).is_file())
    if not any(_is_sound(shard, hidden) for shard in finished):
        raise _changed(hidden)


def _moved(hidden: Path, then: object, now: Mapping[str, str]) -> ConversionError | None:
    if not isinstance(then, dict) or then.keys() != now.keys():
        return None
    moved = next((model_id for model_id in now if then[model_id] != now[model_id]), None)
    if moved is None:
        return None
    remedy = "Drop --resume to start again."
    if len(now) == 1:  # --revision applies to every Hub id
        remedy = f"Go on with --revision {then[moved]}, or drop --resume to start again."
    return ConversionError(
        f"{hidden}: this conversion began from commit {then[moved]} of {moved}, and would now "
        f"read commit {now[moved]}. {remedy}"
    )


def _changed(hidden: Path) -> ConversionError:
    return ConversionError(
        f"{hidden}: the source or the plan has changed since this conversion was interrupted. "
        "Give the same flags as then, or drop --resume to start again."
    )


def begin(hidden: Path, identity: Identity, kept: Collection[str]) -> None:
    """Lay the folder out, with nothing in it but the shards that are to be kept."""
    files.remove(hidden / WORK)
    (hidden / WORK).mkdir(exist_ok=True)
    for folder in (hidden / NEW, hidden / SUMS):
        folder.mkdir(exist_ok=True)
        for path in folder.iterdir():
            if path.name not in kept or path.is_symlink() or not path.is_file():
                files.remove(path)
    state = hidden / WORK / STATE
    record = {"version": VERSION, "fingerprint": identity.fingerprint}
    if identity.commits:
        record["commits"] = identity.commits
    state.write_bytes(json_bytes(record))
    files.sync(state)
    os.replace(state, hidden / STATE)


def complete(shard: WeightsFile, hidden: Path, advance: Advance) -> None:
    """Keep the shard if it is there and sound, and write it otherwise."""
    finished = hidden / NEW / shard.name
    if finished.is_file() and _is_sound(shard, hidden):
        advance(shard.nbytes)
        return
    files.remove(finished)
    with tempfile.TemporaryDirectory(dir=hidden / WORK) as work:
        written = Path(work, shard.name)
        for path in (finished, hidden / SUMS / shard.name):
            path.parent.mkdir(parents=True, exist_ok=True)
        shard.write(Path(work), advance)
        files.sync(written)
        (hidden / SUMS / shard.name).write_bytes(_sum(written))
        os.replace(written, finished)


def _is_sound(shard: WeightsFile, hidden: Path) -> bool:
    finished, recorded = hidden / NEW / shard.name, hidden / SUMS / shard.name
    if recorded.is_file():
        return recorded.read_bytes() == _sum(finished)
    with tempfile.TemporaryDirectory(dir=hidden / WORK) as scratch:
        return holds(finished, shard, Path(scratch))


def _sum(path: Path) -> bytes:
    file = File(path)
    return f"{file.size} {checksum_of(file, crc32):08x}\n".encode()
