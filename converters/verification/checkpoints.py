"""Verify two checkpoints of a known family."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import ConversionError
from ..frameworks.recipe import Recipe
from ..frameworks.taps import Activations
from ..pipeline import routes
from ..pipeline.opening import PathLike
from ..pipeline.source import ConfigLike, Source, described_together
from ..planning.to_canonical import Model
from ..tables.family import Block
from . import causes, inputs, measures
from .causes import Cause
from .measures import Measure
from .processes import Workers
from .result import Verification
from .sides import Side, is_within

# The kind of cause that a setting is, by a word in its name.
SETTING_KINDS = {
    "eps": "epsilon",
    "act": "activation",
    "feed_forward": "activation",
    "rope": "rope",
}
CORRECTED = {
    "activation": "the activation is not the one that the config asks for",
    "epsilon": "a norm's epsilon is not the one that the config asks for",
    "spans": "the end logits are a copy of the start logits",
    "padding": "the stem's pooling is padded otherwise than in the original",
}
# Corrections without which the weights could not even be loaded.
STRUCTURAL = ("headless", "untie")


@dataclass(frozen=True)
class Options:
    model_type: str | None = None
    config: ConfigLike | None = None
    head: str | None = None
    inputs: PathLike | Mapping[str, Any] | None = None
    tolerance: float | None = None
    stock: bool = False


def verify_checkpoints(
    source: Source, output: Source, options: Options, workers: Workers
) -> Verification:
    descriptions = described_together([source, output], options.model_type, options.config)
    if descriptions[0].family is not descriptions[1].family:
        raise ConversionError(
            f"{output.path}: it is a {descriptions[1].family.name}, and the source is not. Check the paths."
        )
    theirs = routes.read_model([output], descriptions[1], None, routes.Request(head=options.head))
    head = options.head or theirs.head.name
    ours = routes.read_model([source], descriptions[0], None, routes.Request(head=head))
    if not set(theirs.family.head(head).parts) <= ours.parts:
        raise ConversionError(
            f"{source.path}: it lacks the output's {head} head. Pass --head base to compare the backbones."
        )
    with tempfile.TemporaryDirectory(prefix="weightport-") as scratch:
        first = Side("source", source, ours, head, workers, Path(scratch))
        second = Side("output", output, theirs, head, workers, Path(scratch))
        return _Comparison(first, second, options, Path(scratch)).verdict()


class _Comparison:
    def __init__(self, source: Side, output: Side, options: Options, scratch: Path) -> None:
        self.source, self.output, self.stock = source, output, options.stock
        family, scope = source.model.family, source.model.described.scope(source.head)
        kinds = family.inputs(scope)
        self.feed = (
            inputs.seeded(kinds) if options.inputs is None else inputs.given(options.inputs, kinds)
        )
        arrays: dict[str, Any] = self.feed
        np.savez(scratch / "inputs.npz", **arrays)
        self.blocks = list(family.blocks(scope))
        if self.blocks != list(family.blocks(output.model.described.scope(source.head))):
            raise ConversionError(
                f"{output.source.path}: its config gives it other layers than the source's. Check the paths."
            )
        absent = set(family.parts) - (source.model.parts & output.model.parts)
        self.outputs = [name for name in family.outputs(source.head) if name not in absent]
        ours, theirs = self.weights = _weights(source.model), _weights(output.model)
        self.changed = [
            name for name in ours if name in theirs and causes.differs(ours[name], theirs[name])
        ]
        self.tolerance = self._usual_tolerance() if options.tolerance is None else options.tolerance

    def _usual_tolerance(self) -> float:
        ours, theirs = self.weights
        unchanged = (name for name in ours if name in theirs and name not in self.changed)
        narrowed = next(
            filter(None, (causes.rounded_to(ours[name], theirs[name]) for name in unchanged)),
            "float32",
        )
        is_suspect = (
            self.changed or self.stock or self._differing_settings().keys() & SETTING_KINDS.values()
        )
        return max(measures.TOLERANCES[narrowed], 0 if is_suspect else measures.ARITHMETIC)

    def _recipe(self, side: Side) -> Recipe:
        whole = side.recipe()
        return (
            replace(whole, corrections=[name for name in whole.corrections if name in STRUCTURAL])
            if self.stock
            else whole
        )

    def _run(self, side: Side, recipe: Recipe) -> Activations:
        activations = side.run(recipe, self.blocks, self.outputs)
        if unseen := {block.name for block in self.blocks} - {name for name, _ in activations}:
            raise ConversionError(
                f"{side.worker.python}: {min(unseen)} never ran in {side.table.library}'s model. "
                "Use the library's pinned release: see `convert env`."
            )
        return activations

    def _measure(self, runs: Mapping[Side, Activations]) -> list[Measure]:
        return measures.compare(
            runs[self.source], runs[self.output], self.feed.get("attention_mask")
        )

    def verdict(self) -> Verification:
        sides = (self.source, self.output)
        pool = ThreadPoolExecutor(2)
        try:
            runs = dict(
                zip(sides, pool.map(lambda side: self._run(side, self._recipe(side)), sides))
            )
        finally:
            pool.shutdown(wait=False)  # if one side failed, closing the workers ends the other
        found = self._measure(runs)
        start = measures.onset(found, self.tolerance)
        (ours, theirs), changed = self.weights, self.changed
        notes = [note for side in sides for note in side.notes]
        first, cause = None, None
        if start is None:
            if changed:
                notes.append(
                    f"{len(changed)} tensors, such as {changed[0]}, differ without moving these results."
                )
            notes += [
                f"The {kind} differs, within the tolerance on these inputs: {self._in_words(names)}."
                for kind, names in self._differing_settings().items()
                if kind in SETTING_KINDS.values()
            ]
        else:
            # A damaged weight may move its own block less than it moves those after it.
            over = next(
                index for index, measure in enumerate(found) if measure.error > self.tolerance
            )
            for measure in found[: over + 1]:
                own = [name for name in ours if self._owner(name) == measure.name]
                if suspects := [name for name in own if name in changed]:
                    first, cause = measure.name, causes.explain(suspects[0], ours, theirs, own)
                    break
            # A setting may have parted the runs before any damaged weight did.
            blamed_later = first not in [measure.name for measure in found[: start + 1]]
            if blamed_later and (
                (setting := self._setting_at_fault(runs, found, start)) or cause is None
            ):
                first, cause = found[start].name, setting or causes.NOT_FOUND
        labels = [f"{side.source.name} ({side.table.library}, {side.head})" for side in sides]
        return Verification(
            start is None, first, cause, self.tolerance, labels[0], labels[1], found, notes
        )

    def _owner(self, tensor: str) -> str | None:
        blocks: Sequence[Block] = [
            *self.blocks,
            *(Block(name, (name,), name, False) for name in self.outputs),
        ]
        owner = next(
            (
                block.name
                for block in blocks
                if any(is_within(tensor, prefix) for prefix in block.owns)
            ),
            None,
        )
        return owner or next(iter(self.outputs), None)

    def _setting_at_fault(
        self, runs: Mapping[Side, Activations], found: list[Measure], start: int
    ) -> Cause | None:
        """Run again with one setting put right at a time, and blame the one that removes most of the block's error."""
        best, least = None, found[start].error / 2
        for side, recipe, cause in self._trials():
            try:
                error = self._measure({**runs, side: self._run(side, recipe)})[start].error
            except ConversionError:
                continue
            if error < least:
                best, least = (
                    Cause(
                        cause.kind,
                        f"{cause.detail}; put right, the error there falls to {error:.1e}",
                    ),
                    error,
                )
        return best

    def _trials(self) -> Iterator[tuple[Side, Recipe, Cause]]:
        for side in (self.output, self.source) if self.stock else ():
            stock = self._recipe(side)
            for name in dict.fromkeys(
                name for name in side.recipe().corrections if name in CORRECTED
            ):
                detail = f"in {side.table.library}'s own class, {CORRECTED[name]}"
                yield (
                    side,
                    replace(stock, corrections=[*stock.corrections, name]),
                    Cause(name, detail),
                )
        ours, theirs = self.source.model.described, self.output.model.described
        for kind, names in self._differing_settings().items():
            try:
                recipe = self.source.recipe(
                    ours.with_settings({name: theirs.settings[name] for name in names})
                )
            except ConversionError:
                continue
            yield (
                self.source,
                recipe,
                Cause(kind if kind in SETTING_KINDS.values() else "setting", self._in_words(names)),
            )

    def _differing_settings(self) -> dict[str, list[str]]:
        ours, theirs = self.source.model.described, self.output.model.described
        by_kind: dict[str, list[str]] = {}
        for name in ours.family.defaults:
            if ours.settings[name] != theirs.settings[name]:
                kind = next((kind for word, kind in SETTING_KINDS.items() if word in name), name)
                by_kind.setdefault(kind, []).append(name)
        return by_kind

    def _in_words(self, names: Sequence[str]) -> str:
        ours, theirs = self.source.model.described.settings, self.output.model.described.settings
        return ", ".join(
            f"{name} is {theirs[name]!r} in the output and {ours[name]!r} in the source"
            for name in names
        )


def _weights(model: Model) -> dict[str, Any]:
    specs = (spec for layer in model.layers for spec in layer.tensors.values() if not spec.counter)
    return {
        spec.name: model.plan.outputs[spec.name].tensor
        for spec in specs
        if spec.name in model.plan.outputs
    }
