"""Giving a live model's tensors their planned values: all of them, or none."""

from collections.abc import Mapping

import numpy as np

from ..errors import ConversionError
from ..pipeline import neighbours
from ..pipeline.report import Report
from ..pipeline.source import Source
from ..planning import config_files
from ..planning.plan import Plan, TiedPair
from ..tensors.dtypes import Array, carrier, cast
from ..tensors.lazy import Tensor
from ..text import listing
from .models import CONTAINER, LiveTensor

# Casts that change no value.
WIDER = {
    "float16": ("float32", "float64"),
    "bfloat16": ("float32", "float64"),
    "float32": ("float64",),
}


def fill(target: Source, tensors: Mapping[str, LiveTensor], plan: Plan, source: Source) -> None:
    """Write each value and see that it arrived, or else leave all as they were."""
    names = _first_names(tensors, plan)
    problems = _misfits(tensors, plan)
    problems += [f"{name}: unfilled" for name, tensor in tensors.items() if tensor not in names]
    if problems:
        raise ConversionError(
            f"{target.path}: {source.path} does not fit the model, which is unchanged. "
            f"Check the config or the table:{listing(problems)}"
        )
    plan.check_ties(source.path)
    before: dict[LiveTensor, Array] = {}
    try:
        for tensor, name in names.items():
            values = plan.outputs[name].tensor.numpy()
            if plan.outputs[name].tensor.dtype != tensor.dtype:
                values = cast(values, tensor.dtype)
            before[tensor] = tensor.numpy()
            tensor.adapter.write(tensor.handle, values)
            if not np.array_equal(tensor.elements(), values.view(carrier(tensor.dtype))):
                raise ConversionError(
                    f"{target.path}: {name!r} did not take the value given to it, "
                    "so the model is unchanged."
                )
    except BaseException:
        for tensor, values in before.items():
            tensor.adapter.write(tensor.handle, values)
        raise


def _first_names(tensors: Mapping[str, LiveTensor], plan: Plan) -> dict[LiveTensor, str]:
    """The name under which each tensor is filled. Its other names must be given the same value."""
    names: dict[LiveTensor, str] = {}
    for name, traced in plan.outputs.items():
        if name in tensors:
            first = names.setdefault(tensors[name], name)
            if first != name:
                plan.ties.append(TiedPair(plan.outputs[first], traced))
    return names


def _misfits(tensors: Mapping[str, LiveTensor], plan: Plan) -> list[str]:
    problems = []
    for name, traced in plan.outputs.items():
        if problem := _misfit(tensors.get(name), traced.tensor):
            problems.append(f"{name}: {problem}")
    return problems


def _misfit(held: Tensor | None, given: Tensor) -> str:
    if held is None:
        return "the model has no such tensor"
    if held.shape != given.shape:
        return f"{list(held.shape)} in the model, {list(given.shape)} from the source"
    if held.dtype not in (given.dtype, *WIDER.get(given.dtype, ())):
        return f"{held.dtype} in the model cannot hold the source's {given.dtype}"
    return ""


def report(
    source: Source,
    target: Source,
    plan: Plan,
    *,
    layout: str,
    family: str | None = None,
    head: str | None = None,
    from_layout: str | None = None,
) -> Report:
    config = config_files.find_in(source.folder) if family and source.checkpoint.files else None
    neighbours.account(source.checkpoint, neighbours.config_paths(config), plan)
    return Report.of(
        plan,
        source=str(source.path),
        output=str(target.path),
        to=str(target.framework),
        format=CONTAINER,
        family=family,
        head=head,
        from_layout=from_layout,
        layout=layout,
        dry_run=False,
        files=[],
        nbytes=sum(traced.tensor.nbytes for traced in plan.outputs.values()),
    )
