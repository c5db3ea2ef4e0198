"""safetensors. The library neither gives a tensor's place in the file nor writes a piece at a time."""

import json
import zlib
from functools import partial
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import damaged, past_limit
from ..tensors.dtypes import ITEMSIZE
from ..tensors.lazy import Stored
from ..tensors.storage import Chain, Checked, Cursor, File, Memory, Storage
from ..text import parse_json
from .base import Checkpoint, Filler, Slot, Tensors, Writer, unsupported

DTYPES = {
    "BOOL": "bool",
    "BF16": "bfloat16",
    "C64": "complex64",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E5M2": "float8_e5m2",
    "F8_E4M3FNUZ": "float8_e4m3fnuz",
    "F8_E5M2FNUZ": "float8_e5m2fnuz",
    "F8_E8M0": "float8_e8m0fnu",
    **{f"F{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"I{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"U{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
}
CODES = {dtype: code for code, dtype in DTYPES.items()}
METADATA = "__metadata__"


def read(file: File) -> Checkpoint:
    cursor = Cursor(file)
    if (length := cursor.integer(8)) > limits.HEADER_BYTES:
        raise past_limit(file.path, "the size of its header in bytes", limits.HEADER_BYTES)
    header = parse_json(file.path, cursor.take(length))
    metadata = header.pop(METADATA, None) or {}
    if not isinstance(metadata, dict):
        raise damaged(file.path, "its metadata is not an object")
    entries = {name: _entry(file.path, name, entry, metadata) for name, entry in header.items()}
    data, start = {}, cursor.position
    for name, (begin, end, _, _) in sorted(entries.items(), key=lambda item: item[1][:2]):
        if start + begin != cursor.position:
            raise damaged(
                file.path, f"the data of {name!r} does not follow that of the tensor before it"
            )
        data[name] = cursor.window(end - begin)
    if not cursor.at_end:
        raise damaged(file.path, "there are bytes after the last tensor")
    if metadata.get("format") == "ms" and "crc_num" in metadata:
        data = _under_mindspore_checksum(file, data, metadata["crc_num"])
    checkpoint = Checkpoint(file.path, "safetensors", None, "safetensors", is_plain=True)
    checkpoint.made_for = str(metadata.get("framework") or metadata.get("format"))
    for name, (_, _, dtype, shape) in entries.items():
        checkpoint.add(name, Stored.filling(data[name], dtype, shape))
    if metadata.get("format") == "ms":
        checkpoint.appended = {
            name for name, tensor in checkpoint.tensors.items() if not tensor.shape
        }
    return checkpoint


def _entry(
    path: Path, name: str, entry: Any, metadata: dict[str, Any]
) -> tuple[int, int, str, Any]:
    match entry:
        case {"dtype": str(code), "shape": shape, "data_offsets": [int(begin), int(end)]}:
            if code not in DTYPES or metadata.get(name) == "Int4":
                raise unsupported(path, f"{name!r}, of type {metadata.get(name, code)},")
            return begin, end, DTYPES[code], shape
    raise damaged(path, f"the header's entry for {name!r} is incomplete")


def _under_mindspore_checksum(
    file: File, data: dict[str, Storage], stated: Any
) -> dict[str, Storage]:
    """MindSpore's flavour sums each name and its data, in the order of the names."""
    if (
        not isinstance(stated, str)
        or not stated.isascii()
        or not stated.isdigit()
        or len(stated) > 10
        or not data
    ):
        raise damaged(file.path, "its checksum is not a number")
    labels = {name: Memory(file.path, name.encode(errors="replace")) for name in sorted(data)}
    whole = Chain([part for name, label in labels.items() for part in (label, data[name])])
    cursor, checked = Cursor(Checked(whole, zlib.crc32, int(stated), "its tensors")), {}
    for name, label in labels.items():
        cursor.position += label.size
        checked[name] = cursor.window(data[name].size)
    return checked


def write(path: Path, tensors: Tensors, filler: Filler, framework: str) -> None:
    # transformers wants the format "pt"; paddlenlp refuses every one but "np", which mindone takes too.
    metadata = {"format": "pt"} if framework == "pt" else {"format": "np", "framework": framework}
    header: dict[str, Any] = {METADATA: metadata}
    starts, end = {}, 0
    # Widest elements first, which keeps every tensor aligned for readers that map the file.
    for name, tensor in sorted(tensors.items(), key=lambda item: -ITEMSIZE[item[1].dtype]):
        starts[name], end = end, end + tensor.nbytes
        header[name] = {
            "dtype": CODES[tensor.dtype],
            "shape": tensor.shape,
            "data_offsets": [starts[name], end],
        }
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)
    path.write_bytes(len(text).to_bytes(8, "little") + text)
    filler.fill(
        [Slot(path, 8 + len(text) + start, tensors[name]) for name, start in starts.items()]
    )


def writer(framework: str) -> Writer:
    return Writer(
        "safetensors",
        CODES,
        partial(write, framework=framework),
        lambda name, _: "the format reserves its name" if name == METADATA else None,
    )
