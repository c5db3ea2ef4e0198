"""Verify two runs of models that no family describes, layer by layer as a table pairs them."""

import numpy as np

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..pairing.draft import Draft, direct_table
from ..pairing.layers import LayeredModel, ModelPair
from ..pairing.propose import complete_plan
from ..pairing.setting_differences import gelu_difference
from ..pipeline.opening import PathLike
from ..pipeline.preparing import prepared
from ..planning.plan import Plan, main_dtype
from ..tensors.dtypes import Array
from . import measures
from .boundaries import uncompared_rows
from .causes import Cause
from .layer_blame import Blame
from .paired_runs import PairedRuns, Row
from .recording import Recording
from .result import Verification

MOST_NAMED = 5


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
    source: Recording, target: Recording, mapping: PathLike | Draft, tolerance: float | None
) -> Verification:
    models = ModelPair(LayeredModel(prepared(source.model)), LayeredModel(prepared(target.model)))
    if tolerance is None:
        dtypes = [main_dtype(model.weights.values()) for model in models]
        tolerance = max(measures.TOLERANCES.get(dtype, 0) for dtype in dtypes)
    runs = PairedRuns(source, target, models, _plan_between(models, mapping), tolerance)
    blame = Blame(runs)

    uncompared = uncompared_rows(runs.rows, tolerance, blame.is_suspect)
    compared = [row for index, row in enumerate(runs.rows) if index not in uncompared]
    onset = measures.onset([row.measure for row in compared], tolerance)
    first_divergence, cause = (None, None) if onset is None else blame.at(compared, onset)

    if onset is not None and compared[onset].is_output and (head := _fresh_head(runs)):
        cause = Cause("fresh", f"the target's {head} keeps its own values; the ported layers agree")

    gelu = gelu_difference(models)
    notes = [f"An activation differs: {gelu}."] if gelu else []
    if uncompared:
        notes.append(_note_on([runs.rows[index] for index in uncompared]))
    remarks = {index: row.remark for index, row in enumerate(runs.rows) if row.remark}
    return Verification(
        ok=onset is None,
        first_divergence=first_divergence,
        cause=cause,
        tolerance=tolerance,
        source=f"{source.model.path} ({source.model.framework})",
        output=f"{target.model.path} ({target.model.framework})",
        blocks=[row.measure for row in runs.rows],
        notes=notes,
        independent=False,
        _qualifiers=["Not shown: that saved files load as these two models."],
        _remarks=uncompared | remarks,
        _uncompared=frozenset(uncompared),
    )


def _fresh_head(runs: PairedRuns) -> str:
    """The last of the target's layers to run, if the table does not fill it."""
    last = runs.theirs.last_of({"", *map(runs.theirs.holding, runs.models.target.weights)})
    return "" if last in runs.sources_of else last


def _note_on(uncompared: list[Row]) -> str:
    names = list(dict.fromkeys(row.measure.name for row in uncompared))
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return (
        "These end at other points than their partners, so only what follows them was compared: "
        f"{', '.join(names[:MOST_NAMED])}{more}."
    )


def _plan_between(models: ModelPair, mapping: PathLike | Draft) -> Plan:
    table = direct_table(mapping)
    plan = complete_plan(models.source, table)
    for name in plan.outputs:
        if name not in models.target.weights:
            raise ConversionError(
                f"{models.target.source.path}: it has no tensor {name!r}, "
                f"which {table.name} writes. Check the table."
            )
    return plan
