"""A table's rules as written, with their groups flattened."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..planning import operations
from .document import Section
from .expressions import Scope, evaluate, with_values
from .templates import Template

# When a second name of a tensor is written: always, only where the format stores the data once, or never.
COPIES = ("written", "shared", "accepted")
KEYS = (
    "from",
    "to",
    "layer",
    "as",
    "ops",
    "with",
    "when",
    "let",
    "without",
    "copy",
    "wins",
    "part",
    "ignore",
    "fill",
    "shape",
)


@dataclass(frozen=True)
class Rule:
    entry: Section
    sources: tuple[Template, ...]
    targets: tuple[Template, ...]
    enclosing: tuple[Section, ...]  # the groups around it, and then itself

    @property
    def copy(self) -> str:
        return self.entry.choice("copy", COPIES, "")

    def scope(self, outer: Scope, placeholders: dict[str, Any]) -> Scope | None:
        """What the rule's expressions see; None where its condition does not hold."""
        scope = {**outer, **placeholders}
        for entry in self.enclosing:
            if "let" in entry:
                scope = with_values(scope, entry.section("let"), entry.place)
            if not evaluate(entry.get("when", True), scope, entry.place):
                return None
        return (
            with_values(scope, self.entry.section("with"), self.entry.place)
            if "with" in self.entry
            else scope
        )

    def steps(self, role: str) -> list[Section]:
        """`ops` is one list for every parameter of the layer, or a list for each by role."""
        if isinstance(self.entry.get("ops"), Section):
            return self.entry.section("ops").several(role, Section)
        return self.entry.several("ops", Section)


def parse(
    entries: list[Section], source: str = "", target: str = "", groups: tuple[Section, ...] = ()
) -> Iterator[Rule]:
    for entry in entries:
        if "rules" in entry:
            entry.allow("from", "to", "when", "let", "rules")
            prefixes = source + entry.take("from", str, ""), target + entry.take("to", str, "")
            yield from parse(entry.several("rules", Section), *prefixes, (*groups, entry))
            continue
        entry.allow(*KEYS)
        rule = Rule(
            entry,
            tuple(Template(source + name, entry.place) for name in entry.several("from", str)),
            tuple(Template(target + name, entry.place) for name in entry.several("to", str)),
            (*groups, entry),
        )
        _check(rule)
        yield rule


def _check(rule: Rule) -> None:
    entry = rule.entry
    for key in ("layer", "as", "part", "ignore"):
        entry.take(key, str, "")
    for role in entry["ops"] if isinstance(entry.get("ops"), Section) else ["weight"]:
        operations.check(rule.steps(role))
    if "fill" in entry:
        if rule.sources or len(rule.targets) != 1 or type(entry["fill"]) not in (int, float):
            raise entry.error("a 'fill' rule has a number, one 'to', a 'shape' and no 'from'.")
        entry.take("shape", list)
    elif "ignore" in entry:
        if bool(rule.sources) == bool(rule.targets) or not entry["ignore"]:
            raise entry.error("an 'ignore' rule gives its reason, and has either 'from' or 'to'.")
    elif not rule.sources or not rule.targets:
        raise entry.error("a rule needs both 'from' and 'to', unless it has 'ignore' or 'fill'.")
    if rule.copy and len(rule.sources) != 1:
        raise entry.error("a 'copy' rule has one 'from'.")
