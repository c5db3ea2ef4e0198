"""A family: its settings, its heads, and the canonical layers that a config gives it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .. import limits
from ..errors import ConversionError, past_limit
from ..tensors.lazy import Shape
from .conventions import BARE, conventions
from .document import Section, suggestion
from .expressions import Scope, evaluate, with_values
from .templates import Template

BACKBONE, BASE = "backbone", "base"
Config = dict[str, Any]


@dataclass(frozen=True)
class Head:
    name: str
    parts: tuple[str, ...]
    optional: tuple[str, ...]  # kept where the source has them
    ignores: tuple[str, ...]  # found in files, though this head does not use them


@dataclass(frozen=True)
class Spec:
    """A canonical tensor."""

    name: str
    shape: Shape
    sizes: tuple[Any, ...]  # the expressions that gave the shape
    counter: bool


@dataclass(frozen=True)
class Layer:
    name: str
    kind: str
    part: str
    tensors: dict[str, Spec]  # by role


@dataclass(frozen=True)
class Block:
    """A stretch of the network whose result two implementations can be compared on."""

    name: str
    owns: tuple[str, ...]  # prefixes of its layers' names
    module: str  # prefix of the layers that make up the module at which it is seen
    at_input: bool


class Family:
    def __init__(self, top: Section) -> None:
        top.allow(
            *(
                "version",
                "family",
                "canonical",
                "settings",
                "required",
                "from_shapes",
                "derived",
                "checks",
            ),
            *("refuse", "parts", "inner_parts", "heads", "search", "inputs", "blocks", "outputs"),
        )
        self._top = top
        self.name = top.take("family", str)
        self.canonical_layout = top.take("canonical", str, "hf")
        self.defaults: Mapping[str, Any] = top.section("settings")
        self.from_shapes = top.several("from_shapes", str)
        # How to find, with no config, the settings that say which layers there are.
        self.search = top.section("search").allow("choose", "grow", "says")
        self.refusals = top.several("refuse", Section)
        self.parts = list(top.section("parts"))
        # The parts that a library keeps inside its backbone, under that one's prefix.
        self.inner_parts = [BACKBONE, *top.several("inner_parts", str)]
        self.heads = {
            name: self._head(name, top.section("heads").section(name))
            for name in top.section("heads")
        }

    def _head(self, name: str, entry: Section) -> Head:
        parts, optional, ignores = (
            tuple(entry.several(key, str)) for key in ("parts", "optional", "ignores")
        )
        for part in (
            *entry.allow("parts", "optional", "ignores").several("parts", str),
            *optional,
            *ignores,
        ):
            if part not in self.parts:
                raise entry.error(f"there is no part {part!r}. {suggestion(part, self.parts)}")
        return Head(name, (BACKBONE, *parts), optional, ignores)

    def head(self, name: str) -> Head:
        if name not in self.heads:
            raise ConversionError(
                f"{self.name} has no head {name!r}. {suggestion(name, self.heads)}"
            )
        return self.heads[name]

    def settings(self, config: Config, origin: object) -> dict[str, Any]:
        """Every setting's value under a config, checked, with the values derived from them."""
        for name in self._top.several("required", str):
            if config.get(name) is None:
                raise ConversionError(
                    f"{origin}: a {self.name} config must state {name!r}. Add it, or pass another --config."
                )
        stated = {
            name: _typed(origin, name, config.get(name), default)
            for name, default in self.defaults.items()
        }
        settings = with_values(stated, self._top.section("derived"), str(origin))
        for check in self._top.several("checks", Section):
            if not evaluate(check.allow("holds", "says")["holds"], settings, str(origin)):
                raise ConversionError(
                    f"{origin}: {Template(check['says'], check.place).render(settings)}"
                )
        return settings

    def layers(self, settings: Scope, origin: object) -> list[Layer]:
        parts = self._top.section("parts")
        expansion = (
            layer
            for part in parts
            for layer in _expand(parts.several(part, Section), "", part, settings)
        )
        layers = list(islice(expansion, limits.LAYERS + 1))
        if len(layers) > limits.LAYERS:
            raise past_limit(origin, "the number of layers", limits.LAYERS)
        return layers

    def inputs(self, scope: Scope) -> dict[str, Any]:
        return {
            name: evaluate(value, scope, self._top.place)
            for name, value in self._top.section("inputs").items()
        }

    def outputs(self, head: str) -> list[str]:
        """A name for each of a model's leading results: that of the layers that give it."""
        return self._top.section("outputs").several(head, str)

    def blocks(self, scope: Scope) -> Iterator[Block]:
        for entry in self._top.several("blocks", Section):
            entry.allow("name", "repeat", "when", "owns", "input_of", "output_of")
            for inner in _repetitions(entry, scope):
                if evaluate(entry.get("when", True), inner, entry.place):
                    name = Template(entry.take("name", str), entry.place).render(inner)
                    module = entry.get("input_of") or entry.get("output_of") or name
                    yield Block(
                        name,
                        tuple(entry.several("owns", str) or [name]),
                        module,
                        "input_of" in entry,
                    )


def _typed(origin: object, name: str, value: Any, default: Any) -> Any:
    if value is None or default is None:
        return default if value is None else value
    if type(default) is int and type(value) is float and value.is_integer():
        value = int(value)
    if isinstance(default, list):
        fits = isinstance(value, list) and all(
            _typed(origin, name, item, default[0]) is item for item in value
        )
        wanted = "a list"
    elif type(default) is int:
        least = min(default, 1)
        fits, wanted = (
            type(value) is int and least <= value < 1 << 40,
            f"a whole number of at least {least}",
        )
    elif type(default) is float:
        fits, wanted = (
            type(value) in (int, float) and 0 <= value < float("inf"),
            "a number, without quotes",
        )
    else:
        fits, wanted = (
            type(value) is type(default),
            "true or false" if type(default) is bool else "text",
        )
    if not fits:
        raise ConversionError(
            f"{origin}: {name!r} must be {wanted}, and is {value!r:.60}. Mend the config."
        )
    return value


def _expand(entries: list[Section], prefix: str, part: str, scope: Scope) -> Iterator[Layer]:
    for entry in entries:
        entry.allow("name", "layer", "shape", "bias", "when", "repeat", "let", "layers")
        name = Template(entry.take("name", str, ""), entry.place)
        for inner in _repetitions(entry, scope):
            if not evaluate(entry.get("when", True), inner, entry.place):
                continue
            if "layers" in entry:
                yield from _expand(
                    entry.several("layers", Section), prefix + name.render(inner), part, inner
                )
            else:
                yield _layer(entry, prefix + name.render(inner), part, inner)


def _repetitions(entry: Section, scope: Scope) -> Iterator[Scope]:
    """`repeat: {i: n}` counts i from 0 up to n, and `repeat: {i: [a, b]}` from a up to b."""
    if "repeat" not in entry:
        yield with_values(scope, entry["let"], entry.place) if "let" in entry else scope
        return
    ((index, count),) = entry.section("repeat").items()
    bounds = evaluate(count, scope, entry.place)
    for value in range(*bounds) if isinstance(bounds, list) else range(bounds):
        yield with_values({**scope, index: value}, entry.section("let"), entry.place)


def _layer(entry: Section, name: str, part: str, scope: Scope) -> Layer:
    canonical, kind, sizes = (
        conventions("pt"),
        entry.take("layer", str, BARE),
        entry.take("shape", list),
    )
    tensors = {}
    for role, parameter in canonical.kind(kind, entry).items():
        if role != "bias" or evaluate(entry.get("bias", True), scope, entry.place):
            own = (
                []
                if parameter.counter
                else sizes
                if parameter.along is None
                else [sizes[parameter.along]]
            )
            shape = tuple(evaluate(own, scope, entry.place))
            if not all(type(size) is int and size > 0 for size in shape):
                raise ConversionError(
                    f"the config gives {name} the shape {list(shape)}. Mend the config."
                )
            tensors[role] = Spec(
                canonical.tensor_name(name, parameter.name), shape, tuple(own), parameter.counter
            )
    return Layer(name, kind, part, tensors)
