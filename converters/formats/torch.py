"""What torch.save writes: the zip archive, and the legacy stream of pickles."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .. import limits
from ..errors import ConversionError, damaged, past_limit
from ..tensors.boxes import Shape, c_strides
from ..tensors.casting import recast
from ..tensors.dtypes import ITEMSIZE
from ..tensors.lazy import InMemory, Stored, Tensor, checked_shape
from ..tensors.storage import Cursor, File, Memory, Storage
from ..tensors.views import Computed
from . import obstacles, zips
from .base import Checkpoint, Filler, Tensors, Writer, unsupported
from .pickles import arrays, encoder, parser, tensor_search
from .pickles.inert import Call, Global, Persistent

LEGACY_MAGIC = bytes.fromhex("8a0a6cfc9c46f9206aa85019")
STORAGE_DTYPES = {
    "torch.FloatStorage": "float32",
    "torch.DoubleStorage": "float64",
    "torch.HalfStorage": "float16",
    "torch.BFloat16Storage": "bfloat16",
    "torch.LongStorage": "int64",
    "torch.IntStorage": "int32",
    "torch.ShortStorage": "int16",
    "torch.CharStorage": "int8",
    "torch.ByteStorage": "uint8",
    "torch.BoolStorage": "bool",
    "torch.ComplexFloatStorage": "complex64",
    "torch.ComplexDoubleStorage": "complex128",
}
STORAGE_CLASSES = {dtype: name for name, dtype in STORAGE_DTYPES.items()}
UNTYPED = "torch.storage.UntypedStorage"
REBUILD = "torch._utils._rebuild_"
PLAIN_NAMES = {
    f"{REBUILD}tensor_v2",
    f"{REBUILD}tensor_v3",
    f"{REBUILD}parameter",
    "collections.OrderedDict",
    UNTYPED,
    *STORAGE_DTYPES,
    *(f"torch.{dtype}" for dtype in ITEMSIZE),
}
# Another subclass may give its data any meaning, as quantizing libraries do.
PLAIN_CLASSES = ("torch.Tensor", "torch.nn.parameter.Parameter", "torch.nn.parameter.Buffer")
# A device with no storage of its own, such as XLA's, saves a copy: a CPU tensor or a NumPy array.
FROM_DEVICE = ("device_tensor_from_cpu_tensor", "device_tensor_from_numpy", "xla_tensor")
# What a tensor's flags ask to be done to its stored values.
FLAG_FUNCTIONS = {"conj": np.conjugate, "neg": np.negative}


@dataclass(frozen=True)
class _StorageReference:
    key: str
    dtype: str
    length: int  # in elements

    @property
    def nbytes(self) -> int:
        return self.length * ITEMSIZE[self.dtype]


class Unpickled(NamedTuple):
    """The saved object as inert records, and the way from such a record to its tensor."""

    top: Any
    as_tensor: tensor_search.AsTensor
    mentioned: set[str]
    saved_as: str  # the stem of the path that torch.save was given, or "archive" for an open file


def pickle_in(archive: zips.Archive) -> str | None:
    names = (name for name in archive.members if name.endswith("/data.pkl"))
    return next((name for name in names if name.count("/") == 1), None)


def unpickled(source: Storage | Path) -> Unpickled:
    """For readers that need more of an archive than its tensors."""
    archive = zips.Archive(File(source) if isinstance(source, Path) else source)
    pickle_name = pickle_in(archive)
    if pickle_name is None:
        raise damaged(archive.file.path, "the archive is not one that torch.save wrote")
    return _unpickled(archive, pickle_name)


def read_zip(archive: zips.Archive, pickle_name: str) -> Checkpoint:
    saved = _unpickled(archive, pickle_name)
    checkpoint = Checkpoint(archive.file.path, "torch", "pt", "torch zip")
    tensor_search.collect(checkpoint, saved.top, saved.as_tensor)
    # Another reader of the archive might take another of several pickles.
    pickles = [name for name in archive.names if name.lower().endswith(".pkl")]
    checkpoint.is_plain = len(pickles) == 1 and saved.mentioned <= PLAIN_NAMES
    return checkpoint


def _unpickled(archive: zips.Archive, pickle_name: str) -> Unpickled:
    path = archive.file.path
    folder = pickle_name.removesuffix("data.pkl")
    if f"{folder}constants.pkl" in archive.members:
        raise ConversionError(
            f"{path}: this is a TorchScript program. Save its state_dict() with torch.save."
        )
    byte_order = f"{folder}byteorder"
    if byte_order in archive.members and _read_member(archive, byte_order) != b"little":
        raise unsupported(path, "a big-endian checkpoint")
    mentions = parser.Mentions()
    top = parser.load(Cursor(Memory(path, _read_member(archive, pickle_name))), mentions)

    def open_storage(key: str) -> Storage:
        return _open_member(archive, f"{folder}data/{key}")

    as_tensor = _Rebuilder(path, open_storage).as_tensor
    return Unpickled(top, as_tensor, mentions.names, folder.removesuffix("/"))


def _open_member(archive: zips.Archive, name: str) -> Storage:
    # torch can be told to write zeros in place of checksums.
    if name in archive.members and not archive.members[name].CRC:
        return archive.open_unchecked(name)
    return archive.open(name)


def _read_member(archive: zips.Archive, name: str) -> bytes:
    member = _open_member(archive, name)
    if member.size > limits.HEADER_BYTES:
        raise past_limit(member.path, "the size of its header in bytes", limits.HEADER_BYTES)
    return member.read(0, member.size)


def read_legacy(file: File) -> Checkpoint:
    cursor = Cursor(file)
    mentions = parser.Mentions()
    parser.load(cursor, mentions)  # the magic number
    parser.load(cursor, mentions)  # the version
    system = parser.load(cursor, mentions)
    if not isinstance(system, dict) or not system.get("little_endian"):
        raise unsupported(file.path, "a big-endian checkpoint")
    top = parser.load(cursor, mentions)
    keys = parser.load(cursor, mentions)
    # The data gives each storage's length in elements, so their types are needed to step over it.
    dtypes = {}
    for item in mentions.references:
        if not _is_module_source(item):
            reference = _storage_reference(file.path, item)
            dtypes[reference.key] = reference.dtype
    are_texts = isinstance(keys, list) and all(isinstance(key, str) for key in keys)
    if not are_texts or set(keys) != set(dtypes):
        raise damaged(file.path, "its list of storages does not match its tensors")
    storages = {}
    for key in keys:
        length = cursor.integer(8)
        storages[key] = cursor.window(length * ITEMSIZE[dtypes[key]])
    checkpoint = Checkpoint(file.path, "torch", "pt", "torch legacy")
    tensor_search.collect(checkpoint, top, _Rebuilder(file.path, storages.__getitem__).as_tensor)
    checkpoint.is_plain = mentions.names <= PLAIN_NAMES
    return checkpoint


def _is_module_source(reference: Persistent) -> bool:
    return isinstance(reference.identity, tuple) and reference.identity[:1] == ("module",)


def _storage_reference(path: Path, reference: Any) -> _StorageReference:
    match reference:
        case Persistent(
            ("storage", Global(kind), str(key), _, int(length))
            | ("storage", Global(kind), str(key), _, int(length), None)
        ):
            kind = kind.replace("torch.cuda.", "torch.")
            if kind.startswith(("torch.QInt", "torch.QUInt")):
                raise obstacles.quantised_by_torch(f"it holds a {kind}").refusal(path)
            if kind != UNTYPED and kind not in STORAGE_DTYPES:
                raise unsupported(path, f"a tensor in a {kind}")
            return _StorageReference(key, STORAGE_DTYPES.get(kind, "uint8"), length)
    raise damaged(path, "a tensor does not name its storage")


class _Rebuilder:
    """Stands in for torch's functions that make a pickle's tensors."""

    def __init__(self, path: Path, open_storage: Callable[[str], Storage]) -> None:
        self.path = path
        self.storage_of = cache(open_storage)
        self.view = cache(self._view)  # so that tied weights are one object

    def _view(self, key: str, dtype: str, offset: int, shape: Shape, strides: Shape) -> Tensor:
        if len(shape) != len(strides):
            raise damaged(self.path, "a tensor's strides do not match its shape")
        return Stored(self.storage_of(key), dtype, shape, offset, strides)

    def as_tensor(self, value: Any) -> Tensor | None:
        match _unwrapped(value):
            case Call(name, (copy, Global(dtype), *_)) if name.removeprefix(REBUILD) in FROM_DEVICE:
                return _as_on_device(self.path, self._dense(copy), dtype.removeprefix("torch."))
            case call:
                return self._dense(call)

    def _dense(self, call: Any) -> Tensor | None:
        path = self.path
        if not isinstance(call, Call) or not call.name.startswith(REBUILD):
            return arrays.array(path, call)
        match call.name.removeprefix(REBUILD), call.args:
            case "tensor" | "tensor_v2", (item, int(offset), shape, strides, *rest):
                reference = _storage_reference(path, item)
                dtype = reference.dtype
                flags = rest[2:]  # after requires_grad and the hooks
            case "tensor_v3", (item, int(offset), shape, strides, _, _, Global(name), *flags):
                reference = _storage_reference(path, item)
                dtype = name.removeprefix("torch.")
            case "qtensor", _:
                raise obstacles.quantised_by_torch("it holds a quantized tensor").refusal(path)
            case "meta_tensor_no_storage", _:
                raise obstacles.ON_META_DEVICE.refusal(path)
            case kind, _:
                raise unsupported(path, f"a sparse or nested tensor ({kind})")
        if dtype not in ITEMSIZE:
            raise unsupported(path, f"a tensor of type {dtype}")
        if self.storage_of(reference.key).size < reference.nbytes:
            raise damaged(
                path, f"the storage {reference.key!r:.80} is shorter than it is said to be"
            )
        shape = checked_shape(path, shape)
        tensor = self.view(reference.key, dtype, offset, shape, checked_shape(path, strides))
        return _with_flags(path, tensor, flags[0] if flags else None)


def _as_on_device(path: Path, copy: Tensor | None, dtype: str) -> Tensor:
    """torch casts the copy to the stated type, as a NumPy array cannot hold bfloat16."""
    if copy is not None and copy.dtype == dtype:
        return copy
    if copy is not None and (copy.dtype, dtype) == ("float32", "bfloat16"):
        return recast("a tensor", copy, dtype)
    raise damaged(path, "a device's tensor does not hold a copy of its own type")


def _unwrapped(value: Any) -> Any:
    """The call that makes a tensor, from within those that make it a parameter or a subclass."""
    for _ in range(4):  # deeper than torch ever wraps
        match value:
            case Call(
                "torch._utils._rebuild_parameter" | "torch._utils._rebuild_parameter_with_state",
                (inner, *_),
            ):
                value = inner
            case Call(
                "torch._tensor._rebuild_from_type_v2",
                (Global(function), Global(kind), tuple(args), _),
            ):
                if kind not in PLAIN_CLASSES:
                    return Call(kind, (Call(function, args),))
                value = Call(function, args)
    return value


def _with_flags(path: Path, tensor: Tensor, flags: Any) -> Tensor:
    if not flags:
        return tensor
    are_known = isinstance(flags, dict) and flags.keys() <= FLAG_FUNCTIONS.keys()
    if not are_known or tensor.dtype == "bool":
        raise unsupported(path, "a tensor with unknown flags")
    for flag, function in FLAG_FUNCTIONS.items():
        if flags.get(flag):
            tensor = Computed(tensor.dtype, function, tensor)
    return tensor


def _rebuild_call(dtype: str, shape: Shape, key: str) -> Call:
    offset = 0
    requires_grad = False
    hooks = Call("collections.OrderedDict", ())
    view = (offset, shape, c_strides(shape), requires_grad, hooks)
    if dtype in STORAGE_CLASSES:
        storage = Persistent(("storage", Global(STORAGE_CLASSES[dtype]), key, "cpu", prod(shape)))
        return Call(f"{REBUILD}tensor_v2", (storage, *view))
    storage = Persistent(("storage", Global(UNTYPED), key, "cpu", prod(shape) * ITEMSIZE[dtype]))
    return Call(f"{REBUILD}tensor_v3", (storage, *view, Global(f"torch.{dtype}")))


@lru_cache(maxsize=1024)  # many tensors have few shapes
def _around_key(dtype: str, shape: Shape) -> tuple[bytes, bytes]:
    record = encoder.encode(_rebuild_call(dtype, shape, "the key"))
    before, _, after = record.partition(encoder.encode("the key"))
    return before, after


def _record(tensor: Tensor, key: int) -> encoder.Encoded:
    before, after = _around_key(tensor.dtype, tensor.shape)
    return encoder.Encoded(before + encoder.encode(str(key)) + after)


def write(
    path: Path, tensors: Tensors, filler: Filler, *, nest: Callable[[dict[str, Any]], Any] = dict
) -> None:
    """`nest` makes the saved object out of the tensors' records."""
    keys = {tensor: key for key, tensor in enumerate(dict.fromkeys(tensors.values()))}
    index = encoder.dumps(
        nest({name: _record(tensor, keys[tensor]) for name, tensor in tensors.items()})
    )
    records = {"data.pkl": index, "byteorder": b"little", "version": b"3\n"}
    members: dict[str, Tensor] = {}
    for name, data in records.items():
        members[f"archive/{name}"] = InMemory(np.frombuffer(data, np.uint8))
    for tensor, key in keys.items():
        members[f"archive/data/{key}"] = tensor
    zips.write(path, members, filler)


WRITER = Writer("torch zip", ITEMSIZE, write, shares_storage=True)
