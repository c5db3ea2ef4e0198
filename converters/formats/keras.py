"""Keras's HDF5 files: Keras 3's .weights.h5, Keras 2's .h5, and the one inside a .keras archive."""

import io
import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import ConversionError, past_limit
from ..tensors.dtypes import ITEMSIZE, NUMPY_NATIVE, Array, carrier
from ..tensors.lazy import Box, Shape, Stored, Tensor, checked_shape
from ..tensors.storage import Storage
from .base import Checkpoint, Filler, Slot, Tensors, Writer, unsafe_as_path, unsupported
from .zips import DEFLATE_BEST_RATIO

MAGIC = b"\x89HDF\r\n\x1a\n"
OPAQUE = tuple(name for name in ITEMSIZE if name not in NUMPY_NATIVE)


class _Stream(io.RawIOBase):
    """A storage as the file object that h5py takes, which also keeps it from opening any other file."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._position = storage, 0

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = offset + (0, self._position, self._storage.size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        view = memoryview(buffer).cast("B")[: max(0, self._storage.size - self._position)]
        self._storage.read_into(min(self._position, self._storage.size), view)
        self._position += len(view)
        return len(view)


@contextmanager
def _opened(storage: Storage) -> Iterator[Any]:
    import h5py

    try:
        with h5py.File(_Stream(storage), "r") as file:
            yield file
    except (OSError, KeyError, RuntimeError, ValueError, TypeError, OverflowError) as error:
        raise ConversionError(
            f"{storage.path}: the HDF5 file is truncated or damaged ({error}). Download or save it again."
        ) from None


class _Chunked(Tensor):
    """A dataset that is not one run of little-endian bytes, so HDF5 has to read it."""

    def __init__(self, storage: Storage, name: str, dtype: str, shape: Shape) -> None:
        self._storage, self._name, self.dtype, self.shape = storage, name, dtype, shape

    def read(self, box: Box) -> Array:
        with _opened(self._storage) as file:
            part = np.asarray(file[self._name][box])
        return part.astype(part.dtype.newbyteorder("<"), copy=False).view(carrier(self.dtype))


def read(storage: Storage, checked: Storage | None = None) -> Checkpoint:
    """`checked` is the same bytes under an enclosing archive's checksum."""
    with _opened(storage) as file:
        is_keras_2 = "model_weights" in file or any(
            name.startswith("layer_names") for name in file.attrs
        )
        if is_keras_2:
            checkpoint = Checkpoint(storage.path, "keras2", "tf", "Keras 2 HDF5")
        else:
            checkpoint = Checkpoint(storage.path, "keras3", "tf", "Keras 3 HDF5")
        checkpoint.is_plain, checkpoint.is_ordered = checked is None, is_keras_2
        if "model_weights" in file:
            checkpoint.roots = ["model_weights/"]
        datasets = dict(_datasets(storage.path, file, "", set()))
        listed = [name for name in _keras_2_order(file) if name in datasets] if is_keras_2 else []
        for name, dataset in ({name: datasets[name] for name in listed} | datasets).items():
            if dataset.shape is None or dataset.dtype.kind in "OSU":
                checkpoint.others[name] = "text or an empty record"
            else:
                checkpoint.add(name, _tensor(checked or storage, name, dataset))
                if not is_keras_2 and isinstance(label := dataset.parent.attrs.get("name"), str):
                    checkpoint.labels[name] = label
    return checkpoint


def _keras_2_order(file: Any) -> Iterator[str]:
    """Keras 2 loads by position, so the order that the attributes give is part of the checkpoint."""

    def listed(group: Any, key: str) -> list[str]:
        pieces = (f"{key}{number}" for number in itertools.count())
        keys = (
            [key] if key in group.attrs else itertools.takewhile(group.attrs.__contains__, pieces)
        )
        names = (name for key in keys for name in group.attrs[key])
        return [name.decode() if isinstance(name, bytes) else str(name) for name in names]

    prefix = "model_weights/" if "model_weights" in file else ""
    for layer in listed(file[prefix or "/"], "layer_names"):
        yield from (
            f"{prefix}{layer}/{weight}" for weight in listed(file[prefix + layer], "weight_names")
        )


def _datasets(path: Path, group: Any, prefix: str, seen: set[Any]) -> Iterator[tuple[str, Any]]:
    import h5py

    if prefix.count("/") > limits.NESTING or group.id in seen:
        raise past_limit(path, "the depth of nesting", limits.NESTING)
    seen.add(group.id)
    for key in group:
        if not isinstance(group.get(key, getlink=True), h5py.HardLink):
            raise _leads_outside(path, prefix + key)
        child = group[key]
        if isinstance(child, h5py.Group):
            yield from _datasets(path, child, f"{prefix}{key}/", seen)
        elif isinstance(child, h5py.Dataset):
            yield prefix + key, child


def _leads_outside(path: Path, name: str) -> ConversionError:
    return ConversionError(
        f"{path}: {name!r} is a link, which may lead outside the checkpoint and is not followed. "
        "Save the weights in one file."
    )


def _tensor(storage: Storage, name: str, dataset: Any) -> Tensor:
    stated = dataset.attrs.get("dtype") if dataset.dtype.kind == "V" else None
    dtype = stated if isinstance(stated, str) and stated in OPAQUE else dataset.dtype.name
    if ITEMSIZE.get(dtype) != dataset.dtype.itemsize:
        raise unsupported(storage.path, f"{name!r}, of type {dataset.dtype},")
    if dataset.external or dataset.is_virtual:
        raise _leads_outside(storage.path, name)
    shape, offset = checked_shape(storage.path, dataset.shape), dataset.id.get_offset()
    if offset is not None and dataset.dtype.isnative:
        return Stored.filling(storage.window(offset, dataset.id.get_storage_size()), dtype, shape)
    tensor = _Chunked(storage, name, dtype, shape)
    if tensor.nbytes > min(dataset.id.get_storage_size(), storage.size) * DEFLATE_BEST_RATIO:
        raise ConversionError(
            f"{storage.path}: {name!r} is declared, but its data is missing. Save the file again."
        )
    return tensor


def _lay_out(file: Any, path: Path, tensors: Tensors) -> list[Slot]:
    """Have HDF5 set aside each dataset's bytes without writing them."""
    import h5py

    slots = []
    for name, tensor in tensors.items():
        properties = h5py.h5p.create(h5py.h5p.DATASET_CREATE)
        properties.set_alloc_time(h5py.h5d.ALLOC_TIME_EARLY)
        properties.set_fill_time(h5py.h5d.FILL_TIME_NEVER)
        stored_as = f"V{ITEMSIZE[tensor.dtype]}" if tensor.dtype in OPAQUE else tensor.dtype
        dataset = file.create_dataset(
            name, tensor.shape, stored_as, dcpl=properties, track_times=False
        )
        if tensor.dtype in OPAQUE:
            dataset.attrs["dtype"] = tensor.dtype
        if not tensor.shape:  # h5py sets nothing aside for a scalar
            dataset[()] = tensor.numpy().view(stored_as)
        elif tensor.size:
            slots.append(Slot(path, dataset.id.get_offset(), tensor))
    return slots


@contextmanager
def _created(path: Path) -> Iterator[Any]:
    import h5py

    try:
        with h5py.File(path, "w") as file:
            yield file
    except (ValueError, TypeError) as error:
        raise ConversionError(
            f"{path.name}: HDF5 cannot hold these names, as one is also the folder of another ({error}). "
            "Use --rename, or choose another format."
        ) from None
    except RuntimeError as error:  # how h5py reports a full disk on closing
        raise OSError(str(error)) from None


def write(path: Path, tensors: Tensors, filler: Filler) -> None:
    with _created(path) as file:
        slots = _lay_out(file, path, tensors)
    filler.fill(slots)


def write_keras_2(path: Path, tensors: Tensors, filler: Filler) -> None:
    layers: dict[str, list[str]] = {}
    for name in tensors:
        layer, _, weight = name.partition("/")
        layers.setdefault(layer, []).append(weight)
    with _created(path) as file:
        slots = _lay_out(file, path, tensors)
        file.attrs.update(
            {"backend": "tensorflow", "keras_version": "2.15.0", "layer_names": list(layers)}
        )
        for layer, weights in layers.items():
            # A layer lists what it trains before what it does not.
            file[layer].attrs["weight_names"] = sorted(weights, key=lambda name: "/moving_" in name)
    filler.fill(slots)


def _keras_2_objection(name: str, tensor: Tensor) -> str | None:
    return (
        unsafe_as_path(name, tensor)
        if "/" in name
        else "its name does not start with a layer's, as LAYER/..."
    )


KERAS_2_WRITER = Writer("Keras 2 HDF5", NUMPY_NATIVE, write_keras_2, _keras_2_objection)
WRITER = Writer("Keras 3 HDF5", (*NUMPY_NATIVE, "bfloat16"), write, unsafe_as_path)
