"""Rules for a layer with a weight norm or a spectral norm, which is kept where both sides have it.

No kind of layer has these parameters, so each rule names tensors and states its change of axes.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ..errors import ConversionError
from ..planning import operations, step_operations
from ..planning.axis_operations import Permute, Reshape
from ..planning.operations import Operation
from .draft_rules import DraftRule, Move, Steps, bare_name, stored_name
from .kinds import Interpretation
from .layers import FoundLayer, LayeredModel


def reparametrised_rules(move: Move) -> Iterator[DraftRule]:
    ours, theirs = (
        _StoredLayer(layer, reading, model)
        for layer, reading, model in zip(
            (move.pair.source, move.pair.target), (move.ours, move.theirs), move.models
        )
    )
    own_steps = move.all_steps()

    def steps_of(role: str) -> Steps:
        undone = operations.inverted(ours.operations(role))
        if role not in own_steps:
            return _written(operations.simplified([*undone, *theirs.operations(role)]))
        return [*_written(undone), *own_steps[role], *_written(theirs.operations(role))]

    if ours.form == theirs.form and "weight" not in own_steps:
        yield from _kept(move, ours, theirs, steps_of("weight"))
    else:
        steps = [*ours.folding(), *steps_of("weight"), *theirs.unfolding()]
        yield move.rule(_entry(ours.names("weight"), theirs.names("weight"), steps))
    if "bias" in dict(move.ours.shapes) and "bias" in dict(move.theirs.shapes):
        yield move.rule(_entry(ours.names("bias"), theirs.names("bias"), steps_of("bias")))


class _StoredLayer:
    def __init__(self, layer: FoundLayer, reading: Interpretation, model: LayeredModel) -> None:
        self.stored_as = layer.reparametrisation
        self._layer = layer
        self._reading = reading
        self._model = model
        self._kind = model.conventions.kinds[reading.kind]

    def operations(self, role: str) -> tuple[Operation, ...]:
        """From PyTorch's axes to the stored ones."""
        return step_operations.build(self._kind[role].steps, dict(self._reading.values))

    def names(self, role: str) -> list[str]:
        if role == "weight" and self.stored_as:
            names = [self._layer.stored[parameter] for parameter in self.stored_as.parameters]
        else:
            names = [stored_name(self._layer, self._kind, role)]
        return [bare_name(name, self._model) for name in names]

    @property
    def form(self) -> tuple[bool, int, int] | None:
        """Equal on two sides whose parameters mean the same."""
        axis = self._reading.length_axis
        if self.stored_as is None or axis is None:
            return None
        for operation in self.operations("weight"):
            if isinstance(operation, Permute):
                axis = operation.axes[axis]
        is_spectral, _, tensors = self.stored_as
        count = tensors[1 if is_spectral else 0].size
        return is_spectral, count, axis if count > 1 else 0

    def _arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"axis": self._reading.length_axis}
        if self.stored_as and not self.stored_as.is_spectral:
            arguments["lengths"] = list(self.stored_as.tensors[0].shape)
        return arguments

    def folding(self) -> Steps:
        if self.stored_as is None:
            return []
        name = "fold_spectral_norm" if self.stored_as.is_spectral else "fold_weight_norm"
        return [{name: self._arguments()}]

    def unfolding(self) -> Steps:
        if self.stored_as is None:
            return []
        if self.stored_as.is_spectral:
            raise ConversionError(
                f"{self._model.source.path}: {self._layer.name} has a spectral norm, and its "
                "partner has no like one. weightport cannot yet make that from other weights. "
                "Port the plain layer, and add the norm afterwards."
            )
        return [{"unfold_weight_norm": self._arguments()}]


def _kept(
    move: Move, ours: _StoredLayer, theirs: _StoredLayer, weight_steps: Steps
) -> Iterator[DraftRule]:
    assert ours.stored_as and theirs.stored_as
    names = zip(ours.names("weight"), theirs.names("weight"))
    for (source, target), old, new in zip(names, ours.stored_as.tensors, theirs.stored_as.tensors):
        steps = weight_steps
        if old is not ours.stored_as.weight:
            steps = _written([Reshape(0, old.shape, new.shape)] if old.shape != new.shape else [])
        yield move.rule(_entry([source], [target], steps))


def _entry(sources: list[str], targets: list[str], steps: Steps) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "from": sources if len(sources) > 1 else sources[0],
        "to": targets if len(targets) > 1 else targets[0],
    }
    return entry | {"ops": steps} if steps else entry


def _written(found: Sequence[Operation]) -> Steps:
    """The kinds that take such a norm only permute and reshape."""
    steps: Steps = []
    for operation in found:
        if isinstance(operation, Permute):
            steps.append({"permute": list(operation.axes)})
        elif isinstance(operation, Reshape):
            sizes = {"from": list(operation.old), "to": list(operation.new)}
            steps.append({"reshape": {"axis": operation.axis, **sizes}})
    return steps
