"""Pairs whose shapes fit in two ways that move the values differently."""

from ..tables.conventions import BARE
from .kinds import Signature, is_permuted
from .layers import FoundLayer, LayeredModel, ModelPair
from .leftovers import is_constant
from .pairs import LayerPair
from .words import telling_words

# A table whose rows are looked up has the same axes in every framework.
TABLE_WORDS = frozenset({"position", "embedding", "word", "relative"})


def distinct_readings(pair: LayerPair, models: ModelPair) -> list[Signature]:
    """The pair's first signature that transposes its values, and its first that does not."""
    by_effect: dict[bool, Signature] = {}
    for signature in pair.signatures:
        ours = _is_stored_permuted(pair.source, signature, models.source)
        theirs = _is_stored_permuted(pair.target, signature, models.target)
        shape = signature.shape_of("weight")
        is_matrix = len(shape) > 1 and min(shape[:2]) > 1
        transposes = is_matrix and ours != theirs
        by_effect.setdefault(transposes, signature)
    return list(by_effect.values())


def _is_stored_permuted(layer: FoundLayer, signature: Signature, model: LayeredModel) -> bool:
    parameters = model.conventions.kinds[layer.interpretations[signature].kind]
    return any(is_permuted(parameter) for parameter in parameters.values())


def exchangeable_axes(pair: LayerPair, models: ModelPair) -> list[int] | None:
    """For a tensor of no known kind, a permutation under which its shape would fit as well."""
    if any(signature.plain_kind != BARE for signature in pair.signatures):
        return None
    shape = pair.signature.shape_of("weight")
    equal = next((size for size in reversed(shape) if shape.count(size) > 1), None)
    if equal is None or _is_told(pair, models):
        return None
    first, second = [axis for axis, size in enumerate(shape) if size == equal][-2:]
    permutation = list(range(len(shape)))
    permutation[first], permutation[second] = second, first
    return permutation


def _is_told(pair: LayerPair, models: ModelPair) -> bool:
    """Whether more than its shape says that the tensor moves as it is."""
    layers = pair.source, pair.target
    if not any(layer.possible_kinds == {BARE} for layer in layers):
        return True
    for layer in layers:
        if layer.possible_kinds == {"embedding"} or is_constant(layer):
            return True
        if telling_words(".".join(layer.place.segments[-2:])) & TABLE_WORDS:
            return True
    names = {parameter for layer in layers for parameter in layer.stored}
    if len(names) > 1 or models.source.is_keras != models.target.is_keras:
        return False
    ours, theirs = (is_permuted(model.conventions.kinds["linear"]["weight"]) for model in models)
    is_stack = len(pair.signature.shape_of("weight")) > 2 and "weight" not in names.pop()
    return ours == theirs or is_stack
