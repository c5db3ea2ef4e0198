"""How a library cuts tensors among its ranks, where its files do not record that."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from . import document, resources
from .document import Section
from .expressions import Expression, expression

FOLDER = resources.MAPPINGS / "ranks"


class RankCut(NamedTuple):
    when: Expression
    names: re.Pattern[str]
    axis: Expression
    pieces: Expression  # how many different ones there are; neighbouring ranks share each
    fuses: int  # how many layers lie one after another within each piece


class CutsTable(NamedTuple):
    library: str
    framework: str
    files: re.Pattern[str]  # its group is the rank
    config: str
    dropped: list[str]  # the config's keys that tell of the ranks, and not of the model
    ranks: Expression
    cuts: list[RankCut]


@cache
def tables() -> list[CutsTable]:
    return [_compile(document.load(path)) for path in sorted(FOLDER.glob("*.yaml"))]


def _compile(top: Section) -> CutsTable:
    top.allow("version", "library", "framework", "files", "config", "drop", "ranks", "cuts")
    return CutsTable(
        library=top.take("library", str),
        framework=top.take("framework", str),
        files=re.compile(top.take("files", str)),
        config=top.take("config", str),
        dropped=top.several("drop", str),
        ranks=_expression(top, "ranks"),
        cuts=list(_cuts(top, expression("true", top.place))),
    )


def _cuts(group: Section, when: Expression) -> Iterator[RankCut]:
    for entry in group.several("cuts", Section):
        if "cuts" in entry:
            yield from _cuts(entry.allow("when", "cuts"), _expression(entry, "when"))
            continue
        entry.allow("names", "axis", "pieces", "fuses")
        yield RankCut(
            when=when,
            names=re.compile(entry.take("names", str)),
            axis=_expression(entry, "axis"),
            pieces=_expression(entry, "pieces", "ranks"),
            fuses=entry.take("fuses", int, 1),
        )


def _expression(entry: Section, key: str, default: str | None = None) -> Expression:
    return expression(entry.get(key, default), entry.place_of(key))
