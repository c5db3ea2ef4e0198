"""Prove a port by running it: both models on the same inputs, compared block by block."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from ..engine.publish import write_text
from ..errors import ConversionError, refusing_os_errors
from ..live import models
from ..pairing.draft import Draft
from ..pipeline.opening import Key, PathLike
from ..pipeline.source import ConfigLike, Source, source_under
from ..text import user_path
from ..verification import layerwise, page, recording
from ..verification.checkpoints import Options, verify_checkpoints
from ..verification.processes import Workers
from ..verification.recording import Recording
from ..verification.result import Verification


def verify(
    source: Any,
    output: Any,
    inputs: Any = None,
    *,
    mapping: PathLike | Draft | None = None,
    target_inputs: Any = None,
    python: Mapping[str, PathLike] | None = None,
    model_type: str | None = None,
    config: ConfigLike | None = None,
    head: str | None = None,
    root: str | None = None,
    tolerance: float | None = None,
    stock: bool = False,
    timeout: float = 600,
    report: PathLike | None = None,
    key: Key = None,
    revision: str | None = None,
) -> Verification:
    """Run both models and compare them. The result has `ok`, `first_divergence` and `cause`.

    Either both are checkpoints of a known family, or each is a live model or a file from `record`.
    A difference is a result, not an error; ConversionError means that the comparison could not be made.
    """
    if not (tolerance is None or 0 <= tolerance < float("inf")) or not 0 < timeout < 1e9:
        raise ConversionError(
            "--tolerance must be a number of at least 0, and --timeout a positive one."
        )
    if report is not None and Path(report).suffix.lower() not in (".html", ".htm"):
        raise ConversionError(f"{report}: the report is a page. Give it a name that ends in .html.")
    with refusing_os_errors("verify"):
        sides = [
            source_under(side, root, key, revision) if models.is_path(side) else side
            for side in (source, output)
        ]
        recorded = [
            recording.read(side.checkpoint) if _is_recording(side) else side for side in sides
        ]
        if not any(isinstance(side, Source) for side in recorded):
            result = layerwise.verify_runs(
                *_runs(recorded[0], recorded[1], inputs, target_inputs), mapping, tolerance
            )
        elif (
            all(isinstance(side, Source) for side in recorded)
            and mapping is None
            and target_inputs is None
        ):
            with closing(Workers(python or {}, timeout)) as workers:
                options = Options(model_type, config, head, inputs, tolerance, stock)
                result = verify_checkpoints(sides[0], sides[1], options, workers)
        else:
            raise ConversionError(
                "a checkpoint can be compared only with another of its family. For any other model, fill a live one "
                "with load_into, and pass that or a file from record."
            )
        if report is not None:
            write_text(user_path(report), page.document(result), force=True)
    return result


def _is_recording(side: object) -> bool:
    return isinstance(side, Source) and recording.ABOUT in side.checkpoint.tensors


def _runs(source: Any, target: Any, inputs: Any, target_inputs: Any) -> tuple[Recording, Recording]:
    """Run whichever is a live model, on the inputs given or else on those that the other side ran on."""

    def inputs_like(run: Recording, framework: str) -> dict[str, Any]:
        return layerwise.inputs_for(
            run.inputs, str(run.model.framework), framework, run.model.classes
        )

    def ran(model: Any, given: Any, other: Any) -> Recording:
        if isinstance(model, Recording):
            return model
        if given is None and not isinstance(other, Recording):
            raise ConversionError(
                "two live models need inputs. Pass an array, a tuple of them, or a dictionary."
            )
        framework = models.parameters(model)[0]
        return recording.run(
            model, inputs_like(other, framework) if given is None else recording.as_arrays(given)
        )

    ours = ran(source, inputs, target)
    theirs = ran(target, target_inputs, ours)
    if target_inputs is None:
        fed = [
            [np.sort(array.astype(np.float32), None) for array in run.inputs.values()]
            for run in (ours, theirs)
        ]
        if len(fed[0]) == len(fed[1]) and not all(
            any(np.array_equal(one, other) for other in fed[1]) for one in fed[0]
        ):
            raise ConversionError(
                f"{theirs.model.path}: it was recorded on other inputs than the source. Record it again."
            )
    return ours, theirs
