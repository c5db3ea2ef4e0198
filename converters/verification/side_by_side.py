"""A source and an output side by side: their inputs, their runs, and how they differ on paper."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import numpy as np

from ..errors import ConversionError
from ..frameworks.recipe import Recipe
from ..frameworks.taps import Activations
from ..pipeline.opening import PathLike
from ..planning.canonical_model import CanonicalModel
from ..tensors.lazy import Tensor
from . import causes, inputs, measures
from .measures import Measure
from .sides import INPUTS_FILE, Side

# The kind of cause that a setting is, by a word in its name.
SETTING_KINDS = {
    "eps": "epsilon",
    "act": "activation",
    "feed_forward": "activation",
    "rope": "rope",
}
# Corrections without which the weights could not even be loaded.
STRUCTURAL = ("headless", "untie")
Runs = Mapping[Side, Activations]


class CheckpointPair:
    def __init__(
        self, source: Side, output: Side, given: PathLike | Mapping[str, Any] | None, *, stock: bool
    ) -> None:
        self.source = source
        self.output = output
        self.stock = stock
        family = source.model.family
        scope = source.model.config.scope(source.head)

        wanted = family.inputs(scope)
        if not wanted:
            raise ConversionError(
                f"{family.folder}: {family.name} states no `inputs`, so it cannot be run."
            )
        feed: dict[str, Any] = (
            inputs.seeded(wanted) if given is None else inputs.given(given, wanted)
        )
        np.savez(source.scratch / INPUTS_FILE, **feed)
        self._mask = next((feed[item.name] for item in wanted if item.kind == "mask"), None)

        self.blocks = family.blocks(scope)
        if self.blocks != family.blocks(output.model.config.scope(source.head)):
            raise ConversionError(
                f"{output.source.path}: its config gives it other layers than the source's. "
                "Check the paths."
            )
        absent = set(family.parts) - (source.model.parts & output.model.parts)
        self.results = [name for name in family.heads[source.head].outputs if name not in absent]
        if not self.blocks and not self.results:
            raise ConversionError(
                f"{family.folder}: {family.name} states no `blocks` or `outputs` to compare."
            )

        self.our_weights = _weights(source.model)
        self.their_weights = _weights(output.model)
        self._shared = [name for name in self.our_weights if name in self.their_weights]
        self.changed = [
            name
            for name in self._shared
            if causes.differs(self.our_weights[name], self.their_weights[name])
        ]

    def usual_tolerance(self) -> float:
        tolerance = measures.TOLERANCES[self._rounded_to()]
        has_suspect_setting = self.differing_settings().keys() & SETTING_KINDS.values()
        if self.changed or self.stock or has_suspect_setting:
            return tolerance
        return max(tolerance, measures.ARITHMETIC)

    def _rounded_to(self) -> str:
        for name in self._shared:
            if name in self.changed:
                continue
            if dtype := causes.rounded_to(self.our_weights[name], self.their_weights[name]):
                return dtype
        return "float32"

    def recipe(self, side: Side) -> Recipe:
        whole = side.recipe()
        if not self.stock:
            return whole
        return replace(
            whole, corrections=[name for name in whole.corrections if name in STRUCTURAL]
        )

    def run(self, side: Side, recipe: Recipe) -> Activations:
        activations = side.run(recipe, self.blocks, self.results)
        unseen = {block.name for block in self.blocks} - {name for name, _ in activations}
        if unseen:
            raise ConversionError(
                f"{side.worker.python}: {min(unseen)} never ran in {side.layout.library}'s model. "
                "Use the library's pinned release: see `convert env`."
            )
        return activations

    def run_both(self) -> Runs:
        pool = ThreadPoolExecutor(2)
        try:
            running = {
                side: pool.submit(self.run, side, self.recipe(side))
                for side in (self.source, self.output)
            }
            return {side: future.result() for side, future in running.items()}
        finally:
            pool.shutdown(wait=False)  # if one side failed, closing the workers ends the other

    def measure(self, runs: Runs) -> list[Measure]:
        return measures.compare(runs[self.source], runs[self.output], self._mask)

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


def _weights(model: CanonicalModel) -> dict[str, Tensor]:
    specs = [spec for spec in model.found_specs() if not spec.counter]
    return {spec.name: model.plan.outputs[spec.name].tensor for spec in specs}
