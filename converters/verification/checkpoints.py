"""Verify two checkpoints of a known family."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..live.building import uncorrected_differences
from ..pipeline.opening import PathLike
from ..pipeline.preparing import described_together
from ..pipeline.source import Source
from ..planning.config_files import ConfigLike
from ..tables import catalog
from . import blame, measures, qualifiers
from .blame import Culprit
from .both_models import BothModels, Checkpointed, FoundModel
from .causes import Cause
from .from_text import TextCheck
from .measures import Measure
from .processes import Workers
from .result import Verification
from .side_by_side import SETTING_KINDS, CheckpointPair, Runs
from .sides import OUTPUT, SOURCE, Side, SideRun


@dataclass(frozen=True, kw_only=True)
class Conversion:
    """What is known of an output that has just been written."""

    from_layout: str
    layout: str
    head: str
    # Whether the user asked for the source's whole model, so that no head may go missing.
    is_whole: bool
    allow_unused: bool = False


@dataclass(frozen=True, kw_only=True)
class Options:
    model_type: str | None = None
    config: ConfigLike | None = None
    head: str | None = None
    inputs: PathLike | Mapping[str, Any] | None = None
    texts: Sequence[str] = ()
    tolerance: float | None = None
    stock: bool = False
    conversion: Conversion | None = None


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
    ours = Checkpointed(source=source, config=our_config)
    theirs = Checkpointed(source=output, config=their_config)
    if done := options.conversion:
        layout = partial(catalog.layout, our_config.family.name)
        ours = replace(ours, layout=layout(done.from_layout), allow_unused=done.allow_unused)
        theirs = replace(theirs, layout=layout(done.layout))
    models = BothModels(ours, theirs, done.head if done else options.head)
    with tempfile.TemporaryDirectory(prefix="weightport-") as scratch:

        def side(role: str, files: Source, found: FoundModel, *, corrected: bool) -> Side:
            return Side(
                role=role,
                source=files,
                model=found.model,
                is_within_own_class=found.is_within_own_class,
                corrected=corrected,
                workers=workers,
                scratch=Path(scratch),
            )

        our_side = side(SOURCE, source, models.ours, corrected=False)
        their_side = side(OUTPUT, output, models.theirs, corrected=not options.stock)
        text = TextCheck(our_side, their_side, models.head, options.texts)
        pair = CheckpointPair(our_side, their_side, models.head, text.feed or options.inputs)
        return _verdict(pair, models, text, options)


def _verdict(
    pair: CheckpointPair, models: BothModels, text: TextCheck, options: Options
) -> Verification:
    runs = pair.run_both()
    found = pair.measure(runs)
    tolerance = pair.usual_tolerance(runs) if options.tolerance is None else options.tolerance
    start = measures.onset(found, tolerance)
    notes = [_copy_note(side, run) for side, run in runs.items() if run.is_of_a_copy]
    text.generate(runs, tolerance)  # first, as the search for a cause builds other models
    culprit = _wrong_head(pair, runs, options)
    if culprit is None and start is not None:
        culprit = blame.culprit(pair, runs, found, start, tolerance)
    head_fault, head_sentence = models.further_head()
    if culprit is None and head_fault:
        culprit = Culprit("head", Cause("head", head_fault))
    if culprit is None:
        notes += _harmless_differences(pair)
    sentences = qualifiers.sentences(runs, pair.probe, agree=culprit is None)
    if head_sentence:
        sentences.append(head_sentence)
    if text.culprit and culprit:
        sentences.append(f"Besides, {text.culprit.cause.detail}.")
    elif text.culprit:
        culprit = text.culprit
        sentences.insert(0, _agreement_on_ids(pair, found, tolerance))
    return Verification(
        ok=culprit is None,
        first_divergence=culprit.block if culprit else None,
        cause=culprit.cause if culprit else None,
        tolerance=tolerance,
        source=_label(pair.source, runs[pair.source]),
        output=_label(pair.output, runs[pair.output]),
        blocks=found,
        notes=notes + text.notes,
        texts=text.results,
        independent=not any(run.shortfall for run in runs.values()),
        _qualifiers=sentences + text.sentences,
    )


def _agreement_on_ids(pair: CheckpointPair, found: Sequence[Measure], tolerance: float) -> str:
    largest = max(measure.error for measure in found)
    subject = "The blocks" if pair.changed else "The weights"
    return (
        f"{subject} agree: on the same ids, the largest relative error is {largest:.1e}, "
        f"within {tolerance:g}."
    )


def _wrong_head(pair: CheckpointPair, runs: Runs, options: Options) -> Culprit | None:
    """Two classes with other heads may agree in every number that they have in common."""
    head = options.conversion.head if options.conversion else pair.probe.head
    theirs = runs[pair.output]
    is_head_asked = options.head is not None and options.conversion is None
    if theirs.named_head and not is_head_asked:
        is_as_written = theirs.named_head == theirs.setup.layout.stand_in(head)
        if theirs.shortfall or (options.conversion and not is_as_written):
            detail = f"the output's config names the class of a {theirs.named_head} model"
            return Culprit("head", Cause("head", f"{detail}, and its tensors are a {head} one's"))
    ours = runs[pair.source]
    if ours.named_head and options.conversion and options.conversion.is_whole:
        heads = pair.source.model.family.heads
        expected = pair.output.model.layout.stand_in(ours.named_head)
        if not set(heads[expected].parts) <= set(heads[head].parts):
            detail = f"the source is a {ours.named_head} model, and the output a {head} one"
            return Culprit("head", Cause("head", detail))
    return None


def _label(side: Side, run: SideRun) -> str:
    return f"{side.source.name} ({run.setup.layout.library}, {run.setup.recipe.head})"


def _copy_note(side: Side, run: SideRun) -> str:
    layout = run.setup.layout
    return (
        f"The {side.role} is not a plain checkpoint that {layout.framework}'s loader takes, so "
        f"weightport read it and {layout.library} ran a copy of its weights. "
        "A fault in reading that layout would go unseen."
    )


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
    written = pair.output.model
    for warning in uncorrected_differences(written.layout, written.config, pair.probe.head):
        notes.append(f"These inputs do not show this: {warning}")
    return notes
