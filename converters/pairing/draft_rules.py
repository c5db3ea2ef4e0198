"""The rule that moves one layer's tensors to its partner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..tables.conventions import BARE
from .kinds import Signature
from .layers import FoundLayer
from .pairs import LayerPair

BY_ORDER_COMMENT = "paired by order alone"
FUSED_COMMENT = "takes the fused rows to be all of query, then key, then value"


@dataclass(frozen=True)
class DraftRule:
    entry: dict[str, Any]  # under a table's keys, as the user gets it
    by_order: bool = False

    def names(self, key: str) -> list[str]:
        """Those under "from" or "to", which may hold none, one, or a list."""
        value = self.entry.get(key, [])
        return value if isinstance(value, list) else [value]

    def updated(self, keys: dict[str, Any]) -> "DraftRule":
        return DraftRule(self.entry | keys, by_order=self.by_order)

    def renamed(self, names: Sequence[str]) -> "DraftRule":
        """With these in place of its names: first those under "from", then those under "to"."""
        count = len(self.names("from"))
        keys = {}
        for key, new in (("from", list(names[:count])), ("to", list(names[count:]))):
            if key in self.entry:
                keys[key] = new if isinstance(self.entry[key], list) else new[0]
        return self.updated(keys)


def rule_for(pair: LayerPair, signature: Signature | None = None) -> DraftRule:
    """With both layers read under `signature`, or else under the first that they share."""
    signature = signature or pair.signature
    ours = pair.source.interpretations[signature]
    theirs = pair.target.interpretations[signature]
    entry: dict[str, Any] = {}
    if ours.kind != BARE:
        entry["layer"] = ours.kind
    if theirs.kind != ours.kind:
        entry["as"] = theirs.kind
    entry["from"] = ours.name
    entry["to"] = theirs.name
    if ours.values or theirs.values:
        entry["with"] = {**ours.values, **theirs.values}
    if ours.without:
        entry["without"] = list(ours.without)
    if signature.plain_kind == BARE:  # whose axes of length 1 may differ
        old = _only_shape(pair.source)
        new = _only_shape(pair.target)
        if old != new:
            entry["ops"] = [{"reshape": {"axis": 0, "from": old, "to": new}}]
    if pair.by_order:
        entry["comment"] = BY_ORDER_COMMENT
    return DraftRule(entry, by_order=pair.by_order)


def _only_shape(layer: FoundLayer) -> list[int]:
    return list(next(iter(layer.tensors.values())).shape)


def fused_rule(whole: FoundLayer, thirds: Sequence[LayerPair]) -> DraftRule:
    """Between a fused projection and three layers. `thirds` are query, key and value."""
    rules = [rule_for(pair) for pair in thirds]
    entry = dict(rules[0].entry)
    if thirds[0].source.third:
        entry["to"] = [rule.entry["to"] for rule in rules]
        entry["ops"] = [{"split": {"axis": 0}}]
    else:
        entry["from"] = [rule.entry["from"] for rule in rules]
        entry["ops"] = [{"concatenate": {"axis": 0}}]

    by_order = any(pair.by_order for pair in thirds)
    comments = []
    if by_order:
        comments.append(BY_ORDER_COMMENT)
    if "in_projection" not in whole.possible_kinds:  # the one kind whose order of rows is known
        comments.append(FUSED_COMMENT)
    entry["comment"] = "; ".join(comments)
    return DraftRule(entry, by_order=by_order)


def buffer_rule(key: str, layer: FoundLayer) -> DraftRule:
    """`key` is "from" for the source's buffer, and "to" for the target's."""
    return DraftRule({key: layer.name, "ignore": "whole numbers that only this side has"})
