"""A table's `extends`: finding what it names, and laying the table over that."""

from collections.abc import Callable
from functools import cache, reduce

from .. import limits
from ..errors import past_limit
from . import document
from .document import Section, suggestion
from .overlay import after_dropping, overlaid
from .resources import LIBRARIES, MAPPINGS


class ExtensionChain:
    """The files that one table has drawn in so far, which must come to an end."""

    def __init__(self) -> None:
        self._places: list[str] = []

    def add(self, top: Section) -> None:
        self._places.append(top.place_of("extends"))
        if len(self._places) > limits.NESTING:
            what = "the number of tables that it extends, which may form a circle,"
            raise past_limit(self._places[0], what, limits.NESTING)


# From a family's and a layout's name, to that table if there is one.
LayoutFinder = Callable[[str, str, ExtensionChain], Section | None]


def _no_layouts(family: str, layout: str, chain: ExtensionChain) -> None:
    return None


@cache
def shipped(name: str) -> Section:
    """A file of mappings/ that belongs to no family, such as layers/pt."""
    return extended(document.load(MAPPINGS / f"{name}.yaml"), _no_layouts, ExtensionChain())


def library_names() -> list[str]:
    return sorted(path.stem for path in LIBRARIES.glob("*.yaml"))


@cache
def library(name: str) -> Section:
    """A library's base table with its habits.

    `extends: libraries/NAME` gives the base without them. Tables that spell it so state their own
    classes and ties, and would get each tie twice.
    """
    base = shipped(f"libraries/{name}")
    return overlaid(base.without("habits"), base.section("habits"))


def extended(top: Section, find_layout: LayoutFinder, chain: ExtensionChain) -> Section:
    chain.add(top)
    bases = [_base(name, top, find_layout, chain) for name in top.several("extends", str)]
    return over_base(top, reduce(overlaid, bases) if bases else Section())


def over_base(top: Section, base: Section) -> Section:
    return overlaid(top.without("extends", "drop"), after_dropping(base, top.section("drop")))


def _base(name: str, top: Section, find_layout: LayoutFinder, chain: ExtensionChain) -> Section:
    if name.endswith((".yaml", ".yml")):
        path = document.file_of(top.place).parent / name
        if not path.is_file():
            raise top.error(f"there is no file {str(path)!r} to extend.", "extends")
        return extended(document.load(path), find_layout, chain)
    folder, _, stem = name.partition("/")
    if not stem and name in library_names():
        return library(name)
    if (
        folder in ("libraries", "layers")
        and "/" not in stem
        and (MAPPINGS / f"{name}.yaml").is_file()
    ):
        return shipped(name)
    if (layout := find_layout(folder, stem, chain)) is not None:
        return layout
    advice = "" if stem else f" {suggestion(name, library_names())}"
    raise top.error(
        f"there is no table {name!r}. Name a family's layout, such as bert/hf, a .yaml file, "
        f"or a library.{advice}",
        "extends",
    )
