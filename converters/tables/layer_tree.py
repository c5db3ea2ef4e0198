"""A family's layers: the tree that family.yaml states, and the list that a config makes of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.boxes import Shape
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


class TensorForm(NamedTuple):
    """What the same tensor of many layers has in common."""

    parameter: str
    shape: Shape
    size_names: tuple[object, ...]
    counter: bool


class Layer(NamedTuple):
    name: str
    kind: str
    part: str
    forms: Mapping[str, TensorForm]  # by role
    pattern: str  # the name as family.yaml writes it, with its placeholders

    @property
    def tensors(self) -> dict[str, TensorSpec]:
        """By role. They are made anew each time, as a large model's would fill much memory."""
        tensor_name = conventions(CANONICAL).tensor_name
        return {
            role: TensorSpec(tensor_name(self.name, parameter), shape, size_names, counter)
            for role, (parameter, shape, size_names, counter) in self.forms.items()
        }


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

    @property
    def defined(self) -> set[str]:
        return {self.counter, *(definition.name for definition in self.definitions)}

    @property
    def expressions(self) -> list[Expression]:
        return [self.bounds, self.when, *(item.expression for item in self.definitions)]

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
    is_uniform: bool  # each repetition has the same layers, under another prefix


Entry = LayerEntry | GroupEntry


class Outline(NamedTuple):
    """A layer that some config may give the family, with placeholders for its numbers."""

    name: Template
    kind: str
    part: str


def expand(
    entries: Sequence[Entry], part: str, scope: Scope, prefix: str = "", pattern: str = ""
) -> Iterator[Layer]:
    for entry in entries:
        whole_pattern = pattern + entry.name.text
        if isinstance(entry, GroupEntry):
            yield from _expand_group(entry, part, scope, prefix, whole_pattern)
            continue
        for inner in entry.repetition.scopes(scope):
            name = prefix + entry.name.render(inner)
            yield Layer(name, entry.kind, part, _forms(entry, name, inner), whole_pattern)


def _expand_group(
    group: GroupEntry, part: str, scope: Scope, prefix: str, pattern: str
) -> Iterator[Layer]:
    first: list[Layer] = []  # those of a uniform group's first repetition, without their prefix
    for inner in group.repetition.scopes(scope):
        lead = prefix + group.name.render(inner)
        if first:
            for rest, kind, _, forms, whole_pattern in first:
                yield Layer(lead + rest, kind, part, forms, whole_pattern)
            continue
        for layer in expand(group.entries, part, inner, lead, pattern):
            if group.is_uniform:
                first.append(layer._replace(name=layer.name.removeprefix(lead)))
            yield layer


def _expressions_in(entries: Sequence[Entry]) -> Iterator[Expression]:
    for entry in entries:
        yield from entry.repetition.expressions
        yield from (placeholder.expression for placeholder in entry.name.placeholders)
        if isinstance(entry, GroupEntry):
            yield from _expressions_in(entry.entries)
        else:
            yield from (entry.shape, entry.has_bias, entry.groups)


def outline(entries: Sequence[Entry], part: str, prefix: str = "") -> Iterator[Outline]:
    for entry in entries:
        name = prefix + entry.name.text
        if isinstance(entry, GroupEntry):
            yield from outline(entry.entries, part, name)
        else:
            yield Outline(Template(name, entry.name.place), entry.kind, part)


def _forms(entry: LayerEntry, name: str, scope: Scope) -> dict[str, TensorForm]:
    weight = entry.shape.value(scope)
    if not all(type(size) is int and size > 0 for size in weight):
        raise ConversionError(f"the config gives {name} the shape {weight}. Mend the config.")
    has_bias = entry.has_bias.value(scope)
    forms = {}
    for role, parameter in conventions(CANONICAL).kinds[entry.kind].items():
        if has_bias or not role.endswith("bias"):
            forms[role] = TensorForm(
                parameter=parameter.name,
                shape=tuple(shape_of(parameter, weight, entry.groups.value(scope))),
                size_names=_size_names(parameter, entry.shape.written),
                counter=parameter.counter,
            )
    return forms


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
            defined = repetition.defined
            varies = any(item.uses(defined) for item in _expressions_in(members))
            is_uniform = bool(repetition.counter) and not varies
            compiled.append(GroupEntry(name, repetition, members, is_uniform))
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
