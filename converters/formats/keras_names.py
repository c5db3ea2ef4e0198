"""Keras 2's lists of names: the order of a file's weights, and a second copy of each name."""

import posixpath
from itertools import compress, takewhile
from pathlib import Path

from ..errors import ConversionError, damaged
from .hdf5_client import Contents

LAYERS = "layer_names"
WEIGHTS = "weight_names"
# Where a whole model keeps its layers.
MODEL_GROUP = "model_weights"
# Groups that list weights though they are no layers.
NOT_LAYERS = ("top_level_model_weights", "optimizer_weights")


def is_keras_2(contents: Contents) -> bool:
    has_lists = any(
        _has_list(attributes, LAYERS) or _has_list(attributes, WEIGHTS)
        for attributes in contents.groups.values()
    )
    return has_lists or MODEL_GROUP in contents.groups


def checked_order(path: Path, contents: Contents) -> list[str]:
    """The layers' weights in the order in which Keras loads them, if lists and datasets agree."""
    model = MODEL_GROUP if MODEL_GROUP in contents.groups else ""
    layers = _members(contents, model, LAYERS)
    for layer in layers:
        if layer not in contents.groups and layer not in contents.datasets:
            raise _not_found(path, layer)
    weights = {group: _members(contents, group, WEIGHTS) for group in contents.groups}
    listed = set(layers)
    for group, names in weights.items():
        if names and group not in listed and posixpath.basename(group) not in NOT_LAYERS:
            raise _not_listed(path, group)
        for name in names:
            if name not in contents.datasets:
                raise _not_found(path, name)
        listed.update(names)
    for name in contents.datasets:
        if name not in listed and _lies_within(name, listed):
            raise _not_listed(path, name)
    return [name for layer in layers for name in weights.get(layer, [])]


def weightless_layers(contents: Contents) -> list[str]:
    """Those of the outermost model."""
    if not is_keras_2(contents):
        layers = [name for name in contents.groups if posixpath.dirname(name) == "layers"]
        owners = {"/".join(name.split("/", 2)[:2]) for name in contents.datasets}
        return [posixpath.basename(layer) for layer in layers if layer not in owners]
    layers = _members(contents, "", LAYERS)
    is_empty = [
        layer in contents.groups and not _members(contents, layer, WEIGHTS) for layer in layers
    ]
    # Inputs come first. A model that has none is a class, whose layers are its own affair.
    inputs = len(list(takewhile(bool, is_empty)))
    return list(compress(layers, is_empty))[inputs:] if inputs else []


def _has_list(attributes: dict[str, list[str]], key: str) -> bool:
    return key in attributes or f"{key}0" in attributes


def _members(contents: Contents, group: str, key: str) -> list[str]:
    """The paths that a group lists. Keras cuts a long list into KEY0, KEY1 and so on."""
    attributes = contents.groups[group]
    if key in attributes:
        names = attributes[key]
    else:
        names = []
        number = 0
        while f"{key}{number}" in attributes:
            names += attributes[f"{key}{number}"]
            number += 1
    return [posixpath.normpath(posixpath.join(group, name)).lstrip("/") for name in names]


def _lies_within(name: str, groups: set[str]) -> bool:
    while name:
        name = posixpath.dirname(name)
        if name in groups:
            return True
    return False


def _not_found(path: Path, name: str) -> ConversionError:
    return damaged(path, f"it lists {name!r:.200}, but does not hold it")


def _not_listed(path: Path, name: str) -> ConversionError:
    return damaged(path, f"it holds {name!r:.200}, which its lists of names leave out")
