"""The order in which libraries' classes define their parameters: mappings/optimizers/."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from . import extending, resources
from .document import Section

FOLDER = "optimizers"


class LibraryOrder(NamedTuple):
    """Of one family's classes. A tensor goes by the end of its name, as in `query.weight`."""

    # For each name of a module, the lists of members that such modules have.
    members: Mapping[str, tuple[tuple[str, ...], ...]]
    buffers: Collection[str] = ()
    # Paddle's, without the count: `linear.w_0`. Each + is a later layer that was made earlier.
    internal_names: Mapping[str, str] = {}
    # Where not every copy of a tensor is tied to it: those that are, for each head.
    tied: Mapping[str, Collection[str]] = {}


@cache
def _families(layout: str) -> Section | None:
    if not (resources.MAPPINGS / FOLDER / f"{layout}.yaml").is_file():
        return None
    return extending.shipped(f"{FOLDER}/{layout}").allow("version", "families").section("families")


def library_order(family: str, layout: str) -> LibraryOrder | None:
    families = _families(layout)
    if families is None or family not in families:
        return None
    entry = families.section(family).allow("members", "buffers", "internal_names", "tied")
    members, names = entry.section("members"), entry.section("internal_names")
    tied = entry.section("tied")
    return LibraryOrder(
        members={
            module: tuple(tuple(text.split()) for text in members.several(module, str))
            for module in members
        },
        buffers=entry.several("buffers", str),
        internal_names={name: names.take(name, str) for name in names},
        tied={head: tied.several(head, str) for head in tied},
    )
