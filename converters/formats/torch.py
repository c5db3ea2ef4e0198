"""What torch.save writes: the zip archive, and the legacy stream of pickles."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import ConversionError, damaged
from ..tensors.dtypes import ITEMSIZE
from ..tensors.lazy import InMemory, Stored, Tensor, c_strides, checked_shape
from ..tensors.storage import Cursor, File, Memory, Storage
from ..tensors.views import Computed
from . import nested, pickled_arrays, pickling, unpickle, zips
from .base import Checkpoint, Filler, Tensors, Writer, unsupported
from .unpickle import Call, Global, Persistent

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
    *(REBUILD + kind for kind in ("tensor_v2", "tensor_v3", "parameter")),
    *(f"torch.{dtype}" for dtype in ITEMSIZE),
    *(UNTYPED, *STORAGE_DTYPES, "collections.OrderedDict"),
}


def read_zip(archive: zips.Archive, pickle_name: str) -> Checkpoint:
    path, folder = archive.file.path, pickle_name.removesuffix("data.pkl")
    if f"{folder}constants.pkl" in archive.members:
        raise ConversionError(
            f"{path}: this is a TorchScript program. Save its state_dict() with torch.save."
        )
    if f"{folder}byteorder" in archive.members and archive.read(f"{folder}byteorder") != b"little":
        raise unsupported(path, "a big-endian checkpoint")
    mentions = unpickle.Mentions()
    top = unpickle.load(Cursor(Memory(path, archive.read(pickle_name))), mentions)
    checkpoint = _collect(path, "torch zip", top, lambda key: archive.open(f"{folder}data/{key}"))
    # Another reader of the archive might take another of several pickles.
    is_sole = sum(name.lower().endswith(".pkl") for name in archive.names) == 1
    checkpoint.is_plain = is_sole and mentions.names <= PLAIN_NAMES
    return checkpoint


def read_legacy(file: File) -> Checkpoint:
    cursor, mentions = Cursor(file), unpickle.Mentions()
    _magic, _version, system = (unpickle.load(cursor, mentions) for _ in range(3))
    if not isinstance(system, dict) or not system.get("little_endian"):
        raise unsupported(file.path, "a big-endian checkpoint")
    top, keys = unpickle.load(cursor, mentions), unpickle.load(cursor, mentions)
    # The data gives each storage's length in elements, so their types are needed to step over it.
    dtypes = dict(
        _storage(file.path, item) for item in mentions.references if not _is_module_source(item)
    )
    if (
        not isinstance(keys, list)
        or not all(isinstance(key, str) for key in keys)
        or set(keys) != set(dtypes)
    ):
        raise damaged(file.path, "its list of storages does not match its tensors")
    storages = {key: cursor.window(cursor.integer(8) * ITEMSIZE[dtypes[key]]) for key in keys}
    checkpoint = _collect(file.path, "torch legacy", top, storages.__getitem__)
    checkpoint.is_plain = mentions.names <= PLAIN_NAMES
    return checkpoint


def _is_module_source(reference: Persistent) -> bool:
    return isinstance(reference.identity, tuple) and reference.identity[:1] == ("module",)


def _storage(path: Path, reference: Any) -> tuple[str, str]:
    """A storage's key and dtype."""
    match reference:
        case Persistent(
            ("storage", Global(kind), str(key), _, _)
            | ("storage", Global(kind), str(key), _, _, None)
        ):
            kind = kind.replace("torch.cuda.", "torch.")
            if kind != UNTYPED and kind not in STORAGE_DTYPES:
                raise unsupported(path, f"a tensor in a {kind}")
            return key, STORAGE_DTYPES.get(kind, "uint8")
    raise damaged(path, "a tensor does not name its storage")


def _collect(
    path: Path, container: str, top: Any, open_storage: Callable[[str], Storage]
) -> Checkpoint:
    storage_of = cache(open_storage)

    @cache  # so that tied weights are one object
    def view(
        key: str, dtype: str, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]
    ) -> Tensor:
        if len(shape) != len(strides):
            raise damaged(path, "a tensor's strides do not match its shape")
        return Stored(storage_of(key), dtype, shape, offset, strides)

    def as_tensor(value: Any) -> Tensor | None:
        call = _unwrapped(value)
        if not isinstance(call, Call) or not call.name.startswith(REBUILD):
            return pickled_arrays.array(path, call)
        match call.name.removeprefix(REBUILD), call.args:
            case "tensor" | "tensor_v2", (reference, int(offset), shape, strides, *rest):
                (key, dtype), flags = _storage(path, reference), rest[2:]
            case "tensor_v3", (reference, int(offset), shape, strides, _, _, Global(name), *flags):
                key, dtype = _storage(path, reference)[0], name.removeprefix("torch.")
            case kind, _:
                raise unsupported(path, f"a sparse, quantized or meta tensor ({kind})")
        if dtype not in ITEMSIZE:
            raise unsupported(path, f"a tensor of type {dtype}")
        tensor = view(key, dtype, offset, checked_shape(path, shape), checked_shape(path, strides))
        return _with_flags(path, tensor, flags[0] if flags else None)

    checkpoint = Checkpoint(path, "torch", "pt", container)
    nested.collect(checkpoint, top, as_tensor)
    return checkpoint


def _unwrapped(value: Any) -> Any:
    for _ in range(4):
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
                # Another subclass may give its data any meaning, as quantizing libraries do.
                if kind not in (
                    "torch.Tensor",
                    "torch.nn.parameter.Parameter",
                    "torch.nn.parameter.Buffer",
                ):
                    return Call(kind, (Call(function, args),))
                value = Call(function, args)
    return value


def _with_flags(path: Path, tensor: Tensor, flags: Any) -> Tensor:
    functions = {"conj": np.conjugate, "neg": np.negative}
    if not flags:
        return tensor
    if (
        not isinstance(flags, dict)
        or not flags.keys() <= functions.keys()
        or tensor.dtype == "bool"
    ):
        raise unsupported(path, "a tensor with unknown flags")
    for flag, function in functions.items():
        if flags.get(flag):
            tensor = Computed(tensor.dtype, function, tensor)
    return tensor


def _rebuild_call(tensor: Tensor, key: str) -> Call:
    view = (0, tensor.shape, c_strides(tensor.shape), False, Call("collections.OrderedDict", ()))
    if tensor.dtype in STORAGE_CLASSES:
        storage = Persistent(
            ("storage", Global(STORAGE_CLASSES[tensor.dtype]), key, "cpu", tensor.size)
        )
        return Call(f"{REBUILD}tensor_v2", (storage, *view))
    storage = Persistent(("storage", Global(UNTYPED), key, "cpu", tensor.nbytes))
    return Call(f"{REBUILD}tensor_v3", (storage, *view, Global(f"torch.{tensor.dtype}")))


def write(path: Path, tensors: Tensors, filler: Filler) -> None:
    keys = {tensor: str(key) for key, tensor in enumerate(dict.fromkeys(tensors.values()))}
    index = pickling.dumps(
        {name: _rebuild_call(tensor, keys[tensor]) for name, tensor in tensors.items()}
    )
    records = {"data.pkl": index, "byteorder": b"little", "version": b"3\n"}
    members: dict[str, Tensor] = {
        name: InMemory(np.frombuffer(data, np.uint8)) for name, data in records.items()
    }
    members.update({f"data/{key}": tensor for tensor, key in keys.items()})
    zips.write(path, {f"archive/{name}": member for name, member in members.items()}, filler)


WRITER = Writer("torch zip", ITEMSIZE, write, shares_storage=True)
