"""safetensors. The library neither tells where a tensor lies nor writes a piece at a time."""

import json
import re
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import damaged, past_limit
from ..tensors.boxes import Shape
from ..tensors.checksums import Checked
from ..tensors.dtypes import ITEMSIZE
from ..tensors.kernel import crc32
from ..tensors.lazy import Stored, Tensor
from ..tensors.storage import Chain, Cursor, Memory, Storage
from ..text import parse_json
from .base import Checkpoint, Filler, Slot, Tensors, Writer, check_count, unsupported

DTYPES = {
    "BOOL": "bool",
    "BF16": "bfloat16",
    "C64": "complex64",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E5M2": "float8_e5m2",
    "F8_E4M3FNUZ": "float8_e4m3fnuz",
    "F8_E5M2FNUZ": "float8_e5m2fnuz",
    "F8_E8M0": "float8_e8m0fnu",
    "F16": "float16",
    "F32": "float32",
    "F64": "float64",
    "I8": "int8",
    "I16": "int16",
    "I32": "int32",
    "I64": "int64",
    "U8": "uint8",
    "U16": "uint16",
    "U32": "uint32",
    "U64": "uint64",
}
CODES = {dtype: code for code, dtype in DTYPES.items()}
METADATA = "__metadata__"
PIECE_PLACES = "DCP_SHARDING_INFO"
PADDLE_PARAMETER = re.compile(r"\.(weight|bias|lora_[AB])($|/)")


# Where its data begins and ends, its dtype and its shape. A class would slow a large header.
_HeaderEntry = tuple[int, int, str, Any]


def read(file: Storage) -> Checkpoint:
    cursor = Cursor(file)
    header = _header(cursor)
    metadata = header.pop(METADATA, None) or {}
    if not isinstance(metadata, dict):
        raise damaged(file.path, "its metadata is not an object")
    # Each entry is let go of once it is read, as those of many tensors fill much memory.
    entries = {name: _entry(file.path, name, header.pop(name), metadata) for name in list(header)}
    data = _data(cursor, entries)
    is_mindspores = metadata.get("format") == "ms"
    if is_mindspores and "crc_num" in metadata:
        data = _under_mindspore_checksum(file, data, metadata["crc_num"])
    checkpoint = Checkpoint(file.path, "safetensors", None, "safetensors", is_plain=True)
    checkpoint.made_for = str(metadata.get("framework") or metadata.get("format"))
    if PIECE_PLACES in metadata:
        checkpoint.piece_places = str(metadata[PIECE_PLACES])
    uint16_as = "bfloat16" if _is_paddlenlps_bfloat16(metadata, entries) else "uint16"
    for name, (_, _, stated, shape) in entries.items():
        dtype = uint16_as if stated == "uint16" else stated
        checkpoint.add(name, Stored.filling(data[name], dtype, shape))
        if is_mindspores and not shape:
            checkpoint.appended.add(name)
    return checkpoint


def _is_paddlenlps_bfloat16(metadata: dict[str, Any], entries: dict[str, _HeaderEntry]) -> bool:
    """paddlenlp saves through NumPy, where Paddle's bfloat16 is uint16.

    Others call their format "np" too, so a layer's own tensor must have that type. Our files name
    their framework, and mean what they say.
    """
    if metadata.get("format") not in ("np", "pd") or "framework" in metadata:
        return False
    as_uint16 = [name for name, (_, _, dtype, _) in entries.items() if dtype == "uint16"]
    return any(map(PADDLE_PARAMETER.search, as_uint16))


def _header(cursor: Cursor) -> dict[str, Any]:
    path = cursor.storage.path
    length = cursor.integer(8)
    if length > limits.HEADER_BYTES:
        raise past_limit(path, "the size of its header in bytes", limits.HEADER_BYTES)
    text = cursor.take(length)
    # Each tensor has this key. Within a text the quotes would be escaped.
    check_count(path, text.count(b'"data_offsets"'))
    return parse_json(path, text)


def _entry(path: Path, name: str, entry: Any, metadata: dict[str, Any]) -> _HeaderEntry:
    try:
        code, shape, (begin, end) = entry["dtype"], entry["shape"], entry["data_offsets"]
    except (KeyError, TypeError, ValueError):
        code = shape = begin = end = None
    if not (isinstance(code, str) and isinstance(begin, int) and isinstance(end, int)):
        raise damaged(path, f"the header's entry for {name!r} is incomplete")
    if code not in DTYPES or metadata.get(name) == "Int4":
        raise unsupported(path, f"{name!r}, of type {metadata.get(name, code)},")
    return begin, end, DTYPES[code], shape


def _data(cursor: Cursor, entries: dict[str, _HeaderEntry]) -> dict[str, Storage]:
    """Each tensor's bytes. Together they must fill the rest of the file."""
    storage, start = cursor.storage, cursor.position
    filled = 0
    data = {}
    runs = [(begin, end, name) for name, (begin, end, _, _) in entries.items()]
    for begin, end, name in sorted(runs):
        if begin != filled:
            raise damaged(
                storage.path, f"the data of {name!r} does not follow that of the tensor before it"
            )
        data[name] = storage.window(start + begin, end - begin)
        filled = end
    if start + filled < storage.size:
        raise damaged(storage.path, "there are bytes after the last tensor")
    return data


def _under_mindspore_checksum(
    file: Storage, data: dict[str, Storage], stated: Any
) -> dict[str, Storage]:
    """MindSpore's flavour sums each name and its data, in the order of the names."""
    if not data or not isinstance(stated, str) or not re.fullmatch("[0-9]{1,10}", stated):
        raise damaged(file.path, "its checksum is not a number")
    labels = {name: Memory(file.path, name.encode(errors="replace")) for name in sorted(data)}
    parts: list[Storage] = []
    for name, label in labels.items():
        parts += [label, data[name]]
    cursor = Cursor(Checked(Chain(parts), crc32, int(stated), "its tensors"))
    checked = {}
    for name, label in labels.items():
        cursor.position += label.size
        checked[name] = cursor.window(data[name].size)
    return checked


def write(path: Path, tensors: Tensors, filler: Filler, framework: str) -> None:
    # transformers wants the format "pt". paddlenlp takes only "np", and mindone takes that too.
    metadata = {"format": "pt"} if framework == "pt" else {"format": "np", "framework": framework}
    # The header is put together as text, since objects for many tensors would fill much memory.
    entries = [f'"{METADATA}":{json.dumps(metadata, separators=(",", ":"))}']
    starts = {}
    end = 0
    # Widest elements first, which keeps every tensor aligned for readers that map the file.
    for name in sorted(tensors, key=lambda name: -ITEMSIZE[tensors[name].dtype]):
        tensor = tensors[name]
        starts[name] = start = end
        end += tensor.nbytes
        form = _dtype_and_shape(tensor.dtype, tensor.shape)
        entries.append(f'{json.dumps(name)}:{{{form},"data_offsets":[{start},{end}]}}')
    text = f"{{{','.join(entries)}}}".encode()
    del entries
    text += b" " * (-len(text) % 8)
    path.write_bytes(len(text).to_bytes(8, "little") + text)
    filler.fill(
        [Slot(path, 8 + len(text) + start, tensors[name]) for name, start in starts.items()]
    )


@lru_cache(maxsize=1024)
def _dtype_and_shape(dtype: str, shape: Shape) -> str:
    return f'"dtype":"{CODES[dtype]}","shape":[{",".join(map(str, shape))}]'


def _objection(name: str, _: Tensor) -> str | None:
    return "the format reserves its name" if name == METADATA else None


def writer(framework: str) -> Writer:
    return Writer("safetensors", CODES, partial(write, framework=framework), _objection)
