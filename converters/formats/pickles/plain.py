"""Plain Python values out of a pickle's inert records."""

from pathlib import Path
from typing import Any

from ...tensors.boxes import Shape
from ...tensors.lazy import checked_shape
from .inert import Call
from .tensor_search import items_of

# Settings are small. A pickle can hold one container many times over, and so be of any size.
DEEPEST = 3
LONGEST = 64


def plain(value: Any, depth: int = DEEPEST) -> Any:
    """A setting: numbers, text and short containers of them. Anything else stays as it is."""
    items = items_of(value)
    if depth and items is not None and len(items) <= LONGEST:
        return {key: plain(item, depth - 1) for key, item in items.items()}
    if depth and isinstance(value, list | tuple) and len(value) <= LONGEST:
        return type(value)(plain(item, depth - 1) for item in value)
    return value


def fields_of(value: Any) -> dict[Any, Any]:
    """A dictionary's items or an object's attributes, and none for anything else."""
    items = items_of(value)
    if items is not None:
        return items
    match value:
        case Call(state=dict(state) | (_, dict(state))):  # the second is of a class with slots
            return state
    return {}


def elements_of(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else []


def sizes_of(path: Path, value: Any) -> Shape:
    match value:
        case Call("torch.Size", (sizes,)):
            return checked_shape(path, sizes)
    return checked_shape(path, value)
