"""How a model's optimizer knows its parameters: what a table records, and what a library does."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ..formats.base import Checkpoint, Tensors
from ..planning.plan import Traced
from ..tables.conventions import CANONICAL, conventions
from ..tables.parameter_orders import LibraryOrder
from ..tensors.dtypes import CASTABLE
from ..tensors.lazy import Tensor
from . import keras_order
from .paths import SEPARATOR, sorted_by_members
from .state import Knowledge

NUMBERED = re.compile(r"(.*?)_?(\d{0,9})")
STATISTICS = ("mean", "variance")


def of_model(
    checkpoint: Checkpoint, framework: str, weights: Mapping[str, Traced]
) -> dict[str, Any]:
    """The keys for one side of a drafted table."""
    tensors = {name: traced.tensor for name, traced in weights.items()}
    if framework == "pd":
        labels = checkpoint.labels
        pairs = [
            [name, labels[item.label]] for name, item in weights.items() if item.label in labels
        ]
        return {"internal_names": pairs} if pairs else {}
    if framework == "pt" and checkpoint.is_ordered:
        return {"parameters": [name for name in in_torch(tensors) if not _is_buffer(tensors[name])]}
    if checkpoint.format == "keras3" and checkpoint.is_ordered:  # a live model
        trainable = [name for name, tensor in tensors.items() if _is_trainable(tensor)]
        return {"parameters": trainable}
    if checkpoint.format == "keras3" and (order := keras_order.as_saved(checkpoint)):
        return {"parameters": order}
    return {}


def _is_buffer(tensor: object) -> bool:
    """Only a live model shows it."""
    handle = getattr(tensor, "handle", None)
    return handle is not None and "Parameter" not in [
        kind.__name__ for kind in type(handle).__mro__
    ]


def _is_trainable(tensor: object) -> bool:
    return bool(getattr(getattr(tensor, "handle", None), "trainable", True))


def in_torch(tensors: Tensors) -> list[str]:
    """Those that may be parameters, a tied one under its first name."""
    firsts: dict[Tensor, str] = {}
    for name in may_be_trained(tensors, CANONICAL):
        firsts.setdefault(tensors[name], name)
    return list(firsts.values())


def may_be_trained(tensors: Tensors, framework: str) -> list[str]:
    """Floats, but for the running statistics of batch norms."""
    norm = conventions(framework).kinds["batch_norm"]
    statistics = [norm[role].name for role in STATISTICS]
    return [
        name
        for name, tensor in tensors.items()
        if tensor.dtype in CASTABLE and name.rpartition(".")[2] not in statistics
    ]


def of_library(library: LibraryOrder | None, tensors: Tensors, head: str = "") -> Knowledge:
    """A tied parameter is one object under several names."""
    if library is None:
        return Knowledge()
    names = [
        name
        for name, tensor in tensors.items()
        if tensor.dtype in CASTABLE and ending(name) not in library.buffers
    ]
    order = in_defined_order(library, names)
    first_names: dict[Tensor, str] = {}
    firsts = {}
    for name in order:
        first = first_names.setdefault(tensors[name], name)
        is_apart = head in library.tied and ending(name) not in library.tied[head]
        firsts[name] = name if is_apart else first
    order = list(dict.fromkeys(firsts.values()))
    labels = internal_names(library, order)
    of_all = {name: labels[first] for name, first in firsts.items() if labels}
    return Knowledge(order, of_all, is_library_class=bool(order))


def stem_and_number(segment: str) -> tuple[str, int]:
    found = NUMBERED.fullmatch(segment)
    return (found[1], int(found[2] or 0)) if found else (segment, 0)


def ending(name: str) -> str:
    """A tensor's own name with that of its layer, which has no number here."""
    *layers, own = SEPARATOR.split(name.replace("/vars/", "/"))
    named = [stem for stem, _ in map(stem_and_number, layers) if stem]
    return ".".join([*named[-1:], own])


def in_defined_order(library: LibraryOrder, names: Collection[str]) -> list[str]:
    def in_order(parent: tuple[str, ...], members: Collection[str]) -> list[str] | None:
        return _in_order(library.members.get(module_name(parent), ()), members)

    return sorted_by_members(names, in_order)


def module_name(path: tuple[str, ...]) -> str:
    """Its last segment that is more than a number, and then a star for each number."""
    if not path:
        return "."
    stem, _ = stem_and_number(path[-1])
    return stem or f"{module_name(path[:-1])}*"


def _in_order(known: Iterable[tuple[str, ...]], children: Collection[str]) -> list[str] | None:
    """All the known lists that have these children must agree."""
    if len(children) == 1:
        return list(children)
    orders = []
    for listed in known:
        places = {child: _place_in(listed, child) for child in children}
        if all(places.values()):
            orders.append(sorted(children, key=places.__getitem__))
    return orders[0] if orders and all(order == orders[0] for order in orders) else None


def _place_in(listed: tuple[str, ...], child: str) -> tuple[int, ...]:
    """`layer*` stands for `layer`, `layer_1` and so on."""
    stem, number = stem_and_number(child)
    for entry in (child, f"{stem}*"):
        if entry in listed:
            return listed.index(entry), number
    return ()


def internal_names(library: LibraryOrder, order: Iterable[str]) -> dict[str, str]:
    """Paddle's, in a process that has built no other model. It counts the layers of each class."""
    counted: dict[str, list[str | None]] = {}  # each class's layers, in the order of their making
    names = {}
    for name in order:
        if ending(name) not in library.internal_names:
            return {}
        marked, _, own = library.internal_names[ending(name)].partition(".")
        kind, layer = marked.rstrip("+"), name.rpartition(".")[0]
        layers = counted.setdefault(kind, [])
        if marked != kind:
            layers += [None] * marked.count("+") + [layer]
        elif layer not in layers and None in layers:
            layers[layers.index(None)] = layer
        elif layer not in layers:
            layers.append(layer)
        names[name] = f"{kind}_{layers.index(layer)}.{own}"
    return names
