"""A plan: every output tensor with its history, and the account of every other tensor."""

from collections import Counter
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import ConversionError
from ..remedies import excluding_names, remedy
from ..tensors.boxes import Shape
from ..tensors.casting import recast
from ..tensors.dtypes import FLOATS
from ..tensors.invented import Filling, filled, is_range
from ..tensors.lazy import Tensor, same_bits
from ..text import listing
from .history import History, Invented, Read, Rounded, actions, stored_names
from .name_lists import folded
from .near_names import with_nearest

MOST_LISTED = 2000


class Traced(NamedTuple):
    """A lazy tensor with how it was made."""

    tensor: Tensor
    history: History

    @classmethod
    def stored(cls, name: str, tensor: Tensor) -> "Traced":
        return cls(tensor, Read(name))

    @classmethod
    def invented(cls, dtype: str, shape: Shape, value: Filling = 0) -> "Traced":
        return cls(filled(dtype, shape, value), Invented(dtype, shape, value))

    @property
    def sources(self) -> tuple[str, ...]:
        return stored_names(self.history)

    @property
    def label(self) -> str:
        return " + ".join(stored_names(self.history, with_others=False))

    def in_words(self) -> list[str]:
        return [str(action) for action in actions(self.history)]


class TiedPair(NamedTuple):
    """Two tensors that stand for one. Headers cannot show that they agree."""

    kept: Traced
    other: Traced

    def differs(self) -> bool:
        return not same_bits(self.kept.tensor, self.other.tensor)


@dataclass
class Plan:
    outputs: dict[str, Traced] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    invented: dict[str, str] = field(default_factory=dict)
    ties: list[TiedPair] = field(default_factory=list)
    # Ties whose tensors may differ, as the library then uses the one that is kept.
    overruled: list[TiedPair] = field(default_factory=list)
    # What is left out because it holds 0, 1, 2..., which headers cannot show either.
    ranges: list[Traced] = field(default_factory=list)
    # Pairs that must agree for the target to express the model, each with the refusal's words.
    required: list[tuple[TiedPair, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    misfits: list[str] = field(default_factory=list)

    def leave_out(self, traced: Traced, reason: str) -> None:
        self.left_out.update(dict.fromkeys(traced.sources, reason))

    def absorb(self, earlier: "Plan") -> None:
        """Take over the account of the stage before this one."""
        self.left_out = earlier.left_out | self.left_out
        self.ties = earlier.ties + self.ties
        self.overruled = earlier.overruled + self.overruled
        self.ranges = earlier.ranges + self.ranges
        self.required = earlier.required + self.required
        self.warnings = earlier.warnings + self.warnings
        self.missing = earlier.missing + self.missing
        self.unused = earlier.unused + self.unused
        self.misfits = earlier.misfits + self.misfits

    def round_floats(self, dtype: str) -> None:
        rounded: dict[Tensor, Tensor] = {}  # tied tensors stay one object
        for name, traced in self.outputs.items():
            tensor = traced.tensor
            if tensor.dtype in FLOATS and tensor.dtype != dtype:
                if tensor not in rounded:
                    rounded[tensor] = recast(repr(traced.label or name), tensor, dtype)
                self.outputs[name] = Traced(rounded[tensor], Rounded(traced.history, dtype))

    def has_faults(self, *, allow_missing: bool = False, allow_unused: bool = False) -> bool:
        lacks = self.missing and not allow_missing
        has_spare = self.unused and not allow_unused
        return bool(self.misfits or lacks or has_spare)

    def refusal(
        self,
        subject: str,
        remedies: Iterable[str],
        *,
        allow_missing: bool = False,
        allow_unused: bool = False,
    ) -> ConversionError:
        lines = [f"{subject}: not every tensor is accounted for."]
        missing, unused = folded(self.missing), folded(self.unused)
        if self.misfits:
            misfits = listing(folded(self.misfits), MOST_LISTED)
            lines.append(f"{len(self.misfits)} of a wrong shape:{misfits}")
        if missing and not allow_missing:
            names = listing(with_nearest(missing, unused), MOST_LISTED)
            lines.append(f"{len(self.missing)} unfilled:{names}")
        if unused and not allow_unused:
            names = listing(with_nearest(unused, missing), MOST_LISTED)
            lines.append(f"{len(self.unused)} unused:{names}")
        return ConversionError("\n".join([*lines, *remedies]))

    def require_complete(self, subject: str) -> None:
        """For the commands that have no flag to allow a fault."""
        if self.has_faults():
            raise self.refusal(subject, ["Check that the config or the table is this model's."])

    def check_ties(self, where: object, excludable: Container[str] = ()) -> None:
        """And all else that only values show. `excludable` are the names that --exclude reaches."""
        for pair in self.overruled:
            if pair.differs():
                warning = (
                    f"{pair.kept.label} and {pair.other.label} are meant to be tied, but differ. "
                    "The source's library computes with the first, and so does the output."
                )
                if flags := _excluding(pair.kept, excludable):
                    warning += f" To drop it and compute with the second, add {flags}"
                self.warnings.append(warning)
        for pair in self.ties:
            if pair.differs():
                raise _broken_tie(where, pair, excludable)
        for pair, cause in self.required:
            if pair.differs():
                raise ConversionError(
                    f"{where}: {cause}, so its model would compute something else. "
                    "Choose another target."
                )
        if broken := self.broken_ranges():
            raise _broken_ranges(where, broken, excludable)

    def broken_ranges(self) -> list[Traced]:
        return [traced for traced in self.ranges if not is_range(traced.tensor)]


def _broken_ranges(
    where: object, broken: list[Traced], excludable: Container[str]
) -> ConversionError:
    names = [name for traced in broken for name in traced.sources]
    lines = [
        f"{where}: {' and '.join(map(repr, names))} should hold 0, 1, 2... The source holds other "
        "values and computes with them, and no table can carry those."
    ]
    if all(name in excludable for name in names):
        sentence = "If they are a mistake, drop them, and the output computes with 0, 1, 2..."
        lines.append(remedy(f"{sentence} instead", excluding_names(names)))
    return ConversionError("\n".join(lines))


def _broken_tie(where: object, pair: TiedPair, excludable: Container[str]) -> ConversionError:
    lines = [
        f"{where}: {pair.kept.label!r} and {pair.other.label!r} should be one tied tensor, but "
        "their values differ. If the model does not tie them, set tie_word_embeddings to false in "
        "its config."
    ]
    choices = [_excluding(traced, excludable) for traced in (pair.other, pair.kept)]
    if all(choices):
        sentence = "If it does, drop the stale one, and the other's values stand for both"
        lines.append(remedy(sentence, *choices))
    return ConversionError("\n".join(lines))


def _excluding(traced: Traced, excludable: Container[str]) -> str:
    can_reach = all(name in excludable for name in traced.sources)
    return excluding_names(traced.sources) if can_reach else ""


def main_dtype(tensors: Collection[Traced]) -> str:
    floats = {traced.tensor.dtype for traced in tensors}.intersection(FLOATS)
    if len(floats) < 2:
        return floats.pop() if floats else "float32"
    sizes: Counter[str] = Counter()
    for traced in tensors:
        if traced.tensor.dtype in floats:
            sizes[traced.tensor.dtype] += traced.tensor.size
    return sizes.most_common(1)[0][0]
