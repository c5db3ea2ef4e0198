"""A family's layers: the tree that family.yaml states, and the list that a config makes of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.lazy import Shape
from .conventions import BARE, CANONICAL, Parameter, conventions, shape_of
from .document import Section
from .expressions import Definition, Expression, Scope, with_values
from .names import KnownNames
from .templates import Template

REPETITION_KEYS = ("repeat", "let", "when")


class TensorSpec(NamedTuple):
    """A canonical tensor."""

    name: str
    shape: Shape
    size_names: tuple[object, ...]  # for each axis, its size as family.yaml writes it
    counter: bool


class Layer(NamedTuple):
    name: str
    kind: str
    part: str
    tensors: Mapping[str, TensorSpec]  # by role


class Repetition(NamedTuple):
    """How often an entry is there: not at all, once, or once for each value of an index."""

    counter: str  # empty where it does not repeat
    bounds: Expression
    definitions: tuple[Definition, ...]
    when: Expression

    def scopes(self, outer: Scope) -> Iterator[Scope]:
        for scope in self._indexed(outer):
            inner = with_values(scope, self.definitions)
            if self.when.value(inner):
                yield inner

    def _indexed(self, outer: Scope) -> Iterator[Scope]:
        """`repeat: {i: n}` counts i from 0 up to n, and `repeat: {i: [a, b]}` from a up to b."""
        if not self.counter:
            yield outer
            return
        count = self.bounds.value(outer)
        bounds = count if isinstance(count, list) else [0, count]
        if len(bounds) != 2 or not all(type(bound) is int for bound in bounds):
            raise ConversionError(self.bounds.complaint(f"{count!r} is not a whole number"))
        for value in range(*bounds):
            yield {**outer, self.counter: value}


class LayerEntry(NamedTuple):
    name: Template
    repetition: Repetition
    kind: str
    shape: Expression
    has_bias: Expression
    groups: Expression


class GroupEntry(NamedTuple):
    name: Template  # a prefix
    repetition: Repetition
    entries: "Sequence[LayerEntry | GroupEntry]"


Entry = LayerEntry | GroupEntry


class Outline(NamedTuple):
    """A layer that some config may give the family, with placeholders for its numbers."""

    name: Template
    kind: str
    part: str


def expand(entries: Sequence[Entry], part: str, scope: Scope, prefix: str = "") -> Iterator[Layer]:
    for entry in entries:
        for inner in entry.repetition.scopes(scope):
            name = prefix + entry.name.render(inner)
            if isinstance(entry, GroupEntry):
                yield from expand(entry.entries, part, inner, name)
            else:
                yield _layer(entry, name, part, inner)


def outline(entries: Sequence[Entry], part: str, prefix: str = "") -> Iterator[Outline]:
    for entry in entries:
        name = prefix + entry.name.text
        if isinstance(entry, GroupEntry):
            yield from outline(entry.entries, part, name)
        else:
            yield Outline(Template(name, entry.name.place), entry.kind, part)


def _layer(entry: LayerEntry, name: str, part: str, scope: Scope) -> Layer:
    canonical = conventions(CANONICAL)
    weight = entry.shape.value(scope)
    if not all(type(size) is int and size > 0 for size in weight):
        raise ConversionError(f"the config gives {name} the shape {weight}. Mend the config.")
    has_bias = entry.has_bias.value(scope)
    tensors = {}
    for role, parameter in canonical.kinds[entry.kind].items():
        if has_bias or not role.endswith("bias"):
            tensors[role] = TensorSpec(
                name=canonical.tensor_name(name, parameter.name),
                shape=tuple(shape_of(parameter, weight, entry.groups.value(scope))),
                size_names=_size_names(parameter, entry.shape.written),
                counter=parameter.counter,
            )
    return Layer(name, entry.kind, part, tensors)


def _size_names(parameter: Parameter, written: list[object]) -> tuple[object, ...]:
    if parameter.counter or parameter.shape is not None:
        return ()
    return tuple(written) if parameter.along is None else (written[parameter.along],)


def compile_repetition(entry: Section, known: KnownNames) -> tuple[Repetition, KnownNames]:
    """With the names that are known inside the entry."""
    repeat = entry.section("repeat")
    if len(repeat) > 1:
        raise entry.error("'repeat' takes one index. Nest a group for a second.", "repeat")
    index = next(iter(repeat), "")
    count = known.expression(repeat, index)
    known = known.including(repeat)
    definitions = known.definitions(entry.section("let"))
    known = known.including(entry.section("let"))
    return Repetition(index, count, definitions, known.condition(entry)), known


def compile_entries(
    entries: Sequence[Section], known: KnownNames, group: Section | None = None
) -> tuple[Entry, ...]:
    """A group's `layer` and `bias` are the defaults of the entries within it."""
    compiled: list[Entry] = []
    for entry in entries:
        shared = {key: group[key] for key in ("layer", "bias") if key in group} if group else {}
        entry = entry.changed(**(shared | entry))
        repetition, inner = compile_repetition(entry, known)
        name = inner.template(entry.take("name", str, ""), entry.place)
        if "layers" in entry:
            entry.allow("name", "layers", "layer", "bias", *REPETITION_KEYS)
            members = compile_entries(entry.several("layers", Section), inner, entry)
            compiled.append(GroupEntry(name, repetition, members))
        else:
            compiled.append(_compile_layer(entry, name, repetition, inner))
    return tuple(compiled)


def _compile_layer(
    entry: Section, name: Template, repetition: Repetition, known: KnownNames
) -> LayerEntry:
    entry.allow("name", "layer", "shape", "bias", "groups", *REPETITION_KEYS)
    if "shape" not in entry:
        raise entry.error(f"{name.text!r} has no 'shape', and no inherited layer has that name.")
    kind = entry.take("layer", str, BARE)
    parameters = conventions(CANONICAL).kind(kind, entry.place_of("layer"))
    axes = len(entry.take("shape", list))
    if any(item.along is not None and item.along >= axes for item in parameters.values()):
        raise entry.error(f"the weight of a {kind} layer has more axes than {axes}.", "shape")
    return LayerEntry(
        name=name,
        repetition=repetition,
        kind=kind,
        shape=known.expression(entry, "shape"),
        has_bias=known.condition(entry, "bias"),
        groups=known.expression(entry, "groups", default=1),
    )
