"""A table's `ops`: operations whose numbers may still depend on settings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .document import Section
from .expressions import Expression
from .names import KnownNames

ARGUMENTS = {
    "permute": (),
    "reshape": ("axis", "from", "to"),
    "split": ("axis", "ratio"),
    "concatenate": ("axis", "ratio"),
    "interleave": ("axis", "groups", "ratio"),
    "deinterleave": ("axis", "groups", "ratio"),
    "reorder": ("axis", "order"),
    "sum": (),
    "drop_rows": ("count",),
    "add_row": ("rows",),
    "fold_weight_norm": ("axis", "lengths"),
    "unfold_weight_norm": ("axis", "lengths"),
    "fold_spectral_norm": ("axis",),
}
OPTIONAL = ("axis", "ratio")


class Step(NamedTuple):
    operation: str
    arguments: Mapping[str, Expression]
    place: str

    @property
    def names(self) -> frozenset[str]:
        return frozenset().union(*(argument.names for argument in self.arguments.values()))


def compile_steps(entries: Sequence[Section], known: KnownNames) -> tuple[Step, ...]:
    return tuple(_step(entry, known) for entry in entries)


def _step(entry: Section, known: KnownNames) -> Step:
    if len(entry.allow(*ARGUMENTS)) != 1:
        raise entry.error("write one operation in each entry of the list.")
    (operation,) = entry
    if operation == "permute":
        return Step(operation, {"permute": known.required(entry, "permute")}, entry.place)
    given = entry.section(operation).allow(*ARGUMENTS[operation])
    arguments = {
        key: known.required(given, key)
        for key in ARGUMENTS[operation]
        if key in given or key not in OPTIONAL
    }
    return Step(operation, arguments, entry.place)
