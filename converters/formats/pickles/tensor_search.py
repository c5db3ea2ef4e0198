"""Find the tensors in a pickled object, and tell weights from the training state around them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from ... import limits
from ...errors import ConversionError, past_limit
from ...tensors.lazy import Tensor
from .. import obstacles
from ..base import Checkpoint
from .inert import Call, Global

# The allow-list: a format's own test for its tensors, and these containers. All else stays inert.
AsTensor = Callable[[Any], Tensor | None]
DICTIONARIES = ("collections.OrderedDict", "collections.defaultdict")
HOLDERS = (dict, list, tuple, Call)

STATE_KEY = re.compile(
    r"(.*_)?(opt|optim|optimizers?|(lr_)?schedulers?|scaler|rng|random_states?)(_.*|\d+)?"
    r"|callbacks|loops|hyper_parameters|hparams|args|master_weights|frozen_param_fragments",
    re.IGNORECASE,
)
MODEL_KEY = re.compile(r"(model|module|net|network|weights|params)?_?(state(_dict)?)?")


def items_of(value: Any) -> dict[Any, Any] | None:
    match value:
        case dict():
            return value
        case Call(name, ([*pairs],)) if name in DICTIONARIES:  # as Python 2 wrote an OrderedDict
            return dict(filter(_is_plain_pair, pairs))
        case Call(name) if name in DICTIONARIES or value.items:
            return value.items
    return None


def _is_plain_pair(pair: Any) -> bool:
    return isinstance(pair, list | tuple) and len(pair) == 2 and isinstance(pair[0], str | int)


def collect(checkpoint: Checkpoint, top: Any, as_tensor: AsTensor) -> None:
    """Add the tensors within `top` to a checkpoint, with its roots and its training state."""
    checkpoint.is_ordered = True
    tensor = as_tensor(top)
    if tensor is not None:
        checkpoint.add("tensor", tensor)
        return
    walk = _Walk(checkpoint, as_tensor)
    walk.visit(top, _Trail())
    checkpoint.roots = _roots_of_weights(checkpoint, walk.groups)
    _refuse_foreign_weights(checkpoint, walk.foreign)


def _roots_of_weights(checkpoint: Checkpoint, groups: dict[str, list[str]]) -> list[str]:
    """The groups that hold weights. The tensors of the others are marked as training state."""
    roots = [root for root, names in groups.items() if not checkpoint.state.issuperset(names)]
    has_named_model = any(_is_named_as_model(root) for root in roots)
    kept = dict.fromkeys(roots)
    for root in roots:
        names = groups[root]
        only_numbers = all(checkpoint.tensors[name].size <= 1 for name in names)
        beside_model = has_named_model and not root and not any("." in name for name in names)
        if (only_numbers or beside_model) and len(kept) > 1:
            del kept[root]
            checkpoint.state.update(names)
    return list(kept)


def _is_named_as_model(root: str) -> bool:
    last_key = root.removesuffix(".").rpartition(".")[2]
    return bool(root) and MODEL_KEY.fullmatch(last_key) is not None


@dataclass(frozen=True, kw_only=True)
class _ForeignObject:
    """An object of an unknown class that may stand for a weight."""

    root: str
    name: str
    maker: str


def _refuse_foreign_weights(checkpoint: Checkpoint, foreign: list[_ForeignObject]) -> None:
    remedy = "and a checkpoint's code is never run. Save a state dict of ordinary dense tensors."
    roots = set(checkpoint.roots)
    has_named_model = any(map(_is_named_as_model, roots))
    for item in foreign:
        is_the_model = _is_named_as_model(item.root) and not has_named_model
        obstacle = obstacles.of_class(item.name, item.maker)
        if obstacle and (item.root in roots or is_the_model or not checkpoint.tensors):
            raise obstacle.refusal(checkpoint.path)
        if item.root in roots or (is_the_model and checkpoint.tensors):
            raise ConversionError(
                f"{checkpoint.path}: {item.name!r} is built by {item.maker}, {remedy}"
            )
    if foreign and not checkpoint.tensors:
        raise ConversionError(
            f"{checkpoint.path}: holds no tensors, only objects built by {foreign[0].maker}, "
            f"{remedy}"
        )


@dataclass(frozen=True, kw_only=True)
class _Trail:
    """The way from the top of the pickle to a value."""

    name: str = ""
    root: str = ""  # the prefix of the dictionary, or of the whole module, that holds the value
    is_state: bool = False
    ancestors: tuple[int, ...] = ()

    @property
    def prefix(self) -> str:
        return f"{self.name}." if self.name else ""

    def into(self, holder: Any, key: object, *, root: str, is_state: bool = False) -> "_Trail":
        return _Trail(
            name=f"{self.prefix}{key}",
            root=root,
            is_state=self.is_state or is_state,
            ancestors=(*self.ancestors, id(holder)),
        )


class _Walk:
    def __init__(self, checkpoint: Checkpoint, as_tensor: AsTensor) -> None:
        self.checkpoint = checkpoint
        self.as_tensor = as_tensor
        self.groups: dict[str, list[str]] = {}  # the names of the tensors under each root
        self.foreign: list[_ForeignObject] = []
        # A pickle can hold one container many times over, and so describe a tree of any size.
        self.visits: Counter[int] = Counter()
        self.barren: set[int] = set()

    @property
    def found(self) -> int:
        return len(self.checkpoint.tensors) + len(self.foreign)

    def may_enter(self, value: Any, trail: _Trail) -> bool:
        path = self.checkpoint.path
        self.visits[id(value)] += 1
        if self.visits[id(value)] > limits.REPEATS:
            raise past_limit(path, "the number of times that one object is held", limits.REPEATS)
        if len(trail.ancestors) > limits.NESTING:
            raise past_limit(path, "the depth of nesting", limits.NESTING)
        if len(trail.name) > limits.NAME_LENGTH:
            raise past_limit(path, "the length of a name", limits.NAME_LENGTH)
        return id(value) not in trail.ancestors

    def visit(self, value: Any, trail: _Trail) -> None:
        if not isinstance(value, HOLDERS) or id(value) in self.barren:
            return
        if self.may_enter(value, trail):
            found_before = self.found
            self.visit_holder(value, trail)
            if self.found == found_before and not isinstance(value, Call):
                self.barren.add(id(value))

    def visit_holder(self, value: Any, trail: _Trail) -> None:
        tensor = self.as_tensor(value)
        if tensor is not None:
            self.add(tensor, trail)
        elif _is_module(value):
            self.visit_module(value, replace(trail, root=trail.prefix))
        elif (items := items_of(value)) is not None:
            self.visit_items(value, items, trail)
        elif isinstance(value, Call):
            self.note_object(value, trail)
        else:
            for index, item in enumerate(value):
                if isinstance(item, HOLDERS):  # a long list of numbers needs no trails
                    self.visit(item, trail.into(value, index, root=trail.prefix))

    def add(self, tensor: Tensor, trail: _Trail) -> None:
        self.checkpoint.add(trail.name, tensor)
        self.groups.setdefault(trail.root, []).append(trail.name)
        if trail.is_state:
            self.checkpoint.state.add(trail.name)

    def visit_items(self, holder: Any, items: dict[Any, Any], trail: _Trail) -> None:
        is_optimizer = "param_groups" in items
        for key, item in items.items():
            is_state = is_optimizer or self.is_named_as_state(str(key), item)
            self.visit(item, trail.into(holder, key, root=trail.prefix, is_state=is_state))

    def is_named_as_state(self, key: str, item: Any) -> bool:
        if "." in key or not STATE_KEY.fullmatch(key):
            return False
        # A weight may well be called "scaler". Bytes, though, are a random generator's state.
        tensor = self.as_tensor(item)
        return tensor is None or tensor.dtype == "uint8"

    def note_object(self, value: Call, trail: _Trail) -> None:
        self.checkpoint.others[trail.name] = f"an object built by {value.name}"
        if trail.is_state:
            return
        has_dotted_key = "." in trail.name.removeprefix(trail.root)
        if not trail.name or has_dotted_key or self.holds_tensor(value):
            self.foreign.append(
                _ForeignObject(root=trail.root, name=trail.name, maker=_maker(value))
            )

    def visit_module(self, module: Call, trail: _Trail) -> None:
        """Name a whole pickled module's tensors as its state_dict() would."""
        self.note_attributes(module, trail)
        transient = _transient_buffers(module)
        for section in ("_parameters", "_buffers"):
            for key, item in _section(module, section).items():
                is_state = key in transient
                self.visit(item, trail.into(module, key, root=trail.root, is_state=is_state))
        for key, child in _section(module, "_modules").items():
            inner = trail.into(module, key, root=trail.root)
            if _is_module(child):
                if self.may_enter(child, inner):
                    self.visit_module(child, inner)
            elif isinstance(child, Call):
                self.foreign.append(
                    _ForeignObject(root=trail.root, name=inner.name, maker=child.name)
                )

    def note_attributes(self, module: Call, trail: _Trail) -> None:
        """A module may keep tensors outside its parameters and buffers, as quantised ones do."""
        is_quantised = obstacles.TORCH_QUANTISED_CLASS.fullmatch(module.name)
        if is_quantised and not trail.is_state:
            self.foreign.append(_ForeignObject(root=trail.root, name=trail.name, maker=module.name))
        for key, item in module.state.items():
            if not isinstance(item, Call):
                continue
            name = f"{trail.prefix}{key}"
            if item.name == "torch.ScriptObject" and not trail.is_state:
                self.foreign.append(_ForeignObject(root=trail.root, name=name, maker=item.name))
            elif item.name.startswith(("torch._utils._rebuild_", "torch._tensor._rebuild_")):
                self.checkpoint.others[name] = "an attribute that state_dict() leaves out"

    def holds_tensor(self, value: Any) -> bool:
        pending = [value]
        seen = set()
        while pending:
            item = pending.pop()
            if not isinstance(item, HOLDERS) or id(item) in seen:
                continue
            if self.as_tensor(item) is not None:
                return True
            seen.add(id(item))
            pending += _parts(item)
        return False


def _maker(value: Call) -> str:
    match value:
        case Call("torch._tensor._rebuild_from_type_v2", (_, Global(subclass), *_)):
            return subclass
    return value.name


def _parts(value: dict[Any, Any] | list[Any] | tuple[Any, ...] | Call) -> Iterable[Any]:
    if isinstance(value, Call):
        return [value.args, value.state, value.items, value.elements]
    return value.values() if isinstance(value, dict) else value


def _section(module: Call, name: str) -> dict[Any, Any]:
    return items_of(module.state.get(name)) or {}


def _transient_buffers(module: Call) -> list[Any]:
    match module.state.get("_non_persistent_buffers_set"):
        case [*names] | Call(args=([*names],)):  # before protocol 4, a set is made by a call
            return names
    return []


def _is_module(value: Any) -> bool:
    return isinstance(value, Call) and isinstance(value.state, dict) and "_modules" in value.state
