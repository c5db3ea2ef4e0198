"""The state of a torch optimizer that is keyed by its parameters' names."""

from collections.abc import Callable
from typing import Any

from ..errors import ConversionError
from ..tensors.lazy import Tensor
from .base import Checkpoint, NamedOptimizer
from .pickles.plain import elements_of, fields_of, plain

GROUPS = "param_groups"
DEEPEST = 3


def find(top: Any, prefix: str = "", depth: int = DEEPEST) -> dict[str, dict[Any, Any]]:
    """Each optimizer's state dict within nested dictionaries, under the prefix of its names."""
    items = fields_of(top)
    if GROUPS in items:
        return {prefix: items}
    found: dict[str, dict[Any, Any]] = {}
    for key, item in items.items():
        if depth and isinstance(key, str) and "." not in key:
            found |= find(item, f"{prefix}{key}.", depth - 1)
    return found


def read(
    checkpoint: Checkpoint, top: Any, tensor_named: Callable[[str], Tensor | None]
) -> NamedOptimizer:
    found = find(top)
    if len(found) != 1:
        raise _unreadable(checkpoint, f"it holds {len(found)} optimizers' state dicts")
    ((prefix, items),) = found.items()
    listed = elements_of(items[GROUPS]) or list(fields_of(items[GROUPS]).values())
    names = [elements_of(fields_of(group).get("params")) for group in listed]
    root = _root_of(checkpoint, [name for group in names for name in group])
    groups = [
        {key: plain(value) for key, value in fields_of(group).items()}
        | {"params": [root + name for name in own]}
        for group, own in zip(listed, names)
    ]
    state = {}
    for name, slots in fields_of(items.get("state")).items():
        tensors = {key: tensor_named(f"{prefix}state.{name}.{key}") for key in fields_of(slots)}
        state[f"{root}{name}"] = {key: tensor for key, tensor in tensors.items() if tensor}
    return NamedOptimizer(state, groups)


def _root_of(checkpoint: Checkpoint, names: list[Any]) -> str:
    if not names or not all(isinstance(name, str) for name in names):
        raise _unreadable(checkpoint, "the optimizer knows its parameters only by their positions")
    weights = checkpoint.weights
    choices = checkpoint.roots or [""]
    roots = [root for root in choices if all(root + name in weights for name in names)]
    if len(roots) != 1:
        raise _unreadable(checkpoint, "the optimizer's names are not those of one of its models")
    return roots[0]


def _unreadable(checkpoint: Checkpoint, cause: str) -> ConversionError:
    return ConversionError(
        f"{checkpoint.path}: {cause}. Save the model and its one optimizer as "
        "torch.distributed.checkpoint.state_dict's get_state_dict gives them."
    )
