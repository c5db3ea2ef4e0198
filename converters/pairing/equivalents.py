"""Layers that compute the same in another form, given a signature that they can share."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..tables.conventions import BARE
from .groups import LayerGroup
from .kinds import Signature
from .layers import FoundLayer

# The parameters that a layer can do without, each with the value that changes nothing.
NEUTRAL_VALUES = {"weight": 1, "bias": 0}


def share_signatures(groups: Sequence[LayerGroup]) -> bool:
    """Widen the signatures of uneven groups, where one's surplus can make up for another's lack."""
    uneven = [group for group in groups if not group.is_balanced]
    has_changed = False
    for widen in (_as_linear, _with_all_parameters, _in_any_form):
        by_wider: dict[Signature, list[LayerGroup]] = {}
        for group in uneven:
            by_wider.setdefault(widen(_usual_signature(group)), []).append(group)
        for members in by_wider.values():
            surpluses = [len(group.source) - len(group.target) for group in members]
            if min(surpluses) < 0 < max(surpluses):
                for group in members:
                    uneven.remove(group)
                    for layer in group.layers:
                        _widen(layer, widen)
                has_changed = True
    return has_changed


def _usual_signature(group: LayerGroup) -> Signature:
    counts = Counter(signature for layer in group.layers for signature in layer.interpretations)
    return max(counts, key=lambda signature: (counts[signature], signature.plain_kind != BARE))


def _widen(layer: FoundLayer, widen: Callable[[Signature], Signature]) -> None:
    readings, layer.interpretations = layer.interpretations, {}
    for signature, reading in readings.items():
        # A transposed convolution has its inputs first.
        wider = signature if "conv_transpose" in reading.kind else widen(signature)
        layer.interpretations.setdefault(wider, reading)


def _as_linear(signature: Signature) -> Signature:
    weight = signature.shape_of("weight")
    if not signature.is_convolution or set(weight[2:]) != {1}:
        return signature
    return Signature("linear", tuple((role, shape[:2]) for role, shape in signature.shapes))


def _with_all_parameters(signature: Signature) -> Signature:
    shapes = dict(signature.shapes)
    if signature.is_norm:
        shapes |= dict.fromkeys(NEUTRAL_VALUES, (signature.width,))
    elif signature.is_convolution or signature.plain_kind == "linear":
        shapes.setdefault("bias", shapes["weight"][:1])
    return Signature(signature.plain_kind, tuple(sorted(shapes.items())))


def _in_any_form(signature: Signature) -> Signature:
    return _with_all_parameters(_as_linear(signature))
