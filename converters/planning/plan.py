"""A plan: every output tensor with its sources and steps, and the account of every other tensor."""

import difflib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..errors import ConversionError
from ..tensors.dtypes import FLOATS
from ..tensors.lazy import Tensor, same_bits
from ..tensors.views import Filled
from ..text import listing
from .links import Link
from .operations import Misfit


@dataclass(frozen=True)
class Traced:
    """A lazy tensor with the stored names and the steps that it comes from."""

    tensor: Tensor
    sources: tuple[str, ...]
    steps: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return " + ".join(self.sources)


@dataclass
class Plan:
    outputs: dict[str, Traced] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    invented: dict[str, str] = field(default_factory=dict)
    # Pairs that stand for one tensor. Headers cannot show that they agree.
    ties: list[tuple[Traced, Traced]] = field(default_factory=list)
    # Such pairs that may differ, as the library then uses the first.
    overruled: list[tuple[Traced, Traced]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    misfits: list[str] = field(default_factory=list)

    def leave_out(self, traced: Traced, reason: str) -> None:
        self.left_out.update(dict.fromkeys(traced.sources, reason))

    def absorb(self, earlier: "Plan") -> None:
        """Take over the account of the stage before this one."""
        self.left_out = earlier.left_out | self.left_out
        for name in ("ties", "overruled", "warnings", "missing", "unused", "misfits"):
            setattr(self, name, getattr(earlier, name) + getattr(self, name))

    def require_complete(
        self, subject: str, allow_missing: bool = False, allow_unused: bool = False
    ) -> None:
        message, remedies = "", []
        if self.misfits:
            message += (
                f"\n{len(self.misfits)} of a wrong shape:{listing(self.misfits, MOST_LISTED)}"
            )
            remedies.append(
                "Check that the config and the layout are this model's (--config, --from-layout)."
            )
        if self.missing and not allow_missing:
            message += f"\n{len(self.missing)} unfilled:{listing(_with_nearest(self.missing, self.unused), MOST_LISTED)}"
            remedies.append("Mend a name with --rename, or pass --allow-missing to write the rest.")
        if self.unused and not allow_unused:
            message += f"\n{len(self.unused)} unused:{listing(_with_nearest(self.unused, self.missing), MOST_LISTED)}"
            remedies.append("Drop what is not needed with --exclude or --allow-unused.")
        if message:
            raise ConversionError(
                f"{subject}: not every tensor is accounted for.{message}\n{' '.join(remedies)}"
            )

    def check_ties(self, where: object) -> None:
        self.warnings += [
            f"{first.label} and {second.label} are meant to be tied, but differ. The source's library computes with "
            f"the first, and so does the output. To take the second instead, --exclude the first."
            for first, second in self.overruled
            if not same_bits(first.tensor, second.tensor)
        ]
        for first, second in self.ties:
            if not same_bits(first.tensor, second.tensor):
                raise ConversionError(
                    f"{where}: {first.label!r} and {second.label!r} should be one tied tensor, "
                    "but their values differ. If the model does not tie them, set tie_word_embeddings to false "
                    "in its config; otherwise drop the stale one with --exclude."
                )


MOST_LISTED = 2000
MOST_COMPARED = 40


def _with_nearest(names: list[str], others: list[str]) -> Iterable[str]:
    for index, name in enumerate(names):
        close = (
            difflib.get_close_matches(name, others[:MOST_LISTED], 1, 0.5)
            if index < MOST_COMPARED
            else []
        )
        yield f"{name}  (nearest: {close[0]})" if close else name


def main_dtype(tensors: Iterable[Traced]) -> str:
    sizes: Counter[str] = Counter()
    for traced in tensors:
        if traced.tensor.dtype in FLOATS:
            sizes[traced.tensor.dtype] += traced.tensor.size
    return sizes.most_common(1)[0][0] if sizes else "float32"


def follow(links: Iterable[Link], available: Mapping[str, Traced]) -> tuple[Plan, set[str]]:
    """Apply every link whose inputs are there. Returns what came of it, and the names that were used."""
    plan, used, dtype = Plan(), set(), main_dtype(available.values())
    makers: dict[str, Link] = {}
    for link in links:
        present = [name for name in link.inputs if name in available]
        inputs = [available[name] for name in present]
        used.update(present)
        if not link.outputs:
            for traced in inputs:
                plan.leave_out(traced, link.reason)
            continue
        if not inputs and link.fill:
            filled = Filled(link.fill.dtype or dtype, link.fill.shape, link.fill.value)
            inputs = [Traced(filled, (), (f"fill with {link.fill.value:g}",))]
            plan.invented.update(dict.fromkeys(link.outputs, link.reason))
        elif not inputs or len(inputs) < len(link.inputs):
            for traced in inputs:
                plan.leave_out(traced, "the tensors that it is fused with are missing")
            continue
        try:
            results = _apply(link, inputs)
        except Misfit as misfit:
            plan.misfits.append(
                f"{' + '.join(traced.label for traced in inputs)}: {misfit} (rule at {link.place})"
            )
            continue
        for name, result in zip(link.outputs, results):
            if name not in plan.outputs:
                plan.outputs[name], makers[name] = result, link
            elif link.copy or makers[name].copy:
                (plan.overruled if makers[name].wins else plan.ties).append(
                    (plan.outputs[name], result)
                )
                plan.leave_out(result, f"tied to {plan.outputs[name].label}")
            else:
                raise ConversionError(
                    f"{link.place}: {name!r} is also written by the rule at {makers[name].place}."
                )
    return plan, used


def _apply(link: Link, inputs: list[Traced]) -> list[Traced]:
    tensors = [traced.tensor for traced in inputs]
    for operation in link.operations:
        tensors = operation.apply(tensors)
    if len(tensors) != len(link.outputs):
        raise Misfit(
            f"the rule gives {len(tensors)} tensors for {len(link.outputs)} names; add split, concatenate or sum"
        )
    if len(inputs) == 1 and not link.operations:
        return inputs
    sources = tuple(dict.fromkeys(name for traced in inputs for name in traced.sources))
    steps = (*inputs[0].steps, *map(str, link.operations))
    if steps[:2] == ("transpose", "transpose"):  # one table's, undone by the other's
        steps = steps[2:]
    return [Traced(tensor, sources, steps) for tensor in tensors]


def with_tensor(traced: Traced, tensor: Tensor, step: str) -> Traced:
    return (
        traced
        if tensor is traced.tensor
        else replace(traced, tensor=tensor, steps=(*traced.steps, step))
    )
