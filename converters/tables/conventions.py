"""What each kind of layer looks like in a framework: its parameters' names and their axes."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..errors import ConversionError
from . import extending, resources
from .document import Section, suggestion
from .expressions import Expression
from .names import KnownNames
from .steps import Step, compile_steps

BARE = "tensor"
# Marks where the parameter's name goes in a layer's, if that is not at the end.
SLOT = "<>"
# The conventions of the canonical tensors, against which the others' axes are stated.
CANONICAL = "pt"


class Parameter(NamedTuple):
    name: str
    # One tensor may stand for several of PyTorch's, which its steps combine.
    roles: tuple[str, ...]
    steps: tuple[Step, ...] = ()
    old_names: tuple[str, ...] = ()
    # For each value that its steps need, the axis whose length that value is.
    gives: tuple[tuple[str, int], ...] = ()
    # PyTorch's conventions alone say these three. A parameter has the weight's shape, unless it is
    # a vector along one axis of the weight, has a shape worked out from it, or counts steps.
    along: int | None = None
    shape: Expression | None = None
    counter: bool = False


Kind = Mapping[str, Parameter]  # by role


class Conventions(NamedTuple):
    name: str
    separator: str
    parameter_separator: str
    ending: str
    kinds: Mapping[str, Kind]

    def kind(self, kind: str, place: str) -> Kind:
        if kind not in self.kinds:
            raise ConversionError(
                f"{place}: {self.name} has no layer kind {kind!r}. {suggestion(kind, self.kinds)}"
            )
        return self.kinds[kind]

    def tensor_name(self, layer: str, parameter: str) -> str:
        if parameter and SLOT in layer:
            before, _, after = layer.rpartition(SLOT)
            return before + parameter + after + self.ending
        if layer and parameter:
            return layer + self.parameter_separator + parameter + self.ending
        return (layer or parameter) + self.ending


def names() -> list[str]:
    return sorted(path.stem for path in (resources.MAPPINGS / "layers").glob("*.yaml"))


@cache
def conventions(name: str) -> Conventions:
    top = extending.shipped(f"layers/{name}")
    top.allow("version", "separator", "parameter_separator", "ending", "layers")
    separator = top.take("separator", str)
    bare = {BARE: {"weight": Parameter("", roles=("weight",))}}
    return Conventions(
        name=name,
        separator=separator,
        parameter_separator=top.take("parameter_separator", str, separator),
        ending=top.take("ending", str, ""),
        kinds=bare | _kinds(top.section("layers")),
    )


def named_in(top: Section, key: str, default: str) -> Conventions:
    return conventions(top.choice(key, names()) if top.get(key) is not None else default)


def with_kinds(base: Conventions, kinds: Section, known: KnownNames) -> Conventions:
    """With the kinds that a table adds."""
    added = _kinds(kinds)
    roles = {role for kind in conventions(CANONICAL).kinds.values() for role in kind}
    for name, kind in added.items():
        for role in kind:
            known.require(kinds.place_of(name), "parameter", role, roles)
    return base._replace(kinds={**base.kinds, **added})


def _kinds(kinds: Section) -> dict[str, Kind]:
    return {name: _kind(kinds.section(name)) for name in kinds}


def _kind(entry: Section) -> Kind:
    by_role = {}
    for key in entry:
        parameter = _parameter(entry, key)
        for role in parameter.roles:
            by_role[role] = parameter
    return by_role


def _parameter(kind: Section, key: str) -> Parameter:
    roles = tuple(key.split("+"))
    if not isinstance(kind[key], Section):
        return Parameter(kind.take(key, str), roles)
    entry = kind.section(key)
    entry.allow("name", "ops", "old_names", "gives", "along", "shape", "counter")
    # The names in a kind's steps are resolved by each rule that uses the kind.
    unresolved = KnownNames.of()
    gives = entry.section("gives")
    return Parameter(
        name=entry.take("name", str),
        roles=roles,
        steps=compile_steps(entry.several("ops", Section), unresolved),
        old_names=tuple(entry.several("old_names", str)),
        gives=tuple((value, gives.take(value, int)) for value in gives),
        along=entry.take("along", int) if "along" in entry else None,
        shape=unresolved.expression(entry, "shape") if "shape" in entry else None,
        counter=entry.flag("counter"),
    )


def shape_of(parameter: Parameter, weight: list[int], groups: int = 1) -> list[int]:
    """A canonical parameter's shape, from that of its layer's weight."""
    if parameter.counter:
        return []
    if parameter.along is not None:
        return [weight[parameter.along]]
    if parameter.shape is not None:
        return list(parameter.shape.value({"weight": weight, "groups": groups}))
    return weight
