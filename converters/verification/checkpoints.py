"""Verify two checkpoints of a known family."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..pipeline.opening import PathLike
from ..pipeline.preparing import described_together, whole_model
from ..pipeline.source import Source
from ..planning.config_files import ConfigLike
from . import blame, measures
from .processes import Workers
from .result import Verification
from .side_by_side import SETTING_KINDS, CheckpointPair
from .sides import Side


@dataclass(frozen=True, kw_only=True)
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
    our_config, their_config = described_together(
        [source, output], options.model_type, options.config
    )
    if our_config.family is not their_config.family:
        raise ConversionError(
            f"{output.path}: it is a {their_config.family.name}, and the source is not. "
            "Check the paths."
        )
    theirs = whole_model(output, their_config, options.head)
    head = options.head or theirs.head.name
    ours = whole_model(source, our_config, head)
    if not ours.parts.issuperset(theirs.family.head(head).parts):
        raise ConversionError(
            f"{source.path}: it lacks the output's {head} head. "
            "Pass --head base to compare the backbones."
        )
    with tempfile.TemporaryDirectory(prefix="weightport-") as scratch:
        pair = CheckpointPair(
            Side("source", source, ours, head, workers, Path(scratch)),
            Side("output", output, theirs, head, workers, Path(scratch)),
            options.inputs,
            stock=options.stock,
        )
        tolerance = pair.usual_tolerance() if options.tolerance is None else options.tolerance
        return _verdict(pair, tolerance)


def _verdict(pair: CheckpointPair, tolerance: float) -> Verification:
    runs = pair.run_both()
    found = pair.measure(runs)
    start = measures.onset(found, tolerance)
    notes = [*pair.source.notes, *pair.output.notes]
    culprit = None
    if start is None:
        notes += _harmless_differences(pair)
    else:
        culprit = blame.culprit(pair, runs, found, start, tolerance)
    return Verification(
        ok=culprit is None,
        first_divergence=culprit.block if culprit else None,
        cause=culprit.cause if culprit else None,
        tolerance=tolerance,
        source=_label(pair.source),
        output=_label(pair.output),
        blocks=found,
        notes=notes,
    )


def _label(side: Side) -> str:
    return f"{side.source.name} ({side.layout.library}, {side.head})"


def _harmless_differences(pair: CheckpointPair) -> list[str]:
    notes = []
    if pair.changed:
        notes.append(
            f"{len(pair.changed)} tensors, such as {pair.changed[0]}, differ without moving these "
            "results."
        )
    for kind, names in pair.differing_settings().items():
        if kind in SETTING_KINDS.values():
            notes.append(
                f"The {kind} differs, within the tolerance on these inputs: {pair.in_words(names)}."
            )
    return notes
