"""A table: one layout of a family, or a user's own pairing of two models."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from . import conventions, resources, rules
from .dialect import Dialect
from .document import Section
from .expressions import Scope, evaluate
from .family import BASE
from .templates import Template

COMMON_KEYS = ("version", "extends", "framework", "conventions", "format", "layers", "rules")
FAMILY_KEYS = (
    *("family", "library", "default", "prefix", "other_prefixes", "always", "heads", "builder"),
    *(
        "refuse",
        "expresses_all",
        "differences",
        "config",
        "folder",
        "arguments",
        "ordered",
        "scope",
        "blocks",
    ),
)
OWN_KEYS = (
    "from_framework",
    "from_conventions",
    "from_format",
    "questions",
    "order",
    "from_order",
    "tensors",
    "from_tensors",
)


@dataclass(frozen=True)
class Difference:
    """Something that the library computes otherwise than the config asks."""

    warning: str
    correction: str


def _answers(questions: Section) -> dict[str, str]:
    entries = {
        name: questions.section(name).allow("ask", "options", "answer") for name in questions
    }
    for name, entry in entries.items():
        if entry.get("answer") is None:
            raise entry.error(
                f"the question {name!r} is open. {entry.take('ask', str, '')} "
                f"Set its answer to one of: {', '.join(entry.several('options', str))}.",
                "answer",
            )
    return {
        name: entry.choice("answer", entry.several("options", str))
        for name, entry in entries.items()
    }


class Table:
    def __init__(self, name: str, top: Section) -> None:
        self.name, self.top = (
            name,
            top.allow(*COMMON_KEYS, *(FAMILY_KEYS if "family" in top else OWN_KEYS)),
        )
        self.family = top.take("family", str, "")
        self.framework = top.choice("framework", FRAMEWORKS)
        self.format = top.take("format", str, "")
        self.conventions = self._conventions("conventions", self.framework).with_kinds(
            top.section("layers")
        )
        self.from_framework = "pt" if self.family else top.choice("from_framework", FRAMEWORKS)
        self.from_conventions = self._conventions("from_conventions", self.from_framework)
        self.answers = _answers(top.section("questions"))
        self.rules = list(rules.parse(top.several("rules", Section)))
        if not self.rules:
            raise top.error("the table has no rules.")
        # For loaders that go by position: write in the order of the rules, block by block within a group of them.
        self.is_ordered = top.take("ordered", bool, False)
        firsts: dict[int, int] = {}
        self.group_positions = [
            firsts.setdefault(id(rule.enclosing[0]), at) for at, rule in enumerate(self.rules)
        ]
        self.rules_vary_by_head = (
            re.search(r"\bhead\b", repr((top["rules"], top.get("layers")))) is not None
        )
        self.library = top.take("library", str, name)
        self.is_default = top.take("default", bool, False)
        # The backbone's prefix in a model with a head. A source may have it or not.
        self.prefix = top.take("prefix", str, "")
        self.prefixes = [
            prefix for prefix in (self.prefix, *top.several("other_prefixes", str)) if prefix
        ]
        # Parts that the library's classes have whatever their head.
        self.always = top.several("always", str)
        self.builder = top.choice("builder", ("library", "compact", "none"), "library")
        self.dialect = Dialect(top.section("config"))
        self.folder = top.section("folder").allow(
            "format",
            "weights",
            "shards",
            "head_weights",
            "head_config",
            "companions",
            "copies",
            "documents",
            "texts",
        )

    @classmethod
    def load(cls, path: Path) -> "Table":
        return cls(str(path), resources.load(path))

    def _conventions(self, key: str, default: str) -> conventions.Conventions:
        return conventions.conventions(self.top.choice(key, conventions.names(), default))

    def _head(self, head: str) -> Section:
        heads = self.top.section("heads")
        return (
            heads.section(head).allow("class", "as", "prefix")
            if isinstance(heads.get(head), Section)
            else Section()
        )

    def stand_in(self, head: str) -> str:
        """The head that is written for `head`: itself, unless the library has no class for it."""
        return self._head(head).take("as", str, head)

    def has(self, head: str) -> bool:
        """Whether the library has this very head. A table that lists no heads has them all."""
        return self.stand_in(head) == head and (
            "heads" not in self.top or head in self.top.section("heads")
        )

    def prefix_of(self, head: str) -> str:
        return self._head(head).take("prefix", str, "" if head == BASE else self.prefix)

    def normalised(self, name: str) -> str:
        """Keras 2 puts the model's own name, which varies, second in each path. The rules have `scope` there."""
        scope, segments = self.top.take("scope", str, ""), name.split("/", 2)
        return f"{segments[0]}/{scope}/{segments[2]}" if scope and len(segments) == 3 else name

    def class_of(self, head: str) -> str:
        heads = self.top.section("heads")
        return (
            self._head(head).take("class", str, "")
            if self._head(head)
            else heads.take(head, str, "")
        )

    def refuse_inexpressible(
        self, family_refusals: list[Section], scope: Scope, origin: object
    ) -> None:
        inherited = [] if self.top.take("expresses_all", bool, False) else family_refusals
        for refusal in self.top.several("refuse", Section) + inherited:
            name = refusal.allow("setting", "when").take("setting", str)
            if evaluate(refusal.take("when", str), scope, refusal.place):
                raise ConversionError(
                    f"{origin}: {self.library} cannot express {name} = {scope.get(name)!r}, so its model would "
                    "compute something else. Choose another target."
                )

    def differences(self, scope: Scope) -> list[Difference]:
        found = []
        for entry in self.top.several("differences", Section):
            if evaluate(
                entry.allow("when", "says", "remedy", "correction").get("when", True),
                scope,
                entry.place,
            ):
                warning = Template(
                    f"{entry.take('says', str)} {entry.take('remedy', str)}", entry.place
                ).render(scope)
                found.append(Difference(warning, entry.take("correction", str, "")))
        return found
