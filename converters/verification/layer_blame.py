"""Which module of a live model is at fault, and why."""

from collections.abc import Sequence

from ..pairing.layers import FoundLayer, LayeredModel
from ..pairing.pairs import LayerPair
from ..pairing.setting_differences import setting_differences
from . import causes, mispairing
from .causes import Cause
from .paired_runs import PairedRuns, Row

# Steps without weights can make up for these.
GEOMETRY = ("padding", "stride")


class Blame:
    def __init__(self, runs: PairedRuns) -> None:
        self._runs = runs
        outputs = runs.plan.outputs
        # A tensor with no axes is a count of steps, which no result depends on.
        names = [name for name in runs.origins if outputs[name].tensor.shape]
        self._expected = {name: outputs[name].tensor for name in names}
        self._actual = {name: runs.models.target.weights[name].tensor for name in names}
        self._filled_from: dict[str, list[str]] = {}
        for name in names:
            self._filled_from.setdefault(runs.origins[name], []).append(name)
        self._our_layers = _layers_by_stored_name(runs.models.source)
        self._their_layers = _layers_by_stored_name(runs.models.target)

    def is_suspect(self, row: Row) -> bool:
        """Whether more than its result speaks against a row."""
        return bool(
            self._first_differing_tensor(row.ours.module)
            or any(cause.kind not in GEOMETRY for cause in self._other_settings(row))
            or mispairing.misplaced(row, self._runs)
        )

    def at(self, rows: Sequence[Row], onset: int) -> tuple[str, Cause]:
        """`onset` is where the runs part. A row that may differ by right passes the question on."""
        unexplained = []
        checked = 0
        for index, row in enumerate(rows[onset:], onset):
            if index > onset and not self._differs(row):
                break
            modules = [call.module for call in self._runs.ours.all[checked : row.ours.number + 1]]
            checked = row.ours.number + 1
            if found := self._first_damaged(modules) or self._in_row(row, rows[:index]):
                return found
            has_same_input = self._has_same_input(row)
            starts_elsewhere = row.is_custom and not row.sizes_differ and has_same_input is False
            ends_elsewhere = row.sizes_differ and has_same_input
            if not starts_elsewhere and not ends_elsewhere:
                unexplained.append(index)
            if not row.may_differ or (has_same_input is False and not row.is_custom):
                break
        index = unexplained[0] if unexplained else onset
        return self._by_steps_between(rows[index], rows[:index])

    def _differs(self, row: Row) -> bool:
        return row.measure.error > self._runs.tolerance

    def _has_same_input(self, row: Row) -> bool | None:
        return mispairing.same_input(row.ours, row.theirs, self._runs.tolerance)

    def _in_row(self, row: Row, earlier: Sequence[Row]) -> tuple[str, Cause] | None:
        if row.is_output and row.theirs:
            fit = self._runs.aligner.by_activation(row.ours.result, row.theirs.result)
            if fit.error <= self._runs.tolerance:
                detail = f"the outputs differ only in a last step: {fit.how}"
                return row.ours.module, Cause("activation", detail)
        if cause := mispairing.misplaced(row, self._runs):
            # A norm is fed another input, too, if the layers before it are exchanged.
            for pair in mispairing.parallel_layers(earlier, self._runs):
                if any(one is earlier[-1] for one in pair) and (both := mispairing.crossed(*pair)):
                    return pair[0].ours.module, both
            return row.ours.module, cause
        for cause in self._other_settings(row):
            if self._has_same_input(row) is not False:
                return row.ours.module, cause
        return None

    def _by_steps_between(self, row: Row, earlier: Sequence[Row]) -> tuple[str, Cause]:
        since = f"since {earlier[-1].ours.module}" if earlier else "before it"
        if self._has_same_input(row):
            hint = (
                f"It takes the same values in both models. Look at their order {since} "
                "(a flatten, a transpose, a shuffle), and at the module's own code"
            )
            return row.ours.module, _not_found(hint)
        hint = f"Look at the steps without weights {since}: an activation, a pooling, a flatten"
        parallel = mispairing.parallel_layers(earlier, self._runs)
        for pair in parallel:
            if cause := mispairing.crossed(*pair):
                return pair[0].ours.module, cause
        if parallel:
            first, second = (one.ours.module for one in parallel[0])
            hint += f". Or {first} and {second}, which take one input, have each other's partners"
        return row.ours.module, _not_found(hint)

    def _first_differing_tensor(self, module: str) -> str | None:
        own = self._filled_from.get(module, [])
        differing = (n for n in own if causes.differs(self._expected[n], self._actual[n]))
        return next(differing, None)

    def _first_damaged(self, modules: Sequence[str]) -> tuple[str, Cause] | None:
        """The first of them whose partner has not the weights that the plan gives it."""
        for module in dict.fromkeys(["", *modules]):  # the model's own tensors come first
            if name := self._first_differing_tensor(module):
                siblings = self._filled_from[module]
                cause = causes.explain(name, self._expected, self._actual, siblings)
                if cause.kind == causes.EXCHANGED:
                    cause = self._exchanged(name)
                return module or self._runs.plan.outputs[name].label, cause
        return None

    def _exchanged(self, name: str) -> Cause:
        """In the names that each model has, which a family's two sides share and these do not."""
        held = self._actual[name]
        right = next(n for n, tensor in self._expected.items() if not causes.differs(tensor, held))
        outputs = self._runs.plan.outputs
        return Cause(
            causes.EXCHANGED,
            f"the target's {name} holds the source's {outputs[right].label}, which "
            f"belongs in {right}. It should hold the source's {outputs[name].label}",
        )

    def _other_settings(self, row: Row) -> list[Cause]:
        pairs = []
        for name in self._filled_from.get(row.ours.module, []):
            ours = self._our_layers.get(self._runs.plan.outputs[name].sources[0])
            theirs = self._their_layers.get(self._runs.models.target.weights[name].label)
            if ours and theirs:
                pairs.append(LayerPair(ours, theirs))
        return [
            Cause(difference.setting, difference.detail.removesuffix("."))
            for difference in setting_differences(pairs, self._runs.models)
            if difference.setting != "momentum"  # which only training feels
        ]


def _not_found(hint: str) -> Cause:
    return Cause(causes.NOT_FOUND.kind, f"{causes.NOT_FOUND.detail}. {hint}")


def _layers_by_stored_name(model: LayeredModel) -> dict[str, FoundLayer]:
    return {model.weights[name].label: layer for layer in model.layers for name in layer.tensors}
