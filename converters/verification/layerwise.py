"""Verify two runs of models that no family describes, layer by layer as a table pairs them."""

from collections.abc import Mapping

import numpy as np

from ..errors import ConversionError
from ..pairing import settings
from ..pairing.draft import Draft, as_table
from ..pairing.layers import Side
from ..pairing.matching import Pair
from ..pairing.propose import draft
from ..pipeline.opening import PathLike
from ..pipeline.source import Source
from ..planning import direct
from ..planning.plan import Plan, main_dtype
from ..tensors.dtypes import Array
from . import causes, measures
from .causes import Cause
from .recording import OUTPUT, Recording
from .result import Verification


def inputs_for(
    inputs: Mapping[str, Array], ours: str, theirs: str, classes: Mapping[str, str]
) -> dict[str, Array]:
    """Images go to a Keras model with their channels last, and to any other with them first."""
    ranks = {
        rank + 2
        for rank in (1, 2, 3)
        for name in classes.values()
        if "Conv" in name and f"{rank}d" in name.lower()
    }
    axes = (1, -1) if theirs == "tf" else (-1, 1)
    moves = (ours == "tf") != (theirs == "tf")
    return {
        name: np.ascontiguousarray(np.moveaxis(array, *axes))
        if moves and array.ndim in ranks and array.dtype.kind == "f"
        else array
        for name, array in inputs.items()
    }


def _aligned(ours: Array, theirs: Array, channels_move: bool) -> Array | None:
    """The other model's result in this one's order of axes: as it is, with channels moved, or with time first."""
    candidates = [theirs]
    if theirs.ndim > 2 and channels_move:
        candidates += [np.moveaxis(theirs, -1, 1), np.moveaxis(theirs, 1, -1)]
    if theirs.ndim == 3:
        candidates.append(theirs.swapaxes(0, 1))
    fitting = [candidate for candidate in candidates if candidate.shape == ours.shape]
    return min(
        fitting, key=lambda candidate: measures.relative_error(ours, candidate)[0], default=None
    )


def _partners(
    plan: Plan, sides: tuple[Side, Side], runs: tuple[Recording, Recording]
) -> tuple[dict[str, str], dict[str, str]]:
    """For each of the target's tensors, the source's module; for each source module, the target's that ends it."""
    ran = [{name: position for position, (name, _) in enumerate(run.activations)} for run in runs]

    def module(name: str, index: int) -> str:
        while name and name not in ran[index]:
            name = name.rpartition(sides[index].conventions.separator)[0]
        return name

    owners = {
        name: module(item.sources[0], 0) for name, item in plan.outputs.items() if item.sources
    }
    ours: dict[str, set[str]] = {}
    theirs: dict[str, set[str]] = {}
    for name, owner in owners.items():
        ours.setdefault(owner, set()).add(module(name, 1))
        theirs.setdefault(module(name, 1), set()).add(owner)
    # A module of one side may be several of the other's, as stacked recurrent layers are: the last ones end alike.
    ends = {
        owner: max(names, key=lambda name: ran[1].get(name, -1)) for owner, names in ours.items()
    }
    return owners, {
        owner: end
        for owner, end in ends.items()
        if owner and end and owner == max(theirs[end], key=lambda name: ran[0].get(name, -1))
    }


def verify_runs(
    source: Recording, target: Recording, mapping: PathLike | Draft | None, tolerance: float | None
) -> Verification:
    sides = Side(Source(source.model)), Side(Source(target.model))
    table = as_table(mapping if mapping is not None else draft(*sides))
    plan = direct.plan(
        source.model.path, table, sides[0].weights, reverse=False, shares_storage=True
    )
    plan.require_complete(f"{source.model.path}, by {table.name}")
    if strangers := [name for name in plan.outputs if name not in sides[1].weights]:
        raise ConversionError(
            f"{target.model.path}: it has no tensor {strangers[0]!r}, which {table.name} writes. Check the table."
        )
    owners, partners = _partners(plan, sides, (source, target))
    found = _measure(source, target, partners | {OUTPUT: OUTPUT})
    dtypes = [main_dtype(side.weights.values()) for side in sides]
    tolerance = (
        max(measures.TOLERANCES.get(dtype, 0) for dtype in dtypes)
        if tolerance is None
        else tolerance
    )
    start = measures.onset(found, tolerance)
    first, cause = (
        (None, None)
        if start is None
        else _blame(plan, owners, sides, source, [item.name for item in found[: start + 1]])
    )
    labels = [f"{run.model.path} ({run.model.framework})" for run in (source, target)]
    gelu = settings.gelu_difference(sides)
    notes = [f"An activation differs: {gelu}."] if gelu else []
    return Verification(start is None, first, cause, tolerance, labels[0], labels[1], found, notes)


def _measure(
    source: Recording, target: Recording, partners: Mapping[str, str]
) -> list[measures.Measure]:
    calls: dict[str, list[Array]] = {}
    for name, values in target.activations:
        calls.setdefault(name, []).append(values)
    if OUTPUT not in calls or not any(name == OUTPUT for name, _ in source.activations):
        raise ConversionError(
            "one of the models returns no tensor, so there is nothing to compare."
        )
    channels_move, ours, theirs = (
        (source.model.framework == "tf") != (target.model.framework == "tf"),
        [],
        [],
    )
    for name, values in source.activations:
        if pending := calls.get(partners.get(name, "")):
            other = pending.pop(0)
            aligned = _aligned(values, other, channels_move)
            # Layers may rightly give the same numbers in other shapes; the models' own results may not.
            if aligned is not None or name == OUTPUT:
                ours.append((name, values))
                theirs.append((name, other if aligned is None else aligned))
    return measures.compare(ours, theirs, source.inputs.get("attention_mask"))


def _blame(
    plan: Plan,
    owners: Mapping[str, str],
    sides: tuple[Side, Side],
    source: Recording,
    compared: list[str],
) -> tuple[str, Cause]:
    """Look at the weights, and then the settings, of each layer that ran up to the first that differs."""
    ran = [name for name, _ in source.activations]
    suspects = list(dict.fromkeys(["", *ran[: ran.index(compared[-1]) + 1]]))
    expected = {
        name: plan.outputs[name].tensor for name in owners if plan.outputs[name].tensor.shape
    }
    actual = {name: sides[1].weights[name].tensor for name in expected}
    changed = [name for name in expected if causes.differs(expected[name], actual[name])]
    for module in suspects:
        if own_changed := [name for name in changed if owners[name] == module]:
            siblings = [name for name in expected if owners[name] == module]
            return module or plan.outputs[own_changed[0]].label, causes.explain(
                own_changed[0], expected, actual, siblings
            )
    layers = [{name: layer for layer in side.layers for name in layer.tensors} for side in sides]
    stored = {item.label: name for name, item in sides[0].weights.items()}
    pairs = [
        Pair(ours, layers[1][name])
        for name in owners
        if owners[name] == compared[-1]
        and name in layers[1]
        and (ours := layers[0].get(stored[plan.outputs[name].sources[0]]))
    ]
    for difference in settings.differences(pairs, sides):
        if difference.setting != "momentum":  # which only training feels
            return compared[-1], Cause(difference.setting, difference.detail.removesuffix("."))
    since = f"since {compared[-2]}" if len(compared) > 1 else "before it"
    hint = f". Look at the steps without weights {since}: an activation, a pooling, a flatten"
    return compared[-1], Cause(causes.NOT_FOUND.kind, causes.NOT_FOUND.detail + hint)
