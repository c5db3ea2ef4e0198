"""Find the tensors in a pickled object, and tell the weights from the training state around them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from .. import limits
from ..errors import ConversionError, past_limit
from ..tensors.lazy import Tensor
from .base import Checkpoint
from .unpickle import Call

# The allow-list: a format's own test for its tensors, and these containers. Anything else stays inert.
AsTensor = Callable[[Any], Tensor | None]
DICTIONARIES = ("collections.OrderedDict", "collections.defaultdict")

STATE_KEY = re.compile(
    r"(.*_)?(opt|optim|optimizers?|(lr_)?schedulers?|scaler|rng|random_states?)(_.*|\d+)?"
    r"|callbacks|loops|hyper_parameters|hparams|args|master_weights",
    re.IGNORECASE,
)
MODEL_KEY = re.compile(r"(model|module|net|network|weights|params)?_?(state(_dict)?)?")


def items_of(value: Any) -> dict[Any, Any] | None:
    match value:
        case dict():
            return value
        case Call(name, ([*pairs],)) if name in DICTIONARIES:  # as Python 2 wrote an OrderedDict
            return {
                pair[0]: pair[1]
                for pair in pairs
                if isinstance(pair, list | tuple)
                and len(pair) == 2
                and isinstance(pair[0], str | int)
            }
        case Call(name) if name in DICTIONARIES or value.items:
            return value.items
    return None


def collect(checkpoint: Checkpoint, top: Any, as_tensor: AsTensor) -> None:
    checkpoint.is_ordered = True
    walk = _Walk(checkpoint, as_tensor)
    if (tensor := as_tensor(top)) is not None:
        checkpoint.add("tensor", tensor)
        return
    walk.visit(top, "", "", False, ())
    groups = {
        root: names for root, names in walk.groups.items() if not checkpoint.state.issuperset(names)
    }
    if len(groups) > 1:
        named_as_model = any(
            root and MODEL_KEY.fullmatch(root[:-1].rpartition(".")[2]) for root in groups
        )
        for root, names in list(groups.items()):
            only_numbers = all(checkpoint.tensors[name].size <= 1 for name in names)
            loose = not root and named_as_model and not any("." in name for name in names)
            if (only_numbers or loose) and len(groups) > 1:
                checkpoint.state.update(groups.pop(root))
    checkpoint.roots = list(groups)
    for root, name, maker in walk.foreign:
        if root in groups:
            raise ConversionError(
                f"{checkpoint.path}: {name!r} is built by {maker}, and a checkpoint's code is never run. "
                "Save a state dict of ordinary dense tensors."
            )
    if not checkpoint.tensors and walk.foreign:
        raise ConversionError(
            f"{checkpoint.path}: holds no tensors, only objects built by {walk.foreign[0][2]}, "
            "and a checkpoint's code is never run. Save a state dict of ordinary dense tensors."
        )


class _Walk:
    def __init__(self, checkpoint: Checkpoint, as_tensor: AsTensor) -> None:
        self.checkpoint, self.as_tensor = checkpoint, as_tensor
        self.groups: dict[str, list[str]] = {}
        # Objects of unknown classes that may stand for weights: their group, name and class.
        self.foreign: list[tuple[str, str, str]] = []
        # A pickle can hold one container many times over, and so describe a tree of any size.
        self.visits: Counter[int] = Counter()
        self.barren: set[int] = set()

    def enter(self, value: Any, name: str, ancestors: tuple[int, ...]) -> bool:
        self.visits[id(value)] += 1
        if self.visits[id(value)] > limits.REPEATS:
            raise past_limit(
                self.checkpoint.path, "the number of times that one object is held", limits.REPEATS
            )
        if len(ancestors) > limits.NESTING:
            raise past_limit(self.checkpoint.path, "the depth of nesting", limits.NESTING)
        if len(name) > limits.NAME_LENGTH:
            raise past_limit(self.checkpoint.path, "the length of a name", limits.NAME_LENGTH)
        return id(value) not in ancestors

    def visit(
        self, value: Any, name: str, root: str, is_state: bool, ancestors: tuple[int, ...]
    ) -> None:
        if not isinstance(value, dict | list | tuple | Call) or id(value) in self.barren:
            return
        if self.enter(value, name, ancestors):
            before = len(self.checkpoint.tensors) + len(self.foreign)
            self.visit_object(value, name, root, is_state, ancestors)
            if (
                not isinstance(value, Call)
                and len(self.checkpoint.tensors) + len(self.foreign) == before
            ):
                self.barren.add(id(value))

    def visit_object(
        self, value: Any, name: str, root: str, is_state: bool, ancestors: tuple[int, ...]
    ) -> None:
        prefix, ancestors = f"{name}." if name else "", (*ancestors, id(value))
        if (tensor := self.as_tensor(value)) is not None:
            self.checkpoint.add(name, tensor)
            self.groups.setdefault(root, []).append(name)
            if is_state:
                self.checkpoint.state.add(name)
        elif isinstance(value, Call) and _is_module(value):
            self.visit_module(value, prefix, prefix, is_state, ancestors)
        elif (items := items_of(value)) is not None:
            is_optimizer = "param_groups" in items
            for key, item in items.items():
                # An undotted weight may well be called "scaler"; only a container is state by its name alone.
                named_as_state = STATE_KEY.fullmatch(str(key)) is not None and "." not in str(key)
                if named_as_state and (tensor := self.as_tensor(item)) is not None:
                    named_as_state = tensor.dtype == "uint8"  # a random generator's state
                self.visit(
                    item,
                    f"{prefix}{key}",
                    prefix,
                    is_state or is_optimizer or named_as_state,
                    ancestors,
                )
        elif isinstance(value, list | tuple):
            for index, item in enumerate(value):
                self.visit(item, f"{prefix}{index}", prefix, is_state, ancestors)
        elif isinstance(value, Call):
            self.checkpoint.others[name] = f"an object built by {value.name}"
            if not is_state and (
                not name or "." in name.removeprefix(root) or self.holds_tensor(value)
            ):
                self.foreign.append((root, name, value.name))

    def visit_module(
        self, module: Call, prefix: str, root: str, is_state: bool, ancestors: tuple[int, ...]
    ) -> None:
        """Name a whole pickled module's tensors as its state_dict() would."""
        match module.state.get("_non_persistent_buffers_set"):
            case [*transient] | Call(args=([*transient],)):
                pass
            case _:
                transient = []
        for section in ("_parameters", "_buffers"):
            for key, item in (items_of(module.state.get(section)) or {}).items():
                self.visit(item, f"{prefix}{key}", root, is_state or key in transient, ancestors)
        for key, child in (items_of(module.state["_modules"]) or {}).items():
            if _is_module(child) and self.enter(child, prefix, ancestors):
                self.visit_module(child, f"{prefix}{key}.", root, is_state, (*ancestors, id(child)))
            elif isinstance(child, Call) and not _is_module(child):
                self.foreign.append((root, f"{prefix}{key}", child.name))

    def holds_tensor(self, value: Any) -> bool:
        pending, seen = [value], set()
        while pending:
            if (
                isinstance(item := pending.pop(), dict | list | tuple | Call)
                and id(item) not in seen
            ):
                if self.as_tensor(item) is not None:
                    return True
                seen.add(id(item))
                pending += _parts(item)
        return False


def _parts(value: dict[Any, Any] | list[Any] | tuple[Any, ...] | Call) -> Iterator[Any]:
    if isinstance(value, Call):
        yield from (value.args, value.state, value.items, value.elements)
    else:
        yield from value.values() if isinstance(value, dict) else value


def _is_module(value: Any) -> bool:
    return isinstance(value, Call) and isinstance(value.state, dict) and "_modules" in value.state
