"""The operations that a table's steps stand for, under a model's settings.

Most tables only move axes, so the other operations are imported when first needed.
"""

from collections.abc import Sequence

from ..errors import ConversionError
from ..tables.expressions import Scope
from ..tables.steps import Step
from ..tensors.boxes import Shape
from .axis_operations import Permute, Reshape
from .operations import Operation


def build(
    steps: Sequence[Step], scope: Scope, inputs: int = 1, outputs: int = 1
) -> tuple[Operation, ...]:
    """The operations of a rule that turns `inputs` tensors into `outputs`."""
    return tuple(_build(step, scope, inputs, outputs) for step in steps)


def stacking(count: int) -> Operation:
    from .join_operations import Stack

    return Stack(count)


def _build(step: Step, scope: Scope, inputs: int, outputs: int) -> Operation:
    match step.operation:
        case "permute":
            return Permute(_order(step, "permute", scope))
        case "reshape":
            return Reshape(
                _axis(step, scope), _sizes(step, "from", scope), _sizes(step, "to", scope)
            )
        case "sum" | "drop_rows" | "add_row":
            return _of_a_sum(step, scope, inputs)
        case "fold_weight_norm" | "unfold_weight_norm" | "fold_spectral_norm":
            return _of_a_norm(step, scope)
        case _:
            return _of_parts(step, scope, inputs, outputs)


def _of_a_sum(step: Step, scope: Scope, inputs: int) -> Operation:
    from .sum_operations import AddRow, DropRows, Sum

    match step.operation:
        case "drop_rows":
            return DropRows(_number(step, "count", scope, least=1))
        case "add_row":
            return AddRow(_number(step, "rows", scope, least=1))
        case _:
            return Sum(inputs)


def _of_a_norm(step: Step, scope: Scope) -> Operation:
    from .norm_operations import FoldSpectralNorm, FoldWeightNorm, UnfoldWeightNorm

    match step.operation:
        case "fold_weight_norm":
            return FoldWeightNorm(_axis(step, scope), _numbers(step, "lengths", scope, least=1))
        case "unfold_weight_norm":
            return UnfoldWeightNorm(_axis(step, scope), _numbers(step, "lengths", scope, least=1))
        case _:
            return FoldSpectralNorm(_axis(step, scope))


def _of_parts(step: Step, scope: Scope, inputs: int, outputs: int) -> Operation:
    from .join_operations import Concatenate, Deinterleave, Interleave, Reorder, Split

    match step.operation:
        case "reorder":
            return Reorder(_axis(step, scope), _order(step, "order", scope))
        case "split":
            return Split(_axis(step, scope), _ratio(step, scope, parts=outputs))
        case "interleave":
            groups = _number(step, "groups", scope, least=1)
            return Interleave(_axis(step, scope), groups, _ratio(step, scope, parts=inputs))
        case "deinterleave":
            groups = _number(step, "groups", scope, least=1)
            return Deinterleave(_axis(step, scope), groups, _ratio(step, scope, parts=outputs))
        case _:
            return Concatenate(_axis(step, scope), _ratio(step, scope, parts=inputs))


def _numbers(step: Step, key: str, scope: Scope, least: int) -> Shape:
    value = step.arguments[key].value(scope)
    numbers = value if isinstance(value, list) else [value]
    if not all(type(number) is int and number >= least for number in numbers):
        raise ConversionError(
            f"{step.place}: {key!r} needs whole numbers of at least {least}, and is {value!r}."
        )
    return tuple(numbers)


def _number(step: Step, key: str, scope: Scope, least: int) -> int:
    numbers = _numbers(step, key, scope, least)
    if len(numbers) != 1:
        raise ConversionError(f"{step.place}: {key!r} needs one number, and is {list(numbers)}.")
    return numbers[0]


def _axis(step: Step, scope: Scope) -> int:
    return _number(step, "axis", scope, least=0) if "axis" in step.arguments else 0


def _order(step: Step, key: str, scope: Scope) -> Shape:
    order = _numbers(step, key, scope, least=0)
    if not order or sorted(order) != list(range(len(order))):
        raise ConversionError(
            f"{step.place}: {key!r} must hold each number from 0 to {len(order) - 1} once."
        )
    return order


def _sizes(step: Step, key: str, scope: Scope) -> Shape:
    sizes = _numbers(step, key, scope, least=-1)
    if 0 in sizes or sizes.count(-1) > 1:
        raise ConversionError(
            f"{step.place}: 'from' and 'to' take positive sizes, and each at most one -1."
        )
    return sizes


def _ratio(step: Step, scope: Scope, parts: int) -> Shape:
    ratio = _numbers(step, "ratio", scope, least=1) if "ratio" in step.arguments else (1,) * parts
    if not ratio:
        raise ConversionError(f"{step.place}: 'ratio' is empty.")
    return ratio
