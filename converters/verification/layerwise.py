"""Verify two runs of models that no family describes, layer by layer as a table pairs them."""

from collections.abc import Sequence

import numpy as np

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..frameworks.taps import Activations
from ..pairing.draft import Draft, direct_table
from ..pairing.layers import FoundLayer, LayeredModel, ModelPair
from ..pairing.pairs import LayerPair
from ..pairing.propose import complete_plan, draft
from ..pairing.setting_differences import gelu_difference, setting_differences
from ..pipeline.opening import PathLike
from ..pipeline.preparing import prepared
from ..planning.plan import Plan, main_dtype
from ..tensors.dtypes import Array
from . import causes, measures
from .causes import Cause
from .recording import OUTPUT, Recording
from .result import Verification


def inputs_for(framework: str, run: Recording) -> dict[str, Array]:
    """A run's inputs, with the channels of its images where another framework wants them."""
    wants_channels_last = FRAMEWORKS[framework].channels_last
    inputs = dict(run.inputs)
    if FRAMEWORKS[str(run.model.framework)].channels_last == wants_channels_last:
        return inputs
    image_ranks = _image_ranks(run)
    for name, array in run.inputs.items():
        if array.ndim in image_ranks and array.dtype.kind == "f":
            moved = np.moveaxis(array, 1, -1) if wants_channels_last else np.moveaxis(array, -1, 1)
            inputs[name] = np.ascontiguousarray(moved)
    return inputs


def _image_ranks(run: Recording) -> set[int]:
    """The numbers of axes that the model's convolutions take, with batch and channels."""
    convolutions = [name.lower() for name in run.model.classes.values() if "Conv" in name]
    return {rank + 2 for rank in (1, 2, 3) if any(f"{rank}d" in name for name in convolutions)}


def verify_runs(
    source: Recording, target: Recording, mapping: PathLike | Draft | None, tolerance: float | None
) -> Verification:
    models = ModelPair(LayeredModel(prepared(source.model)), LayeredModel(prepared(target.model)))
    runs = _PairedRuns(source, target, models, _plan_between(models, mapping))
    if tolerance is None:
        dtypes = [main_dtype(model.weights.values()) for model in models]
        tolerance = max(measures.TOLERANCES.get(dtype, 0) for dtype in dtypes)

    blocks = runs.measure()
    onset = measures.onset(blocks, tolerance)
    first_divergence = None
    cause = None
    if onset is not None:
        first_divergence, cause = runs.blame([block.name for block in blocks[: onset + 1]])
    gelu = gelu_difference(models)
    return Verification(
        ok=onset is None,
        first_divergence=first_divergence,
        cause=cause,
        tolerance=tolerance,
        source=f"{source.model.path} ({source.model.framework})",
        output=f"{target.model.path} ({target.model.framework})",
        blocks=blocks,
        notes=[f"An activation differs: {gelu}."] if gelu else [],
        independent=False,
        _qualifiers=["Not shown: that saved files load as these two models."],
    )


def _plan_between(models: ModelPair, mapping: PathLike | Draft | None) -> Plan:
    table = direct_table(draft(models.source, models.target) if mapping is None else mapping)
    plan = complete_plan(models.source, table)
    for name in plan.outputs:
        if name not in models.target.weights:
            raise ConversionError(
                f"{models.target.source.path}: it has no tensor {name!r}, "
                f"which {table.name} writes. Check the table."
            )
    return plan


class _ModulesThatRan:
    def __init__(self, run: Recording, model: LayeredModel) -> None:
        self._separator = model.conventions.separator
        self._last_call = {name: index for index, (name, _) in enumerate(run.activations)}

    def holding(self, tensor: str) -> str:
        """The innermost of them that holds a tensor. Empty, for the model itself, if none does."""
        path = tensor
        while path and path not in self._last_call:
            path = path.rpartition(self._separator)[0]
        return path

    def last_of(self, modules: set[str]) -> str:
        return max(modules, key=lambda module: self._last_call.get(module, -1))


class _PairedRuns:
    """Two runs, and the plan that leads from the source's tensors to the target's."""

    def __init__(self, source: Recording, target: Recording, models: ModelPair, plan: Plan) -> None:
        self._source = source
        self._target = target
        self._models = models
        self._plan = plan
        self._our_modules = _ModulesThatRan(source, models.source)
        self._their_modules = _ModulesThatRan(target, models.target)
        # For each of the target's tensors, the source's module that it comes from.
        self._origins = {
            name: self._our_modules.holding(output.sources[0])
            for name, output in plan.outputs.items()
            if output.sources
        }

    def _partners(self) -> dict[str, str]:
        """For each of the source's modules, the target's that should give the same result."""
        theirs_of: dict[str, set[str]] = {}
        ours_of: dict[str, set[str]] = {}
        for tensor, ours in self._origins.items():
            theirs = self._their_modules.holding(tensor)
            theirs_of.setdefault(ours, set()).add(theirs)
            ours_of.setdefault(theirs, set()).add(ours)
        # One side's module may be several of the other's, as stacked recurrent layers are. Then
        # only the last of those gives its result.
        partners = {}
        for ours, candidates in theirs_of.items():
            theirs = self._their_modules.last_of(candidates)
            if ours and theirs and ours == self._our_modules.last_of(ours_of[theirs]):
                partners[ours] = theirs
        return partners | {OUTPUT: OUTPUT}

    def measure(self) -> list[measures.Measure]:
        for run in (self._source, self._target):
            if not any(name == OUTPUT for name, _ in run.activations):
                raise ConversionError(
                    "one of the models returns no tensor, so there is nothing to compare."
                )
        their_results: dict[str, list[Array]] = {}
        for name, values in self._target.activations:
            their_results.setdefault(name, []).append(values)

        partners = self._partners()
        ours: Activations = []
        theirs: Activations = []
        for name, values in self._source.activations:
            uncompared = their_results.get(partners.get(name, ""))
            if not uncompared:
                continue
            other = uncompared.pop(0)
            aligned = self._aligned(values, other)
            # Layers may rightly give the same numbers in other shapes. Whole models may not.
            if aligned is not None or name == OUTPUT:
                ours.append((name, values))
                theirs.append((name, other if aligned is None else aligned))
        return measures.compare(ours, theirs, self._source.inputs.get("attention_mask"))

    def _aligned(self, ours: Array, theirs: Array) -> Array | None:
        """Their result in our order of axes: as it is, with channels moved, or with time first."""
        candidates = [theirs]
        if theirs.ndim > 2 and self._models.channels_move:
            candidates += [np.moveaxis(theirs, -1, 1), np.moveaxis(theirs, 1, -1)]
        if theirs.ndim == 3:
            candidates.append(theirs.swapaxes(0, 1))
        fitting = [candidate for candidate in candidates if candidate.shape == ours.shape]
        return min(fitting, key=lambda other: measures.relative_error(ours, other), default=None)

    def blame(self, compared: Sequence[str]) -> tuple[str, Cause]:
        """The module at fault, and why. The last of `compared` is the first that differs."""
        differing = compared[-1]
        damaged = self._first_damaged_module(up_to=differing)
        if damaged:
            return damaged
        for difference in setting_differences(self._layer_pairs_in(differing), self._models):
            if difference.setting != "momentum":  # which only training feels
                return differing, Cause(difference.setting, difference.detail.removesuffix("."))
        since = f"since {compared[-2]}" if len(compared) > 1 else "before it"
        hint = f"Look at the steps without weights {since}: an activation, a pooling, a flatten"
        return differing, Cause(causes.NOT_FOUND.kind, f"{causes.NOT_FOUND.detail}. {hint}")

    def _first_damaged_module(self, up_to: str) -> tuple[str, Cause] | None:
        """The first module to run whose weights are not those that the plan gives it."""
        outputs = self._plan.outputs
        # A tensor with no axes is a count of steps, which no result depends on.
        names = [name for name in self._origins if outputs[name].tensor.shape]
        expected = {name: outputs[name].tensor for name in names}
        actual = {name: self._models.target.weights[name].tensor for name in names}
        names_from: dict[str, list[str]] = {}
        for name in names:
            names_from.setdefault(self._origins[name], []).append(name)

        ran = [name for name, _ in self._source.activations]
        suspects = ["", *ran[: ran.index(up_to) + 1]]  # the model's own tensors come first
        for module in dict.fromkeys(suspects):
            own = names_from.get(module, [])
            for name in own:
                if causes.differs(expected[name], actual[name]):
                    cause = causes.explain(name, expected, actual, own)
                    return module or outputs[name].label, cause
        return None

    def _layer_pairs_in(self, module: str) -> list[LayerPair]:
        """The layers of one of the source's modules, each with its partner."""
        our_layers = _layers_by_tensor(self._models.source)
        their_layers = _layers_by_tensor(self._models.target)
        name_of_label = {weight.label: name for name, weight in self._models.source.weights.items()}
        pairs = []
        for theirs, origin in self._origins.items():
            if origin == module and theirs in their_layers:
                ours = name_of_label[self._plan.outputs[theirs].sources[0]]
                if ours in our_layers:
                    pairs.append(LayerPair(our_layers[ours], their_layers[theirs]))
        return pairs


def _layers_by_tensor(model: LayeredModel) -> dict[str, FoundLayer]:
    return {name: layer for layer in model.layers for name in layer.tensors}
