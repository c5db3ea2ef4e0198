"""The library's class for each of a family's heads."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from .document import Section
from .expressions import Scope
from .family import BASE, Family
from .names import KnownNames
from .templates import JsonTemplate, Template

PUBLIC_PATH = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)


class LibraryHead(NamedTuple):
    class_path: str  # empty where the library has the head but no class to name
    prefix: str  # of the backbone's tensors
    stand_in: str  # the smaller head that is written in its place, or else its own name
    place: str


def class_words(model: str) -> dict[str, str]:
    """What a table's class names, prefixes and rules can use, as in `{Model}ForCausalLM`."""
    return {"Model": model.replace("_", ""), "model": model.lower()}


def filled_in(text: str, words: Scope, place: str) -> str:
    return Template(text, place).render(words)


def compile_heads(
    top: Section, family: Family, words: Scope, known: KnownNames
) -> dict[str, LibraryHead]:
    """A table that lists no heads has them all. `false` takes an inherited one away."""
    listed = top.section("heads")
    for name in listed:
        known.require(listed.place_of(name), "head", name, family.heads)
    heads = {}
    for name in family.heads:
        if "heads" in top and listed.get(name, False) is False:
            continue
        entry = _as_mapping(listed, name)
        usual_prefix = "" if name == BASE else top.take("prefix", str, "")
        stand_in = entry.take("as", str, name)
        known.require(entry.place, "head", stand_in, family.heads)
        heads[name] = LibraryHead(
            class_path=filled_in(_class_path(entry, top), words, entry.place),
            prefix=filled_in(entry.take("prefix", str, usual_prefix), words, entry.place),
            stand_in=stand_in,
            place=entry.place,
        )
    return {name: head for name, head in heads.items() if head.stand_in in family.heads}


def _class_path(entry: Section, top: Section) -> str:
    """A name with no dot in it follows the table's `class_prefix`."""
    name = entry.take("class", str, "")
    return top.take("class_prefix", str, "") + name if name and "." not in name else name


def _as_mapping(listed: Section, name: str) -> Section:
    if isinstance(listed.get(name), Section):
        return listed.section(name).allow("class", "as", "prefix")
    return Section(listed.place_of(name)).changed(**{"class": listed.take(name, str, "")})


def require_supported(heads: Collection[LibraryHead], arguments: JsonTemplate, place: str) -> None:
    """A family is data: the only code that it can name is a supported library's classes."""
    for head in heads:
        if head.class_path:
            _require_library_class(head.class_path, head.place)
    for value in (arguments or {}).values():
        if not isinstance(value, dict):
            continue
        named = value.get("class")
        if not isinstance(named, Template):
            raise ConversionError(f"{place}: a mapping in 'arguments' is {{class: LIBRARY.NAME}}.")
        # Whatever its placeholders come to is checked again where the class is imported.
        spelled = "".join(part if isinstance(part, str) else "X" for part in named.parts)
        _require_library_class(spelled, named.place)


def _require_library_class(path: str, place: str) -> None:
    libraries = list(dict.fromkeys(name for item in FRAMEWORKS.values() for name in item.libraries))
    if not PUBLIC_PATH.fullmatch(path) or not any(
        path.startswith(f"{name}.") for name in libraries
    ):
        raise ConversionError(
            f"{place}: {path!r} is not a class of a supported library, and a family can name no "
            f"other code. The libraries are {', '.join(libraries)}."
        )
