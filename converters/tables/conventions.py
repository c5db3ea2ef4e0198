"""What each kind of layer looks like in a framework: its parameters' names, and their axes against PyTorch's."""

from dataclasses import dataclass
from functools import cache

from ..planning import operations
from . import resources
from .document import Section, suggestion

BARE = "tensor"
# Marks where the parameter's name goes in a layer's, if that is not at the end.
SLOT = "<>"


@dataclass(frozen=True)
class Parameter:
    name: str
    steps: tuple[Section, ...] = ()
    old_names: tuple[str, ...] = ()
    # PyTorch's conventions alone say these: a vector as long as this axis of the weight, or a count of steps.
    along: int | None = None
    counter: bool = False
    # One tensor may stand for several of PyTorch's, which its steps combine.
    roles: tuple[str, ...] = ()
    # The values that its steps need, each of which is the length of one of its axes.
    gives: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Conventions:
    name: str
    separator: str
    ending: str
    kinds: dict[str, dict[str, Parameter]]

    def kind(self, kind: str, asked_by: Section) -> dict[str, Parameter]:
        if kind not in self.kinds:
            raise asked_by.error(
                f"{self.name} has no layer kind {kind!r}. {suggestion(kind, self.kinds)}"
            )
        return self.kinds[kind]

    def tensor_name(self, layer: str, parameter: str) -> str:
        if parameter and SLOT in layer:
            return layer.replace(SLOT, parameter) + self.ending
        return self.separator.join(filter(None, (layer, parameter))) + self.ending

    def with_kinds(self, kinds: Section) -> "Conventions":
        return Conventions(self.name, self.separator, self.ending, self.kinds | _kinds(kinds))


def _parameter(kind: Section, role: str) -> Parameter:
    if not isinstance(kind[role], Section):
        return Parameter(kind.take(role, str), roles=tuple(role.split("+")))
    entry = kind.section(role).allow("name", "ops", "old_names", "along", "counter", "gives")
    steps = entry.several("ops", Section)
    operations.check(steps)
    return Parameter(
        entry.take("name", str),
        tuple(steps),
        tuple(entry.several("old_names", str)),
        entry.take("along", int) if "along" in entry else None,
        entry.take("counter", bool, False),
        tuple(role.split("+")),
        tuple(entry.section("gives").items()),
    )


def _kinds(kinds: Section) -> dict[str, dict[str, Parameter]]:
    parameters = {
        name: [_parameter(kinds.section(name), key) for key in kinds.section(name)]
        for name in kinds
    }
    return {
        name: {role: item for item in items for role in item.roles}
        for name, items in parameters.items()
    }


def names() -> list[str]:
    return sorted(path.stem for path in (resources.MAPPINGS / "layers").glob("*.yaml"))


@cache
def conventions(name: str) -> Conventions:
    top = resources.shipped(f"layers/{name}").allow(
        "version", "extends", "separator", "ending", "layers"
    )
    kinds = {BARE: {"weight": Parameter("", roles=("weight",))}} | _kinds(top.section("layers"))
    return Conventions(name, top.take("separator", str), top.take("ending", str, ""), kinds)
