"""A plan: every output tensor with its history, and the account of every other tensor."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.dtypes import FLOATS
from ..tensors.lazy import Shape, Tensor, same_bits
from ..tensors.views import Filled, recast
from ..text import listing
from .history import History, Invented, Read, Rounded, actions, stored_names

MOST_LISTED = 2000
MOST_COMPARED = 40


class Traced(NamedTuple):
    """A lazy tensor with how it was made."""

    tensor: Tensor
    history: History

    @classmethod
    def stored(cls, name: str, tensor: Tensor) -> "Traced":
        return cls(tensor, Read(name))

    @classmethod
    def invented(cls, dtype: str, shape: Shape, value: float = 0) -> "Traced":
        return cls(Filled(dtype, shape, value), Invented(dtype, shape, value))

    @property
    def sources(self) -> tuple[str, ...]:
        return stored_names(self.history)

    @property
    def label(self) -> str:
        return " + ".join(self.sources)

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

    def require_complete(
        self, subject: str, *, allow_missing: bool = False, allow_unused: bool = False
    ) -> None:
        findings = []
        remedies = []
        if self.misfits:
            findings.append(
                f"{len(self.misfits)} of a wrong shape:{listing(self.misfits, MOST_LISTED)}"
            )
            remedies.append(
                "Check that the config and the layout are this model's (--config, --from-layout)."
            )
        if self.missing and not allow_missing:
            names = _with_nearest(self.missing, self.unused)
            findings.append(f"{len(self.missing)} unfilled:{listing(names, MOST_LISTED)}")
            remedies.append("Mend a name with --rename, or pass --allow-missing to write the rest.")
        if self.unused and not allow_unused:
            names = _with_nearest(self.unused, self.missing)
            findings.append(f"{len(self.unused)} unused:{listing(names, MOST_LISTED)}")
            remedies.append("Drop what is not needed with --exclude or --allow-unused.")
        if findings:
            lines = [
                f"{subject}: not every tensor is accounted for.",
                *findings,
                " ".join(remedies),
            ]
            raise ConversionError("\n".join(lines))

    def check_ties(self, where: object) -> None:
        for pair in self.overruled:
            if pair.differs():
                self.warnings.append(
                    f"{pair.kept.label} and {pair.other.label} are meant to be tied, but differ. "
                    "The source's library computes with the first, and so does the output. "
                    "To take the second instead, --exclude the first."
                )
        for pair in self.ties:
            if pair.differs():
                raise ConversionError(
                    f"{where}: {pair.kept.label!r} and {pair.other.label!r} should be one tied "
                    "tensor, but their values differ. If the model does not tie them, set "
                    "tie_word_embeddings to false in its config; otherwise drop the stale one "
                    "with --exclude."
                )


def _with_nearest(names: list[str], others: list[str]) -> Iterator[str]:
    import difflib

    for name in names[:MOST_COMPARED]:
        close = difflib.get_close_matches(name, others[:MOST_LISTED], 1, 0.5)
        yield f"{name}  (nearest: {close[0]})" if close else name
    yield from names[MOST_COMPARED:]


def main_dtype(tensors: Iterable[Traced]) -> str:
    sizes: Counter[str] = Counter()
    for traced in tensors:
        if traced.tensor.dtype in FLOATS:
            sizes[traced.tensor.dtype] += traced.tensor.size
    return sizes.most_common(1)[0][0] if sizes else "float32"
