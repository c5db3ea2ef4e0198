"""Keras's HDF5 files: Keras 3's .weights.h5, Keras 2's .h5, and the one in a .keras archive."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ..errors import ConversionError, damaged
from ..tensors.boxes import Box, Shape, extent
from ..tensors.dtypes import ITEMSIZE, NUMPY_NATIVE, Array, carrier
from ..tensors.lazy import Stored, Tensor, checked_shape
from ..tensors.storage import Storage
from ..tensors.views import ByteSwapped
from .base import Checkpoint, Filler, Slot, Tensors, Writer, unsafe_as_path, unsupported
from .keras_model import KerasModel
from .zips import DEFLATE_BEST_RATIO

# The modules that read HDF5 are imported on first use, which other formats need not pay for.
if TYPE_CHECKING:
    from .hdf5_client import Contents, Dataset

MAGIC = b"\x89HDF\r\n\x1a\n"
OPAQUE = tuple(name for name in ITEMSIZE if name not in NUMPY_NATIVE)
# Keras 3's name of a layer, Keras 2's lists, and the config of a whole model.
ATTRIBUTES = r"name|model_config|(layer|weight)_names\d*"


class _Chunked(Tensor):
    """A dataset that is not one run of bytes, so HDF5 has to read it."""

    def __init__(self, storage: Storage, name: str, dtype: str, shape: Shape) -> None:
        self.dtype = dtype
        self.shape = shape
        self._storage = storage
        self._name = name

    def read(self, box: Box) -> Array:
        from . import hdf5_client

        data = hdf5_client.read_part(self._storage, self._name, box)
        return np.frombuffer(data, carrier(self.dtype)).reshape(extent(box))


def read(storage: Storage, *, is_plain: bool = True, config: Storage | None = None) -> Checkpoint:
    """`config` is the one beside the weights in a .keras archive."""
    from . import hdf5_client, keras_names

    path = storage.path
    contents = hdf5_client.contents(storage, ATTRIBUTES)
    _refuse_overlaps(path, contents)
    if keras_names.is_keras_2(contents):
        checkpoint = Checkpoint(path, "keras2", "tf", "Keras 2 HDF5", is_ordered=True)
        first = keras_names.checked_order(path, contents)
    else:
        checkpoint = Checkpoint(path, "keras3", "tf", "Keras 3 HDF5")
        first = []
    checkpoint.is_plain = is_plain
    checkpoint.keras_model = KerasModel(
        path=path,
        config=config or next(iter(contents.groups[""].get("model_config", [])), None),
        name="".join(contents.groups.get("vars", {}).get("name", [])),
        weightless=keras_names.weightless_layers(contents),
    )
    if keras_names.MODEL_GROUP in contents.groups:
        checkpoint.roots = [f"{keras_names.MODEL_GROUP}/"]
    for name in dict.fromkeys([*first, *contents.datasets]):
        dataset = contents.datasets[name]
        if dataset.is_text or (dataset.shape is None and not dataset.stored_bytes):
            checkpoint.others[name] = "text or an empty record"
            continue
        checkpoint.add(name, _tensor(storage, name, dataset))
        label = contents.groups[posixpath.dirname(name)].get("name")
        if label and checkpoint.format == "keras3":
            checkpoint.labels[name] = label[0]
    return checkpoint


def _refuse_overlaps(path: Path, contents: "Contents") -> None:
    """A damaged address mostly lands in another dataset. Two names for one dataset are sound."""
    runs = set()
    for dataset in contents.datasets.values():
        if dataset.offset is not None and dataset.stored_bytes:
            runs.add(range(dataset.offset, dataset.offset + dataset.stored_bytes))
    for earlier, later in pairwise(sorted(runs, key=lambda run: run.start)):
        if later.start < earlier.stop:
            raise damaged(path, "the data of two datasets overlaps")


def _tensor(storage: Storage, name: str, dataset: "Dataset") -> Tensor:
    if ITEMSIZE.get(dataset.dtype) != dataset.itemsize:
        raise unsupported(storage.path, f"{name!r}, of type {dataset.dtype},")
    shape = checked_shape(storage.path, dataset.shape)
    tensor: Tensor
    if dataset.offset is not None:
        data = storage.window(dataset.offset, dataset.stored_bytes)
        tensor = Stored.filling(data, dataset.dtype, shape)
    else:
        tensor = _Chunked(storage, name, dataset.dtype, shape)
        most_bytes = min(dataset.stored_bytes, storage.size) * DEFLATE_BEST_RATIO
        if dataset.lacks_chunks or tensor.nbytes > most_bytes:
            raise ConversionError(
                f"{storage.path}: {name!r} is declared, but its data is missing. "
                "Save the file again."
            )
    return ByteSwapped(tensor) if dataset.is_big_endian else tensor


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
            f"{path.name}: HDF5 cannot hold these names, as one is also the folder of another "
            f"({error}). Use --rename, or choose another format."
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
    if "/" not in name:
        return "its name does not start with a layer's, as LAYER/..."
    return unsafe_as_path(name, tensor)


KERAS_2_WRITER = Writer("Keras 2 HDF5", NUMPY_NATIVE, write_keras_2, _keras_2_objection)
WRITER = Writer("Keras 3 HDF5", (*NUMPY_NATIVE, "bfloat16"), write, unsafe_as_path)
