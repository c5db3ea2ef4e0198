"""A source and an output side by side: their inputs, their runs, and how they differ on paper."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..errors import ConversionError
from ..pipeline.opening import PathLike
from ..planning import one_way
from ..planning.canonical_model import CanonicalModel
from ..tensors.dtypes import Array
from ..tensors.lazy import Tensor
from . import causes, inputs, measures
from .measures import Measure
from .running import Probe
from .sides import Side, SideRun, head_of_class, on_both

# The kind of cause that a setting is, by a word in its name.
SETTING_KINDS = {
    "eps": "epsilon",
    "act": "activation",
    "feed_forward": "activation",
    "rope": "rope",
}
Runs = Mapping[Side, SideRun]


class CheckpointPair:
    def __init__(
        self, source: Side, output: Side, head: str, given: PathLike | Mapping[str, Any] | None
    ) -> None:
        self.source = source
        self.output = output
        family = source.model.family
        scope = source.model.config.scope(head)

        wanted = family.inputs(scope)
        if not wanted:
            raise ConversionError(
                f"{family.folder}: {family.name} states no `inputs`, so it cannot be run."
            )
        feed = inputs.seeded(wanted) if given is None else inputs.given(given, wanted)
        self._mask = next((feed[item.name] for item in wanted if item.kind == "mask"), None)

        blocks = family.blocks(scope)
        if blocks != family.blocks(output.model.config.scope(head)):
            raise ConversionError(
                f"{output.source.path}: its config gives it other layers than the source's. "
                "Check the paths."
            )
        # A result is named as its layer, which may also be the name of another head's part.
        own_parts = {*family.heads[head].parts, *family.heads[head].optional}
        absent = own_parts - (source.model.parts & output.model.parts)
        results = [name for name in family.heads[head].outputs if name not in absent]
        if not blocks and not results:
            raise ConversionError(
                f"{family.folder}: {family.name} states no `blocks` or `outputs` to compare."
            )
        feed = _for_every_head(feed, source.model)
        layouts = source.model.layout, output.model.layout
        unfed = [
            item.name
            for item in wanted
            if given is None and item.kind == "segments"
            if not all(layout.takes(item.name) for layout in layouts)
        ]
        feed |= {name: np.zeros_like(feed[name]) for name in unfed}
        self.probe = Probe(head=head, feed=feed, blocks=blocks, results=results, unfed=unfed)

        self.our_weights = _weights(source.model, beside=output.model)
        self.their_weights = _weights(output.model, beside=source.model)
        self._shared = [name for name in self.our_weights if name in self.their_weights]
        self.changed = [
            name
            for name in self._shared
            if causes.differs(self.our_weights[name], self.their_weights[name])
        ]

    def usual_tolerance(self, runs: Runs) -> float:
        tolerance = measures.TOLERANCES[self._rounded_to()]
        has_suspect_setting = self.differing_settings().keys() & SETTING_KINDS.values()
        is_uncorrected = not self.output.corrected or runs[self.source].setup.withheld
        if self.changed or is_uncorrected or has_suspect_setting:
            return tolerance
        return max(tolerance, measures.ARITHMETIC)

    def _rounded_to(self) -> str:
        for name in self._shared:
            if name in self.changed:
                continue
            if dtype := causes.rounded_to(self.our_weights[name], self.their_weights[name]):
                return dtype
        return "float32"

    def run_both(self) -> Runs:
        runs = on_both((self.source, self.output), lambda side: side.first_run(self.probe))
        for side, run in runs.items():
            self._require_every_block(side, run)
        return runs

    def _require_every_block(self, side: Side, run: SideRun) -> None:
        """Of a class that the tables know. Another is compared at what it has in common."""
        layout, recipe = run.setup.layout, run.setup.recipe
        seen = {name for name, _ in run.activations}
        unseen = [block.name for block in self.probe.blocks if block.name not in seen]
        is_known = not recipe.class_path or head_of_class(layout, recipe.class_path, recipe.head)
        if unseen and (is_known or not seen):
            raise ConversionError(
                f"{side.source.path}: {unseen[0]} never ran in {layout.library}'s model. Check "
                "that its config fits its weights, and use the pinned release: see `convert env`."
            )

    def measure(self, runs: Runs) -> list[Measure]:
        ours, theirs = runs[self.source].activations, runs[self.output].activations
        return measures.compare(ours, theirs, self._mask)

    def differing_settings(self) -> dict[str, list[str]]:
        """Their names, by the kind of cause that they would be."""
        ours, theirs = self.source.model.config, self.output.model.config
        by_kind: dict[str, list[str]] = {}
        for name in ours.family.settings.defaults:
            if ours.settings[name] != theirs.settings[name]:
                kind = next((kind for word, kind in SETTING_KINDS.items() if word in name), name)
                by_kind.setdefault(kind, []).append(name)
        return by_kind

    def in_words(self, names: Sequence[str]) -> str:
        ours, theirs = self.source.model.config.settings, self.output.model.config.settings
        return ", ".join(
            f"{name} is {theirs[name]!r} in the output and {ours[name]!r} in the source"
            for name in names
        )


def _for_every_head(feed: Mapping[str, Array], model: CanonicalModel) -> dict[str, Array]:
    """A side's own class may take more inputs than the head that is compared."""
    rows = len(next(iter(feed.values())))
    whole = dict(feed)
    for head in model.family.heads:
        for name, values in inputs.seeded(model.family.inputs(model.config.scope(head))).items():
            whole.setdefault(name, np.resize(values, (rows, *values.shape[1:])))
    return whole


def _weights(model: CanonicalModel, *, beside: CanonicalModel) -> dict[str, Tensor]:
    kept = one_way.as_kept(model.plan.outputs, [beside])
    return {spec.name: kept[spec.name].tensor for spec in model.found_specs() if not spec.counter}
