"""Group a checkpoint's tensors into layers, and work out what kinds each may be."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..pipeline.source import Source
from ..planning import operations
from ..tables.conventions import BARE, SLOT, Conventions, Parameter, conventions
from ..tables.expressions import evaluate
from ..tensors.lazy import Shape, Tensor
from ..tensors.views import Filled
from . import knowledge

RECURRENT = re.compile(r"(.*?)((?:weight|bias)_(?:ih|hh))(_l\d+(?:_reverse)?)")
KERAS_VARIABLE = re.compile(r"(?:(.*)/)?(vars/\d+)")
# A plain kind, and the shape of each of its parameters in PyTorch's order of axes.
Signature = tuple[str, tuple[tuple[str, Shape], ...]]


@dataclass(frozen=True)
class Guise:
    """One way to read a layer's tensors."""

    kind: str
    name: str  # as a rule names it
    without: tuple[str, ...] = ()
    values: tuple[
        tuple[str, int], ...
    ] = ()  # what its kind's steps need, such as the number of heads


@dataclass(eq=False)
class Layer:
    name: str
    tensors: dict[str, Tensor]
    guises: dict[Signature, Guise]
    position: int
    label: str = ""
    # Further names of the very same tensors, as Paddle gives its recurrent layers.
    doubles: list["Layer"] = field(default_factory=list)
    # For a third of a fused projection: the whole, and which third.
    third: tuple["Layer", int] | None = None

    @property
    def kind(self) -> str:
        return next(iter(self.guises))[0]

    @cached_property
    def words(self) -> frozenset[str]:
        is_paddles = "." in self.label  # which only repeats the class
        return knowledge.words(self.name) | knowledge.words("" if is_paddles else self.label)

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(str(list(tensor.shape)) for tensor in self.tensors.values() if tensor.shape)})"


class Side:
    def __init__(self, source: Source) -> None:
        self.source, self.checkpoint = source, source.checkpoint
        self.framework = source.framework or self.checkpoint.made_for or ""
        self.is_assumed = self.framework not in FRAMEWORKS
        if self.is_assumed and self.checkpoint.format == "npz":
            raise ConversionError(
                f"{source.path}: an .npz does not say whose axes it has. Say so with --from or --to."
            )
        self.framework = "pt" if self.is_assumed else self.framework
        name, self.format = self.framework, ""
        if by_format := FRAMEWORKS[self.framework].conventions_by_format:
            self.format = self.checkpoint.format if self.checkpoint.format in by_format else ""
            name = by_format.get(self.format, name)
        self.conventions = conventions(name)
        self.weights = source.unwrapped()
        self.layers = _without_doubles([*self._layers()], self)

    def _layers(self) -> Iterator[Layer]:
        groups: dict[str, dict[str, str]] = {}
        for name in self.weights:
            layer, parameter = _split(name, self.conventions)
            groups.setdefault(layer, {})[parameter] = name
        positions = {name: position for position, name in enumerate(self.weights)}
        for layer, members in groups.items():
            label = self.checkpoint.labels.get(self.weights[next(iter(members.values()))].label, "")
            while members:
                shapes = {
                    parameter: self.weights[name].tensor.shape
                    for parameter, name in members.items()
                }
                taken, guises = self._guises(layer, shapes, label, members)
                tensors = {name: self.weights[name].tensor for name in map(members.pop, taken)}
                first = next(iter(tensors))
                yield Layer(
                    next(iter(guises.values())).name, tensors, guises, positions[first], label
                )

    def _guises(
        self, layer: str, shapes: Mapping[str, Shape], label: str, members: Mapping[str, str]
    ) -> tuple[list[str], dict[Signature, Guise]]:
        """The most parameters that make up a layer, with every kind that they fit; or else one bare tensor."""
        fits = _fits(self.conventions.name, tuple(shapes.items()))
        if (
            self.conventions.name == "tf"
        ):  # Keras 3 only numbers a layer's variables, so some of them prove nothing
            fits = tuple(fit for fit in fits if len(fit[0]) == len(shapes))
        most = max((len(fit[0]) for fit in fits), default=0)
        fits = tuple(fit for fit in fits if len(fit[0]) == most)
        taken = list(fits[0][0]) if fits else [next(iter(shapes))]
        fits = tuple(fit for fit in fits if set(fit[0]) == set(taken))
        last = re.split(r"[./]", layer)[-1]
        for hint in (
            self.checkpoint.classes.get(layer, ""),
            *([last] if self.framework == "tf" else []),
            label,
        ):
            kinds = knowledge.known("classes").get(knowledge.stem(hint), ())
            if told := [fit for kind in kinds for fit in fits if fit[2].kind == kind]:
                return taken, {
                    signature: _named(guise, layer) for _, signature, guise in reversed(told)
                }
        guises: dict[Signature, Guise] = {}
        for _, signature, guise in fits:
            guises.setdefault(signature, _named(guise, layer))
        # A `weight` of three axes or more is a kernel. Keras 3's `vars/0` may be anything.
        if len(taken) == 1 and (
            not guises or len(shapes[taken[0]]) <= 2 or self.conventions.name == "tf"
        ):
            bare = members[taken[0]].removesuffix(self.conventions.ending)
            guises.setdefault(_bare_signature(shapes[taken[0]]), Guise(BARE, bare))
        return taken, guises


def _named(guise: Guise, layer: str) -> Guise:
    return Guise(guise.kind, layer, guise.without, guise.values)


def _bare_signature(shape: Shape) -> Signature:
    """Axes of length 1 are there for broadcasting, which each framework does its own way."""
    return BARE, (("weight", tuple(size for size in shape if size != 1)),)


def _split(name: str, side: Conventions) -> tuple[str, str]:
    """A tensor's layer and parameter."""
    if found := RECURRENT.fullmatch(name):
        return found[1] + SLOT + found[3], found[2]
    if found := KERAS_VARIABLE.fullmatch(name):
        return found[1] or "", found[2]
    layer, _, parameter = name.removesuffix(side.ending).rpartition(side.separator)
    return layer, parameter


@cache
def _fits(
    side: str, shapes: tuple[tuple[str, Shape], ...]
) -> tuple[tuple[tuple[str, ...], Signature, Guise], ...]:
    """Each kind that some of these parameters make up, with those parameters."""
    found = []
    for kind, parameters in conventions(side).kinds.items():
        if kind != BARE and (fit := _fit(kind, parameters, dict(shapes))) is not None:
            found.append(fit)
    return tuple(found)


def _fit(
    kind: str, parameters: Mapping[str, Parameter], shapes: Mapping[str, Shape]
) -> tuple[tuple[str, ...], Signature, Guise] | None:
    plain = knowledge.plain_kind(kind)
    stored = {
        role: next((n for n in (item.name, *item.old_names) if n in shapes), None)
        for role, item in parameters.items()
    }
    absent = tuple(
        role for role, name in stored.items() if name is None and not parameters[role].counter
    )
    if (plain != BARE and plain not in knowledge.known("shapes")) or not all(
        role.endswith("bias") for role in absent
    ):
        return None
    values: dict[str, int] = {}
    neutral: dict[str, Shape] = {}
    try:
        for role, name in stored.items():
            if name is not None and not (item := parameters[role]).counter and role not in neutral:
                values |= {value: shapes[name][axis] for value, axis in item.gives}
                tensors: list[Tensor] = [Filled("float32", shapes[name], 0)]
                for step in operations.inverted(
                    operations.build(item.steps, values, len(item.roles))
                ):
                    tensors = step.apply(tensors)
                neutral |= {role: tensor.shape for role, tensor in zip(item.roles, tensors)}
    except (operations.Misfit, IndexError, ConversionError):
        return None
    if plain == BARE:
        fits, signature = len(neutral["weight"]) == 2, _bare_signature(neutral["weight"])
    else:
        # A lone vector may be a norm's scale, a PReLU's slope or a bare parameter, and all of those move alike.
        fits = _has_shapes(knowledge.known("shapes")[plain], neutral) and (
            plain != "layer_norm" or not absent
        )
        signature = plain, tuple(sorted(neutral.items()))
    taken = tuple(dict.fromkeys(name for name in stored.values() if name is not None))
    return (taken, signature, Guise(kind, "", absent, tuple(values.items()))) if fits else None


def _has_shapes(patterns: Mapping[str, list[str]], shapes: Mapping[str, Shape]) -> bool:
    if any(len(patterns[role]) != len(shape) for role, shape in shapes.items()):
        return False
    sizes = [pair for role, shape in shapes.items() for pair in zip(patterns[role], shape)]
    scope: dict[str, Any] = {name: size for name, size in sizes if name.isidentifier()}
    return all(evaluate(pattern, scope, "") == size for pattern, size in sizes)


def identity(layer: Layer, side: Side) -> tuple[object, ...]:
    """Equal for layers whose tensors are tied. Paddle stores those twice, under one internal name."""
    labels = side.checkpoint.labels if side.framework == "pd" else {}
    return tuple(
        labels.get(side.weights[name].label) or tensor for name, tensor in layer.tensors.items()
    )


def _without_doubles(layers: list[Layer], side: Side) -> list[Layer]:
    firsts: dict[tuple[object, ...], Layer] = {}
    kept: list[Layer] = []
    for layer in layers:
        first = firsts.setdefault(identity(layer, side), layer)
        (
            first.doubles if first is not layer and layer.kind in ("lstm", "gru", "rnn") else kept
        ).append(layer)
    return kept
