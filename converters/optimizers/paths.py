"""Tensors' names as paths through a tree of modules."""

import re
from collections.abc import Callable, Collection, Iterable

SEPARATOR = re.compile(r"[./]")

Path = tuple[str, ...]


def members_of(names: Iterable[str]) -> dict[Path, dict[str, None]]:
    """Each module's members, in the order of their first tensors."""
    found: dict[Path, dict[str, None]] = {}
    for name in names:
        path = tuple(SEPARATOR.split(name))
        for depth, segment in enumerate(path):
            found.setdefault(path[:depth], {})[segment] = None
    return found


def sorted_by_members(
    names: Collection[str], in_order: Callable[[Path, Collection[str]], list[str] | None]
) -> list[str]:
    """No names at all, unless `in_order` knows the order of each module's members."""
    ranks: dict[Path, int] = {}
    for parent, members in members_of(names).items():
        order = in_order(parent, members)
        if order is None:
            return []
        ranks.update({(*parent, member): rank for rank, member in enumerate(order)})

    def place(name: str) -> list[int]:
        path = tuple(SEPARATOR.split(name))
        return [ranks[path[: depth + 1]] for depth in range(len(path))]

    return sorted(names, key=place)
