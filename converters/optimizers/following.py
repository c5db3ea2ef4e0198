"""Moments go through the steps that their weights went through."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..errors import ConversionError
from ..formats.base import Tensors
from ..planning import axis_operations, join_operations, sum_operations
from ..planning.history import History, Invented, Moved, Read, Rounded, unchanged_name
from ..planning.name_lists import folded
from ..planning.plan import Plan, Traced
from ..tensors.casting import recast
from ..tensors.dtypes import CASTABLE
from ..tensors.invented import filled
from ..tensors.lazy import Tensor
from ..text import listing
from .parameter_names import may_be_trained
from .state import Moments, Recipient, State

# These only move values. An optimizer treats each value by itself, so it does not notice them.
MOVING = (
    axis_operations.Permute,
    axis_operations.Reshape,
    join_operations.Split,
    join_operations.Concatenate,
    join_operations.Interleave,
    join_operations.Deinterleave,
    join_operations.Stack,
    join_operations.Unstack,
    join_operations.Reorder,
    # Rows that the model never reads have no gradient.
    sum_operations.DropRows,
    sum_operations.RestoreRows,
)


class _Unfollowable(Exception):
    """The step that a moment cannot take, in words."""


def followed(where: object, state: State, stored: Tensors, plan: Plan) -> State:
    """The state under the output's names and axes."""
    _require_shapes(where, state, stored)
    of_stored = _with_tied(state.moments, stored, plan)
    moments = {}
    faults = []
    for name, traced in plan.outputs.items():
        if any(source in of_stored for source in traced.sources):
            try:
                moments[name] = _of_output(traced, of_stored)
            except _Unfollowable as step:
                faults.append(f"{name}: {step}")
    if faults:
        raise ConversionError(
            f"{where}: training cannot go on alike in the target, as no state for these has the "
            f"same effect. Choose another target, or drop --optimizer:{listing(folded(faults))}"
        )
    if not moments:
        raise ConversionError(
            f"{where}: no tensor of the output has state in the optimizer. Drop --optimizer."
        )
    return replace(state, moments=moments)


def _require_shapes(where: object, state: State, stored: Tensors) -> None:
    for name, item in state.moments.items():
        for tensor in item.tensors:
            if tensor.shape != stored[name].shape or tensor.dtype not in CASTABLE:
                raise ConversionError(
                    f"{where}: {name!r} is {list(stored[name].shape)}, and the optimizer's state "
                    f"for it is {tensor.dtype} {list(tensor.shape)}. Take the optimizer that was "
                    "saved with these weights, whole and in floats."
                )


def _with_tied(moments: Mapping[str, Moments], stored: Tensors, plan: Plan) -> dict[str, Moments]:
    """A tied parameter has its state under one name, and a table may read the other."""
    by_tensor = {stored[name]: item for name, item in moments.items()}
    result = {name: by_tensor[tensor] for name, tensor in stored.items() if tensor in by_tensor}
    for kept, other in plan.ties + plan.overruled:
        match kept.history, other.history:
            case Read(name), Read(other_name) if other_name in result:
                result.setdefault(name, result[other_name])
    return result | dict(moments)


def _of_output(traced: Traced, of_stored: Mapping[str, Moments]) -> Moments:
    history = traced.history.input if isinstance(traced.history, Rounded) else traced.history
    same = unchanged_name(history)
    names = [same] if same else traced.sources
    if frozen := [name for name in names if name not in of_stored]:
        raise _Unfollowable(f"it joins trained tensors with {frozen[0]}, which has no state")
    first, *others = (of_stored[name] for name in names)
    if any((item.step, item.group) != (first.step, first.group) for item in others):
        raise _Unfollowable("it joins tensors of different groups or counts of steps")
    # Half precision would round most second moments to zero.
    dtype = "float64" if traced.tensor.dtype == "float64" else "float32"
    tensors = []
    for slot in range(len(first.tensors)):
        moments = {name: recast(repr(name), of_stored[name].tensors[slot], dtype) for name in names}
        tensors.append(moments[same] if same else _replayed(history, moments, dtype))
    return first._replace(tensors=tuple(tensors))


def _replayed(history: History, moments: Tensors, dtype: str) -> Tensor:
    match history:
        case Read(name):
            return moments[name]
        case Invented(shape=shape):
            return filled(dtype, shape, 0)
        case Rounded(earlier):
            return _replayed(earlier, moments, dtype)
        case Moved(inputs, steps, result):
            tensors = [_replayed(item, moments, dtype) for item in inputs]
            for operation in steps:
                if not isinstance(operation, MOVING):
                    raise _Unfollowable(f"its table says to {operation}")
                tensors = operation.apply(tensors)
            return tensors[result]
    raise _Unfollowable("it is computed from the stored tensors")


def _has_invented_part(history: History) -> bool:
    if isinstance(history, Rounded):
        return _has_invented_part(history.input)
    if isinstance(history, Moved):
        return any(map(_has_invented_part, history.inputs))
    return isinstance(history, Invented)


def target_warnings(state: State, wanted: Recipient) -> list[str]:
    """Where the target has parameters that the source has not."""
    known = wanted.known
    apart = set(known.order or wanted.outputs)  # a further name of a tied one is not listed
    invented = []
    firsts: dict[str, str] = {}
    copies = []
    for name, traced in wanted.outputs.items():
        if name not in apart:
            continue
        if traced.tensor.dtype in CASTABLE and _has_invented_part(traced.history):
            invented.append(name)
        elif name in state.moments and _is_whole_parameter(traced):
            first = firsts.setdefault(traced.label, name)
            if known.internal_names.get(first, first) != known.internal_names.get(name, name):
                copies.append(f"{first} with {name}")
    warnings = []
    if invented:
        warnings.append(
            f"The source has no values for all or part of {in_short(invented)}. Training goes on "
            "alike only where they stay as they are."
        )
    if copies:
        warnings.append(
            f"The source ties {in_short(copies)}. Training goes on alike only if the target does."
        )
    return warnings


def stateless(state: State, wanted: Recipient, framework: str) -> list[str]:
    """The warning for parameters that the source has, and does not train."""
    names = wanted.known.order or may_be_trained(wanted.weights, framework)
    frozen = [name for name in names if name not in state.moments and wanted.outputs[name].sources]
    if not frozen:
        return []
    return [f"The source has no state for {in_short(frozen)}. Freeze them in the target too."]


def _is_whole_parameter(traced: Traced) -> bool:
    history = traced.history
    while isinstance(history, Rounded | Moved):
        if isinstance(history, Rounded):
            history = history.input
        elif all(isinstance(step, axis_operations.Permute) for step in history.operations):
            history = history.inputs[history.result]
        else:
            return False
    return True


def in_short(names: Iterable[str]) -> str:
    shown = folded(list(names))
    more = f" and {len(shown) - 4} more" if len(shown) > 4 else ""
    return ", ".join(shown[:4]) + more
