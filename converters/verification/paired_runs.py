"""Two runs side by side: a row for each call of a module that a table gives a partner."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import ConversionError
from ..pairing.layers import LayeredModel, ModelPair
from ..planning.plan import Plan
from ..tensors.boxes import Shape
from ..tensors.dtypes import Array
from . import measures
from .alignment import NO_FIT, Aligner, Fit
from .measures import Measure
from .recording import OUTPUT, Recording
from .summaries import Summary


class SeenCall(NamedTuple):
    module: str
    number: int  # its place in the run
    result: Array
    taken: Summary | None


class Calls:
    """One model's run, by module."""

    def __init__(self, run: Recording, model: LayeredModel) -> None:
        self._separator = model.conventions.separator
        self.custom = run.custom
        self.all = [
            SeenCall(module, number, result, run.taken.get(number))
            for number, (module, result) in enumerate(run.activations)
        ]
        self.of: dict[str, list[SeenCall]] = {}
        for call in self.all:
            self.of.setdefault(call.module, []).append(call)
        if OUTPUT not in self.of:
            raise ConversionError(
                "one of the models returns no tensor, so there is nothing to compare."
            )
        self.shapes: dict[str, list[Shape]] = {}  # of each module's tensors
        for name, weight in model.weights.items():
            self.shapes.setdefault(self.holding(name), []).append(weight.tensor.shape)

    def holding(self, tensor: str) -> str:
        """The innermost module that ran and holds it. Empty, for the model itself, if none does."""
        path = tensor
        while path and path not in self.of:
            path = path.rpartition(self._separator)[0]
        return path

    def last_of(self, modules: set[str]) -> str:
        return max(modules, key=lambda name: self.of[name][-1].number if name else -1)


@dataclass(frozen=True, kw_only=True)
class Row:
    measure: Measure
    ours: SeenCall
    theirs: SeenCall | None = None
    remark: str = ""
    is_output: bool = False
    # Whether the other model has this step only inside a larger module.
    is_inner: bool = False
    # Whether either module has code of its own, which may take in further steps.
    is_custom: bool = False

    @property
    def sizes_differ(self) -> bool:
        return self.theirs is None or self.theirs.result.size != self.ours.result.size

    @property
    def may_differ(self) -> bool:
        """In a right port. Two plain layers with results of one size may not."""
        return not self.is_output and (self.is_custom or self.sizes_differ)


class PairedRuns:
    """`plan` leads from the source's tensors to the target's."""

    def __init__(
        self, source: Recording, target: Recording, models: ModelPair, plan: Plan, tolerance: float
    ) -> None:
        self.models = models
        self.plan = plan
        self.tolerance = tolerance
        self.ours = Calls(source, models.source)
        self.theirs = Calls(target, models.target)
        self.aligner = Aligner(
            tolerance=tolerance,
            mask=source.inputs.get("attention_mask"),
            channels_move=models.channels_move,
        )
        # For each of the target's tensors, the source's module that it comes from.
        self.origins: dict[str, str] = {}
        self._partners: dict[str, set[str]] = {}
        self.sources_of: dict[str, set[str]] = {}
        for name, output in plan.outputs.items():
            theirs = self.theirs.holding(name)
            for ours in map(self.ours.holding, output.sources):
                self.origins.setdefault(name, ours)
                self._partners.setdefault(ours, set()).add(theirs)
                self.sources_of.setdefault(theirs, set()).add(ours)
        self.rows = self._rows()

    def _rows(self) -> list[Row]:
        rows = []
        counts: Counter[str] = Counter()
        for call in self.ours.all:
            counts[call.module] += 1
            count = counts[call.module]
            if call.module != OUTPUT and call.module in self._partners:
                rows.append(self._layer_row(call, count))
            elif call.module == OUTPUT and (theirs := self._their_call(OUTPUT, count)):
                fit = self.aligner.outputs(call.result, theirs.result)
                measure = self._measure(call, count, fit)
                rows.append(Row(measure=measure, ours=call, theirs=theirs, is_output=True))
        return rows

    def _their_call(self, module: str, count: int) -> SeenCall | None:
        calls = self.theirs.of.get(module, [])
        return calls[count - 1] if count <= len(calls) else None

    def _measure(self, call: SeenCall, count: int, fit: Fit) -> Measure:
        scale = measures.scale_of(measures.unpadded(call.result, self.aligner.mask))
        return Measure(name=call.module, call=count, error=fit.error, scale=scale)

    def _layer_row(self, call: SeenCall, count: int) -> Row:
        # One side's module may be several of the other's, as stacked recurrent layers are. Then
        # the last of those gives its result, or each gives a part.
        partners = self._partners[call.module]
        partner = self.theirs.last_of(partners)
        theirs = self._their_call(partner, count)
        if theirs is None:
            remark = f"the target's {partner} runs less often" if partner else ""
            measure = self._measure(call, count, NO_FIT)
            remark = remark or "the target uses its weights outside any module"
            return Row(measure=measure, ours=call, remark=remark, is_inner=True)

        fit = self.aligner.layers(call.result, theirs.result)
        sharers = self.sources_of[partner]
        if theirs.result.size != call.result.size and len(partners) + len(sharers) > 2:
            parts = [part for name in partners if (part := self._their_call(name, count))]
            fit = max(self.aligner.parts(call.result, part.result) for part in parts)
            for part in parts:  # a tied weight also fills a module that does something else
                whole = self.aligner.layers(call.result, part.result)
                if whole.error <= self.tolerance:
                    fit, theirs = whole, part
        is_early = len(partners) == 1 and call.module != self.ours.last_of(sharers)
        is_inner = is_early and fit.error > self.tolerance
        if is_inner:
            remark = f"it is a step within the target's {partner}"
        elif theirs.result.size != call.result.size and fit.error > self.tolerance:
            shapes = list(call.result.shape), list(theirs.result.shape)
            remark = f"{shapes[0]}, and {shapes[1]} from the target's {partner}"
        else:
            remark = fit.how
        return Row(
            measure=self._measure(call, count, fit),
            ours=call,
            theirs=theirs,
            remark=remark,
            is_inner=is_inner,
            is_custom=call.module in self.ours.custom or partner in self.theirs.custom,
        )
