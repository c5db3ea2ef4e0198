"""Prove a port by running it: both models on the same inputs, compared block by block."""

import math
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..engine.publish import write_text
from ..errors import ConversionError, refusing_os_errors
from ..live import models
from ..pairing.draft import Draft
from ..pairing.leftovers import Share
from ..pipeline import screening
from ..pipeline.assembling import Selection, assemble
from ..pipeline.decoding import decode
from ..pipeline.opening import Key, PathLike, is_path, open_path
from ..pipeline.preparing import prepared, source_under
from ..pipeline.report import Report
from ..pipeline.source import Source
from ..planning.config_files import ConfigLike
from ..tensors.dtypes import Array
from ..text import listing, user_path
from ..verification import layerwise, page, recording, user_text
from ..verification.checkpoints import Conversion, Options, verify_checkpoints
from ..verification.port_sides import PortSide, drafted
from ..verification.processes import Workers
from ..verification.recording import Recording
from ..verification.result import Verification

LONGEST_TIMEOUT = 1e9  # seconds; a thread cannot wait much longer
TEXT_NEEDS_FOLDERS = (
    "--text needs two folders, each with its tokenizer, and a live model or a recording has none. "
    "Tokenise the text yourself, and pass the ids as inputs."
)


def verify(
    source: Any,
    output: Any,
    inputs: Any = None,
    *,
    text: str | Sequence[str] | None = None,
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
    With `text`, two folders are compared from there on, each with its own tokenizer.
    A difference is a result, not an error. ConversionError means that no comparison could be made.
    """
    _check_arguments(tolerance, timeout, report)
    texts = user_text.checked(text, has_inputs=inputs is not None)
    if texts and not (is_path(source) and is_path(output)):
        raise ConversionError(TEXT_NEEDS_FOLDERS)
    with refusing_os_errors("verify"):
        ours = _opened(source, root, key, revision)
        theirs = _opened(output, root, key, revision)
        are_checkpoints = [isinstance(side, Source) for side in (ours, theirs)]
        if texts and not all(are_checkpoints):
            raise ConversionError(TEXT_NEEDS_FOLDERS)
        if not any(are_checkpoints):
            our_run = _run_of(ours, inputs, other=theirs)
            their_run = _run_of(theirs, target_inputs, other=our_run)
            if target_inputs is None:
                _require_same_inputs(our_run, their_run)
            if mapping is None:
                mapping = _drafted(our_run, their_run, theirs)
            result = layerwise.verify_runs(our_run, their_run, mapping, tolerance)
        elif all(are_checkpoints) and mapping is None and target_inputs is None:
            options = Options(
                model_type=model_type,
                config=config,
                head=head,
                inputs=inputs,
                texts=texts,
                tolerance=tolerance,
                stock=stock,
            )
            result = _on_checkpoints(ours, theirs, options, python, timeout)
        else:
            raise ConversionError(
                "a checkpoint can be compared only with another of its family. For any other "
                "model, fill a live one with load_into, and pass that or a file from record."
            )
        _write_page(result, report)
    return result


def require_no_adapter(
    source: PathLike, selection: Selection, *, key: Key, revision: str | None
) -> None:
    """For `convert --verify`, before anything is written: no side runs a model with its adapter."""
    with refusing_os_errors(source):
        opened = assemble(Source.opened(open_path(source, key, revision)), selection)
        if obstacle := screening.in_adapters(opened.checkpoint, opened.root):
            remedy = (
                "--verify cannot run an adapter, so leave that flag out. To prove the rest, merge "
                "it into a folder for its own library first, and convert that with --verify."
            )
            screening.refuse(opened.path, obstacle._replace(remedy=remedy))


def verify_conversion(
    done: Report,
    selection: Selection,
    options: Options,
    *,
    framework: str | None,
    python: Mapping[str, PathLike],
    timeout: float,
    report: PathLike | None,
    key: Key,
    revision: str | None,
) -> Verification:
    """For `convert --verify`: the source is read just as the conversion read it."""
    _check_arguments(options.tolerance, timeout, report)
    if done.head and done.from_layout and done.layout:
        is_cut = options.head or selection.include or selection.exclude or done.unused
        conversion = Conversion(
            from_layout=done.from_layout,
            layout=done.layout,
            head=done.head,
            is_whole=not is_cut,
            allow_unused=bool(done.unused),
        )
        options = replace(options, conversion=conversion)
    with refusing_os_errors("verify"):
        checkpoint = open_path(done.source, key, revision)
        opened = Source.opened(checkpoint, framework=framework, name=done.source)
        ours = decode(assemble(opened, selection), selection)
        theirs = source_under(user_path(done.output), None, key)
        result = _on_checkpoints(ours, theirs, options, python, timeout)
        _write_page(result, report)
    return result


def _on_checkpoints(
    source: Source,
    output: Source,
    options: Options,
    python: Mapping[str, PathLike] | None,
    timeout: float,
) -> Verification:
    with closing(Workers(python or {}, timeout)) as workers:
        return verify_checkpoints(source, output, options, workers)


def _write_page(result: Verification, report: PathLike | None) -> None:
    if report is not None:
        write_text(user_path(report), page.document(result), force=True)


def _check_arguments(tolerance: float | None, timeout: float, report: PathLike | None) -> None:
    is_tolerance_valid = tolerance is None or 0 <= tolerance < math.inf
    is_timeout_valid = 0 < timeout < LONGEST_TIMEOUT
    if not is_tolerance_valid or not is_timeout_valid:
        raise ConversionError(
            "--tolerance must be a number of at least 0, and --timeout a positive one."
        )
    if report is not None and Path(report).suffix.lower() not in (".html", ".htm"):
        raise ConversionError(f"{report}: the report is a page. Give it a name that ends in .html.")


def _opened(side: Any, root: str | None, key: Key, revision: str | None) -> Any:
    """A Source for a checkpoint's path, a Recording for a recording's, or a live model as it is."""
    if not is_path(side):
        return side
    source = source_under(side, root, key, revision)
    if recording.is_recording(source.checkpoint):
        return recording.read(source.checkpoint)
    return source


def _run_of(side: Any, inputs: Any, other: Any) -> Recording:
    """A live model runs on the inputs given, or else on those that the other side ran on."""
    if isinstance(side, Recording):
        return side
    if inputs is None and not isinstance(other, Recording):
        raise ConversionError(
            "two live models need inputs. Pass an array, a tuple of them, or a dictionary."
        )
    framework, _ = models.parameters(side)
    if inputs is None:
        return recording.run(side, layerwise.inputs_for(framework, other))
    return recording.run(side, recording.as_arrays(inputs))


def _drafted(ours: Recording, theirs: Recording, target: Any) -> Draft:
    """As `automap` pairs them, whatever weights the target has been given."""
    live = None if isinstance(target, Recording) else target
    source = PortSide(prepared(ours.model), run=ours)
    port = PortSide(prepared(theirs.model), live, theirs)
    table = drafted(source, port, Share(), None, theirs.inputs)
    if unanswered := [item["ask"] for item in table.questions.values() if item["answer"] is None]:
        raise ConversionError(
            "verify cannot tell how the two models' layers pair. Pass the table that filled the "
            f"target as `mapping`. Without it, these are open:{listing(unanswered)}"
        )
    return table


def _require_same_inputs(ours: Recording, theirs: Recording) -> None:
    if len(ours.inputs) != len(theirs.inputs):
        return  # the models take different arguments, so their inputs cannot be compared
    their_inputs = _sorted_inputs(theirs)
    for values in _sorted_inputs(ours):
        if not any(np.array_equal(values, other) for other in their_inputs):
            raise ConversionError(
                f"{theirs.model.path}: it was recorded on other inputs than the source. "
                "Record it again."
            )


def _sorted_inputs(run: Recording) -> list[Array]:
    """Each input's values in rising order, which a move of its axes does not change."""
    return [np.sort(array.astype(np.float32), axis=None) for array in run.inputs.values()]
