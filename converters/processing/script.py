"""A Python script from a usage table. Every value goes in as a literal, so text stays text."""

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..tables.expressions import Scope, with_values
from ..tables.templates import Template
from ..tables.usage_table import MAIN, UsageStep, UsageTable

INDENT = "    "


@dataclass(frozen=True)
class Code:
    """What goes in as it is. Never make one from a user's text."""

    text: str


def literal(value: object) -> str:
    if isinstance(value, Code):
        return value.text
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        pairs = (f"{literal(key)}: {literal(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, str) and not {"'", '"'} & set(value):
        return f'"{repr(value)[1:-1]}"'
    return repr(value)


class Script:
    def __init__(self, table: UsageTable, scope: Scope) -> None:
        self._table = table
        self._imports: set[str] = set()
        self._lines = list(
            self._of_steps(table.pieces[MAIN], with_values(scope, table.definitions))
        )

    def text(self, first_line: str, imports: Sequence[str] = ()) -> str:
        """`first_line` says where the output lies, and `imports` are what it needs."""
        statements = sorted({*self._imports, *imports}, key=_import_order)
        return "\n".join([*statements, "", first_line, *_spaced(self._lines)]) + "\n"

    def _of_steps(self, steps: Sequence[UsageStep], scope: Scope) -> Iterator[str]:
        for step in steps:
            if not step.when.value(scope):
                continue
            if step.each is None:
                yield from self._of_step(step, scope)
                continue
            for item in step.each.value(scope):
                yield from self._of_step(step, {**scope, "item": item})

    def _of_step(self, step: UsageStep, scope: Scope) -> Iterator[str]:
        self._imports.update(_filled(template, scope) for template in step.imports)
        if step.lines.text:
            yield from _filled(step.lines, scope).removesuffix("\n").split("\n")
        for line in step.insert.value(scope) or ():
            if line.startswith(("import ", "from ")):
                self._imports.add(line)
            elif line:
                yield line
        for name in step.pieces:
            yield from self._of_steps(self._table.pieces[name], scope)
        yield from (INDENT + line for line in self._of_steps(step.body, scope))


def _filled(template: Template, scope: Scope) -> str:
    return "".join(
        part if isinstance(part, str) else literal(part.expression.value(scope))
        for part in template.parts
    )


def _import_order(statement: str) -> tuple[bool, bool, str]:
    keyword, module, *_ = statement.split()
    return module.partition(".")[0] not in sys.stdlib_module_names, keyword == "from", statement


def _spaced(lines: Sequence[str]) -> Iterator[str]:
    """A blank line before and after a function. A console needs one after any block, too."""
    previous = ""
    for line in lines:
        is_after_block = previous.startswith(INDENT) and line[:1] not in (" ", "")
        is_continued = line.startswith(("else", "elif", ")", "]"))
        if (line.startswith("def ") and previous) or (is_after_block and not is_continued):
            yield ""
        yield line
        previous = line
