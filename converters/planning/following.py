"""Following links from the tensors that are there."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.boxes import Shape
from .history import Moved
from .links import Link
from .operations import MOST_NAMED, Misfit
from .plan import Plan, TiedPair, Traced, main_dtype


class Followed(NamedTuple):
    plan: Plan
    used: set[str]  # the available names that some link took


def follow(links: Iterable[Link], available: Mapping[str, Traced]) -> Followed:
    """Apply every link whose inputs are there."""
    plan = Plan()
    used: set[str] = set()
    makers: dict[str, Link] = {}
    dtype = main_dtype(available.values())
    for link in links:
        inputs = []
        for name in link.inputs:
            if name in available:
                used.add(name)
                inputs.append(available[name])
        if not (inputs and link.outputs and len(inputs) == len(link.inputs)):
            inputs = _in_place_of(plan, link, inputs, dtype)
        if not inputs:
            continue
        try:
            results = _apply(link, inputs)
        except Misfit as misfit:
            plan.misfits.append(f"{_named(inputs)}: {misfit} (rule at {link.place})")
            continue
        for name, result in zip(link.outputs, results):
            if name in plan.outputs:
                _note_second_value(plan, name, result, first=makers[name], second=link)
            else:
                plan.outputs[name] = result
                makers[name] = link
    return Followed(plan, used)


def _in_place_of(plan: Plan, link: Link, present: list[Traced], dtype: str) -> list[Traced]:
    """The filling, if any, of a link that lacks inputs or outputs. The plan accounts for those."""
    if link.outputs and link.fill and not present:
        plan.invented.update(dict.fromkeys(link.outputs, link.reason))
        return [Traced.invented(link.fill.dtype or dtype, link.fill.shape, link.fill.value)]
    reason = "the tensors that it is fused with are missing" if link.outputs else link.reason
    for traced in present:
        plan.leave_out(traced, reason)
        if link.fill and link.fill.value == "range":
            _expect_range(plan, link, link.fill.shape, traced)
    return []


def _expect_range(plan: Plan, link: Link, shape: Shape, stored: Traced) -> None:
    """Of a tensor that the rule invents when it runs the other way."""
    try:
        (found,) = _apply(link._replace(outputs=link.inputs), [stored])
        if found.tensor.shape != shape:
            raise Misfit(f"it is {list(found.tensor.shape)}, and the range is {list(shape)}")
        plan.ranges.append(found)
    except Misfit as misfit:
        plan.misfits.append(f"{stored.label}: {misfit} (rule at {link.place})")


def _named(inputs: list[Traced]) -> str:
    if len(inputs) > MOST_NAMED:
        return f"{inputs[0].label} and {len(inputs) - 1} more"
    return " + ".join(traced.label for traced in inputs)


def _apply(link: Link, inputs: list[Traced]) -> list[Traced]:
    if not link.operations and len(inputs) == len(link.outputs) == 1:
        return inputs
    tensors = [traced.tensor for traced in inputs]
    for operation in link.operations:
        tensors = operation.apply(tensors)
    if len(tensors) != len(link.outputs):
        raise Misfit(
            f"the rule gives {len(tensors)} tensors for {len(link.outputs)} names; "
            "add split, concatenate or sum"
        )
    histories = tuple([traced.history for traced in inputs])
    return [
        Traced(tensor, Moved(histories, link.operations, result))
        for result, tensor in enumerate(tensors)
    ]


def _note_second_value(plan: Plan, name: str, value: Traced, *, first: Link, second: Link) -> None:
    if second.copy == "fallback":  # which is read only where the tensor's own name is absent
        return
    if not first.copy and not second.copy:
        raise ConversionError(
            f"{second.place}: {name!r} is also written by the rule at {first.place}."
        )
    pairs = plan.overruled if first.wins else plan.ties
    pairs.append(TiedPair(plan.outputs[name], value))
    plan.leave_out(value, f"tied to {plan.outputs[name].label}")
