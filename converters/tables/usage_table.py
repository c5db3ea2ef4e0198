"""The lines of Python that load and run an output, as mappings/usage/ states them.

A table is a set of named pieces, and starts at `main`. A piece is a list of steps, each with some
of these keys, which take effect in this order:

when      the step counts only if this holds
each      the rest is done once for each item of this list, as `item`
imports   import statements, which are gathered at the top
lines     code, in which each {expression} stands for its value as a Python literal
insert    a list of lines that came with the tokenizer or the preprocessor
use       the names of other pieces
body      further steps, indented

`let` defines further names. `files` names modules of this package that the folder needs a copy of.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from . import extending, resources
from .document import Section
from .expressions import Definition, Expression, expression
from .templates import Template

FOLDER = "usage"
MAIN = "main"


class UsageStep(NamedTuple):
    when: Expression
    each: Expression | None
    imports: tuple[Template, ...]
    lines: Template
    insert: Expression
    pieces: tuple[str, ...]
    body: tuple["UsageStep", ...]


class UsageTable(NamedTuple):
    definitions: tuple[Definition, ...]
    pieces: Mapping[str, tuple[UsageStep, ...]]
    files: Mapping[str, str]


def has_table(name: str) -> bool:
    return name in {path.stem for path in (resources.MAPPINGS / FOLDER).glob("*.yaml")}


@cache
def usage_table(name: str) -> UsageTable:
    top = extending.shipped(f"{FOLDER}/{name}")
    let = top.section("let")
    return UsageTable(
        definitions=tuple(Definition(key, expression(let[key], let.place_of(key))) for key in let),
        pieces={key: _steps(top, key) for key in top.without("version", "let", "files")},
        files=dict(top.section("files")),
    )


def _steps(holder: Section, key: str) -> tuple[UsageStep, ...]:
    return tuple(map(_step, holder.several(key, Section)))


def _step(entry: Section) -> UsageStep:
    entry.allow("when", "each", "imports", "lines", "insert", "use", "body")
    return UsageStep(
        when=expression(entry.get("when", True), entry.place),
        each=expression(entry["each"], entry.place) if "each" in entry else None,
        imports=tuple(Template(text, entry.place) for text in entry.several("imports", str)),
        lines=Template(entry.take("lines", str, ""), entry.place_of("lines")),
        insert=expression(entry.get("insert"), entry.place),
        pieces=tuple(entry.several("use", str)),
        body=_steps(entry, "body"),
    )
