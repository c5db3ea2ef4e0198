"""Models that are in memory, in one of the frameworks, seen as checkpoints."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .. import frameworks
from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..frameworks import describing
from ..frameworks.adapter import Adapter
from ..frameworks.known import FRAMEWORKS
from ..pipeline.opening import Key, is_path, open_path
from ..tensors.boxes import Box
from ..tensors.dtypes import Array, carrier
from ..tensors.lazy import Tensor

CONTAINER = "live model"


@contextmanager
def importing(framework: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ConversionError(
            f"a live {framework} model needs a library that does not import here: {error}. "
            f"Install weightport with its extra [{framework}], as docs/python.md shows."
        ) from error


class LiveTensor(Tensor):
    def __init__(self, adapter: Adapter, handle: Any) -> None:
        self.adapter = adapter
        self.handle = handle
        self.dtype = adapter.dtype(handle)
        self.shape = tuple(int(size) for size in handle.shape)

    def elements(self) -> Array:
        values = np.asarray(self.adapter.read(self.handle))
        return values.reshape(self.shape).view(carrier(self.dtype))

    def read(self, box: Box) -> Array:
        return np.asarray(self.elements()[box])


class LiveParameters(NamedTuple):
    framework: str
    tensors: dict[str, LiveTensor]  # under the names that its checkpoint has


def parameters(model: Any) -> LiveParameters:
    """Tied tensors are one object."""
    framework = frameworks.framework_of_model(model)
    if framework is None:
        raise ConversionError(
            f"a {type(model).__name__} is neither a path nor a model of one of the five frameworks."
        )
    adapter = frameworks.adapter_for(framework)
    handles = adapter.parameters(model)
    if not handles:
        raise ConversionError(
            f"the {type(model).__name__} has no weights. "
            "If it builds them on its first call, call it once."
        )
    by_identity = {id(handle): LiveTensor(adapter, handle) for handle in handles.values()}
    tensors = {name: by_identity[id(handle)] for name, handle in handles.items()}
    return LiveParameters(framework, tensors)


def checkpoint_of(label: str, framework: str, tensors: dict[str, Tensor]) -> Checkpoint:
    return Checkpoint(
        Path(f"<{label}>"),
        FRAMEWORKS[framework].live_format,
        framework,
        CONTAINER,
        tensors=tensors,
        is_ordered=True,
    )


def as_checkpoint(model: Any) -> Checkpoint:
    framework, tensors = parameters(model)
    adapter = frameworks.adapter_for(framework)
    checkpoint = checkpoint_of(type(model).__name__, framework, dict(tensors))
    checkpoint.labels = adapter.labels(model)
    checkpoint.config = adapter.config(model)
    for path, module in adapter.modules(model).items():
        kind = describing.class_name(module, adapter.library)
        checkpoint.classes[path] = kind
        checkpoint.settings[path] = describing.settings_of(
            module, kind, keeps_old_share=adapter.momentum_keeps_old_share
        )
    return checkpoint


def open_any(source: Any, key: Key, revision: str | None = None) -> Checkpoint:
    return open_path(source, key, revision) if is_path(source) else as_checkpoint(source)
