"""Checkpoint formats: how bytes lie in files. Nothing here knows a model.

Each format but safetensors is imported when first needed, which shortens start-up.
"""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from ..errors import ConversionError
from . import safetensors
from .base import Checkpoint, Writer
from .locate import read_path, read_shards
from .roles import mark_state

# The module of each format's writer, and its name there.
WRITER_PLACES = {
    "torch": ("torch", "WRITER"),
    "mindspore": ("mindspore", "WRITER"),
    "paddle": ("paddle", "WRITER"),
    "oneflow": ("oneflow", "WRITER"),
    "bundle": ("bundle", "WRITER"),
    "keras3": ("keras", "WRITER"),
    "keras2": ("keras", "KERAS_2_WRITER"),
    "npz": ("npz", "WRITER"),
}
WRITERS = tuple(WRITER_PLACES)


def read(path: Path, key: bytes | None = None, strategy: Path | None = None) -> Checkpoint:
    """Open a checkpoint from its headers. No weight is read.

    `strategy` is for a folder of MindSpore's ranks, and anything else passes it over.
    """
    return _finished(read_path(path, key, strategy), path)


def read_partly_distant(
    weights: Path, distant: Mapping[str, Checkpoint], key: bytes | None
) -> Checkpoint:
    """A folder's file of weights or its index, where the files that it lacks are open already."""
    return _finished(
        distant.get(weights.name) or read_shards(weights, key, distant), weights.parent
    )


def _finished(checkpoint: Checkpoint, path: Path) -> Checkpoint:
    if not checkpoint.tensors:
        raise ConversionError(
            f"{path}: the file holds no tensors. Name the file that has the model's weights."
        )
    checkpoint.is_found_in_folder = path.is_dir()
    mark_state(checkpoint)
    return checkpoint


def writer(name: str, framework: str) -> Writer:
    if name == "safetensors":
        return safetensors.writer(framework)
    module, constant = WRITER_PLACES[name]
    found: Writer = getattr(import_module(f".{module}", __name__), constant)
    return found
