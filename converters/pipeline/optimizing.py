"""--optimizer: read the source's state, take it through the plan, and add it to the output."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.job import Job
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats.base import Tensors
from ..frameworks.known import HUB_TARGET
from ..optimizers import (
    in_keras,
    in_mindspore,
    in_paddle,
    in_torch,
    parameter_names,
    settings,
    summary,
)
from ..optimizers.following import followed, in_short, stateless, target_warnings
from ..optimizers.state import Knowledge, Recipient, Saved, Settings, State
from ..planning import wrappers
from ..tables.direct_table import DirectTable, Goal
from ..tables.layout import Layout
from ..tables.parameter_orders import library_order
from . import neighbours
from .request import Request
from .routes import Output
from .source import Source
from .target import require_storable

READERS = {"pt": in_torch.read, "pd": in_paddle.read, "ms": in_mindspore.read, "tf": in_keras.read}
WRITERS = {
    "pt": in_torch.write,
    "pd": in_paddle.write,
    "ms": in_mindspore.write,
    "tf": in_keras.write,
}


class Carried(NamedTuple):
    account: dict[str, Any]
    files: set[Path]  # those that it was read from


def add(job: Job, output: Output, source: Source, request: Request) -> Carried:
    stated = settings.checked(request.optimizer or {})
    framework = _source_framework(source, output, request)
    _require_possible(output, source, framework)
    saved = _saved(source, output, request, stated)
    state = READERS[framework](saved)
    settings.complete(source.path, state, stated)
    plan = output.plan
    wanted = _wanted(job, output, saved, state, request)
    state = followed(source.path, state, source.checkpoint.tensors, plan)
    state.warnings += target_warnings(state, wanted)
    if output.target.framework != "tf":  # whose writer has more to say of them
        state.warnings += stateless(state, wanted, output.target.framework)
    _require_listed(state, wanted)
    placed = WRITERS[output.target.framework](state, wanted)
    for name, (writer, tensors) in placed.files.items():
        require_storable(wanted.file.with_name(name), writer, tensors)
        if name == job.weights[0].name:
            job.weights[0] = WeightsFile(name, writer, tensors)
        else:
            job.weights.append(WeightsFile(name, writer, tensors))
    plan.left_out = {name: why for name, why in plan.left_out.items() if name not in state.taken}
    plan.warnings += summary.warnings(state, placed)
    return Carried(summary.account(state, placed), state.files)


def _source_framework(source: Source, output: Output, request: Request) -> str:
    if output.read:
        return output.read.layout.framework
    if isinstance(request.mapping, DirectTable):
        return request.mapping.goal(reverse=not request.reverse).framework
    return source.framework or source.checkpoint.made_for or "pt"


def _require_possible(output: Output, source: Source, framework: str) -> None:
    target = output.target
    if not source.checkpoint.files:
        raise ConversionError(
            "a live model does not hold its optimizer. Save the two, and convert the file."
        )
    if framework not in READERS or target.framework not in WRITERS:
        raise ConversionError(
            "--optimizer works between PyTorch, Paddle, MindSpore and Keras. Drop it."
        )
    if target.is_neutral:
        raise ConversionError(
            f"{target.path}: a {target.suffix} file has no place for an optimizer. "
            "Name a folder, or a file in the framework's own format."
        )
    model = output.arranged
    if model and target.is_folder and model.layout.folder.head_weights and model.prefix:
        raise ConversionError(
            f"{target.path}: this folder keeps the head apart from the backbone, and has no "
            "place for their optimizer. Name one file as the output."
        )


def _saved(source: Source, output: Output, request: Request, stated: Settings) -> Saved:
    checkpoint = source.checkpoint
    weights = {
        name: tensor for name, tensor in checkpoint.weights.items() if name.startswith(source.root)
    }
    stored = {wrappers.without_noise(name.removeprefix(source.root)): name for name in weights}
    known = Knowledge()
    if output.read:
        tensors = {key: weights[name] for key, name in stored.items()}
        known = _of_source_layout(source, output.read.layout, tensors)
    elif isinstance(request.mapping, DirectTable):
        known = _of_goal(request.mapping.goal(reverse=not request.reverse), stored)
    known = Knowledge(
        [stored[name] for name in known.order],
        {stored[name]: label for name, label in known.internal_names.items()},
    )
    return Saved(
        checkpoint=checkpoint,
        folder=source.folder,
        root=source.root,
        weights=weights,
        known=known,
        stated=stated,
    )


def _of_layout(layout: Layout, tensors: Tensors, head: str = "") -> Knowledge:
    return parameter_names.of_library(library_order(layout.family.name, layout.name), tensors, head)


def _of_source_layout(source: Source, layout: Layout, tensors: Tensors) -> Knowledge:
    """transformers 5 defines some parameters in another order than 4, under the same names."""
    latest = _of_layout(layout, tensors)
    order = library_order(layout.family.name, f"{layout.name}-4")
    older = parameter_names.of_library(order, tensors)
    version = neighbours.stated_config(source.checkpoint).get("transformers_version")
    if layout.name != HUB_TARGET or older.order == latest.order:
        return latest
    if not isinstance(version, str):
        return Knowledge()
    return older if version.startswith(("2.", "3.", "4.")) else latest


def _of_goal(goal: Goal, names: Mapping[str, object]) -> Knowledge:
    """A record that has other names than the model is of another model."""
    is_whole = all(name in names for name in goal.parameters)
    labels = {name: label for name, label in goal.internal_names.items() if name in names}
    return Knowledge(goal.parameters if is_whole else (), labels)


def _wanted(job: Job, output: Output, saved: Saved, state: State, request: Request) -> Recipient:
    outputs = output.plan.outputs
    if output.arranged:
        made = {traced.history: traced.tensor for traced in outputs.values() if traced.sources}
        tensors = {name: made.get(item.history, item.tensor) for name, item in outputs.items()}
        known = _of_layout(output.arranged.layout, tensors, output.arranged.head)
    elif isinstance(request.mapping, DirectTable):
        known = _of_goal(request.mapping.goal(reverse=request.reverse), outputs)
    else:
        known = _as_in_source(output, saved)
    in_order = saved.weights if saved.checkpoint.is_ordered else state.moments
    places = {name: place for place, name in enumerate(in_order)}
    names = list(outputs)
    if not known.order and not output.arranged:
        names.sort(key=lambda name: places.get(next(iter(outputs[name].sources), ""), len(places)))
    main = job.weights[0]
    return Recipient(
        path=output.target.path,
        file=Path(os.path.abspath(job.destination.folder / main.name)),
        format=output.format,
        writer=main.writer,
        is_folder=output.target.is_folder,
        is_sharded=request.max_shard_size is not None,
        outputs={name: outputs[name] for name in names},
        known=known,
    )


def _as_in_source(output: Output, saved: Saved) -> Knowledge:
    """With no table, the target is the source's own model."""
    checkpoint = saved.checkpoint
    if checkpoint.framework != output.target.framework:
        return Knowledge()
    side = parameter_names.of_model(checkpoint, output.target.framework, output.plan.outputs)
    return Knowledge(side.get("parameters", ()), dict(side.get("internal_names", ())))


def _require_listed(state: State, wanted: Recipient) -> None:
    """The further names of a tied parameter need not be."""
    listed = {wanted.outputs[name].history for name in wanted.known.order}
    unlisted = [name for name in state.moments if wanted.outputs[name].history not in listed]
    if listed and unlisted:
        raise ConversionError(
            f"{wanted.path}: the source trains {in_short(unlisted)}, which the target does not "
            "have among its parameters. Make them trainable there, or drop --optimizer."
        )
