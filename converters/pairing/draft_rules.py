"""The rules that move one layer's tensors to its partner."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..tables.conventions import BARE, SLOT, Kind
from ..tensors.invented import Filled
from ..tensors.lazy import same_bits
from .equivalents import NEUTRAL_VALUES
from .kinds import Interpretation
from .layers import RECURRENT_KINDS, FoundLayer, LayeredModel, ModelPair
from .pairs import LayerPair

BY_ORDER_COMMENT = "paired by order alone"
FUSED_COMMENT = "takes the fused rows to be all of query, then key, then value"

Steps = list[dict[str, Any]]
# The answers under which something holds, each after its question's key.
Conditions = tuple[tuple[Hashable, str], ...]


@dataclass(frozen=True)
class DraftRule:
    entry: dict[str, Any]  # under a table's keys, as the user gets it
    by_order: bool = False
    conditions: Conditions = ()
    takes: tuple[str, ...] = ()  # the source's tensors that it may read

    @property
    def is_constant(self) -> bool:
        """Then it belongs among a table's `constants`."""
        return "value" in self.entry

    def names(self, key: str) -> list[str]:
        """Those under "from" or "to", which may hold none, one, or a list."""
        value = self.entry.get(key, [])
        return value if isinstance(value, list) else [value]

    def updated(self, keys: dict[str, Any]) -> "DraftRule":
        return replace(self, entry=self.entry | keys)

    def renamed(self, names: Sequence[str]) -> "DraftRule":
        """With these in place of its names: first those under "from", then those under "to"."""
        count = len(self.names("from"))
        keys = {}
        for key, new in (("from", list(names[:count])), ("to", list(names[count:]))):
            if key in self.entry:
                keys[key] = new if isinstance(self.entry[key], list) else new[0]
        return self.updated(keys)


@dataclass(frozen=True, kw_only=True)
class Move:
    """A pair, with one reading of each of its layers."""

    pair: LayerPair
    models: ModelPair
    ours: Interpretation
    theirs: Interpretation
    steps: Mapping[str, Steps] = field(default_factory=dict)  # by role, in PyTorch's axes
    conditions: Conditions = ()

    @classmethod
    def of(cls, pair: LayerPair, models: ModelPair, conditions: Conditions = ()) -> "Move":
        ours, theirs = pair.readings
        return cls(pair=pair, models=models, ours=ours, theirs=theirs, conditions=conditions)

    def given(self, question: Hashable, answer: str, **changes: Any) -> "Move":
        return replace(self, conditions=(*self.conditions, (question, answer)), **changes)

    @property
    def kinds(self) -> tuple[Kind, Kind]:
        source, target = self.models
        return source.conventions.kinds[self.ours.kind], target.conventions.kinds[self.theirs.kind]

    def all_steps(self) -> dict[str, Steps]:
        """With those that add or drop axes of length 1, as a 1 x 1 convolution has."""
        ours, theirs = dict(self.ours.shapes), dict(self.theirs.shapes)
        steps = {role: list(self.steps.get(role, [])) for role in ours if role in theirs}
        if self.pair.signature.plain_kind == BARE:
            old, new = (_only_shape(layer) for layer in (self.pair.source, self.pair.target))
            squeezed = list(ours["weight"]) if steps["weight"] else new
            steps["weight"] = [
                *_reshaping(0, old, squeezed),
                *steps["weight"],
                *_reshaping(0, squeezed, new),
            ]
        elif "weight" in steps and ours["weight"] != theirs["weight"]:
            steps["weight"] = [
                *_reshaping(2, list(ours["weight"][2:]), []),
                *steps["weight"],
                *_reshaping(2, [], list(theirs["weight"][2:])),
            ]
        return {role: found for role, found in steps.items() if found}

    def lone_tensors(self) -> Iterator[tuple[str, str, int]]:
        """Those that only one side has: "from" or "to", the full name, and the neutral value."""
        ours, theirs = dict(self.ours.shapes), dict(self.theirs.shapes)
        our_kind, their_kind = self.kinds
        for role, value in NEUTRAL_VALUES.items():
            if role in ours and role not in theirs:
                yield "from", stored_name(self.pair.source, our_kind, role), value
            elif role in theirs and role not in ours:
                yield "to", stored_name(self.pair.target, their_kind, role), value

    def lost_tensors(self) -> list[str]:
        """Those of the source that the target has no place for, and that do change the result."""
        lost = []
        for key, name, value in self.lone_tensors():
            if key == "from":
                tensor = self.pair.source.tensors[name]
                if not same_bits(tensor, Filled(tensor.dtype, tensor.shape, value)):
                    lost.append(name)
        return lost

    def rule(self, entry: dict[str, Any]) -> DraftRule:
        if self.pair.by_order:
            entry = entry | {"comment": BY_ORDER_COMMENT}
        takes = tuple(self.pair.source.tensors)
        return DraftRule(entry, self.pair.by_order, self.conditions, takes)


def stored_name(layer: FoundLayer, kind: Kind, role: str) -> str:
    names = (kind[role].name, *kind[role].old_names)
    return next(layer.stored[name] for name in names if name in layer.stored)


def _only_shape(layer: FoundLayer) -> list[int]:
    form = layer.reparametrisation
    return list((form.weight if form else next(iter(layer.tensors.values()))).shape)


def _reshaping(axis: int, old: list[int], new: list[int]) -> Steps:
    return [] if old == new else [{"reshape": {"axis": axis, "from": old, "to": new}}]


def layer_rule(move: Move) -> DraftRule:
    ours, theirs = move.ours, move.theirs
    entry: dict[str, Any] = {}
    if ours.kind != BARE:
        entry["layer"] = ours.kind
    if theirs.kind != ours.kind:
        entry["as"] = theirs.kind
    entry["from"] = _name_in_a_rule(move.pair.source, ours, move.models.source)
    entry["to"] = _name_in_a_rule(move.pair.target, theirs, move.models.target)
    if ours.values or theirs.values:
        entry["with"] = {**ours.values, **theirs.values}
    shared = dict(ours.shapes).keys() & dict(theirs.shapes).keys()
    roles = {role: parameter for kind in move.kinds for role, parameter in kind.items()}
    absent = [role for role in roles if role not in shared and not roles[role].counter]
    if absent:
        entry["without"] = absent
    if steps := move.all_steps():
        entry["ops"] = steps["weight"] if move.pair.signature.plain_kind == BARE else steps
    return move.rule(entry)


def _name_in_a_rule(layer: FoundLayer, reading: Interpretation, model: LayeredModel) -> str:
    """The last <> in a rule stands for the parameter, so a name that has its own needs one more."""
    has_slot = layer.kind in RECURRENT_KINDS and not model.is_keras and "<>_l" in reading.name
    if SLOT not in reading.name or reading.kind == BARE or has_slot:
        return reading.name
    return reading.name + model.conventions.parameter_separator + SLOT


def constant_rules(move: Move) -> Iterator[DraftRule]:
    for key, name, value in move.lone_tensors():
        layer = move.pair.source if key == "from" else move.pair.target
        entry = {key: name, "shape": list(layer.tensors[name].shape), "value": value}
        yield DraftRule(entry, conditions=move.conditions, takes=tuple(move.pair.source.tensors))


def fused_rule(whole: FoundLayer, thirds: Sequence[Move]) -> DraftRule:
    """Between a fused projection and three layers. `thirds` are query, key and value."""
    rules = [layer_rule(move) for move in thirds]
    entry = dict(rules[0].entry)
    if thirds[0].pair.source.third:
        entry["to"] = [rule.entry["to"] for rule in rules]
        entry["ops"] = [{"split": {"axis": 0}}]
    else:
        entry["from"] = [rule.entry["from"] for rule in rules]
        entry["ops"] = [{"concatenate": {"axis": 0}}]

    by_order = any(rule.by_order for rule in rules)
    comments = []
    if by_order:
        comments.append(BY_ORDER_COMMENT)
    if "in_projection" not in whole.possible_kinds:  # the one kind whose order of rows is known
        comments.append(FUSED_COMMENT)
    entry["comment"] = "; ".join(comments)
    takes = tuple(name for rule in rules for name in rule.takes)
    return DraftRule(entry, by_order, thirds[0].conditions, takes)


def bare_name(name: str, model: LayeredModel) -> str:
    """A tensor's, as a rule has it."""
    return name.removesuffix(model.conventions.ending)


def ignoring_rules(
    layer: FoundLayer, reason: str, models: ModelPair, conditions: Conditions = ()
) -> Iterator[DraftRule]:
    is_ours = models.source.holds(layer)
    key, model = ("from", models.source) if is_ours else ("to", models.target)
    for name in layer.tensors:
        yield DraftRule({key: bare_name(name, model), "ignore": reason}, conditions=conditions)
